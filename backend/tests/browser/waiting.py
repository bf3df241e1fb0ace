"""Making moves wait, and seeing what becomes of them."""

import re

MOVES = re.compile(r"/(select|place|remove|reveal|swap|pause|resume|scramble|resign)$")


class Cut:
    """Fails matching requests until it is mended."""

    def __init__(self, page, pattern=MOVES, answer=None):
        self.count, self.on = 0, True

        def handle(route):
            if not self.on:
                return route.continue_()
            self.count += 1
            if not answer:
                return route.abort()
            return route.fulfill(status=answer[0], content_type=answer[1], body=answer[2])

        page.route(pattern, handle)

    def mend(self):
        self.on = False


def toast(game):
    return game.page.locator("#toast")


def type_at(game, slot, keys):
    game.slot(slot).focus()
    game.page.keyboard.type(keys)
