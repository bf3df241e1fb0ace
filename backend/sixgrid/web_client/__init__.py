"""Where the web client's files are, and the Content-Security-Policy that they need."""

from pathlib import Path


def client_folder() -> Path:
    """A wheel has the client inside the package; a checkout has it at the top."""
    package = Path(__file__).parents[1]
    packaged = package / "frontend"
    return packaged if packaged.is_dir() else package.parents[1] / "frontend"


def page_policy(sources: str) -> str:
    """The directives that also work in a `<meta>` element, for a client that calls `sources`."""
    return (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        f"font-src 'self'; connect-src {sources}; manifest-src 'self'; base-uri 'none'; "
        "form-action 'none'"
    )


CONTENT_SECURITY_POLICY = page_policy("'self'") + "; frame-ancestors 'none'"
