from contextlib import ExitStack

from support.player import Player, events_in, ok, path, refused


def test_a_stream_gives_each_state_and_ends_with_the_game(player):
    start = player.new("gallimaufry")
    with player.follow(start) as lines:
        played = [player.play(start, "reveal", word=1, slot=n) for n in (1, 2)]
        played.append(player.play(start, "resign"))
        lines = list(lines)
    assert list(events_in(lines)) == [start, *played]
    assert [line for line in lines if line.startswith("id:")] == [f"id: {n}" for n in range(4)]


def test_the_clock_sends_the_last_event_with_nobody_asking(player, server):
    start = player.new("wordswap")
    with player.follow(start) as lines:
        server.clock.advance(60_000)
        assert [state["end_reason"] for state in events_in(lines)] == [None, "time"]


def test_last_event_id_skips_what_the_reader_has(player):
    state = player.new("wordswap")
    with player.follow(state, headers={"Last-Event-ID": "0"}) as lines:
        over = player.play(state, "resign")
        assert list(events_in(lines)) == [over]
    with player.follow(state, headers={"Last-Event-ID": "0"}) as lines:
        assert list(events_in(lines)) == [over]
    assert player.get(path(state, "events"), headers={"Last-Event-ID": "1"}).status_code == 204


def test_a_quiet_stream_gets_keep_alives(new_server):
    player = Player(new_server(keepalive_seconds=0.01).start())
    with player.follow(player.new("gallimaufry")) as lines:
        assert next(line for line in lines if line.startswith(":")) == ": keep-alive"


def test_a_watch_key_opens_the_stream_of_one_game_and_nothing_else(player, stranger, server):
    state, other = player.new("wordswap"), player.new("wordswap")
    link = ok(player.get(path(state, "watch")))
    assert link["url"] == f"{server.url}/#/wordswap/watch/{state['id']}/{link['key']}"
    with stranger.stream("GET", link["events_url"]) as response:
        assert next(events_in(response.iter_lines())) == state
    key = {"key": link["key"]}
    refused(stranger.get(path(state, "events")), 401, "unauthorized")
    refused(stranger.get(path(other, "events"), params=key), 404, "not_found")
    refused(stranger.post(path(state, "resign"), params=key), 401, "unauthorized")


def test_streams_are_capped_and_watchers_do_not_use_up_the_players(player):
    state = player.new("gallimaufry")
    key = {"key": ok(player.get(path(state, "watch")))["key"]}
    with ExitStack() as stack:
        streams = []
        for query in (key, {}):
            streams += [stack.enter_context(player.follow(state, params=query)) for _ in range(32)]
            refused(player.get(path(state, "events"), params=query), 429, "rate_limited")
        player.play(state, "resign")
        assert {len(list(events_in(lines))) for lines in streams} == {2}
    assert player.get(path(state, "events")).status_code == 200


def test_deleting_the_player_ends_their_streams(player):
    state = player.new("gallimaufry")
    with player.follow(state) as lines:
        player.http.delete("/players/me")
        assert list(events_in(lines)) == [state]
