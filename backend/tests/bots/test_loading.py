import subprocess
import sys
from pathlib import Path

import pytest

from sixgrid.bots.errors import BotError
from sixgrid.bots.loading import load_strategy


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])


@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        ("gredy", "", "Did you mean greedy"),
        ("mine.py:", "", "as in my_bot.py:choose"),
        ("other.py:choose", "", "Cannot read other.py: No such file"),
        ("mine.py:choose", "def pick(turn): ...", "no function 'choose'. It defines: pick."),
        ("mine.py", "choose = 3", "no function 'choose'"),
        ("mine.py", "def choose(): ...", r"one argument: def choose\(turn\)"),
        ("mine.py", "async def choose(turn): ...", "a plain function"),
        ("mine.py", "\ndef choose(turn)", r'(?s)"mine.py", line 2.*SyntaxError'),
        ("mine.py", "import no_such_thing", r'(?s)"mine.py", line 1.*No module named'),
        ("mine.py", "raise SystemExit(2)", r"(?s)failed to load.*SystemExit: 2"),
    ],
)
def test_a_mistake_in_a_strategy_file_is_named(name, source, message):
    Path("mine.py").write_text(source)
    with pytest.raises(BotError, match=message) as failure:
        load_strategy(name)
    assert "loading.py" not in str(failure.value)


def test_a_strategy_file_may_have_any_name_and_import_its_neighbours():
    Path("my bots").mkdir()
    Path("my bots/neighbour_of_a_bot.py").write_text("MOVE = 'resign'")
    Path("my bots/random.py").write_text(
        "import dataclasses, random, neighbour_of_a_bot\n"
        "@dataclasses.dataclass\n"
        "class Note: text: 'str'\n"
        "def pick(turn): return random.choice([neighbour_of_a_bot.MOVE])\n"
        "if __name__ == '__main__': raise SystemExit\n"
    )
    assert load_strategy("my bots/random.py:pick").choose(None) == "resign"


@pytest.mark.parametrize("current_folder_first", [False, True])
def test_strategies_in_two_folders_each_import_their_own_neighbours(current_folder_first):
    if current_folder_first:
        sys.path.insert(0, str(Path.cwd()))  # As `python -m sixgrid` does.
    folders = [".", "a", "b"]
    for folder in folders:
        Path(folder, "parts").mkdir(parents=True)
        Path(folder, "lib").mkdir()
        for file in ("util.py", "parts/late.py", "lib/added.py"):
            Path(folder, file).write_text(f"HOME, calls = {folder!r}, []")
        Path(folder, "bot.py").write_text(
            "import sys, util\n"
            "sys.path.insert(0, __file__.replace('bot.py', 'lib'))\n"
            "def choose(turn):\n"
            "    import added, parts.late\n"
            "    parts.late.calls.append(turn)\n"
            "    return util.HOME, added.HOME, parts.late.HOME, len(parts.late.calls)\n"
        )
    path = [*sys.path]
    contenders = {folder: load_strategy(f"{folder}/bot.py") for folder in folders}
    for calls in (1, 2):
        for folder, contender in contenders.items():
            with contender.imports:
                assert contender.choose(None) == (folder, folder, folder, calls)
    assert (sys.path, {"util", "parts", "added"} & sys.modules.keys()) == (path, set())


def test_a_strategy_can_pickle_its_neighbours_classes_at_exit():
    Path("a").mkdir()
    Path("a/util.py").write_text("class Notes: ...")
    Path("a/bot.py").write_text(
        "import atexit, pickle, util\n"
        "atexit.register(lambda: print(type(pickle.loads(pickle.dumps(util.Notes())))))\n"
        "def choose(turn): ...\n"
    )
    code = "from sixgrid.bots.loading import load_strategy; load_strategy('a/bot.py')"
    assert subprocess.check_output([sys.executable, "-c", code]) == b"<class 'util.Notes'>\n"
