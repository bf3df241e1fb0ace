"""A person with a browser: their page, their finger or mouse, and their view of the API."""

import time

from playwright.sync_api import expect

from support.player import connect

SCREENS = {
    "phone": {"width": 360, "height": 640},
    "narrow": {"width": 320, "height": 568},
    "desktop": {"width": 1280, "height": 800},
}


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Visitor:
    """Has a player and has seen the guide, unless `stored` says what the browser holds instead.

    `home` is the client's address, if it is not the server's own, and `api_home` is the server's
    if the client is hosted apart. `cached=False` gives a browser that has never loaded the client.
    The other options are those of `Profile.prepare`.
    """

    def __init__(
        self,
        profiles,
        server,
        device,
        stored=None,
        home=None,
        api_home=None,
        timezone_id=None,
        cached=True,
        **more,
    ):
        self.server = server
        self.home = home or f"{server.url}/"
        self.touch = device != "desktop"
        self.http = connect(server)
        if stored is None:
            stored = {"token": self.api("POST", "/players", {"kind": "human"})["token"]}
            stored["guide"] = "seen"
            self.http.headers["Authorization"] = f"Bearer {stored['token']}"
        keys = {"token": f"token@{api_home or self.home}"}
        items = {f"sixgrid.{keys.get(key, key)}": value for key, value in stored.items()}
        take = profiles.take if cached else profiles.open
        self.profile = take(has_touch=self.touch, is_mobile=self.touch, timezone_id=timezone_id)
        self.profile.prepare(self.home, items, **{"viewport": SCREENS[device], **more})
        self.context, self.page = self.profile.context, self.profile.page
        self.errors, self._devtools = self.profile.errors, self.profile.devtools
        self._hand_time = 0.0

    def api(self, method, path, body=None):
        return self.http.request(method, path, json=body).raise_for_status().json()

    def stored_token(self):
        return self.page.evaluate(
            """() => {
                const { content } = document.querySelector("meta[name=sixgrid-server]");
                return localStorage[`sixgrid.token@${new URL(content, location.href)}`];
            }"""
        )

    def player_key(self, name):
        """The key under which the browser stores something for the player who is playing."""
        return f"sixgrid.player@{self.home} {self.stored_token()} {name}"

    def storage(self):
        return self.page.evaluate("({ ...localStorage })")

    def store(self, items):
        self.page.evaluate("(items) => { Object.assign(localStorage, items); }", items)

    def goto(self, route):
        self.page.goto(f"{self.home}#{route}")

    def until(self, condition):
        """Waits for something that no locator can see, while the page's routes keep running."""
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, "the condition never held"
            self.page.wait_for_timeout(20)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def pick_tool(self, name):
        self.button("Tools").click()
        self.page.get_by_role("dialog").get_by_text(name, exact=True).click()

    def hears(self, text):
        expect(self.page.locator("#live")).to_contain_text(text)

    def _send(self, phase, point, after_s):
        # Events carry their own times, so a busy machine cannot turn a double tap into two taps.
        self._hand_time = (self._hand_time or time.time()) + after_s
        if self.touch:
            kind = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[phase]
            event = {"type": kind, "touchPoints": [] if phase == "up" else [point]}
        else:
            kind = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}[phase]
            event = {"type": kind, "button": "left", "clickCount": 1, **point}
        method = "Input.dispatchTouchEvent" if self.touch else "Input.dispatchMouseEvent"
        self._devtools.send(method, {**event, "timestamp": self._hand_time})
        self._point, self.profile.is_pressed = point, phase != "up"

    def press(self, point, after_s=1.0):
        self._send("down", point, after_s)

    def slide(self, point):
        start = self._point
        for part in (1 / 3, 2 / 3, 1):
            step = {axis: start[axis] + (point[axis] - start[axis]) * part for axis in "xy"}
            self._send("move", step, 0.1)

    def lift(self):
        self._send("up", self._point, 0.03)

    def tap(self, target):
        point = target if isinstance(target, dict) else centre(target)
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(**point)

    def double_tap(self, locator):
        point = centre(locator)
        for after_s in (1.0, 0.1):
            self.press(point, after_s)
            self.lift()

    def swipe(self, locator, dx):
        start = centre(locator)
        self.press(start)
        self.slide({"x": start["x"] + dx, "y": start["y"]})
        self.lift()

    def pinch(self, locator):
        middle = centre(locator)
        for step, kind in enumerate(["touchStart", *["touchMove"] * 8]):
            fingers = [{**middle, "x": middle["x"] + side * (25 + step * 10)} for side in (-1, 1)]
            self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        self._devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def tab_to(self, locator):
        for _ in range(16):
            if locator.evaluate("(element) => element === document.activeElement"):
                break
            self.page.keyboard.press("Tab")
        expect(locator).to_be_focused()

    def press_any_key(self, key):
        """Playwright's own keyboard has the keys of a US layout only."""
        for kind in ("keyDown", "keyUp"):
            self._devtools.send("Input.dispatchKeyEvent", {"type": kind, "key": key})

    def compose(self, *stages):
        """Types through a dead key or an input method, which commits the last stage."""
        for text in stages[:-1]:
            caret = {"selectionStart": len(text), "selectionEnd": len(text)}
            self._devtools.send("Input.imeSetComposition", {"text": text, **caret})
        self._devtools.send("Input.insertText", {"text": stages[-1]})

    def stop_timeouts(self):
        """A request then times out when the test calls `timeOut()`, whatever a clock says."""
        self.page.evaluate(
            """() => {
                let timer = new AbortController();
                AbortSignal.timeout = () => timer.signal;
                window.timeOut = () => { timer.abort(); timer = new AbortController(); };
            }"""
        )

    def hold_requests(self, pattern):
        """Keeps matching requests from the server until the test lets each one go."""
        self.stop_timeouts()
        held = []
        self.page.route(pattern, lambda route: held.append(route))
        return held

    def set_hidden(self, hidden):
        """Headless Chromium never hides a tab, so this tells the page what a browser would."""
        self.page.evaluate(
            """(hidden) => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
