"""HTTP for the client: addresses, the token, timeouts, retries and event streams."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from secrets import token_hex
from time import sleep
from typing import Any, TypeVar
from urllib.parse import quote

import httpx
from pydantic import BaseModel, ValidationError

from sixgrid.client._errors import ApiError, bad_response, refusal, unreachable
from sixgrid.client.models import Page

M = TypeVar("M", bound=BaseModel)
T = TypeVar("T")

PREFIX = "/api/v1"
FIRST_WAIT_S = 0.25
LONGEST_WAIT_S = 60
"""The server's limits count by the minute. A longer `Retry-After` is left to the caller."""
STREAM_SILENCE_S = 60
"""A stream counts as broken if it sends nothing, not even a keep-alive, for this long."""

_PAGE = 100
_NOT_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
_ASKS_TO_WAIT = {429, 503}
_MAY_HAVE_ARRIVED = {None, 502, 504}
_LOOPBACK = {"localhost", "127.0.0.1", "::1"}
_PROXY_VARIABLES = "ALL_PROXY, HTTPS_PROXY or HTTP_PROXY"


class Connection:
    def __init__(self, url: str, token: str | None, timeout: float, retries: int) -> None:
        self.url = url.rstrip("/").removesuffix(PREFIX)
        self.token = token and token.strip()
        self._retries = retries
        base = _parse_url(self.url)
        # A proxy named in the environment cannot reach this machine's own servers.
        trust_env = base.host not in _LOOPBACK
        try:
            self._http = httpx.Client(
                base_url=self.url + PREFIX, timeout=timeout, trust_env=trust_env
            )
        except ImportError:
            fault = 'names a SOCKS proxy. Unset it, or run: pip install "httpx[socks]"'
            raise ValueError(f"{_PROXY_VARIABLES} {fault}") from None
        except OSError:
            raise ValueError("SSL_CERT_FILE or SSL_CERT_DIR names no certificates.") from None
        except (ValueError, httpx.InvalidURL):
            # httpx's own message may quote the proxy's password.
            raise ValueError(f"{_PROXY_VARIABLES} is not a proxy's address.") from None

    def close(self) -> None:
        self._http.close()

    def get(self, model: type[M], path: str, **query: object) -> M:
        return self.send(model, "GET", path, repeatable=True, params=given(query))

    def send(self, model: type[M], method: str, path: str, **options: Any) -> M:
        response = self.request(method, path, **options)
        return _parse(model, response.content, response)

    def send_optional(self, model: type[M], method: str, path: str, **options: Any) -> M | None:
        """Like `send`, but returns None for a response with no body."""
        response = self.request(method, path, **options)
        return _parse(model, response.content, response) if response.content else None

    def make(self, model: type[M], path: str, **options: Any) -> M:
        """Sends a POST that creates something. Its idempotency key makes it safe to repeat."""
        key = {"Idempotency-Key": token_hex(16)}
        return self.send(model, "POST", path, repeatable=True, headers=key, **options)

    def pages(self, model: type[Page[T]], path: str, **query: object) -> Iterator[T]:
        cursor = None
        while True:
            page = self.get(model, path, limit=_PAGE, cursor=cursor, **query)
            yield from page.items
            if (cursor := page.next_cursor) is None:
                return

    def file(self, path: str, media_type: str, **query: object) -> bytes:
        response = self.request("GET", path, repeatable=True, params=given(query))
        _require_type(response, media_type)
        return response.content

    def words(self, path: str, **query: object) -> frozenset[str]:
        return frozenset(self.file(path, "text/plain", **query).decode(errors="replace").split())

    def events(self, model: type[M], path: str, **query: object) -> Iterator[M]:
        """Yields a stream's events, and reconnects whenever it ends, until the caller stops."""
        timeout = httpx.Timeout(self._http.timeout.connect, read=STREAM_SILENCE_S)
        resume: dict[str, str] = {}
        failures = 0
        while True:
            stream = self._http.stream(
                "GET",
                path,
                params=given(query),
                headers=self._headers() | resume,
                timeout=timeout,
            )
            try:
                with stream as response:
                    if response.is_success:
                        _require_type(response, "text/event-stream")
                        for event in _events(response.iter_bytes()):
                            failures = 0
                            if "id" in event:
                                resume = {"Last-Event-ID": event["id"]}
                            if "data" in event and event.get("event", "message") == "message":
                                yield _parse(model, event["data"], response)
                        error = unreachable(self.url, EOFError("the stream ended"))
                    else:
                        response.read()
                        error = refusal(response)
            except httpx.RequestError as cause:
                error = unreachable(self.url, cause)
            self._wait_or_raise(error, failures, repeatable=True)
            failures += 1

    def request(
        self, method: str, path: str, *, repeatable: bool = False, **options: Any
    ) -> httpx.Response:
        """Returns a successful response. A `repeatable` request may safely arrive twice."""
        headers = self._headers() | options.pop("headers", {})
        for failures in count():
            try:
                response = self._http.request(method, path, headers=headers, **options)
            except UnicodeEncodeError as cause:
                # Such text comes from a command line or a file in the wrong encoding.
                detail = f"The request holds a character that cannot be sent: {cause.reason}."
                raise ApiError("invalid_request", detail) from None
            except httpx.RequestError as cause:
                harmless = repeatable or isinstance(cause, _NOT_SENT)
                self._wait_or_raise(unreachable(self.url, cause), failures, repeatable=harmless)
                continue
            if response.is_success:
                break
            self._wait_or_raise(refusal(response), failures, repeatable=repeatable)
        return response

    def _wait_or_raise(self, error: ApiError, failures: int, *, repeatable: bool) -> None:
        temporary = error.status in _ASKS_TO_WAIT or (
            repeatable and error.status in _MAY_HAVE_ARRIVED
        )
        wait = error.retry_after
        if wait is None:
            wait = min(FIRST_WAIT_S * 2**failures, LONGEST_WAIT_S)
        if not temporary or failures >= self._retries or wait > LONGEST_WAIT_S:
            raise error from None
        sleep(wait)

    def _headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}


def given(fields: Mapping[str, Any]) -> dict[str, Any]:
    """The fields that are not None, so that the server's defaults apply to the others."""
    return {name: value for name, value in fields.items() if value is not None}


def path_of(*parts: str) -> str:
    """Joins escaped parts. Dots are escaped too, so that the id ".." cannot reach another route."""
    return "".join(f"/{quote(part, safe='')}".replace(".", "%2E") for part in parts)


def _parse_url(url: str) -> httpx.URL:
    try:
        parsed = httpx.URL(url)
    except httpx.InvalidURL:
        parsed = httpx.URL()
    if parsed.scheme not in ("http", "https") or not parsed.host or (parsed.port or 0) > 65535:
        raise ValueError(f"{url!r} is not a server's address, such as http://127.0.0.1:8000.")
    return parsed


def _require_type(response: httpx.Response, media_type: str) -> None:
    if not response.headers.get("Content-Type", "").startswith(media_type):
        raise bad_response(response)


def _parse(model: type[M], text: bytes | str, response: httpx.Response) -> M:
    try:
        return model.model_validate_json(text)
    except ValidationError as cause:
        raise bad_response(response) from cause


def _events(chunks: Iterable[bytes]) -> Iterator[dict[str, str]]:
    """Server-sent events as their fields. A keep-alive is an event with no data.

    httpx's `iter_lines` is not used because it also splits at U+2028, which a clue may contain.
    """
    rest = b""
    fields: dict[str, str] = {}
    for chunk in chunks:
        *lines, rest = (rest + chunk).split(b"\n")
        for line in lines:
            if text := line.removesuffix(b"\r").decode(errors="replace"):
                name, _, value = text.partition(":")
                value = value.removeprefix(" ")
                fields[name] = f"{fields[name]}\n{value}" if name in fields else value
            else:
                yield fields
                fields = {}
