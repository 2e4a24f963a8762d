"""The interval that was stated for a draft, and the weights that chose its examples."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("episodes", sa.Column("low", sa.Float))
    op.add_column("episodes", sa.Column("high", sa.Float))
    op.add_column("episodes", sa.Column("weights", sa.Text))
