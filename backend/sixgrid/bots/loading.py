"""Finds the strategy that a user names, and says what is wrong when theirs fails."""

import atexit
import sys
import traceback
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from inspect import iscoroutinefunction, isfunction, signature
from pathlib import Path
from types import ModuleType
from typing import cast

from sixgrid.bots.errors import BotError
from sixgrid.bots.folder_imports import imports_from
from sixgrid.bots.strategies import BUILT_IN
from sixgrid.bots.turn import Strategy


@dataclass(frozen=True)
class LoadedStrategy:
    """A strategy under the name that the user gave it."""

    name: str
    choose: Strategy
    source: str
    """A name with an absolute path, from which another process can load the strategy."""
    imports: AbstractContextManager[None]
    """Call `choose` inside this context, so that it can import the files in its own folder."""

    def __reduce__(self) -> tuple[object, ...]:
        """A function from a file cannot be pickled, so each worker process loads the file once."""
        return _load_once, (self.source,)


def load_strategy(name: str) -> LoadedStrategy:
    """A built-in strategy, or for `FILE.py:FUNCTION` that function. `FILE.py` means `choose`."""
    if name in BUILT_IN:
        return LoadedStrategy(name, BUILT_IN[name], name, nullcontext())
    file, _, function = (f"{name}:choose" if name.endswith(".py") else name).rpartition(":")
    if not file or not function:
        guess = "".join(f" Did you mean {each}?" for each in get_close_matches(name, BUILT_IN, 1))
        raise BotError(
            f"There is no strategy {name!r}.{guess} Name one of {', '.join(BUILT_IN)}, "
            "or a function of your own, as in my_bot.py:choose."
        )
    path = Path(file).resolve()
    with (imports := imports_from(path.parent)):
        module = _run_file(Path(file))
    # The file's own exit handlers run after this one, and may need its modules to pickle data.
    atexit.register(imports.__enter__)
    strategy = getattr(module, function, None)
    if not callable(strategy):
        defined = [
            key
            for key, value in vars(module).items()
            if isfunction(value) and value.__module__ == module.__name__
        ]
        raise BotError(
            f"{file} has no function {function!r}. It defines: {', '.join(defined) or 'none'}."
        )
    if not _takes_a_turn(strategy):
        raise BotError(f"{name} must be a plain function of one argument: def {function}(turn):")
    return LoadedStrategy(name, cast(Strategy, strategy), f"{path}:{function}", imports)


@cache
def _load_once(source: str) -> LoadedStrategy:
    return load_strategy(source)


def users_traceback(error: BaseException) -> str:
    """The error's traceback without Sixgrid's own frame, so that it starts in the user's code."""
    frames = error.__traceback__.tb_next if error.__traceback__ else None
    return "".join(traceback.format_exception(type(error), error, frames)).rstrip()


def _run_file(path: Path) -> ModuleType:
    try:
        source = path.read_bytes()
    except OSError as error:
        raise BotError(f"Cannot read {path}: {error.strerror}.") from None
    # The name is unique, so that a file called random.py does not replace the real module.
    module = ModuleType(f"_strategy_{len(sys.modules)}")
    module.__file__ = str(path.resolve())
    sys.modules[module.__name__] = module
    try:
        exec(compile(source, path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise BotError(f"{path} failed to load:\n{users_traceback(error)}") from error
    return module


def _takes_a_turn(strategy: Strategy) -> bool:
    try:
        signature(strategy).bind(None)
    except (TypeError, ValueError):
        return False
    return not iscoroutinefunction(strategy)
