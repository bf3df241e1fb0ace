"""Web servers on the loopback address that stand beside Sixgrid, or in front of it."""

import threading
from contextlib import closing, contextmanager, suppress
from functools import partial
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer


class _Host(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        #: The paths for which it had nothing.
        self.missed = []
        #: Each request that it passed on: the method, the path and the headers.
        self.forwarded = []


class _Quiet(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send_error(self, *arguments):
        self.server.missed.append(self.path)
        super().send_error(*arguments)


class _Files(_Quiet, SimpleHTTPRequestHandler):
    pass


class _Proxy(_Quiet):
    def forward(self):
        mounts = {self.server.prefix: self.server.upstream, **self.server.others}
        prefix = next((each for each in mounts if self.path.startswith(f"{each}/")), None)
        if prefix is None:
            return self.send_error(404)
        self.server.forwarded.append((self.command, self.path, self.headers))
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        upstream = HTTPConnection("127.0.0.1", mounts[prefix].port)
        # Either side may hang up in the middle of an event stream.
        with closing(upstream), suppress(OSError, HTTPException):
            upstream.request(self.command, self.path.removeprefix(prefix), body, self.headers)
            answer = upstream.getresponse()
            self.send_response_only(answer.status)
            for name, value in answer.getheaders():
                if name.lower() not in ("connection", "transfer-encoding"):
                    self.send_header(name, value)
            self.end_headers()
            while chunk := answer.read1():
                self.wfile.write(chunk)
        return None

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = forward  # noqa: N815


@contextmanager
def _running(handler):
    with _Host(handler) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def static_host(folder):
    """Serves a folder, and sets no security header."""
    return _running(partial(_Files, directory=folder))


@contextmanager
def reverse_proxy(prefix):
    """Strips `prefix` from each path, and streams the answer of its `upstream` server.

    `others` holds more servers, by their prefixes.
    """
    with _running(_Proxy) as proxy:
        proxy.prefix, proxy.others = prefix, {}
        yield proxy
