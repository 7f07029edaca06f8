"""What an extractor is asked for."""

from dataclasses import dataclass
from typing import Literal

ValueType = Literal["text", "person", "money", "date", "duration", "number", "email", "phone", "url"]


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    type: ValueType
    description: str
    unit: str | None = None
    """What a bare number means. A duration without one is in minutes."""
