"""Receipts for idempotency keys, cookies, recovery codes, sign-outs, and a mark on retries."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "receipts",
        sa.Column("key_hash", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("request_hash", sa.Text(), nullable=False),
        sa.Column("made_id", sa.Text(), nullable=True),
        sa.Column("is_new", sa.Boolean(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_receipts_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("key_hash", name=op.f("pk_receipts")),
    )
    op.create_index("ix_receipts_player_id_expires_at", "receipts", ["player_id", "expires_at"])

    op.add_column(
        "players", sa.Column("sign_outs", sa.Integer(), nullable=False, server_default="0")
    )
    op.add_column("players", sa.Column("recovery_hash", sa.Text()))
    op.create_index("ix_players_recovery_hash", "players", ["recovery_hash"], unique=True)
    op.add_column("tokens", sa.Column("cookie_hash", sa.Text()))
    op.create_index("ix_tokens_cookie_hash", "tokens", ["cookie_hash"], unique=True)

    op.add_column(
        "games", sa.Column("retry", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.execute(
        """
        UPDATE games SET retry = TRUE WHERE daily IS NOT NULL AND EXISTS (
            SELECT 1 FROM games AS earlier
            WHERE earlier.player_id = games.player_id AND earlier.game = games.game
                AND earlier.daily = games.daily AND earlier.number < games.number)
        """
    )
