"""Texts, books, revisions, episodes and decisions."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_REQUIRED: dict[str, dict[Any, str]] = {
    "texts": {
        sa.String: "text_id name language scheme custom_versification",
        sa.Boolean: "is_source scheme_guessed",
    },
    "books": {sa.String: "text_id book file_name encoding", sa.LargeBinary: "data"},
    "episodes": {
        sa.String: "ref source selection drafter drafter_version prompt_hash draft usfm",
        sa.Float: "own_estimate predicted_quality",
        sa.JSON: "strongs examples renders",
    },
    "revisions": {sa.String: "ref origin usfm", sa.Boolean: "confirmed"},
    "outcomes": {
        sa.String: "verdict final",
        sa.Float: "edit_distance seconds",
        sa.Boolean: "inserted counts",
        sa.Integer: "keys suggested_characters",
        sa.JSON: "operations",
    },
    "decisions": {sa.String: "subject", sa.JSON: "value"},
}


def upgrade() -> None:
    links = {
        "revisions": [
            sa.Column("parent_id", sa.String, sa.ForeignKey("revisions.id")),
            sa.Column("episode_id", sa.String, sa.ForeignKey("episodes.id")),
        ],
        "outcomes": [
            sa.Column("episode_id", sa.String, sa.ForeignKey("episodes.id"), nullable=False),
            sa.Column("revision_id", sa.String, sa.ForeignKey("revisions.id")),
        ],
    }
    for table, kinds in _REQUIRED.items():
        op.create_table(
            table,
            sa.Column("seq", sa.Integer, primary_key=True),
            sa.Column("id", sa.String, nullable=False, unique=True),
            sa.Column("author", sa.String, nullable=False),
            sa.Column("created_at", sa.String, nullable=False),
            *links.get(table, []),
            *(
                # A column declared JSON has numeric affinity, under which SQLite may alter a value.
                sa.Column(name, sa.Text if kind is sa.JSON else kind, nullable=False)
                for kind, names in kinds.items()
                for name in names.split()
            ),
        )
        for change in ("UPDATE", "DELETE"):
            op.execute(
                f"CREATE TRIGGER {table}_no_{change.lower()} BEFORE {change} ON {table} "
                "BEGIN SELECT RAISE(ABORT, 'facts are only added to'); END"
            )
    op.create_index("episodes_by_ref", "episodes", ["ref"])
    op.create_index("revisions_by_ref", "revisions", ["ref"])
    op.create_index("outcomes_by_episode", "outcomes", ["episode_id"])
