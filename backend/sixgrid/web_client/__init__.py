"""The web client's files as browsers get them, and the Content-Security-Policy that they need."""

from pathlib import Path

from sixgrid.web_client.preloads import with_preloads
from sixgrid.web_client.slimming import slim


def client_folder() -> Path:
    """A wheel has the client inside the package; a checkout has it at the top."""
    package = Path(__file__).parents[1]
    packaged = package / "frontend"
    return packaged if packaged.is_dir() else package.parents[1] / "frontend"


def as_sent(client: Path, path: Path) -> bytes:
    """A file of the client in folder `client`: code is slimmed, and the page gets its preloads."""
    if path.suffix in (".js", ".css"):
        return slim(path.read_text(encoding="utf-8"), path.suffix).encode()
    if path == client / "index.html":
        return with_preloads(path.read_text(encoding="utf-8"), client).encode()
    return path.read_bytes()


def page_policy(api_source: str) -> str:
    """The directives that also work in a `<meta>` element, for a client that calls `api_source`."""
    return (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        f"font-src 'self'; connect-src {api_source}; manifest-src 'self'; base-uri 'none'; "
        "form-action 'none'"
    )


CONTENT_SECURITY_POLICY = page_policy("'self'") + "; frame-ancestors 'none'"
