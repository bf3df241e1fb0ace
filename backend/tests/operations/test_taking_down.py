"""An operator takes packs and contests out of reach, and a player's packs have a quota."""

from concurrent.futures import ThreadPoolExecutor

from operations.command import complaint, on_both, output
from support.contest import Contest
from support.player import Player, ok, refused

PACKS = "/gallimaufry/packs"
WORDS = "planet\ngarden\nsilver\nwindow\nbasket\ncandle\n"


def new_pack(player, text=WORDS):
    return ok(player.post(PACKS, content=text), 201)["id"]


def uses_of(pack, player):
    """The status of each way to get at a pack's words or name."""
    return [
        player.get(f"/gallimaufry/categories/{pack}").status_code,
        player.get(f"/gallimaufry/categories/{pack}/worksheets?seed=a").status_code,
        player.post("/gallimaufry/games", json={"category": pack}).status_code,
        player.post("/contests", json={"game": "gallimaufry", "category": pack}).status_code,
    ]


def assert_out_of_reach(contest, entrant):
    for response in (
        contest.get(by=entrant),
        contest.get("standings", entrant),
        contest.get("events", entrant),
        contest.get("qr", entrant),
        contest.try_round(entrant, 2),
        contest.try_joining(Player(entrant.server)),
        entrant.get(f"/invitations/{contest.code}"),
    ):
        refused(response, 404, "not_found")
    assert ok(entrant.get("/contests"))["items"] == []


@on_both
def test_a_hidden_players_packs_and_contests_are_out_of_reach_until_shown(server):
    host, stranger = Player(server), Player(server)
    host_id, pack = ok(host.get("/players/me"))["id"], new_pack(host)
    contest = Contest(host, rounds=2)
    entrant = contest.enter()
    game, before = contest.begin(entrant), uses_of(pack, stranger)
    with contest.follow(entrant) as events:
        next(events)
        output(server.database_url, "player", "hide", host_id)
        assert list(events) == []
    assert uses_of(pack, stranger) == uses_of("0" * 24, stranger) != before
    assert_out_of_reach(contest, entrant)
    assert entrant.score(game)["status"] == "playing"
    # Their owner loses nothing.
    assert ok(host.get(f"{PACKS}/{pack}"))["word_count"] == 6
    assert len(contest.standings()) == len(ok(host.get("/contests"))["items"]) == 1
    output(server.database_url, "player", "show", host_id)
    assert uses_of(pack, stranger) == before
    assert contest.begin(entrant, 2)["round"] == 2
    ok(entrant.get(f"/invitations/{contest.code}"))


@on_both
def test_one_pack_or_contest_is_removed_and_its_owners_others_stay(server):
    host, url = Player(server, name="Mallory"), server.database_url
    host_id, pack, kept = ok(host.get("/players/me"))["id"], new_pack(host), new_pack(host)
    contest, linked, by_id, other = (Contest(host, rounds=2) for _ in range(4))
    entrant = contest.enter()
    game = contest.begin(entrant)

    assert f"'Mallory' ({host_id})" in output(url, "pack", "remove", f"{server.url}/#/pack/{pack}")
    assert uses_of(pack, host) == uses_of("0" * 24, host)
    assert [each["id"] for each in ok(host.get(PACKS))["items"]] == [kept]
    for given in (contest.code.lower(), linked.made["url"], by_id.id):
        assert f"'Mallory' ({host_id})" in output(url, "contest", "remove", given)
    assert_out_of_reach(contest, entrant)
    assert [each["id"] for each in ok(host.get("/contests"))["items"]] == [other.id]
    assert entrant.score(game)["status"] == "playing"
    for kind, gone in (("pack", pack), ("contest", contest.code)):
        for given in (gone, "", "no\nsuch \udcff"):
            assert f"No {kind}" in complaint(url, kind, "remove", given)


@on_both
def test_removing_a_pack_closes_its_owners_contests_on_it(server):
    owner = Player(server)
    pack = new_pack(owner)
    own = Contest(owner, "gallimaufry", category=pack, rounds=2)
    on_another_pack = Contest(owner, "gallimaufry", category=new_pack(owner))
    of_another_host = Contest(Player(server), "gallimaufry", category=pack)
    entrant = own.enter()
    game = own.begin(entrant)

    assert own.code in output(server.database_url, "pack", "remove", pack)
    refused(own.try_round(entrant, 2), 409, "contest_closed")
    assert entrant.read(game)["end_reason"] == "closed"
    statuses = [ok(each.get())["status"] for each in (own, on_another_pack, of_another_host)]
    assert statuses == ["closed", "running", "running"]


@on_both
def test_a_player_has_at_most_1000_packs_also_when_they_come_at_once(server):
    player = Player(server)
    first = new_pack(player)
    server.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 998) "
        "INSERT INTO packs (id, player_id, name, word_count, updated_at, entries) "
        "SELECT id || i, player_id, name, word_count, updated_at, entries "
        "FROM packs, n WHERE id = :id",
        id=first,
    )

    def make(key):
        return player.post(PACKS, content=WORDS, headers={"Idempotency-Key": key})

    with ThreadPoolExecutor(4) as pool:
        answers = dict(zip("abcd", pool.map(make, "abcd"), strict=True))
    (key,) = (key for key, answer in answers.items() if answer.status_code == 201)
    assert "1,000" in refused(make("e"), 409, "quota_exceeded")["detail"]
    assert ok(make(key), 201)["id"] == answers[key].json()["id"]
    ok(player.http.put(f"{PACKS}/{first}", content=f"{WORDS}rocket"))
    new_pack(Player(server))
    player.http.delete(f"{PACKS}/{first}")
    new_pack(player)
    player.http.delete("/players/me")


@on_both
def test_a_players_packs_hold_at_most_50_mb_but_can_always_shrink(server):
    player = Player(server)
    huge, pack = new_pack(player), new_pack(player, f"{WORDS}éclair")
    ((size, entries),) = server.sql("SELECT size, entries FROM packs WHERE id = :id", id=pack)
    assert size == len(entries.encode()) > len(entries)

    def resize(to):
        server.sql("UPDATE packs SET size = :to WHERE id = :id", to=to, id=huge)

    resize(50 * 2**20 - 2 * size)
    new_pack(player, f"{WORDS}éclair")
    assert "50 MB" in refused(player.post(PACKS, content=WORDS), 409, "quota_exceeded")["detail"]
    longer = player.http.put(f"{PACKS}/{pack}", content=f"{WORDS}éclair\nrocket")
    refused(longer, 409, "quota_exceeded")
    assert ok(player.get(f"{PACKS}/{pack}"))["word_count"] == 7
    resize(60 * 2**20)  # From before there was a quota.
    assert ok(player.http.put(f"{PACKS}/{pack}", content=WORDS))["word_count"] == 6
