"""Leagues and classes, and contests that open at a set time."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def _required(name: str, kind: type[sa.types.TypeEngine] = sa.Text) -> sa.Column:  # type: ignore[type-arg]
    return sa.Column(name, kind(), nullable=False)


def _key(table: str, column: str, target: str) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_{column}"
    return sa.ForeignKeyConstraint([column], [f"{target}.id"], name=name, ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "groups",
        sa.Column("number", sa.BigInteger().with_variant(sa.Integer, "sqlite"), nullable=False),
        *map(_required, ("id", "code", "host_id", "kind", "name", "language", "dailies")),
        _required("created_at", sa.BigInteger),
        sa.Column("open_week", sa.Text()),
        sa.PrimaryKeyConstraint("number", name="pk_groups"),
        sa.UniqueConstraint("id", name="uq_groups_id"),
        sa.UniqueConstraint("code", name="uq_groups_code"),
        _key("groups", "host_id", "players"),
    )
    op.create_table(
        "members",
        *map(_required, ("group_id", "player_id", "id", "name", "status")),
        _required("position", sa.Integer),
        _required("joined_at", sa.BigInteger),
        sa.Column("card_hash", sa.Text()),
        sa.PrimaryKeyConstraint("group_id", "player_id", name="pk_members"),
        sa.UniqueConstraint("id", name="uq_members_id"),
        sa.UniqueConstraint("card_hash", name="uq_members_card_hash"),
        _key("members", "group_id", "groups"),
        _key("members", "player_id", "players"),
    )
    op.create_table(
        "league_weeks",
        *map(_required, ("group_id", "monday", "member_id")),
        _required("rank", sa.Integer),
        _required("points", sa.Integer),
        _required("points_by_day"),
        sa.PrimaryKeyConstraint("group_id", "monday", "member_id", name="pk_league_weeks"),
        _key("league_weeks", "group_id", "groups"),
    )
    op.add_column("players", sa.Column("class_id", sa.Text()))
    op.add_column("contests", sa.Column("opens_at", sa.BigInteger()))
    op.add_column("contests", sa.Column("group_id", sa.Text()))
    op.add_column(
        "contests", sa.Column("for_class", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    for table, column in (
        ("groups", "host_id"),
        ("groups", "open_week"),
        ("members", "player_id"),
        ("league_weeks", "member_id"),
        ("contests", "group_id"),
    ):
        op.create_index(f"ix_{table}_{column}", table, [column])
    waiting = sa.text("started_at IS NULL")
    op.create_index(
        "ix_contests_opens_at",
        "contests",
        ["opens_at"],
        sqlite_where=waiting,
        postgresql_where=waiting,
    )
