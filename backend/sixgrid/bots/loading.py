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
from sixgrid.bots.neighbours import neighbours_in
from sixgrid.bots.strategies import BUILT_IN
from sixgrid.bots.turn import Strategy


@dataclass(frozen=True)
class Contender:
    """A strategy under the name that the user gave it."""

    name: str
    choose: Strategy
    source: str
    """A name that loads it from any folder."""
    imports: AbstractContextManager[None]
    """Play within this, so that it imports its own neighbours."""

    def __reduce__(self) -> tuple[object, ...]:
        """Another process loads the file itself, once."""
        return _load_once, (self.source,)


def load_strategy(name: str) -> Contender:
    """A built-in strategy, or for `FILE.py:FUNCTION` that function. `FILE.py` means `choose`."""
    if name in BUILT_IN:
        return Contender(name, BUILT_IN[name], name, nullcontext())
    file, _, function = (f"{name}:choose" if name.endswith(".py") else name).rpartition(":")
    if not file or not function:
        guess = "".join(f" Did you mean {each}?" for each in get_close_matches(name, BUILT_IN, 1))
        raise BotError(
            f"There is no strategy {name!r}.{guess} Name one of {', '.join(BUILT_IN)}, "
            "or a function of your own, as in my_bot.py:choose."
        )
    path = Path(file).resolve()
    with (imports := neighbours_in(path.parent)):
        module = _run_file(Path(file))
    # This runs just before the file's own handlers, which may pickle what it has learnt.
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
    return Contender(name, cast(Strategy, strategy), f"{path}:{function}", imports)


@cache
def _load_once(source: str) -> Contender:
    return load_strategy(source)


def users_traceback(error: BaseException) -> str:
    """The traceback of an error from below the frame that caught it, where their code starts."""
    frames = error.__traceback__.tb_next if error.__traceback__ else None
    return "".join(traceback.format_exception(type(error), error, frames)).rstrip()


def _run_file(path: Path) -> ModuleType:
    try:
        source = path.read_bytes()
    except OSError as error:
        raise BotError(f"Cannot read {path}: {error.strerror}.") from None
    # A name of its own, or a file called random.py would replace that module for everyone.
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
