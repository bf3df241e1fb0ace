"""`sixgrid pack`: check a word pack without a server, or take one down."""

import json
import logging
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, NoReturn

import typer

from sixgrid.cli.failing import database_or_fail, fail
from sixgrid.links import end_of_link

if TYPE_CHECKING:
    from sixgrid.words.packs import PackError, Skipped

app = typer.Typer(no_args_is_help=True)


@app.callback()
def pack() -> None:
    """Check a word pack of your own, or take one down."""


@app.command()
def check(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A text or a workbook; - for standard input.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    language: Annotated[
        str | None, typer.Option(help="The words' language, such as tr. It decides their capitals.")
    ] = None,
    lengths: Annotated[
        Literal["six", "any"], typer.Option(help="Keep all words, or only those of six letters.")
    ] = "any",
    word_column: Annotated[
        int | None, typer.Option(min=1, help="The column of words, if not the guess.")
    ] = None,
    clue_column: Annotated[
        int | None, typer.Option(min=0, help="The column of clues, or 0 for none.")
    ] = None,
) -> None:
    """Print the words and clues that FILE gives, and the rows that are skipped."""
    import asyncio

    from sixgrid.service.helpers import Helpers, JobFailed
    from sixgrid.words.packs import MAX_BYTES, PackError, PackTooLarge, read_pack

    logging.getLogger("sixgrid").addHandler(logging.NullHandler())  # A refusal is one line.
    try:
        # One byte past the limit is enough to refuse a file of any size.
        data = _head(file, MAX_BYTES + 1)
        # A small workbook can need gigabytes, so it is read under the same limits as on a server.
        reading = Helpers().run(
            read_pack,
            data,
            lengths=lengths,
            word_column=word_column,
            clue_column=clue_column,
            language=language,
        )
        report = asyncio.run(reading)
    except JobFailed:
        _refuse(PackTooLarge.of("too_costly"), as_json)
    except OSError as error:
        message = f"Cannot read {file!r}: {error.strerror}."
        _refuse(PackError(message, code="cannot_open", values={"file": file}), as_json)
    except PackError as error:
        _refuse(error, as_json)

    if as_json:
        entries = [{"word": entry.word, "clue": entry.clue} for entry in report.entries]
        _say(
            json.dumps({"word_count": len(entries), **asdict(report), "entries": entries}, indent=2)
        )
        return
    _say(f"Read {len(report.entries):,} words:")
    width = max(len(entry.word) for entry in report.entries)
    for entry in report.entries:
        _say(f"  {entry.word.ljust(width)}  {entry.clue}".rstrip())
    _say_skipped(report.skipped)
    for doubt in report.warnings:
        _say(f"Check{f' line {doubt.line}' if doubt.line else ''}: {doubt.message}")


@app.command()
def remove(
    pack_id: Annotated[str, typer.Argument(metavar="ID", help="The pack's id or link.")],
) -> None:
    """Delete anybody's pack for good, and close the contests that its owner hosts on it."""
    from sixgrid.service.clock import system_clock
    from sixgrid.service.contests.closing import close_on_pack
    from sixgrid.service.packs import take_down
    from sixgrid.store.engine import begin_writing
    from sixgrid.store.schema import require_current

    with database_or_fail() as engine, engine.begin() as connection:
        require_current(engine)
        begin_writing(connection)
        gone = take_down(connection, end_of_link(pack_id))
        if gone is None:
            fail(f"No pack has the id or link {pack_id!r}.")
        row, owner = gone
        closed = close_on_pack(connection, owner.id, row.id, system_clock())
    _say(f"Removed the pack {row.name!r} of {owner.name!r} ({owner.id}).")
    for contest in closed:
        _say(f"Closed their contest {contest.name!r} ({contest.code}).")


def _head(file: str, size: int) -> bytes:
    if file == "-":
        return sys.stdin.buffer.read(size)
    with Path(file).open("rb") as stream:
        return stream.read(size)


def _refuse(error: "PackError", as_json: bool) -> NoReturn:
    if as_json:
        refusal = {"error": str(error), "code": error.code, "values": error.values}
        _say(json.dumps({**refusal, "skipped": list(map(asdict, error.skipped))}, indent=2))
    else:
        _say_skipped(error.skipped)
    sys.stdout.flush()
    fail(str(error))


def _say_skipped(skipped: Sequence["Skipped"]) -> None:
    if skipped:
        _say(f"Skipped {len(skipped):,}:")
    for row in skipped:
        _say(f"  line {row.line}: {row.reason}")
        if row.text and f"“{row.text}”" not in row.reason:
            _say(f"    {row.text}")


def _say(text: str) -> None:
    """Print with no markup. The reader has already removed control characters."""
    # A pipe on Windows may not be able to encode every alphabet.
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding))
