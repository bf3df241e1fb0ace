"""The variant and language of games and contests, and a fifth figure for a contest's attempts."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    for table in ("games", "contests"):
        for name, default in (("variant", "classic"), ("language", "en")):
            op.add_column(table, sa.Column(name, sa.Text(), nullable=False, server_default=default))
    fifth = sa.Column("fifth", sa.BigInteger(), nullable=False, server_default="0")
    op.add_column("attempts", fifth)
