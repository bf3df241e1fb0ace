"""Dealing games, judging their moves, and telling those who follow them."""
