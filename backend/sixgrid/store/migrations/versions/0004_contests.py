"""Contests, a way from a challenge to its games, and what guards results from a clock's steps."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_Serial = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _part_of(table: str, column: str, whole: str) -> sa.Column[str]:
    key = sa.ForeignKey(f"{whole}.id", name=op.f(f"fk_{table}_{column}"), ondelete="CASCADE")
    return sa.Column(column, sa.Text(), key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "contests",
        sa.Column("number", _Serial, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("host_id", sa.Text()),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("options", sa.Text(), nullable=False),
        sa.Column("rounds", sa.Integer(), nullable=False),
        sa.Column("edition", sa.Text(), nullable=False),
        sa.Column("standings", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("started_at", sa.BigInteger()),
        sa.Column("closes_at", sa.BigInteger()),
        sa.Column("due_at", sa.BigInteger()),
        sa.Column("closed_at", sa.BigInteger()),
        sa.Column("locked", sa.Boolean(), nullable=False),
        sa.Column("host_has_seen", sa.Boolean(), nullable=False),
        sa.Column("rematch", sa.Text()),
        sa.ForeignKeyConstraint(
            ["host_id"], ["players.id"], name=op.f("fk_contests_host_id"), ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("number", name=op.f("pk_contests")),
        sa.UniqueConstraint("id", name=op.f("uq_contests_id")),
        sa.UniqueConstraint("code", name=op.f("uq_contests_code")),
    )
    op.create_index("ix_contests_host_id", "contests", ["host_id"])
    op.create_index("ix_contests_due_at", "contests", ["due_at"])

    op.create_table(
        "rounds",
        _part_of("rounds", "contest_id", "contests"),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("seed", sa.Text()),
        sa.Column("start", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("contest_id", "round", name=op.f("pk_rounds")),
    )

    op.create_table(
        "entrants",
        _part_of("entrants", "contest_id", "contests"),
        _part_of("entrants", "player_id", "players"),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text()),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("joined_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("contest_id", "player_id", name=op.f("pk_entrants")),
    )
    op.create_index("ix_entrants_player_id", "entrants", ["player_id"])

    op.create_table(
        "attempts",
        _part_of("attempts", "contest_id", "contests"),
        _part_of("attempts", "player_id", "players"),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("playing_since", sa.BigInteger()),
        sa.Column("marks", sa.Text(), nullable=False),
        sa.Column("first", sa.BigInteger(), nullable=False),
        sa.Column("second", sa.BigInteger(), nullable=False),
        sa.Column("third", sa.BigInteger(), nullable=False),
        sa.Column("fourth", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("contest_id", "player_id", "round", name=op.f("pk_attempts")),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_attempts_player_id", "attempts", ["player_id"])

    op.add_column("games", sa.Column("contest", sa.Text()))
    op.add_column("games", sa.Column("round", sa.Integer()))
    op.add_column(
        "games", sa.Column("embargoed", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("games", sa.Column("boot", sa.Text()))
    op.add_column("games", sa.Column("booted_at", sa.BigInteger()))
    op.add_column(
        "dailies", sa.Column("shown", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    is_challenge = sa.text("challenge IS NOT NULL")
    op.create_index(
        "ix_games_challenge_player_id_number",
        "games",
        ["challenge", "player_id", "number"],
        sqlite_where=is_challenge,
        postgresql_where=is_challenge,
    )
