"""A client on the shared server, and a proxy in front of it that fails on request."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import httpx
import pytest

from sixgrid.client import Client, _connection


@pytest.fixture
def client(server):
    with Client(server.url) as client:
        client.register("ada")
        yield client


@pytest.fixture
def waits(monkeypatch):
    """The waits between attempts, which are noted and not slept."""
    noted = []
    monkeypatch.setattr(_connection, "sleep", noted.append)
    return noted


class Exchange(BaseHTTPRequestHandler):
    def do_GET(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.seen.append(self)
        script = self.server.script
        (script.pop(0) if script else Exchange.relay)(self)

    def do_POST(self):
        self.do_GET()

    def forward(self):
        url, headers = self.server.target + self.path, dict(self.headers)
        return self.server.http.request(self.command, url, headers=headers, content=self.body)

    def relay(self):
        answer = self.forward()
        self.answer(answer.status_code, answer.content, answer.headers["Content-Type"])

    def answer(self, status, body, content_type="application/json", **headers):
        self.send_response(status)
        for name, value in {"Content-Type": content_type, **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def proxy(server):
    """Each function in `script` handles one request. After those, requests are relayed."""
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), Exchange) as proxy,
        httpx.Client(trust_env=False, timeout=60) as http,
    ):
        proxy.target, proxy.http, proxy.script, proxy.seen = server.url, http, [], []
        proxy.url, proxy.closing = f"http://127.0.0.1:{proxy.server_port}", Event()
        Thread(target=proxy.serve_forever, args=(0.01,)).start()
        yield proxy
        proxy.closing.set()
        proxy.shutdown()


@pytest.fixture
def proxied(proxy, client, waits):
    """The same player as `client`, behind the proxy."""
    with Client(proxy.url, token=client.token) as proxied:
        yield proxied
