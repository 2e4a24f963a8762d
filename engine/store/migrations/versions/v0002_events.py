"""Events, such as flags, approvals and notes; and the feedback log."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _create(table: str, names: str, *others: sa.Column[str]) -> None:
    op.create_table(
        table,
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("id", sa.String, nullable=False, unique=True),
        *(
            sa.Column(name, sa.String, nullable=False)
            for name in ("author", "created_at", *names.split())
        ),
        *others,
    )


def upgrade() -> None:
    _create("events", "topic kind subject ref summary", sa.Column("data", sa.Text, nullable=False))
    _create("feedback", "kind ref wording detail")
    op.create_index("events_by_topic", "events", ["topic", "subject"])
    for change in ("UPDATE", "DELETE"):
        op.execute(
            f"CREATE TRIGGER events_no_{change.lower()} BEFORE {change} ON events "
            "BEGIN SELECT RAISE(ABORT, 'facts are only added to'); END"
        )
