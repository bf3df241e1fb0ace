"""Mark the games that a human played faster than hands can. Stored games keep their ranks."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column(
        "games", sa.Column("too_fast", sa.Boolean(), nullable=False, server_default=sa.false())
    )
