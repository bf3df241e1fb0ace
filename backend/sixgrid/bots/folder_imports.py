"""Lets strategies in different folders each import their own files, such as two `util.py`."""

import sys
from functools import cache
from pathlib import Path
from types import ModuleType


class FolderImports:
    """Within this context, a folder's files can be imported. On exit, their modules are hidden.

    This is needed because Python keeps only one module of each name. Libraries stay shared,
    because many of them cannot be loaded twice.
    """

    def __init__(self, folder: Path) -> None:
        # `python -m sixgrid` puts the current folder first, where it would hide the folder's files.
        self._current = [entry for entry in sys.path[:1] if Path(entry).resolve() == Path.cwd()]
        self._first: list[str] = []
        # The folder comes after the libraries, so that a file called random.py hides none of them.
        self._last = [str(folder), *self._current]
        self._modules: dict[str, ModuleType] = {}

    def __enter__(self) -> None:
        self._outer_path, self._outer_modules = [*sys.path], set(sys.modules)
        self._libraries = [entry for entry in sys.path if entry not in self._current]
        sys.path[:] = [*self._first, *self._libraries, *self._last]
        sys.modules.update(self._modules)

    def __exit__(self, *_: object) -> None:
        # A strategy may have added folders of its own, before the libraries or after them.
        shared = [place for place, entry in enumerate(sys.path) if entry in self._libraries]
        self._first = sys.path[: min(shared, default=0)]
        self._last = [x for x in sys.path[len(self._first) :] if x not in self._libraries]
        sys.path[:] = self._outer_path
        added = (Path(entry).resolve() for entry in [*self._first, *self._last])
        folders = {folder for folder in added if not folder.name.endswith("-packages")}
        new = sys.modules.keys() - self._outer_modules
        own = {name for name in new if "." not in name and _lies_in(sys.modules[name], folders)}
        self._modules = {x: sys.modules.pop(x) for x in new if x.partition(".")[0] in own}


@cache
def imports_from(folder: Path) -> FolderImports:
    """Strategies in one folder share the modules that they import from it."""
    return FolderImports(folder)


def _lies_in(module: ModuleType, folders: set[Path]) -> bool:
    if (spec := getattr(module, "__spec__", None)) is None:
        return False
    places = spec.submodule_search_locations or ([spec.origin] if spec.has_location else [])
    return any(Path(place).parent.resolve() in folders for place in places)
