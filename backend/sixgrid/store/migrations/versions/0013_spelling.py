"""What entrants wrote in a spelling test, and the words that each player is practising."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("attempts", sa.Column("written", sa.Text(), nullable=False, server_default=""))
    op.create_table(
        "spellings",
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("word", sa.Text(), nullable=False),
        sa.Column("rights_owed", sa.Integer(), nullable=False),
        sa.Column("spelled_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("player_id", "word", name="pk_spellings"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_spellings_player_id", ondelete="CASCADE"
        ),
    )
