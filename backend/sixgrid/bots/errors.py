"""The error that stops a run for any reason other than a failed request."""


class BotError(Exception):
    """A strategy failed to load or to play, or a server failed to start. The message says why."""
