"""A browser window, worked with a real mouse and keyboard."""

from itertools import count

from .drivers import wait_for

_FIND = """
    const [selector, text] = arguments;
    const found = [...document.querySelectorAll(selector)].find((element) =>
        element.getClientRects().length && new RegExp(text, "i").test(element.textContent));
"""
# The middle of the element, if a click there would reach it.
_AIM = """
    if (!found) return null;
    found.scrollIntoView({ block: "nearest" });
    const box = found.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    return found.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
"""


class Window:
    def __init__(self, send, home):
        self.send = send
        self.home = home
        self._loads = count()

    def run(self, script, *arguments):
        return self.send("ExecuteScript", {"script": script, "args": arguments})

    def load(self, route):
        """Loads the page anew. The query keeps that from being a mere change of the hash."""
        self.send("Navigate", {"url": f"{self.home}?{next(self._loads)}#{route}"})

    def goto(self, route):
        """Returns once the client has taken the last screen away."""
        self.run(
            """window.arrived = location.hash === arguments[0];
            addEventListener("hashchange", () => { window.arrived = true; }, { once: true });
            location.hash = arguments[0];""",
            f"#{route}",
        )
        self.until("return window.arrived")

    def until(self, script, *arguments):
        def attempt():
            result = self.run(script, *arguments)
            assert result or not (errors := self.take_errors()), errors
            return result

        return wait_for(attempt, arguments or script)

    def sees(self, selector, text=""):
        self.until(f"{_FIND} return !!found", selector, text)

    def click(self, selector, text=""):
        point = self.until(_FIND + _AIM, selector, text)
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", "duration": 0, **point}, *presses])

    def type(self, keys):
        self._act("key", [{"type": t, "value": key} for key in keys for t in ("keyDown", "keyUp")])

    def paste(self):
        """What Ctrl+V puts into a text box."""
        self.run("document.body.appendChild(document.createElement('textarea')).id = 'pasted'")
        self.click("#pasted")
        control = "\ue009"
        strokes = [("keyDown", control), ("keyDown", "v"), ("keyUp", "v"), ("keyUp", control)]
        self._act("key", [{"type": kind, "value": key} for kind, key in strokes])
        text = self.until("return document.getElementById('pasted').value")
        self.run("document.getElementById('pasted').remove()")
        return text

    def _act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        if device == "pointer":
            source["parameters"] = {"pointerType": "mouse"}
        self.send("PerformActions", {"actions": [source]})

    def take_errors(self):
        return self.run(
            "const { errors } = sessionStorage; sessionStorage.errors = ''; return errors"
        )
