"""Sixgrid: Gallimaufry Words and WordSwap."""
