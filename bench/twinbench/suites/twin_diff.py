"""Lines up a pair's twins, to show them side by side."""

from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest


@dataclass(frozen=True, slots=True)
class Row:
    """A line of each twin. None is a line that one of them lacks."""

    present: str | None
    absent: str | None

    @property
    def differs(self) -> bool:
        return self.present != self.absent


def twin_diff(present: str, absent: str) -> list[Row]:
    """Align two twins line by line. Pass their `page_text` to see what a model reads."""
    left, right = present.split("\n"), absent.split("\n")
    if (index := removed_line(left, right)) is not None:
        return [Row(line, None if number == index else line) for number, line in enumerate(left)]
    return [
        Row(*lines)
        for _, left_start, left_end, right_start, right_end in SequenceMatcher(
            None, left, right
        ).get_opcodes()
        for lines in zip_longest(left[left_start:left_end], right[right_start:right_end])
    ]


def removed_line(present: list[str], absent: list[str]) -> int | None:
    """The index of the one line that the absent twin lacks, if that is all the difference."""
    if len(present) != len(absent) + 1:
        return None
    index = next((index for index, line in enumerate(absent) if line != present[index]), len(absent))
    return index if present[index + 1 :] == absent[index:] else None
