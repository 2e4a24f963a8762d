"""An order that all devices share, revisions that settle a dispute, and the logs exchanged."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_GUARDED = ("texts", "books", "episodes", "revisions", "outcomes", "decisions", "events", "logs")


def _guard(table: str, change: str) -> None:
    op.execute(
        f"CREATE TRIGGER {table}_no_{change.lower()} BEFORE {change} ON {table} "
        "BEGIN SELECT RAISE(ABORT, 'facts are only added to'); END"
    )


def upgrade() -> None:
    op.create_table(
        "logs",
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("id", sa.String, nullable=False, unique=True),
        sa.Column("author", sa.String, nullable=False),
        sa.Column("created_at", sa.String, nullable=False),
        sa.Column("holds", sa.Text, nullable=False),
    )
    _guard("logs", "DELETE")
    op.add_column("revisions", sa.Column("closes", sa.String, nullable=False, server_default=""))
    op.add_column("events", sa.Column("arrived", sa.Boolean, nullable=False, server_default="0"))
    for table in (*_GUARDED, "feedback"):
        op.add_column(table, sa.Column("tick", sa.Integer, nullable=False, server_default="0"))
        op.execute(f"DROP TRIGGER IF EXISTS {table}_no_update")
        op.execute(f"UPDATE {table} SET tick = seq")
        op.create_index(f"{table}_by_tick", table, ["tick"])
        if table in _GUARDED:
            _guard(table, "UPDATE")
