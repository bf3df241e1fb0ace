"""The check of a release's interface fails on each kind of break, and lets additions pass."""

import json
from copy import deepcopy
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Annotated, NamedTuple

import pytest
import typer

from . import command_line, http_api, interface, python_api
from .comparison import breaks

SPEC = json.loads((Path(__file__).parents[3] / "openapi/openapi.json").read_text(encoding="utf-8"))
SWAP = ("paths", "/api/v1/wordswap/games/{id}/swap", "post")
SCHEMAS = ("components", "schemas")
STATE = (*SCHEMAS, "WordSwapState")
NEW_PLAYER = (*SCHEMAS, "NewPlayer")
KIND = (*NEW_PLAYER, "properties", "kind")
ROW = (*SCHEMAS, "Cell", "properties", "row")
TEXT = {"type": "string"}
GONE = object()


def compared(old, new):
    return "\n".join(breaks({"parts": old}, {"parts": new}))


def after_editing_the_spec(path, value):
    spec = deepcopy(SPEC)
    holder = reduce(getitem, path[:-1], spec)
    if value is GONE:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value(holder[path[-1]]) if callable(value) else value
    return compared(http_api.describe(SPEC), http_api.describe(spec))


def plus(item):
    return lambda items: [*items, item]


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        (SWAP, GONE, "/swap: gone"),
        ((*SWAP, "operationId"), "exchange", "operationId was swap"),
        ((*SWAP, "responses", "409"), GONE, "409: gone"),
        ((*SWAP, "responses", "409", "x-codes"), ["paused"], "codes was"),
        ((*SWAP, "responses", "429", "headers"), GONE, "header Retry-After: gone"),
        ((*SWAP, "responses", "200", "links", "pause"), GONE, "link pause: gone"),
        (
            (*SWAP, "parameters"),
            plus({"name": "why", "in": "query", "required": True, "schema": TEXT}),
            "query why: new and required",
        ),
        (("paths", "/api/v1/players", "post", "security"), [{"token": []}], "security was"),
        ((*STATE, "properties", "score"), GONE, "score: gone"),
        ((*STATE, "properties", "score"), TEXT, "gives was ['integer']"),
        ((*STATE, "properties", "id"), {"anyOf": [TEXT, {"type": "null"}]}, "id: gives was"),
        ((*STATE, "properties", "status", "enum"), ["playing", "over"], "values was"),
        ((*STATE, "required"), [], "always was True"),
        ((*NEW_PLAYER, "required"), ["name"], "name: required was unset"),
        ((*NEW_PLAYER, "properties", "name"), TEXT, "accepts was"),
        ((*KIND, "default"), "human", "default was bot"),
        ((*KIND, "enum"), ["bot"], "choices was"),
        ((*KIND, "maxLength"), 3, "maxLength was unset"),
        ((*ROW, "maximum"), 5, "maximum was 6"),
        ((*ROW, "minimum"), 2, "minimum was 1"),
    ],
)
def test_a_break_of_the_api_is_found(path, value, complaint):
    assert complaint in after_editing_the_spec(path, value)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("paths", "/api/v1/other"), {"post": reduce(getitem, SWAP, SPEC)}),
        ((*SWAP, "summary"), "Other words"),
        ((*SWAP, "responses", "409", "x-codes"), plus("other")),
        ((*SWAP, "parameters"), plus({"name": "why", "in": "query", "schema": TEXT})),
        ((*STATE, "properties", "other"), TEXT),
        ((*NEW_PLAYER, "properties", "other"), TEXT),
        ((*SCHEMAS, "SwapBody", "required"), []),
        ((*KIND, "enum"), plus("team")),
        ((*ROW, "maximum"), 7),
        ((*ROW, "minimum"), GONE),
    ],
)
def test_an_addition_to_the_api_passes(path, value):
    assert after_editing_the_spec(path, value) == ""


def after_changing(old, new):
    return compared({"it": python_api.describe(old)}, {"it": python_api.describe(new)})


@pytest.mark.parametrize(
    ("new", "complaint"),
    [
        (lambda seed, size=6, *, hard=False, more=1: 0, ""),
        (lambda seed="", size=6, hard=False: 0, ""),
        (lambda key, size=6, *, hard=False: 0, "it > seed: gone\nit > key: new and required"),
        (lambda seed, size=7, *, hard=False: 0, "it > size: default was 6, is 7"),
        (lambda seed, more=1, size=6, *, hard=False: 0, "it > size: place was 2, is 3"),
        (lambda seed, *, size=6, hard=False: 0, "it > size: place was 2, is unset"),
        (lambda seed, /, size=6, *, hard=False: 0, "it > seed: keyword was True, is unset"),
        (lambda seed, size=6, *, hard=False, more: 0, "it > more: new and required"),
    ],
)
def test_a_function_must_take_every_old_call(new, complaint):
    assert after_changing(lambda seed, size=6, *, hard=False: 0, new) == complaint


def test_a_class_must_keep_its_fields_attributes_and_methods():
    @dataclass
    class Old:
        score: int
        seed: str

        def play(self): ...

        def _private(self): ...

    class New:
        def __init__(self, score, seed):
            self.score = score

    assert after_changing(Old, New) == "it > .seed: gone\nit > .play: gone"


def test_a_named_tuple_may_not_grow_because_programs_unpack_it():
    class Old(NamedTuple):
        row: int

    class New(NamedTuple):
        row: int
        col: int = 0

    assert "unpacks was" in after_changing(Old, New)


def after_changing_a_command(new):
    def described(command):
        app = typer.Typer(add_completion=False)
        app.command()(command)
        return command_line.describe(app)

    def old(port: int = 8000): ...

    return compared(described(old), described(new))


def test_a_command_must_keep_its_options_and_their_defaults():
    def added(port: int = 8000, quiet: bool = False): ...
    def renamed(number: int = 8000): ...
    def other_default(port: int = 80): ...
    def narrower(port: Annotated[int, typer.Option(min=1024)] = 8000): ...
    def demanding(folder: str, port: int = 8000): ...

    assert after_changing_a_command(added) == ""
    assert after_changing_a_command(renamed) == "sixgrid > --port: gone"
    assert after_changing_a_command(other_default) == "sixgrid > --port: default was 8000, is 80"
    assert "minimum was unset" in after_changing_a_command(narrower)
    assert after_changing_a_command(demanding) == "sixgrid > argument 1: new and required"


def test_a_lost_export_setting_or_default_is_found(server, monkeypatch):
    before = interface.describe(server.url)
    monkeypatch.delattr("sixgrid.bots.greedy")
    monkeypatch.setattr(interface.Settings.model_fields["access_log"], "default", False)
    monkeypatch.setattr(interface, "RUNNABLE", ["sixgrid.words.check", "sixgrid.settings"])
    after = interface.describe(server.url)
    assert list(breaks(before, after)) == [
        "SIXGRID_ACCESS_LOG: default was True, is False",
        "python -m sixgrid: gone",
        "sixgrid.bots.greedy: gone",
    ]
    assert "python -m sixgrid.settings" not in after["parts"]
