"""Reads pupils' names from a register: from bytes to rows of cells, and from rows to names."""

from sixgrid.words.register.reader import Columns, Register, read_register

__all__ = ["Columns", "Register", "read_register"]
