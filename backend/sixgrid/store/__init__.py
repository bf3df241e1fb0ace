"""Tables, queries and migrations. Nothing here decides anything about a game."""
