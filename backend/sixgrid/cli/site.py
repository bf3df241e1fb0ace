"""`sixgrid site`: write the web client as static files for another host."""

import re
from contextlib import suppress
from hashlib import sha256
from ipaddress import IPv4Address
from pathlib import Path, PurePosixPath
from typing import Annotated
from urllib.parse import urlsplit

import typer

from sixgrid.cli.failing import fail
from sixgrid.web_client import client_folder, page_policy
from sixgrid.web_client.publishing import CODE_FOLDER, PAGE, published

#: This file lists what was written, as `sha256sum` would. No other file is replaced or removed.
RECORD = ".sixgrid-site"
_SCRATCH = f"{RECORD}.tmp"
#: A folder that holds only these counts as empty.
_IGNORED = {_SCRATCH, ".git", ".DS_Store"}
_SERVER_TAG = '<meta name="sixgrid-server" content="./">'
# This allows only addresses that a Content-Security-Policy can name and that need no quoting.
_URL = re.compile(r"https?://[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]+)?(/[\w.~%/-]*)?", re.A | re.I)


def site(
    folder: Annotated[
        Path,
        typer.Argument(metavar="DIR", help="A new or empty folder, or one that this wrote before."),
    ],
    api: Annotated[
        str,
        typer.Option(metavar="URL", help="The server's address, as players' browsers reach it."),
    ],
) -> None:
    """Write the web client into DIR, as static files for any web host."""
    server = _server_url(api)
    try:
        _write(folder, _site_files(server))
    except OSError as error:
        fail(f"Cannot write {str(error.filename or folder)!r}: {error.strerror}.")
    typer.echo(f"Wrote the client for {server} to {folder}.")
    typer.echo("Set SIXGRID_CLIENT_URL on the server to the address where you publish it.")
    if server.startswith("http:") and not _is_loopback(urlsplit(server).hostname or ""):
        typer.echo("Browsers do not let an https:// page call an http:// server. Use https://.")


def _is_loopback(host: str) -> bool:
    address = _ipv4(host)
    return address.is_loopback if address else host.split(".")[-1] == "localhost"


def _ipv4(host: str) -> IPv4Address | None:
    with suppress(ValueError):
        return IPv4Address(host)
    return None


def _server_url(text: str) -> str:
    """The address, ending in a slash. Errors never print it, since it may hold a password."""
    if "@" in text:
        fail("--api cannot hold a user name or password: every visitor could read them.")
    if "://[" in text:
        fail("--api needs a host name: a Content-Security-Policy cannot name an IPv6 address.")
    if not _URL.fullmatch(text):
        fail(
            "--api must be an address such as https://example.org/sixgrid, in ASCII, "
            "with no query, spaces, quotes or semicolons."
        )
    url = urlsplit(text)
    host, _, port = url.netloc.lower().partition(":")
    # A browser takes any host that ends in a number for an IPv4 address.
    if re.fullmatch(r"[0-9]+|0x[0-9a-f]*", host.split(".")[-1]) and not _ipv4(host):
        fail("--api has an IP address that is not four numbers from 0 to 255.")
    if port and not (len(port) <= 5 and 0 < int(port) < 2**16):
        fail("--api has a port that is not between 1 and 65535.")
    path = url.path.rstrip("/").removesuffix("/api/v1")
    return f"{url.scheme}://{url.netloc.lower()}{path}/"


def _site_files(server: str) -> dict[str, bytes]:
    files = published(client_folder())
    # A static host does not send our headers, so they go in the page, before anything it loads.
    origin = "/".join(server.split("/")[:3])
    policy = page_policy(f"'self' {origin}")  # The catalogues come from the static host.
    tags = [
        _SERVER_TAG.replace("./", server),
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        '<meta name="referrer" content="no-referrer">',
    ]
    page = files[PAGE].decode().replace(_SERVER_TAG, "\n    ".join(tags))
    return files | {PAGE: page.encode()}


def _write(folder: Path, files: dict[str, bytes]) -> None:
    earlier = _read_record(folder)
    own = {name for digest, name in earlier if _holds(folder, name, digest)}
    for name in sorted(files.keys() - own):
        if _is_linked(folder, name) or (folder / name).exists():
            fail(f"{str(folder / name)!r} is not as this command wrote it. Move it away first.")
    # The record comes first and covers both versions, so a run that is cut short can be repeated.
    _put(folder, RECORD, _listing(earlier | _entries(files)))
    obsolete = own - files.keys()
    kept = _previous_code(folder, obsolete)
    # Remove older code now, while the old page still shows which version was the previous one.
    for name in filter(CODE_FOLDER.match, obsolete - kept):
        _remove(folder, name)
    for name, data in files.items():
        _put(folder, name, data)
    for name in obsolete:
        if not CODE_FOLDER.match(name):
            _remove(folder, name)
    still_here = {(digest, name) for digest, name in earlier if name in kept}
    _put(folder, RECORD, _listing(still_here | _entries(files)))


def _previous_code(folder: Path, obsolete: set[str]) -> set[str]:
    """The files of the version before this one, from which open tabs still load their screens."""
    page = folder / PAGE
    text = page.read_text(encoding="utf-8") if page.is_file() else ""
    versions = {match[0] for match in map(CODE_FOLDER.match, obsolete) if match}
    if not versions:
        return set()
    last = max(versions, key=lambda each: (each in text, (folder / each).stat().st_mtime))
    return {name for name in obsolete if name.startswith(last)}


def _read_record(folder: Path) -> set[tuple[str, str]]:
    if (folder / RECORD).is_file():
        text = (folder / RECORD).read_text(encoding="utf-8", errors="replace")
        return set(re.findall(r"^([0-9a-f]{64})  ([\w./-]+)$", text, re.M))
    if folder.exists() and not folder.is_dir():
        fail(f"{str(folder)!r} is a file, not a folder.")
    if folder.exists() and any(path.name not in _IGNORED for path in folder.iterdir()):
        fail(f"{str(folder)!r} holds other files. Name a new or empty folder.")
    return set()


def _is_linked(folder: Path, name: str) -> bool:
    """Whether a path leads somewhere else, through a link, `..` or a leading slash."""
    return name.startswith("/") or (folder / name).resolve() != folder.resolve() / name


def _holds(folder: Path, name: str, digest: str) -> bool:
    path = folder / name
    return not _is_linked(folder, name) and path.is_file() and _digest(path.read_bytes()) == digest


def _put(folder: Path, name: str, data: bytes) -> None:
    """Replace a file in one step, since the folder may be served meanwhile."""
    scratch, path = folder / _SCRATCH, folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch.unlink(missing_ok=True)
    scratch.write_bytes(data)
    scratch.replace(path)


def _remove(folder: Path, name: str) -> None:
    """Remove a file, and the folders that this leaves empty."""
    (folder / name).unlink()
    for parent in PurePosixPath(name).parents[:-1]:
        if any((folder / parent).iterdir()):
            break
        (folder / parent).rmdir()


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def _entries(files: dict[str, bytes]) -> set[tuple[str, str]]:
    return {(_digest(data), name) for name, data in files.items()}


def _listing(entries: set[tuple[str, str]]) -> bytes:
    return "".join(f"{digest}  {name}\n" for digest, name in sorted(entries)).encode()
