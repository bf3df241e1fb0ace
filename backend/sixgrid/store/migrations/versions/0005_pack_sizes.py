"""Each pack's size, so that a player's quota is added up without reading their packs."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("packs", sa.Column("size", sa.Integer(), nullable=False, server_default="0"))
    is_sqlite = op.get_bind().dialect.name == "sqlite"
    size = "length(CAST(entries AS BLOB))" if is_sqlite else "octet_length(entries)"
    op.execute(f"UPDATE packs SET size = {size}")
    op.create_index(op.f("ix_packs_player_id_size"), "packs", ["player_id", "size"])
