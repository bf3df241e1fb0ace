"""A proxy that treats the API as a phone's worst connection would. Files pass unharmed."""

import json
import random
import time
from collections import Counter
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException

from .hosts import _Proxy, _running

JSON = "application/json"
#: What comes back in place of the server's answer.
STRANGERS = {
    "portal": (200, "text/html", b"<h1>Log in to use this network</h1>"),
    "other json": (200, JSON, b'{"captive": true}'),
    "error": (500, "text/plain", b"Internal Server Error"),
    "gateway": (502, "text/html", b"<h1>Bad Gateway</h1>"),
    "locked": (401, "text/html", b"<h1>Who are you?</h1>"),
    "unknown": (404, "text/html", b"<h1>No such site</h1>"),
}
FAULTS = ["slow", "slow", "cut", "cut", "half", "twice", "echo", *STRANGERS]


class _PoorLink(_Proxy):
    def forward(self):
        link = self.server
        if "/api/" not in self.path:
            return super().forward()
        if "/events" in self.path:
            return self._stream()
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if (self.command, self.path[-6:]) == ("POST", "/games"):
            # The seed fixes the deal too.
            body = json.dumps({**json.loads(body), "seed": f"link-{link.seed}"}).encode()
            self.headers.replace_header("Content-Length", str(len(body)))
        request = (self.command, self.path, body, self.headers)
        fault = link.next_fault(request[:3])
        with suppress(OSError, HTTPException):
            if fault == "slow":
                time.sleep(link.random.uniform(0, 0.3))
            if fault == "twice":
                self._ask(request)
            if fault == "echo" and link.posted:
                self._ask(link.random.choice(link.posted))
            # Half of the answers that are lost were never asked of the server.
            if fault not in ("cut", *STRANGERS) or link.random.random() < 0.5:
                status, kind, answer = self._ask(request)
            if self.command == "POST":
                link.posted.append(request)
            if fault == "slow":
                time.sleep(link.random.uniform(0, 0.3))
            if fault in STRANGERS:
                self._answer(*STRANGERS[fault])
            elif fault != "cut":
                self._answer(status, kind, answer[: len(answer) // 2 if fault == "half" else None])
        return None

    do_GET = do_POST = forward  # noqa: N815

    def _connect(self):
        return closing(HTTPConnection("127.0.0.1", self.server.upstream.port))

    def _ask(self, request):
        with self._connect() as upstream:
            upstream.request(*request)
            answer = upstream.getresponse()
            return answer.status, answer.getheader("Content-Type"), answer.read()

    def _answer(self, status, kind, body=b""):
        self.send_response_only(status)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body)

    def _stream(self):
        link = self.server
        link.streams += 1
        number = link.streams
        with self._connect() as upstream, suppress(OSError, HTTPException):
            upstream.request("GET", self.path, headers=self.headers)
            answer = upstream.getresponse()
            self._answer(answer.status, answer.getheader("Content-Type"))
            while chunk := answer.read1():
                fault = link.random.random() < link.share / 3
                if fault and link.random.random() < 0.5:
                    return
                if number > link.silenced:
                    self.wfile.write(chunk.replace(b'":', b"", 1) if fault else chunk)


@contextmanager
def poor_link(server, seed=0, share=0.0, faults=FAULTS):
    """Harms this `share` of requests. Streams up to the number `silenced` stay open and mute."""
    with _running(_PoorLink) as link:
        link.upstream, link.prefix, link.others = server, "", {}
        link.seed, link.random, link.share = seed, random.Random(seed), share
        link.posted, link.faults, link.streams, link.silenced = [], Counter(), 0, 0
        in_a_row = Counter()

        def next_fault(request):
            # A third error in a row would rightly end in an error page.
            if in_a_row[request] == 2 or link.random.random() >= link.share:
                in_a_row[request] = 0
                return None
            in_a_row[request] += 1
            fault = link.random.choice(faults)
            link.faults[fault] += 1
            return fault

        link.next_fault = next_fault
        yield link
