"""Leaderboards and records, which are written as games end."""
