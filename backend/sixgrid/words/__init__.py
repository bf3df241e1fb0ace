"""The dictionary, the built-in categories and the reader of word packs."""
