"""A language model's confidence, and outcomes of several drafters for one confirm."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("episodes", sa.Column("confidence", sa.Float))
    op.add_column("outcomes", sa.Column("is_main", sa.Boolean, nullable=False, server_default="1"))
