"""Real parts for tests: server processes, databases and a clock that stands still."""
