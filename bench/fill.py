"""Fills a database in bulk, with copies of the finished games that it already holds."""

from datetime import date, timedelta
from hashlib import md5

from sqlalchemy import Connection, select, text

from sixgrid.service.game_types import load
from sixgrid.service.leaderboards.results import results_of
from sixgrid.store import tables
from sixgrid.store.engine import is_sqlite, open_engine
from sixgrid.store.game_rows import GameRow

DAYS = [str(date(2024, 1, 1) + timedelta(days)) for days in range(365)]
GAMES_PER_PLAYER = 20

_FIRST_MS = 1_704_067_200_000
_YEAR_MS = 365 * 86_400_000
_ANY_DAY = "2999-12-31"  # Stands for each copy's own date.

# The divisors share no factor with each other or with the number of originals: one game in 11 is
# the keen player's, one in 5 is a daily puzzle, and one in 49 has its log.
_STATEMENTS = """
CREATE TEMPORARY TABLE plan AS
WITH RECURSIVE series(n) AS (
    SELECT CAST({originals} + 1 AS BIGINT) UNION ALL SELECT n + 1 FROM series WHERE n < {games})
SELECT n, substr(md5('game' || n), 1, 24) AS id, n % {originals} + 1 AS original,
    CASE WHEN n % 11 = 0 THEN '{keen}'
        ELSE substr(md5('player' || (n * 48271 % 1000003 % {players})), 1, 24) END AS player_id,
    CASE WHEN n % 5 = 0 THEN (SELECT day FROM days WHERE place = (n - 1) * 365 / {games}) END
        AS daily,
    {first_ms} + n * {step_ms} AS at
FROM series;

INSERT INTO players (id, name, kind, hidden, created_at, recent_words)
SELECT player_id, 'Player ' || MIN(n), CASE WHEN MIN(n) % 7 = 0 THEN 'bot' ELSE 'human' END,
    FALSE, MIN(at), ''
FROM plan WHERE player_id <> '{keen}' GROUP BY player_id;

INSERT INTO tokens (hash, player_id)
SELECT md5(id) || md5(name), id FROM players WHERE id NOT IN (SELECT player_id FROM tokens);

CREATE TEMPORARY TABLE originals AS SELECT * FROM games;

INSERT INTO games (number, id, player_id, game, ranked, edition, seed, seed_is_secret, daily,
    created_at, version, status, updated_at, state)
SELECT n, plan.id, plan.player_id, game, TRUE, edition, seed, TRUE, plan.daily,
    at, version, status, at, state
FROM plan CROSS JOIN originals WHERE original = number;

CREATE TEMPORARY TABLE logs AS SELECT * FROM moves;

INSERT INTO moves (game_number, version, move, input, outcome)
SELECT n, version, move, input, outcome
FROM plan CROSS JOIN logs WHERE original = game_number AND n % 49 = 0 ORDER BY n, version;

INSERT INTO totals (player_id, game, played, wins)
SELECT plan.player_id, game, COUNT(*), SUM(CASE WHEN status = 'won' THEN 1 ELSE 0 END)
FROM plan JOIN originals ON original = number GROUP BY plan.player_id, game;

INSERT INTO bests (player_id, board, kind, first, second, ended_at, game_id, daily, note)
SELECT player_id, board, kind, first, second, at, game_id, daily, note
FROM (
    SELECT *, ROW_NUMBER() OVER (PARTITION BY player_id, board ORDER BY first, second, at) AS place
    FROM (
        SELECT player_id, replace(board, '{any_day}', COALESCE(daily, '')) AS board,
            first, second, at, id AS game_id, daily, note
        FROM plan JOIN results USING (original)
        WHERE daily IS NOT NULL OR board NOT LIKE '%/{any_day}') AS offers
) AS ranked JOIN players ON players.id = player_id WHERE place = 1
"""

_BUSIEST_DAY = """
SELECT daily FROM bests WHERE board LIKE 'gallimaufry/%' AND kind = 'human'
GROUP BY daily ORDER BY COUNT(*) DESC LIMIT 1
"""


def fill(url: str, games: int, keen_player_id: str) -> tuple[dict[str, int], str]:
    """Bring a database that no server has open to `games` games.

    Gives the number of rows in each table, and the date with the longest Gallimaufry leaderboard.
    """
    engine = open_engine(url)
    try:
        with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            _hurry(connection)
            statements = _STATEMENTS.format(
                originals=_load_days_and_results(connection),
                games=games,
                players=games // GAMES_PER_PLAYER,
                keen=keen_player_id,
                first_ms=_FIRST_MS,
                step_ms=_YEAR_MS // games,
                any_day=_ANY_DAY,
            )
            for statement in statements.split(";"):
                connection.execute(text(statement))
            _settle(connection, games)
            rows = {
                name: connection.execute(text(f"SELECT COUNT(*) FROM {name}")).scalar_one()
                for name in ("games", "players", "moves", "bests")
            }
            return rows, connection.execute(text(_BUSIEST_DAY)).scalar_one()
    finally:
        engine.dispose()


def _load_days_and_results(connection: Connection) -> int:
    """Note what each original would count for in each ranking. Gives the number of originals."""
    originals = [GameRow._make(row) for row in connection.execute(select(tables.games))]
    results = [
        {"original": row.number, "board": ranking, **result._asdict()}
        for row in originals
        for ranking, result in {
            each
            for daily in (None, _ANY_DAY)
            for each in results_of(load(row._replace(ranked=True, daily=daily)))
        }
    ]
    days = [{"place": place, "day": day} for place, day in enumerate(DAYS)]
    for name, columns, rows in (
        ("results", "original BIGINT, board TEXT, first BIGINT, second BIGINT, note TEXT", results),
        ("days", "place BIGINT PRIMARY KEY, day TEXT", days),
    ):
        connection.execute(text(f"CREATE TEMPORARY TABLE {name} ({columns})"))
        connection.execute(text(f"INSERT INTO {name} VALUES (:{', :'.join(rows[0])})"), rows)
    return len(originals)


def _hurry(connection: Connection) -> None:
    """Settings for this connection alone."""
    if is_sqlite(connection):
        driver = connection.connection.driver_connection
        assert driver
        driver.create_function("md5", 1, lambda value: md5(value.encode()).hexdigest())
        settings = ["PRAGMA journal_mode = OFF", "PRAGMA cache_size = -500000"]
    else:
        # A replica's session skips the foreign keys' triggers.
        settings = ["SET session_replication_role = replica", "SET work_mem = '256MB'"]
    for setting in settings:
        connection.execute(text(setting))


def _settle(connection: Connection, games: int) -> None:
    """Leave the database as a server that had stored these games over a year would have it."""
    if is_sqlite(connection):
        steps = ["PRAGMA journal_mode = WAL"]
    else:
        numbering = f"SELECT setval(pg_get_serial_sequence('games', 'number'), {games})"
        steps = [numbering, "VACUUM ANALYZE", "CHECKPOINT"]
    for step in steps:
        connection.execute(text(step))
