"""The benchmark: `make bench`. README.md beside this file gives its method."""

import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]

# The private PostgreSQL cluster is the one that the tests use.
sys.path.append(str(ROOT / "backend" / "tests"))
