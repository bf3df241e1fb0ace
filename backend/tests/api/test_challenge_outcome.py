"""The sender of a challenge and their friend are told of the same winner."""

import pytest

from support.player import Player, ok, path

OTHER_SIDE = {"won": "lost", "lost": "won", "tied": "tied"}


@pytest.fixture
def backend():
    return "sqlite"


def finish(player, state, ms, reveals):
    player.server.clock.advance(ms)
    return player.play(state, "resign") if reveals is None else player.win(state, reveals)


@pytest.mark.parametrize(
    ("sender", "friend", "outcome"),
    [
        ((9000, 0), (1000, 1), "won"),
        ((9000, 0), (8999, 0), "lost"),
        ((9900, 0), (9100, 0), "tied"),
        ((9000, None), (1000, None), "tied"),
    ],
    ids=["fewer reveals", "a second sooner", "the same second", "giving up sooner"],
)
def test_both_sides_get_one_verdict(server, player, sender, friend, outcome):
    sent, other = finish(player, player.new("gallimaufry"), *sender), Player(server)
    answer = finish(other, other.new("gallimaufry", challenge=sent["id"]), *friend)
    assert [each["outcome"] for each in ok(player.get(path(sent, "attempts")))["items"]] == [
        outcome
    ]
    assert ok(other.get(path(answer, "share")))["outcome"] == OTHER_SIDE[outcome]
    assert ok(player.get(path(sent, "share")))["outcome"] is None
