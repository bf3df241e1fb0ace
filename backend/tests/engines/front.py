"""A proxy that adds what WebDriver lacks: a script ahead of the page's own, and held requests."""

import re
import threading
from contextlib import contextmanager
from pathlib import Path

import httpx

from browser.hosts import _Proxy, reverse_proxy

WITNESS = Path(__file__).with_name("witness.js")


class _Front(_Proxy):
    def do_GET(self):  # noqa: N802
        if script := self.server.scripts.get(self.path):
            return self._answer(script, {"content-type": "text/javascript"})
        if self.path.partition("?")[0] == "/":
            page = httpx.get(self.server.upstream.url, timeout=60, trust_env=False)
            text = page.text.replace("<link", '<script src="witness.js"></script><link', 1)
            names = ("content-type", "content-security-policy")
            return self._answer(text, {name: page.headers[name] for name in names})
        for pattern, arrived, released in self.server.holds:
            if re.search(pattern, self.path):
                arrived.set()
                released.wait()
        return self.forward()

    def _answer(self, text, headers):
        self.send_response(200)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())


@contextmanager
def front():
    with reverse_proxy("") as host:
        host.RequestHandlerClass, host.holds = _Front, []
        host.scripts = {"/witness.js": WITNESS.read_text()}
        yield host


@contextmanager
def holding(host, pattern):
    """Keeps matching GET requests waiting. Gives an event that is set when the first arrives."""
    arrived, released = threading.Event(), threading.Event()
    host.holds.append((pattern, arrived, released))
    try:
        yield arrived
    finally:
        released.set()
