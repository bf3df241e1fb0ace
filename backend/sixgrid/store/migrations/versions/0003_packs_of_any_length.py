"""A pack's lengths, and the words of it that each player was dealt."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("packs", sa.Column("lengths", sa.Text(), nullable=False, server_default="six"))
    op.create_table(
        "dealt_words",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("pack_id", sa.Text(), nullable=False),
        sa.Column("words", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_dealt_words_player_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["pack_id"], ["packs.id"], name=op.f("fk_dealt_words_pack_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", "pack_id", name=op.f("pk_dealt_words")),
    )
    op.create_index(op.f("ix_dealt_words_pack_id"), "dealt_words", ["pack_id"])
