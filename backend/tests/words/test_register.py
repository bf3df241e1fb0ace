"""Names are read from a register as it comes, and nothing is lost in silence."""

import pytest

from sixgrid.jobs.workbooks import write_workbook
from sixgrid.words.packs import PackTooLarge
from sixgrid.words.register import read_register

FOUR = ["Ann Lee", "Zoë O'Neil", "Jean-Luc Roy", "Li Wei"]


def read(text, columns=None):
    return read_register(text.encode() if isinstance(text, str) else text, columns, 40, 200)


def names(text, columns=None):
    return [each.name for each in read(text, columns).names]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nZoë O'Neil\nJean-Luc Roy\nLi Wei",
        "Class 4B\r\n\r\n1. Ann Lee\r\n2) Zoë O'Neil\r\n3 Jean-Luc  Roy\r\n4 - Li Wei\r\n",
        "• Ann Lee\n• Zoë O'Neil\n- Jean-Luc Roy\n* Li Wei\nTotal: 4",
        "Lee, Ann\nO'Neil, Zoë\nRoy, Jean-Luc\nWei, Li",
        "1\tLee, Ann\t4B\n2\tO'Neil, Zoë\t4B\n3\tRoy, Jean-Luc\t4B\n4\tWei, Li\t4B",
        "Ann Lee\tZoë O'Neil\nJean-Luc Roy\tLi Wei",
        "Ann Lee     Zoë O'Neil\nJean-Luc Roy  Li Wei",
        "1. Ann Lee 3. Zoë O'Neil\n2. Jean-Luc Roy 4. Li Wei",
        "Otters\n1. Ann Lee\n2. Zoë O'Neil\n3. Jean-Luc Roy\n4. Li Wei",
        "```csv\nAnn,Lee\nZoë,O'Neil\nJean-Luc,Roy\nLi,Wei\n```",
        "First name, Surname\nAnn, Lee\nZoë, O'Neil\nJean-Luc, Roy\nLi, Wei",
        "No, Surname, Forename\n1, Lee, Ann\n2, O'Neil, Zoë\n3, Roy, Jean-Luc\n4, Wei, Li",
        "1. Lee, Ann    3. O'Neil, Zoë\n2. Roy, Jean-Luc    4. Wei, Li",
        "Ann Lee, Zoë O'Neil, Jean-Luc Roy, Li Wei",
        "Ann\tLee\tF\nZoë\tO'Neil\tF\nJean-Luc\tRoy\tM\nLi\tWei\tM",
        "Surname,Forename,DOB\nLee,Ann,1/2/2018\nO'Neil,Zoë,\nRoy,Jean-Luc,\nWei,Li,",
        "Nr.;Name;Vorname\n1;Lee;Ann\n2;O'Neil;Zoë\n3;Roy;Jean-Luc\n4;Wei;Li",
        "Apellidos\tNombre\nLee\tAnn\nO'Neil\tZoë\nRoy\tJean-Luc\nWei\tLi",
        "Nom\tPrénom\tNom\tPrénom\nLee\tAnn\tO'Neil\tZoë\nRoy\tJean-Luc\tWei\tLi",
        'Pupil name,Parent\n"Lee, Ann",Jo Lee\n"O\'Neil, Zoë",\nJean-Luc Roy,\nLi Wei,',
        "| Name |\n|---|\n| Ann Lee |\n| Zoë O'Neil |\n| Jean-Luc Roy |\n| Li Wei |",
        "Ann Lee\nZoë O'Neil\nJean-Luc Roy\nLi Wei".encode("utf-16"),
        write_workbook({"4B": [["No", "Name"], *enumerate(FOUR, 1)]}),
    ],
    ids=lambda text: repr(text[:24]),
)
def test_a_register_gives_its_names_and_accounts_for_every_line(text):
    found = read(text)
    assert [each.name for each in found.names] == FOUR
    if isinstance(text, str):
        lines = {number for number, line in enumerate(text.splitlines(), 1) if line}
        assert {each.line for each in (*found.names, *found.skipped)} == lines


def test_two_columns_of_single_words_are_a_guess_that_the_teacher_can_change():
    text = "Lee\tAnn\nRoy\tLuc"
    assert (read(text).columns, read(text).warnings) == ("joined", [("columns", {})])
    assert names(text, "surname_first") == ["Ann Lee", "Luc Roy"]
    assert names(text, "separate") == ["Lee", "Ann", "Roy", "Luc"]


def test_names_that_look_like_something_else_stay():
    given = ["Sam B", "Sam 2", "A. Kind", "Julia Child", "李", "Martin King, Jr."]
    assert names("\n".join(given)) == given
    assert names("Ann\tChild\nBo\tLee") == ["Ann Child", "Bo Lee"]


def test_what_is_left_out_or_repeated_is_reported():
    found = read(f"Sam\tsam@example.org\n{'Long ' * 9}\tx@example.org\n17\nsam\ts@example.org")
    assert [(each.code, each.line) for each in found.skipped] == [
        ("too_long", 2),
        ("not_a_name", 3),
    ]
    assert [code for code, _ in found.warnings] == ["ignored_column", "duplicate"]
    assert len(found.names) == 2


@pytest.mark.parametrize("text", ["Ann\n" * 2_001, ("a\t" * 240 + "\n") * 300], ids=len)
def test_a_file_far_larger_than_any_register_is_refused(text):
    with pytest.raises(PackTooLarge):
        read(text)
