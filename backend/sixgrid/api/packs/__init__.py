"""Word packs over HTTP."""
