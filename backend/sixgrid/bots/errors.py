"""What stops a run, other than a failed request."""


class BotError(Exception):
    """A strategy cannot be loaded or played, or a server not started. The message says why."""
