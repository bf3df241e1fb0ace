"""The simulator's words, which are the built-in ones that a server uses by default."""

from sixgrid.words.stock import built_in, categories, english, word_index

__all__ = ["built_in", "categories", "english", "word_index"]
