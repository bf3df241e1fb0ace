"""Games and players to look at, made through the API."""

from sixgrid.service.game_types.wordswap import FASTEST_SWAP_MS, UNTIMED_SWAPS
from support.player import Player, best, miss, ok, path

DAY = "2027-03-15"
NOON = f"{DAY}T12:00Z"
MARKUP = "<img src=x onerror=alert(1)>"
WORDS = ["planet", "rabbit", "garden", "bridge", "silver", "window"]
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def player_of(visitor):
    token = visitor.http.headers["Authorization"].removeprefix("Bearer ")
    return Player(visitor.server, token)


def visit_at(visit, server, moment, device="desktop", **options):
    """A visitor whose device agrees with the server about the time."""
    server.clock.set(moment)
    visitor = visit(device, server=server, **{"timezone_id": "UTC", **options})
    visitor.page.clock.set_fixed_time(moment)
    return visitor


def swapped(player, swaps=(best, miss, best), **options):
    """Every state of a WordSwap game that ends by resigning."""
    states = [player.new("wordswap", **{"clock": "turn", **options})]
    for choose in swaps:
        if len(states) > UNTIMED_SWAPS:
            player.server.clock.advance(FASTEST_SWAP_MS)
        states.append(player.play(states[-1], "swap", **choose(states[-1])))
    return [*states, player.play(states[-1], "resign")]


def ten_swaps(player, scoring=3, **options):
    """A finished game of Ten Swaps, in which the first few swaps score."""
    state = player.new("wordswap", variant="puzzle", **options)
    for choose in [best] * scoring + [miss] * (10 - scoring):
        player.server.clock.advance(FASTEST_SWAP_MS)
        state = player.play(state, "swap", **choose(state))
    return state


def won(player, seconds=5, reveals=0, **options):
    state = player.new("gallimaufry", **options)
    player.server.clock.advance(seconds * 1000)
    return player.win(state, reveals)


def route_of(state, screen="game"):
    return f"/{state['game']}/{screen}/{state['id']}"


def watch_route(player, state):
    return ok(player.get(path(state, "watch")))["url"].partition("#")[2]


def new_pack(player, text, name="Week 3", **options):
    query = {"name": name, **options}
    return ok(player.post("/gallimaufry/packs", params=query, content=text), 201)


def heading(visitor, name):
    return visitor.page.get_by_role("heading", name=name)


def link(visitor, name):
    return visitor.page.get_by_role("link", name=name)


def body_rows(visitor, table):
    return visitor.page.get_by_role("table", name=table).locator("tbody tr")


def board_list(visitor):
    return visitor.page.get_by_role("combobox", name="Board")


def chosen_board(visitor):
    return board_list(visitor).locator("option:checked")


def copied(visitor):
    visitor.page.locator("#toast", has_text="copied").wait_for()
    return visitor.page.evaluate("navigator.clipboard.readText()")


def move_clocks(server, moment, *visitors):
    server.clock.set(moment)
    for visitor in visitors:
        visitor.page.clock.set_fixed_time(moment)


def new_class(teacher, *names):
    body = {"kind": "class", "name": "Otters", "members": names}
    return ok(teacher.post("/groups", json=body), 201)


def pupil_with(server, card):
    signed_in = ok(Player(server).post("/groups/sign-in", json={"card": card}))
    return Player(server, signed_in["token"])


def route_in(url):
    return url.partition("#")[2]
