import pytest

from sixgrid.bots import Scorer
from sixgrid.client import Play, Refused


def test_a_result_is_enough_for_the_next_move(client):
    api, scorer = client.wordswap, Scorer(client)
    games = [api.new(clock="turn", seed=seed) for seed in "ab"]
    for _ in range(2):
        swaps = [(game, scorer.swaps(game.rows)[0]) for game in games]
        games = api.play_many(Play(game, "swap", a=best.a, b=best.b) for game, best in swaps)
        assert [each.score for each in games] == [game.score + best.points for game, best in swaps]
    assert [each.rows for each in games] == [api.get(each.id).rows for each in games]
    assert api.play_many([]) == []


def test_a_faulty_play_raises_before_any_is_played(client):
    api = client.gallimaufry
    game = api.new()
    with pytest.raises(ValueError, match="values to unpack"):
        api.play_many(Play(game, "select", cell=cell) for cell in [(1, 1)] * 100 + [(1, 1, 1)])
    assert api.get(game.id).version == 0


def test_any_number_of_moves_is_played_once_though_an_answer_is_lost(proxied, proxy):
    api = proxied.gallimaufry
    good, bad = api.new(), api.new()
    plays = [Play(game, "select", cell=(1, 1)) for _ in range(110) for game in (good, bad)]
    plays[3] = Play(bad, "remove", word=1, slot=1)
    proxy.script.append(lambda exchange: exchange.forward())
    results = api.play_many(plays)
    assert [each.id for each in results] == [play.game.id for play in plays]
    codes = [each.error.code for each in results if isinstance(each, Refused)]
    assert codes == ["slot_empty"] + ["skipped"] * 108
    assert (results[-2].version, api.get(good.id).version, api.get(bad.id).version) == (110, 110, 1)
    assert sum(each.path.endswith("/moves") for each in proxy.seen) == 4
