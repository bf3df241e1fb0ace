"""A program written against any release keeps working in this one."""

import json

import pytest

from . import interface
from .comparison import breaks

RECORDS = {path.stem: path for path in sorted(interface.RELEASES.glob("*.json"))}


@pytest.mark.parametrize("release", sorted({"1.0.0", *RECORDS}))
def test_all_that_a_release_offered_is_still_there(server, release):
    then = json.loads(RECORDS[release].read_text())
    found = list(breaks(then, interface.describe(server.url)))
    assert not found, "\n".join(found)
