"""Contests that close when everyone has finished, and who is present before a start."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column(
        "contests",
        sa.Column("closes_when_done", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    op.add_column("entrants", sa.Column("here_until", sa.BigInteger()))
