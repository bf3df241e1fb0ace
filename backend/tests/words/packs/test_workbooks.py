import io
import json
import subprocess
import sys
import zipfile
from datetime import date
from pathlib import Path

import pytest

from sixgrid.games.gallimaufry import Entry
from sixgrid.words.packs import PackError, PackTooLarge, Report, read_pack

SHEET = "xl/worksheets/sheet1.xml"


def zipped(parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return saved.getvalue()


def edited(data, old, new, part=SHEET):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new, 1)})


def test_a_table_may_stand_anywhere_on_its_sheet(xlsx, pairs, clean):
    rows = [(), ("Spring",), (), (None, "Clue", "Word"), *((None, c, w) for w, c in pairs)]
    report = read_pack(xlsx(List=rows, Empty=[]))
    assert (report.entries, [row.line for row in report.skipped]) == (clean, [2])


def test_lines_pasted_into_one_column_are_split(xlsx, pairs, clean):
    assert read_pack(xlsx(List=[[" - ".join(pair)] for pair in pairs])) == Report(clean, ())


def test_words_may_run_along_a_row(xlsx, words, bare):
    assert read_pack(xlsx(List=[words])) == Report(bare, ())


def test_numbers_dates_and_line_breaks_become_text(xlsx, pairs):
    rows = [("twelve", 12), ("advent", date(2027, 11, 28)), ("pencil", "a_x000D_\nb_x0000_")]
    assert read_pack(xlsx(List=pairs + rows)).entries[-3:] == (
        Entry("TWELVE", "12"),
        Entry("ADVENT", "2027-11-28"),
        Entry("PENCIL", "a b"),
    )


def test_a_formula_gives_its_saved_value(xlsx, pairs):
    data = edited(xlsx(List=[*pairs, ("twelve", "=6*2")]), b"</f><v />", b"</f><v>12</v>")
    assert read_pack(data).entries[-1] == Entry("TWELVE", "12")


def test_a_wrongly_stated_size_loses_no_row(xlsx, pairs, clean):
    assert read_pack(edited(xlsx(List=pairs), b"A1:B8", b"A1:A1")).entries == clean


def test_other_sheets_are_reported(xlsx, pairs, clean):
    report = read_pack(xlsx(Notes=[["Read me"]], List=pairs, Old=pairs, hidden=["Old"]))
    assert report.entries == clean
    assert [row.reason.split()[2] for row in report.skipped] == ["“Notes”", "“Old”"]


def test_a_workbook_cut_short_is_called_damaged(xlsx, pairs):
    with pytest.raises(PackError, match="damaged"):
        read_pack(xlsx(List=pairs)[:-100])


@pytest.mark.parametrize("name", ["animals.xls", "animals.ods"])
def test_old_excel_and_opendocument_files_are_read(name):
    report = read_pack((Path(__file__).parent / "lists" / name).read_bytes())
    entries = (Entry("KOČKA", "cat"), Entry("ŽÁBA", "frog"), Entry("DVANÁCT", "12"))
    assert report == Report(entries, ())


def test_a_failed_formula_is_reported(xlsx, pairs, clean):
    report = read_pack(xlsx(List=[*pairs, ("twelve", "#DIV/0!")]))
    assert (report.entries, [row.code for row in report.skipped]) == (clean, ["formula"])


def test_of_two_sheets_with_lists_the_first_is_read_with_a_warning(xlsx, pairs, clean):
    report = read_pack(xlsx(One=pairs, Two=pairs[::-1]))
    assert report.entries == clean
    assert [(x.code, x.values) for x in report.warnings] == [
        ("sheet", {"sheet": "One", "other": "Two"})
    ]


def test_sheets_may_end_in_an_empty_last_row_as_libreoffice_saves_them(xlsx, pairs, clean):
    data = xlsx(List=pairs, Notes=[["Read me"]])
    last = b'<row r="1048576" ht="12.8"><c r="A1048576" s="0"/></row></sheetData>'
    for part in (SHEET, "xl/worksheets/sheet2.xml"):
        data = edited(data, b"</sheetData>", last, part)
    assert read_pack(data).entries == clean


def test_a_small_file_that_unpacks_to_much_is_refused(xlsx):
    with pytest.raises(PackTooLarge, match="unpacked"):
        read_pack(xlsx(List=[["x" * 30_000]] * 300))


def test_a_cell_in_the_far_corner_is_refused(xlsx, pairs):
    corner = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    with pytest.raises(PackTooLarge, match="unpacked"):
        read_pack(edited(xlsx(List=pairs), b"</sheetData>", corner))


def test_a_zip_of_another_kind_is_refused():
    with pytest.raises(PackError, match="neither text nor a workbook"):
        read_pack(zipped({"word/document.xml": "text"}))


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap on memory")
def test_the_command_refuses_a_sparse_sheet_that_needs_much_memory(xlsx, pairs):
    far = b'<row r="1000000"><c r="T1000000"><v>1</v></c></row></sheetData>'
    data = edited(xlsx(List=pairs), b"</sheetData>", far)
    command = [sys.executable, "-m", "sixgrid", "pack", "check", "-", "--json"]
    result = subprocess.run(command, input=data, capture_output=True, check=False)
    assert (result.returncode, json.loads(result.stdout)["code"]) == (1, "too_costly")
    assert len(result.stderr.splitlines()) == 1
