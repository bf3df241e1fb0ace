"""Each game's screen, as a test sees it. Cells and slots are (row, column), from 1."""

import itertools
import math
import re
from functools import cache

import httpx
from playwright.sync_api import expect

CELLS = list(itertools.product(range(1, 7), repeat=2))


def as_json(cell):
    return {"row": cell[0], "col": cell[1]}


class Game:
    name = ""

    def __init__(self, visitor, **options):
        """Deals a game through the API and opens it, or with `id` takes over an open one."""
        self.visitor = visitor
        self.page = visitor.page
        self.id = options.get("id") or visitor.api("POST", f"/{self.name}/games", options)["id"]
        self.path = f"/{self.name}/games/{self.id}"
        self.route = f"/{self.name}/game/{self.id}"
        self.result = self.page.get_by_role("region", name="Result")
        if "id" not in options:
            visitor.goto(self.route)
        expect(self.page.get_by_role("grid").first).to_be_visible()

    @classmethod
    def on_screen(cls, visitor):
        expect(visitor.page).to_have_url(re.compile(f"#/{cls.name}/game/"))
        visitor.http.headers["Authorization"] = f"Bearer {visitor.stored_token()}"
        return cls(visitor, id=visitor.page.url.rsplit("/", 1)[1])

    def state(self):
        return self.visitor.api("GET", self.path)

    def send(self, move, body=None):
        """Plays a move behind the page's back."""
        return self.visitor.api("POST", f"{self.path}/{move}", body)

    def moves(self):
        return self.visitor.api("GET", f"{self.path}/moves")["items"]

    def reaches(self, version):
        self.visitor.until(lambda: self.state()["version"] >= version)

    def wait_until_sent(self):
        """Waits until the browser's storage holds no waiting move of this game."""
        self.page.wait_for_function(
            "(id) => !Object.keys(localStorage).some((key) => key.includes(id))", arg=self.id
        )

    def _cell(self, grid, cell):
        rows = self.page.locator(f"[role=grid][aria-label={grid}] [role=row]")
        return rows.nth(cell[0] - 1).locator("[role=gridcell]").nth(cell[1] - 1)

    def walk(self, start, end):
        """Moves the focus with the arrow keys."""
        for distance, back, on in zip(
            (end[0] - start[0], end[1] - start[1]), ("Up", "Left"), ("Down", "Right"), strict=True
        ):
            for _ in range(abs(distance)):
                self.page.keyboard.press(f"Arrow{on if distance > 0 else back}")


class Gallimaufry(Game):
    name = "gallimaufry"

    def __init__(self, visitor, **options):
        super().__init__(visitor, **options)
        self.label = self.page.get_by_role("group", name="Hints")
        self.deal = self.state()
        stored = visitor.server.stored(self.id)
        self.answers = [entry["word"] for entry in stored["entries"]]
        self.slots = [
            (word, slot)
            for word, row in enumerate(self.deal["words"], 1)
            for slot in range(1, len(row["slots"]) + 1)
        ]
        free = {cell: (self.face(cell), sum(cell)) for cell in CELLS}
        #: For each slot, a cell whose letter belongs there.
        self.source = {}
        for (word, slot), home in zip(self.slots, stored["homes"], strict=True):
            wanted = (stored["letters"][home], self.code((word, slot)))
            self.source[word, slot] = next(cell for cell in free if free[cell] == wanted)
            del free[self.source[word, slot]]

    def face(self, cell):
        return self.deal["letters"][cell[0] - 1][cell[1] - 1]["letter"]

    def code(self, slot):
        return self.deal["words"][slot[0] - 1]["slots"][slot[1] - 1]["code"]

    def clue(self, word):
        return self.deal["words"][word - 1]["clue"]

    def letter(self, cell):
        return self._cell("Letters", cell)

    def slot(self, slot):
        return self._cell("Words", slot)

    def fill(self, slot):
        self.visitor.tap(self.letter(self.source[slot]))
        self.visitor.tap(self.slot(slot))
        expect(self.slot(slot)).to_have_text(self.face(self.source[slot]))

    def win(self):
        self.slot((1, 1)).focus()
        self.page.keyboard.type("".join(self.answers).lower())
        expect(self.result).to_be_visible()


@cache
def dictionary(url, language="en"):
    address = f"{url}/api/v1/dictionary?language={language}"
    return frozenset(httpx.get(address, timeout=30).text.split())


class WordSwap(Game):
    name = "wordswap"

    def __init__(self, visitor, **options):
        super().__init__(visitor, **options)
        self.bar = self.page.get_by_role("meter", name="Time left")
        self.score = self.page.locator(".score")

    def tile(self, cell):
        return self._cell("Board", cell)

    def swap(self, a, b):
        self.visitor.tap(self.tile(a))
        self.visitor.tap(self.tile(b))

    def swaps(self):
        """Every swap of two unlike letters, with the words that it would put on the board."""
        words = dictionary(self.visitor.server.url, self.state()["language"])
        board = dict(zip(CELLS, self.letters(), strict=True))
        for a, b in itertools.combinations(CELLS, 2):
            after = {**board, a: board[b], b: board[a]}
            lines = {
                "".join(after[cell] for cell in CELLS if cell[axis] == end[axis])
                for end in (a, b)
                for axis in (0, 1)
            }
            runs = {line[i:j] for line in lines for i in range(4) for j in range(i + 3, 7)}
            if board[a] != board[b]:
                yield a, b, runs & words

    def letters(self):
        return [tile["letter"] for row in self.state()["board"] for tile in row]

    def good_swap(self):
        return max(self.swaps(), key=lambda swap: sum(len(word) ** 3 for word in swap[2]))[:2]

    def miss(self):
        return next((a, b) for a, b, words in self.swaps() if not words)

    def shows_letters(self):
        expect(self.tile((1, 1))).not_to_be_empty()

    def shows_the_servers_time(self):
        seconds = math.ceil(self.state()["clock"]["remaining_ms"] / 1000)
        expect(self.bar).to_have_attribute("aria-valuenow", str(seconds))

    def shows_the_servers_board(self):
        tiles = self.page.locator("[role=gridcell] > .tile:first-child")
        expect(tiles).to_have_text(self.letters())

    def unlock(self):
        while not self.state()["unlocked"]:
            a, b = self.good_swap()
            self.send("swap", {"a": as_json(a), "b": as_json(b)})
        expect(self.score).to_have_text(f"{self.state()['score']:,}")
