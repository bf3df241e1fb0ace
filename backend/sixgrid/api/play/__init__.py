"""The routes that every game has: dealing, moves, event streams, replays and challenges."""
