"""A test runs on SQLite unless it is marked `on_both` or names its `backend`."""

import pytest

pytest.register_assert_rewrite("operations.command", "operations.load")
