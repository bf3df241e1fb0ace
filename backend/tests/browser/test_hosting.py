"""The client on a host of its own, and the server under a path behind a proxy."""

import re

import pytest
from playwright.sync_api import expect

from operations.command import output
from support.player import Player

from .games import Gallimaufry, WordSwap
from .hosts import reverse_proxy, static_host
from .scenes import CLIPBOARD, WORDS, copied, heading, link


@pytest.fixture
def proxy():
    with reverse_proxy("/games/sixgrid") as proxy:
        yield proxy
    assert [path for path in proxy.missed if path != "/favicon.ico"] == []


@pytest.fixture
def under_a_path(proxy, new_server):
    """A server, and the address of the client that it serves through the proxy."""
    address = proxy.url + proxy.prefix
    proxy.upstream = new_server(public_url=address).start()
    return proxy.upstream, f"{address}/"


def write_site(folder, api):
    output("", "site", folder, "--api", api)


@pytest.fixture
def apart(new_server, tmp_path):
    """A server, and the address of its client in a sub-folder of a static host."""
    with static_host(tmp_path / "www") as host:
        home = f"{host.url}/class/words/"
        server = new_server(client_url=home).start()
        write_site(tmp_path / "www/class/words", server.url)
        yield server, home
    assert host.missed == []


@pytest.fixture(params=["apart", "under_a_path"])
def newcomer(request, visit):
    """Opens the client's home screen for somebody who has never been there."""
    server, home = request.getfixturevalue(request.param)

    def arrive():
        visitor = visit(server=server, home=home, stored={}, **CLIPBOARD)
        visitor.page.goto(home)
        return visitor

    return arrive


def pass_on(sender, friend):
    """The friend opens the link at the end of what the sender has just copied."""
    address = copied(sender).split()[-1]
    sender.page.locator("#toast").evaluate("(toast) => toast.replaceChildren()")
    assert re.match(rf"{re.escape(sender.home)}(\?play=[\w-]+)?#/", address)
    friend.page.goto(address)


def test_both_games_are_played_watched_and_shared(newcomer):
    player, friend = newcomer(), newcomer()

    link(player, "Play Gallimaufry Words").click()
    player.button("Close").click()
    puzzle = Gallimaufry.on_screen(player)
    player.pick_tool("Copy Watch Link")
    pass_on(player, friend)
    expect(friend.page.get_by_text("0 of 6 words")).to_be_visible()
    puzzle.win()
    expect(link(friend, "Watch the replay")).to_be_visible()
    player.button("Share").click()
    pass_on(player, friend)
    friend.button("Start").click()
    friend.button("Close").click()
    assert Gallimaufry.on_screen(friend).answers == puzzle.answers

    player.pick_tool("Home")
    link(player, "Play WordSwap").click()
    player.page.get_by_role("radio", name="No timer").check()
    player.button("Start").click()
    game = WordSwap.on_screen(player)
    player.pick_tool("Copy Watch Link")
    pass_on(player, friend)
    expect(friend.page.locator(".score")).to_have_text("0")
    game.swap(*game.good_swap())
    game.reaches(1)
    score = game.state()["score"]
    assert score > 0
    for visitor in (player, friend):
        expect(visitor.page.locator(".score")).to_have_text(f"{score:,}")
    # Only the player's own event stream can tell the page of this.
    game.send("resign")
    link(player, "Analysis").click()
    player.button("Copy link").click()
    pass_on(player, friend)
    expect(friend.page.locator(".taken-share")).to_contain_text("of the available points")


def test_the_links_that_the_client_builds_lead_to_the_right_place(newcomer):
    teacher, pupil = newcomer(), newcomer()
    link(teacher, "Word packs").click()
    teacher.page.get_by_label("Words and clues").fill(
        "\n".join(f"{word} - A clue" for word in WORDS)
    )
    teacher.button("Make the pack").click()
    teacher.button("Copy link").click()
    pass_on(teacher, pupil)
    pupil.button("Play").click()
    assert sorted(Gallimaufry.on_screen(pupil).answers) == sorted(map(str.upper, WORDS))

    for route, name in [("/", "API for bots"), ("/wordswap/leaderboard?kind=bot", "Write a bot")]:
        teacher.goto(route)
        link(teacher, name).click()
        expect(teacher.page).to_have_title("Sixgrid API")
        # If the server stopped now, our proxy would pass on half of Swagger UI as if it were whole.
        teacher.page.wait_for_load_state()


def test_without_storage_a_cookie_brings_the_player_back_and_on_a_separate_host_a_code(newcomer):
    visitor = newcomer()
    page, name = visitor.page, visitor.page.get_by_label("Your name")
    link(visitor, "Your results").click()
    before = name.input_value()
    visitor.button("Make a recovery code").click()
    code = page.locator("code").inner_text()
    is_apart = "/class/" in visitor.home
    visitor.until(lambda: is_apart or visitor.context.cookies())
    page.evaluate("localStorage.clear()")
    page.goto(visitor.home)
    if is_apart:
        assert visitor.context.cookies() == []
        link(visitor, "Played before?").click()
        page.get_by_label("Enter a code").fill(code)
        visitor.button("Use code").click()
    else:
        link(visitor, "Your results").click()
    expect(name).to_have_value(before)
    assert visitor.server.sql("SELECT name FROM players") == [(before,)]


def test_a_written_site_enforces_its_policy_without_headers(visit, apart):
    server, home = apart
    visitor = visit(server=server, home=home)
    assert "content-security-policy" not in visitor.page.goto(home).headers
    expect(heading(visitor, "WordSwap")).to_be_visible()
    reaches = "(url) => fetch(url, { mode: 'no-cors' }).then(() => true, () => false)"
    assert visitor.page.evaluate(reaches, f"{server.url}/healthz")
    another_origin = server.url.replace("127.0.0.1", "localhost")
    assert not visitor.page.evaluate(reaches, f"{another_origin}/healthz")
    visitor.page.evaluate(
        """() => document.head.append(
            Object.assign(document.createElement("script"), { text: "window.ran = true" }))"""
    )
    assert visitor.page.evaluate("window.ran") is None
    visitor.until(lambda: any("script-src" in error for error in visitor.errors))
    visitor.errors.clear()


def test_the_docs_try_a_request_out_under_a_path(visit, under_a_path):
    server, home = under_a_path
    page = visit(server=server, home=home).page
    page.goto(f"{home}docs")
    operation = page.locator(".opblock-get", has=page.locator("[data-path$='/wordswap/rules']"))
    operation.locator(".opblock-summary-control").click()
    with page.expect_response(re.compile(r"/wordswap/rules\?")) as answer:
        operation.get_by_role("button", name="Execute").click()
    address = answer.value.url.partition("?")[0]
    assert (address, answer.value.status) == (f"{home}api/v1/wordswap/rules", 200)
    expect(operation.locator(".live-responses-table")).to_contain_text("200")


def name_at(visitor, home):
    visitor.page.goto(f"{home}#/me")
    return visitor.page.get_by_label("Your name").input_value()


def tokens_sent(proxy, prefix):
    sent = [headers for _, path, headers in proxy.forwarded if path.startswith(f"{prefix}/")]
    return {headers["Authorization"] for headers in sent} - {None}


def test_two_sites_on_one_origin_keep_their_players_apart(
    visit, server, under_a_path, proxy, tmp_path
):
    write_site(tmp_path / "www/one", server.url)
    write_site(tmp_path / "www/two", under_a_path[1])
    with static_host(tmp_path / "www") as host:
        visitor = visit(home=f"{host.url}/one/", stored={})
        visitor.page.goto(f"{visitor.home}icons/icon.svg")
        visitor.store({"sixgrid.token": "another-servers"})
        homes = [f"{host.url}/one/", f"{host.url}/two/"]
        names = [name_at(visitor, home) for home in homes]
        assert [name_at(visitor, home) for home in homes] == names
        assert tokens_sent(proxy, proxy.prefix) == {f"Bearer {visitor.stored_token()}"}
        assert visitor.page.evaluate("localStorage['sixgrid.token']") == "another-servers"


@pytest.mark.parametrize("own_first", [True, False])
def test_a_token_under_the_plain_key_stays_with_its_server_among_two_on_one_origin(
    visit, server, under_a_path, proxy, own_first
):
    ada, own = Player(under_a_path[0], name="Ada"), under_a_path[1]
    proxy.others["/other"] = server
    other = f"{proxy.url}/other/"
    visitor = visit(home=own, stored={})
    visitor.page.goto(f"{own}icons/icon.svg")
    visitor.store({"sixgrid.token": ada.token})
    if own_first:
        assert name_at(visitor, own) == "Ada"
    stranger = name_at(visitor, other)
    assert stranger != "Ada"
    assert [name_at(visitor, home) for home in (own, other)] == ["Ada", stranger]
    assert "sixgrid.token" not in visitor.storage()
    assert tokens_sent(proxy, proxy.prefix) == {f"Bearer {ada.token}"}
    if own_first:
        assert f"Bearer {ada.token}" not in tokens_sent(proxy, "/other")


def test_a_separate_host_asks_leave_once_for_each_kind_of_move(visit, server, proxy, tmp_path):
    proxy.upstream = server
    write_site(tmp_path / "www", proxy.url + proxy.prefix)
    with static_host(tmp_path / "www") as host:
        visitor = visit(home=f"{host.url}/", stored={"guide": "seen"})
        visitor.goto("/gallimaufry")
        game = Gallimaufry.on_screen(visitor)
        for slot in range(1, 6):
            game.fill((1, slot))
        game.reaches(10)
    moves = [method for method, path, _ in proxy.forwarded if path.endswith(("select", "place"))]
    assert moves.count("OPTIONS") == 2
