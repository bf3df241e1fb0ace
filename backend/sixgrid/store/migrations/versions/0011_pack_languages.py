"""The language of a pack, which its owner may give."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("packs", sa.Column("language", sa.Text()))
