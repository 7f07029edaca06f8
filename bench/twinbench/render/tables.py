"""What a report holds, in no format yet. All text is plain: each format escapes it for itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple


class Wording(NamedTuple):
    """Text with a shorter form for the terminal, where a line has 80 columns."""

    full: str
    brief: str


Text = str | Wording


@dataclass(frozen=True)
class Column:
    header: Text
    """A brief header may have two lines."""
    holds: Literal["figures", "words", "names"] = "figures"
    """Figures align right. A table's one column of names gives way when the terminal is too narrow."""


@dataclass(frozen=True)
class Table:
    columns: Sequence[Column]
    rows: Sequence[Sequence[Text]]

    def without_columns(self, is_empty: Callable[[Text], bool]) -> "Table":
        """Less each column whose every cell is empty."""
        kept = [at for at in range(len(self.columns)) if not all(is_empty(row[at]) for row in self.rows)]
        if not kept:
            return self
        return Table([self.columns[at] for at in kept], [[row[at] for at in kept] for row in self.rows])


@dataclass(frozen=True)
class Section:
    title: str = ""
    table: Table | None = None
    notes: Sequence[Text] = ()
    """Paragraphs under the table."""
    quote: str | None = None
    """Shown last, line for line: a raw reply."""


def full(text: Text) -> str:
    return text if isinstance(text, str) else text.full


def brief(text: Text) -> str:
    return text if isinstance(text, str) else text.brief


def flattened(record: Mapping[str, object], prefix: str = "") -> dict[str, object]:
    """A JSON row as a CSV row: `{"found": {"k": 1}}` becomes `{"found_k": 1}`."""
    flat: dict[str, object] = {}
    for key, value in record.items():
        if isinstance(value, Mapping):
            flat |= flattened(value, f"{prefix}{key}_")
        else:
            flat[prefix + key] = "; ".join(map(str, value)) if isinstance(value, list | tuple) else value
    return flat
