"""Contests: rounds of one game, dealt alike for everyone who joins."""
