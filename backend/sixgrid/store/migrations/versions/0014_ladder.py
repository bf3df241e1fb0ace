"""The ladder's runs, and the run to which a game belongs."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("games", sa.Column("run", sa.Text()))
    op.create_table(
        "runs",
        sa.Column("number", sa.BigInteger().with_variant(sa.Integer, "sqlite"), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False),
        sa.Column("variant", sa.Text(), nullable=False, server_default="classic"),
        sa.Column("language", sa.Text(), nullable=False, server_default="en"),
        sa.Column("label", sa.Text()),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("scores", sa.Text(), nullable=False),
        sa.Column("finished_at", sa.BigInteger()),
        sa.Column("total", sa.BigInteger()),
        sa.Column("stands", sa.Boolean(), nullable=False),
        sa.Column("best_game", sa.Text()),
        sa.Column("worst_game", sa.Text()),
        sa.PrimaryKeyConstraint("number", name="pk_runs"),
        sa.UniqueConstraint("id", name="uq_runs_id"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_runs_player_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_runs_player_id_number", "runs", ["player_id", "number"])
    op.create_index(
        "ix_runs_stands_variant_language_total", "runs", ["stands", "variant", "language", "total"]
    )
