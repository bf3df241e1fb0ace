"""The routes. Their summaries and docstrings go into the spec."""
