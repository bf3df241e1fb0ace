"""The rules of the games, as pure functions. Nothing here reads a clock, a file or a database."""
