"""A test runs on SQLite unless it is marked `on_both` or names its `backend`."""
