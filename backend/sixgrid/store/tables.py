"""The schema. A change here needs a migration in `migrations/versions/`.

Times are whole milliseconds since 1970, and dates are ISO text, so both databases agree.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# SQLite numbers rows only in a column that is spelt INTEGER.
_Serial = BigInteger().with_variant(Integer, "sqlite")


def _owner(*, primary_key: bool = False, index: bool = False) -> Column[str]:
    key = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player_id", Text, key, nullable=False, primary_key=primary_key, index=index)


def _ruleset() -> list[Column[str]]:
    return [
        Column("variant", Text, nullable=False, server_default="classic"),
        Column("language", Text, nullable=False, server_default="en"),
    ]


secrets = Table(
    "secrets",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("hidden", Boolean, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    # The answers of the player's latest games, newest first, separated by spaces.
    Column("recent_words", Text, nullable=False),
    # How often the player has signed out other devices. When this changes, a worker stops
    # trusting the tokens that it has cached.
    Column("sign_outs", Integer, nullable=False, server_default="0"),
    # This column also marks a player as deleted: see `players.mark_deleted`.
    Column("recovery_hash", Text, index=True, unique=True),
    # A pupil's class. This is not a foreign key, so that a deleted pupil stays private.
    Column("class_id", Text),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    _owner(index=True),
    # The hash of the cookie that restores this token's player to a browser.
    Column("cookie_hash", Text, index=True, unique=True),
)

# What each request with an idempotency key made, so that a repeat gets the same thing.
receipts = Table(
    "receipts",
    metadata,
    Column("key_hash", Text, primary_key=True),
    _owner(),
    Column("request_hash", Text, nullable=False),
    # The id of what the request made. For a recovery code it is the player's id, and for the use
    # of a transfer code it is NULL.
    Column("made_id", Text),
    Column("is_new", Boolean, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    Index(None, "player_id", "expires_at"),
)

transfers = Table(
    "transfers",
    metadata,
    _owner(primary_key=True),
    Column("hash", Text, nullable=False, unique=True),
    Column("expires_at", BigInteger, nullable=False),
)

games = Table(
    "games",
    metadata,
    # Rising numbers keep the games in play, and their logs, on a few hot pages of the indexes.
    Column("number", _Serial, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    _owner(),
    Column("game", Text, nullable=False),
    Column("ranked", Boolean, nullable=False),
    Column("edition", Text, nullable=False),
    Column("seed", Text),
    Column("seed_is_secret", Boolean, nullable=False),
    Column("daily", Text),
    Column("challenge", Text),
    Column("created_at", BigInteger, nullable=False),
    Column("version", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("updated_at", BigInteger, nullable=False),
    Column("deadline", BigInteger),
    Column("state", Text, nullable=False),
    Column("retry", Boolean, nullable=False, server_default=false()),
    # This is not a foreign key, because a game outlives its contest.
    Column("contest", Text),
    Column("round", Integer),
    # A contest's game is private. The referee clears this flag the first time that it loads the
    # game after the contest has been closed or deleted.
    Column("embargoed", Boolean, nullable=False, server_default=false()),
    # Whether the game lost its rank because a human played it faster than hands can.
    Column("too_fast", Boolean, nullable=False, server_default=false()),
    # The state has these too. They are here so that a list can be filtered by them.
    *_ruleset(),
    # The ladder's run that dealt the game. Its `deadline` is then the end of that run.
    Column("run", Text),
    Index(
        None,
        "challenge",
        "player_id",
        "number",
        sqlite_where=text("challenge IS NOT NULL"),
        postgresql_where=text("challenge IS NOT NULL"),
    ),
    Index(None, "player_id", "game", "number"),
    Index(None, "player_id", "game", "status", "number"),
    Index(
        None,
        "player_id",
        "game",
        "daily",
        "number",
        sqlite_where=text("daily IS NOT NULL"),
        postgresql_where=text("daily IS NOT NULL"),
    ),
    Index(
        None,
        "deadline",
        sqlite_where=text("deadline IS NOT NULL"),
        postgresql_where=text("deadline IS NOT NULL"),
    ),
    # A log is read by its game's number, so a deleted game's number must never be reused.
    sqlite_autoincrement=True,
)

# Version 0 is the deal: its outcome is the game's first state.
moves = Table(
    "moves",
    metadata,
    Column(
        "game_number", _Serial, ForeignKey("games.number", ondelete="CASCADE"), primary_key=True
    ),
    Column("version", Integer, primary_key=True),
    Column("move", Text, nullable=False),
    Column("input", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    sqlite_with_rowid=False,
)

# A player's best result in each ranking (`board`), public or personal.
# Lower is better, in column order.
bests = Table(
    "bests",
    metadata,
    _owner(primary_key=True),
    Column("board", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("first", BigInteger, nullable=False),
    Column("second", BigInteger, nullable=False),
    Column("ended_at", BigInteger, nullable=False),
    Column("game_id", Text, nullable=False),
    Column("daily", Text),
    Column("note", Text, nullable=False),
    Index(None, "board", "kind", "first", "second", "ended_at"),
)

totals = Table(
    "totals",
    metadata,
    _owner(primary_key=True),
    Column("game", Text, primary_key=True),
    Column("played", BigInteger, nullable=False),
    Column("wins", BigInteger, nullable=False),
)

dailies = Table(
    "dailies",
    metadata,
    Column("game", Text, primary_key=True),
    Column("date", Text, primary_key=True),
    Column("edition", Text, nullable=False),
    Column("start", Text, nullable=False),
)

packs = Table(
    "packs",
    metadata,
    Column("number", _Serial, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    _owner(),
    Column("name", Text, nullable=False),
    Column("word_count", Integer, nullable=False),
    Column("updated_at", BigInteger, nullable=False),
    Column("entries", Text, nullable=False),
    Column("lengths", Text, nullable=False, server_default="six"),
    # The size of `entries` in bytes.
    Column("size", Integer, nullable=False, server_default="0"),
    # A BCP 47 tag, if the owner gave one.
    Column("language", Text),
    Index(None, "player_id", "number"),
    Index(None, "player_id", "size"),
)

# The words of a pack that a player was dealt, newest first, one a line.
dealt_words = Table(
    "dealt_words",
    metadata,
    _owner(primary_key=True),
    Column(
        "pack_id", Text, ForeignKey("packs.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
    Column("words", Text, nullable=False),
)

# Each word that a player has tried to spell, in whichever list they met it.
spellings = Table(
    "spellings",
    metadata,
    _owner(primary_key=True),
    Column("word", Text, primary_key=True),
    # How many more right attempts in a row it takes to learn the word. 0 once it is learned.
    Column("rights_owed", Integer, nullable=False),
    Column("spelled_at", BigInteger, nullable=False),
)

contests = Table(
    "contests",
    metadata,
    Column("number", _Serial, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("code", Text, nullable=False, unique=True),
    # A contest without a host is deleted, and a server will soon remove its rows.
    Column("host_id", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("game", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("options", Text, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("edition", Text, nullable=False),
    Column("standings", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("started_at", BigInteger),
    Column("closes_at", BigInteger),
    # When the contest must be closed. It becomes NULL again once its standings are final.
    Column("due_at", BigInteger, index=True),
    Column("closed_at", BigInteger),
    Column("locked", Boolean, nullable=False),
    Column("host_has_seen", Boolean, nullable=False),
    # The code of this contest's rematch, if it has one.
    Column("rematch", Text),
    # How many hidden words its rounds have in all. NULL if its game hides none, or if not known.
    Column("words", Integer),
    # Whether it was dealt from a pack that its host does not own.
    Column("pack_is_borrowed", Boolean, nullable=False, server_default=false()),
    *_ruleset(),
    Column("closes_when_done", Boolean, nullable=False, server_default=false()),
    # When it starts by itself.
    Column("opens_at", BigInteger),
    # This is not a foreign key, because a deleted group's contests are removed after it.
    Column("group_id", Text, index=True),
    Column("for_class", Boolean, nullable=False, server_default=false()),
    Index(
        None,
        "opens_at",
        sqlite_where=text("started_at IS NULL"),
        postgresql_where=text("started_at IS NULL"),
    ),
)


def _contest() -> Column[str]:
    key = ForeignKey("contests.id", ondelete="CASCADE")
    return Column("contest_id", Text, key, primary_key=True)


rounds = Table(
    "rounds",
    metadata,
    _contest(),
    Column("round", Integer, primary_key=True),
    Column("seed", Text),
    Column("start", Text, nullable=False),
)

entrants = Table(
    "entrants",
    metadata,
    _contest(),
    _owner(primary_key=True, index=True),
    Column("id", Text, nullable=False),
    # This is NULL for an entrant who uses their player's name.
    Column("name", Text),
    # `in`, `left` or `removed`.
    Column("status", Text, nullable=False),
    Column("joined_at", BigInteger, nullable=False),
    # Before the start, the entrant counts as present until this time.
    Column("here_until", BigInteger),
)

# The progress of each game in a contest. The game's type supplies `marks`, and the `figures` that
# fill the columns `first` to `fifth`.
attempts = Table(
    "attempts",
    metadata,
    _contest(),
    _owner(primary_key=True, index=True),
    Column("round", Integer, primary_key=True),
    Column("game_id", Text, nullable=False),
    Column("status", Text, nullable=False),
    # This is NULL once the attempt has ended. From then on its figures never change.
    Column("playing_since", BigInteger),
    Column("marks", Text, nullable=False),
    Column("first", BigInteger, nullable=False),
    Column("second", BigInteger, nullable=False),
    Column("third", BigInteger, nullable=False),
    Column("fourth", BigInteger, nullable=False),
    Column("fifth", BigInteger, nullable=False, server_default="0"),
    # In a spelling contest, a line for each word with what the entrant wrote for it.
    Column("written", Text, nullable=False, server_default=""),
    sqlite_with_rowid=False,
)

groups = Table(
    "groups",
    metadata,
    Column("number", _Serial, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("code", Text, nullable=False, unique=True),
    Column(
        "host_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True
    ),
    # `league` or `class`.
    Column("kind", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("language", Text, nullable=False),
    # The dailies that count in a league, each as "game/variant", separated by spaces.
    Column("dailies", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    # The Monday of a league's first week that is not yet in `league_weeks`. NULL for a class.
    Column("open_week", Text, index=True),
)


def _group() -> Column[str]:
    return Column("group_id", Text, ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True)


members = Table(
    "members",
    metadata,
    _group(),
    _owner(primary_key=True, index=True),
    Column("id", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    # `in`, `left` or `removed`. A pupil is always `in`, because removing one deletes them.
    Column("status", Text, nullable=False),
    # Members are listed in this order, which for a class is that of its register.
    Column("position", Integer, nullable=False),
    Column("joined_at", BigInteger, nullable=False),
    Column("card_hash", Text, unique=True),
)

# The final table of each week of a league. It lists only the members who played in that week.
league_weeks = Table(
    "league_weeks",
    metadata,
    _group(),
    Column("monday", Text, primary_key=True),
    # This is not a foreign key, because a deleted player's row stays, without their name.
    Column("member_id", Text, primary_key=True, index=True),
    Column("rank", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    # Seven numbers, separated by spaces.
    Column("points_by_day", Text, nullable=False),
)

# A bot's runs on the ladder. A run outlives its games, which `sixgrid db prune` may delete.
runs = Table(
    "runs",
    metadata,
    Column("number", _Serial, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    _owner(),
    *_ruleset(),
    Column("label", Text),
    Column("created_at", BigInteger, nullable=False),
    # A JSON object with each game's id and its score, which is null until that game is over.
    Column("scores", Text, nullable=False),
    Column("finished_at", BigInteger),
    # The sum of the scores, once the run has finished.
    Column("total", BigInteger),
    # Whether this is its bot's latest finished run in its variant and language.
    Column("stands", Boolean, nullable=False),
    Column("best_game", Text),
    Column("worst_game", Text),
    Index(None, "player_id", "number"),
    Index(None, "stands", "variant", "language", "total"),
)
