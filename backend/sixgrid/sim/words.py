"""The words that the simulator plays with: a server's own, unless that is given others."""

from sixgrid.words.stock import built_in, categories, english, word_index

__all__ = ["built_in", "categories", "english", "word_index"]
