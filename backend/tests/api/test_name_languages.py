"""A name is filtered in the language of its player, contest or group."""

import pytest

from support.contest import Contest
from support.groups import League
from support.player import ok, refused

pytestmark = pytest.mark.parametrize(
    ("language", "ordinary", "rude"), [("es", "Kike", "connard"), ("fr", "Le retard", "pédé")]
)


def check(send, ordinary, rude, status=200):
    assert refused(send(rude), 422, "invalid_request")["reason"] == "offensive_name"
    ok(send(ordinary), status)


def test_a_players_name(player, stranger, language, ordinary, rude):
    def make(name):
        return stranger.post("/players", json={"name": name, "language": language})

    def rename(name, tag=f"{language}-CA"):
        return player.http.patch("/players/me", json={"name": name, "language": tag})

    check(make, ordinary, rude, 201)
    check(rename, ordinary, rude)
    for other in (None, "en", "tr"):
        assert refused(rename(ordinary, other), 422, "invalid_request")["reason"]
    malformed = refused(rename("Ada", "fr_FR"), 422, "invalid_request")
    assert malformed["errors"][0]["field"] == "language"


def test_an_entrants_name(player, language, ordinary, rude):
    contest = Contest(player, "gallimaufry", language=language)
    check(lambda name: contest.try_joining(player, name=name), ordinary, rude)


def test_a_leagues_names(server, player, language, ordinary, rude):
    def make(**names):
        body = {"kind": "league", "name": "Otters", "language": language, **names}
        return player.post("/groups", json=body)

    check(lambda name: make(name=name), ordinary, rude, 201)
    check(lambda name: make(member_name=name), ordinary, rude, 201)
    league = League(server, language=language)
    patch, member = league.host.http.patch, f"{league.path}/members/{league.host.member}"
    check(lambda name: patch(league.path, json={"name": name}), ordinary, rude)
    check(lambda name: patch(member, json={"name": name}), f"{ordinary} B", rude)
    check(lambda name: league.try_joining(player, name=name), ordinary, rude)
