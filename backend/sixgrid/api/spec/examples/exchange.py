"""What one operation is sent, and what it answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Exchange:
    answer: object
    """A model or text. None if the answer has no body."""
    requests: Mapping[str, object] = field(default_factory=dict)
    """Bodies by name. The answer is to the first."""
