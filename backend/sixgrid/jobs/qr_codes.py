"""QR codes. One takes a few milliseconds, and a class has up to 200."""

from collections.abc import Iterable


def qr_rows(text: str) -> list[str]:
    """The modules of a QR code from top to bottom, with "1" for a dark one."""
    import segno  # It is slow to import, and seldom needed.

    return ["".join(map(str, row)) for row in segno.make_qr(text, error="m").matrix]


def many_qr_rows(texts: Iterable[str]) -> list[list[str]]:
    return list(map(qr_rows, texts))
