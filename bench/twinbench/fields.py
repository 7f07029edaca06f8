"""What an extractor is asked for."""

import re
from dataclasses import asdict, dataclass
from typing import Any, Literal

ValueType = Literal[
    "text", "person", "money", "date", "duration", "number", "email", "phone", "url", "boolean", "enum"
]

_STEP = r"[\w@$-]+(?:\[\d*\])?"
_PATH = re.compile(rf"{_STEP}(?:\.{_STEP})+")


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    """A key, or a path of keys such as `offer.price` or `offers[].price`."""
    type: ValueType
    description: str
    unit: str | None = None
    """What a bare number means. A duration without one is in minutes."""
    options: tuple[str, ...] = ()
    """The values that an enum may take."""

    def __post_init__(self) -> None:
        if isinstance(self.options, str) or (self.options and self.type != "enum"):
            raise ValueError(f"{self.name}: options are a list, and only an enum has them")
        object.__setattr__(self, "options", tuple(self.options))

    def as_json(self) -> dict[str, Any]:
        """Without options unless it has some: suites are fingerprinted by this."""
        return {key: value for key, value in asdict(self).items() if value != ()}


def path_of(name: str) -> list[str]:
    """The keys that lead to a field. A list's item is its index, or "" for any item."""
    return re.split(r"[.\[]", name.replace("]", "")) if _PATH.fullmatch(name) else [name]
