"""Sends requests by the names of their operations, and keeps what the spec will show."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

import httpx

from sixgrid.api.http.describing import Json
from sixgrid.api.spec.document import Operation
from spec_examples.server import ExampleServer

_THINKING_MS = 1_500


@dataclass(frozen=True)
class Call:
    operation_id: str
    id: str | None = None
    path: Mapping[str, str] = field(default_factory=dict)
    """The path's parameters other than `id`."""
    body: Json | str | None = None
    query: Mapping[str, Any] | None = None
    headers: Mapping[str, str] = field(default_factory=dict)


class Recording:
    """Of each operation, the first response and the first error of each code are kept."""

    def __init__(self, server: ExampleServer, operations: Mapping[str, Operation]) -> None:
        self.server = server
        self.operations = operations
        self.first_calls: dict[str, Call] = {}
        self.exchanges: dict[str, Json] = defaultdict(lambda: {"requests": {}, "errors": {}})


@dataclass(frozen=True)
class Recorder:
    """One player's requests. The options of a request are the fields of `Call`."""

    recording: Recording
    token: str | None = None

    def new_player(self, name: str) -> "Recorder":
        player = self.call("newPlayer", body={"name": name, "kind": "bot"})
        return replace(self, token=player["token"])

    def call(self, operation_id: str, *, example: str | None = None, **options: Any) -> Any:
        """Send a request that must succeed, and return the response's body.

        With `example`, the spec shows the request's body under that name, even if this is not the
        operation's first request.
        """
        call = Call(operation_id, **options)
        with self._send(call) as response:
            return self._keep(call, response, example)

    @contextmanager
    def stream(self, operation_id: str, **options: Any) -> Iterator[None]:
        """Keep a request open during the block, and then read its response to the end."""
        call = Call(operation_id, **options)
        with self._send(call) as response:
            yield
            self._keep(call, response, None)

    def first_event(self, operation_id: str, **options: Any) -> None:
        """Keep the beginning of a stream that does not end."""
        call = Call(operation_id, **options)
        with self._send(call) as response:
            event = next(response.iter_lines())
        cut = httpx.Response(response.status_code, text=f"{event}\n\n", request=response.request)
        self._keep(call, cut, None)

    def refused(self, code: str, operation_id: str, **options: Any) -> None:
        """Send a request that must be refused with `code`."""
        with self._send(Call(operation_id, **options)) as response:
            response.read()
        if not response.is_error or response.json()["code"] != code:
            raise RuntimeError(f"{operation_id} should give {code}, not {response.text}")
        self.recording.exchanges[operation_id]["errors"].setdefault(code, response.json())

    @contextmanager
    def _send(self, call: Call) -> Iterator[httpx.Response]:
        path, method, _ = self.recording.operations[call.operation_id]
        token = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        with self.recording.server.http.stream(
            method,
            path.format(id=call.id, **call.path),
            params=call.query,
            headers={**token, **call.headers},
            content=call.body if isinstance(call.body, str) else None,
            json=call.body if isinstance(call.body, dict) else None,
        ) as response:
            yield response

    def _keep(self, call: Call, response: httpx.Response, example: str | None) -> Any:
        response.read()
        if not response.is_success:
            raise RuntimeError(f"{call.operation_id} gave {response.text}")
        media_type = response.headers.get("content-type", "")
        body = response.json() if "json" in media_type and response.content else response.text
        if "spreadsheetml" in media_type:
            body = "(the bytes of a workbook)"
        exchange = self.recording.exchanges[call.operation_id]
        if self.recording.first_calls.setdefault(call.operation_id, call) is call:
            # A list of words is cut short.
            is_list = media_type.startswith("text/plain")
            exchange["response"] = "".join(body.splitlines(True)[:6]) if is_list else body
            exchange["path"] = {"id": call.id, **call.path} if call.id else dict(call.path)
            example = example or call.operation_id
        if example and call.body is not None:
            exchange["requests"][example] = call.body
        if response.request.method != "GET":
            self.recording.server.clock.now += _THINKING_MS
        return body
