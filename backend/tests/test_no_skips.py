"""With SIXGRID_TEST_NO_SKIPS, as in `.ci/run`, no test may skip."""

import os
import subprocess
import sys

import pytest

from support.server import TESTS


def test_a_skip_in_a_worker_fails_the_run(tmp_path):
    (tmp_path / "test_skips.py").write_text("import pytest\ndef test_it(): pytest.skip('no')\n")
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "xdist", "-p", "conftest", "--numprocesses", "1"],
        cwd=tmp_path,
        env=os.environ
        | {
            "PYTHONPATH": str(TESTS),
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
            "SIXGRID_TEST_NO_SKIPS": "1",
        },
        capture_output=True,
        text=True,
    )
    assert "= 1 skipped in " in done.stdout
    assert done.returncode == pytest.ExitCode.TESTS_FAILED
