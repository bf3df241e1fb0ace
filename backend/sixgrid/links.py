"""Reads the links that people paste in place of an id or a code."""


def end_of_link(given: str) -> str:
    """The id or code at the end of a link. A bare id or code is returned unchanged."""
    page, _, fragment = given.strip().partition("#")
    return (fragment or page).partition("?")[0].rstrip("/").rpartition("/")[2]
