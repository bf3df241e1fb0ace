import io
import zipfile
from datetime import date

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
    rows = [("twelve", 12), ("advent", date(2027, 11, 28)), ("pencil", "a_x000D_\nb_x0000__xD800_")]
    assert read_pack(xlsx(List=pairs + rows)).entries[-3:] == (
        Entry("TWELVE", "12"),
        Entry("ADVENT", "2027-11-28"),
        Entry("PENCIL", "a b"),
    )


def test_a_formula_gives_its_saved_value(xlsx, pairs):
    data = edited(xlsx(List=[*pairs, ("twelve", "=6*2")]), b"</f><v />", b"</f><v>12</v>")
    assert read_pack(data).entries[-1] == Entry("TWELVE", "12")


def test_a_formula_with_no_saved_value_is_reported(xlsx, pairs, clean):
    report = read_pack(xlsx(List=[*pairs, ("twelve", "=6*2"), ("=A1",)]))
    assert report.entries == clean
    assert [row.line for row in report.skipped if "formula" in row.reason] == [9, 10]


def test_a_wrongly_stated_size_loses_no_row(xlsx, pairs, clean):
    assert read_pack(edited(xlsx(List=pairs), b"A1:B8", b"A1:A1")).entries == clean


def test_other_sheets_are_reported(xlsx, pairs, clean):
    report = read_pack(xlsx(Notes=[["Read me"]], List=pairs, Old=pairs, hidden=["Old"]))
    assert report.entries == clean
    assert [row.reason.split()[2] for row in report.skipped] == ["“Notes”", "“Old”"]


def test_two_sheets_with_lists_are_ambiguous(xlsx, pairs):
    with pytest.raises(PackError, match="ambiguous which sheet to read: “One” and “Two”"):
        read_pack(xlsx(One=pairs, Two=pairs))


def test_the_error_is_that_of_the_fullest_sheet(xlsx, pairs):
    with pytest.raises(PackError, match=r"“List”.*has 5"):
        read_pack(xlsx(Notes=[["Read me"]], List=pairs[:5]))


@pytest.mark.parametrize(
    ("part", "kind"),
    [("word/document.xml", "Word document"), ("content.xml", r"\.ods"), ("a.csv", "zip archive")],
)
def test_a_zip_of_another_kind_is_named(part, kind):
    with pytest.raises(PackError, match=kind):
        read_pack(zipped({part: "text"}))


def test_a_workbook_cut_short_is_called_damaged(xlsx, pairs):
    with pytest.raises(PackError, match="damaged"):
        read_pack(xlsx(List=pairs)[:-100])


def test_xml_entities_are_refused(xlsx, pairs):
    data = edited(xlsx(List=pairs), b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "b">]><worksheet')
    with pytest.raises(PackError, match="damaged"):
        read_pack(data)


@pytest.mark.parametrize(
    ("filler", "times"),
    [
        (b" ", 9_000_000),
        (b"<sheetPr/>", 500_000),
        (b'<row r="999999999999"/>', 1),
        (b'<row><c r="XFD1"/></row>', 1_000),
    ],
    ids=["bytes", "elements", "far row", "far columns"],
)
def test_a_small_file_that_unpacks_to_much_is_refused(xlsx, pairs, filler, times):
    data = edited(xlsx(List=pairs), b"</sheetData>", filler * times + b"</sheetData>")
    with pytest.raises(PackTooLarge, match="unpacked"):
        read_pack(data)


def test_a_sheet_that_is_named_many_times_counts_each_time(xlsx, pairs):
    data = edited(xlsx(List=pairs), b"<dimension", b" " * 1_000_000 + b"<dimension")
    again = b'<sheet name="Again" sheetId="2" r:id="rId1"/>' * 100
    with pytest.raises(PackTooLarge, match="unpacked"):
        read_pack(edited(data, b"</sheets>", again + b"</sheets>", "xl/workbook.xml"))


def test_a_cell_in_several_styles_is_one_text_without_its_phonetic_guide(xlsx, pairs):
    runs = b"<is><r><t>pen</t></r><r><rPr/><t>cil</t></r><rPh><t>guide</t></rPh></is>"
    row = b'<row><c t="inlineStr">' + runs + b"</c><c><v>0.10000000000000001</v></c></row>"
    data = edited(xlsx(List=pairs), b"</sheetData>", row + b"</sheetData>")
    assert read_pack(data).entries[-1] == Entry("PENCIL", "0.1")


def test_text_may_be_in_shared_strings_as_excel_saves_it(xlsx, pairs, clean):
    """Cells point at strings, which may be in runs of different styles and have a reading."""
    cells = b'<row><c t="s"><v>1</v></c><c t="s"><v>0</v></c></row></sheetData>'
    data = edited(xlsx(List=pairs), b"</sheetData>", cells)
    kind = b"http://schemas.openxmlformats.org/officeDocument/2006/relationships/sharedStrings"
    link = b'<Relationship Id="text" Type="%s" Target="text.xml"/></Relationships>' % kind
    data = edited(data, b"</Relationships>", link, "xl/_rels/workbook.xml.rels")
    runs = "<r><t>pen</t></r><r><rPr><b/></rPr><t>cil</t></r><rPh><t>guide</t></rPh>"
    saved = io.BytesIO(data)
    with zipfile.ZipFile(saved, "a") as archive:
        archive.writestr("xl/text.xml", f"<sst><si><t>It writes</t></si><si>{runs}</si></sst>")
    assert read_pack(saved.getvalue()).entries == (*clean, Entry("PENCIL", "It writes"))
