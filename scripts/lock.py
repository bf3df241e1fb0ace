"""Write constraints.txt, or check it against pyproject.toml.

python scripts/lock.py check
python scripts/lock.py write UV [uv's options, such as --upgrade]
"""

import json
import subprocess
import sys
import tomllib
from hashlib import sha256
from pathlib import Path
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

LOCK = Path("constraints.txt")
PROJECT = Path("pyproject.toml")


def wanted(project: dict[str, Any]) -> list[str]:
    """All that building Sixgrid, and it with every extra, asks for."""
    extras = project["project"]["optional-dependencies"].values()
    asked = {
        *project["build-system"]["requires"],
        "editables",  # hatchling adds it to an editable build.
        *project["project"]["dependencies"],
        *(each for extra in extras for each in extra),
    }
    return sorted(each for each in asked if Requirement(each).name != project["project"]["name"])


def header(project: dict[str, Any]) -> str:
    source = json.dumps([project["project"]["requires-python"], wanted(project)])
    return (
        "# The tested versions, for every system and Python. `make lock` writes this file.\n"
        f"# Of pyproject.toml's requirements: {sha256(source.encode()).hexdigest()[:16]}\n"
    )


def faults(project: dict[str, Any], lock: str) -> list[str]:
    found = [] if lock.startswith(header(project)) else ["It was made from other requirements."]
    pins: dict[str, list[str]] = {}
    for line in lock.splitlines():
        if not line.lstrip().startswith("#"):
            if pin := _pin(line):
                pins.setdefault(pin[0], []).append(pin[1])
            else:
                found.append(f"{line!r} is not a name and one version.")
    for each in map(Requirement, wanted(project)):
        versions = pins.get(canonicalize_name(each.name), [])
        if not (versions and all(map(each.specifier.contains, versions))):
            found.append(f"{each} is locked at {', '.join(versions) or 'nothing'}.")
    return found


def _pin(line: str) -> tuple[str, str] | None:
    """An option or an address is no pin, so no registry gets into the lock."""
    try:
        requirement = Requirement(line)
    except InvalidRequirement:
        return None
    exact = [each.version for each in requirement.specifier if each.operator == "=="]
    return (canonicalize_name(requirement.name), exact[0]) if exact else None


def write(project: dict[str, Any], uv: str, *options: str) -> None:
    """uv keeps the versions that the file has, as far as they fit."""
    oldest = project["project"]["requires-python"].removeprefix(">=")
    command = [uv, "pip", "compile", "-", "--universal", "--python-version", oldest, *options]
    command += ["--quiet", "--no-header", "--no-annotate", "--output-file", str(LOCK)]
    subprocess.run(command, input="\n".join(wanted(project)), text=True, check=True)
    LOCK.write_text(header(project) + LOCK.read_text(encoding="utf-8"), encoding="utf-8")


def main(action: str, *arguments: str) -> None:
    project = tomllib.loads(PROJECT.read_text(encoding="utf-8"))
    if action == "write":
        write(project, *arguments)
    if found := faults(project, LOCK.read_text(encoding="utf-8")):
        sys.exit("\n".join([f"{LOCK} does not fit {PROJECT}. Run `make lock`.", *found]))


if __name__ == "__main__":
    main(*sys.argv[1:])
