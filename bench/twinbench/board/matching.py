"""Decides which row is set against which."""

from collections import Counter
from collections.abc import Callable, Sequence

from twinbench.board.rows import Row
from twinbench.board.selection import named
from twinbench.errors import InputError

Match = tuple[Row, Row]
"""The baseline, and the candidate."""

# A changed source keeps the name but not the id; a changed setting changes both, and keeps the spec.
_LIKENESSES: tuple[Callable[[Row], str], ...] = (
    lambda row: row.extractor,
    lambda row: row.extractor_id,
    lambda row: row.sample.extractor.spec,
)


def counterparts(before: Sequence[Row], after: Sequence[Row]) -> tuple[list[Match], list[Row]]:
    """Match each extractor of one run with itself in another. Also returns the baseline rows left over."""
    if len(_ids(before)) == len(_ids(after)) == 1:
        return by_condition(before, after)
    partners: dict[str, str] = {}
    for likeness in _LIKENESSES:
        olds = _unique(
            {row.extractor_id: likeness(row) for row in before if row.extractor_id not in partners}
        )
        taken = set(partners.values())
        news = _unique({row.extractor_id: likeness(row) for row in after if row.extractor_id not in taken})
        partners |= {olds[key]: news[key] for key in olds if key in news}
    matches, missing = [], []
    for old in _ids(before):
        found, left = by_condition(_of(before, old), _of(after, partners.get(old)))
        matches += found
        missing += [row for row in left if not _replaced(row)]
    return matches, missing


def by_condition(before: Sequence[Row], after: Sequence[Row]) -> tuple[list[Match], list[Row]]:
    """Match the rows of two extractors. One that takes no instruction meets the other's `with` row."""
    if len(before) == len(after) == 1:
        return [(before[0], after[0])], []
    news = {_slot(row): row for row in after}
    matches = [(row, news[_slot(row)]) for row in before if _slot(row) in news]
    return matches, [row for row in before if _slot(row) not in news]


def one_extractor(rows: Sequence[Row], name: str) -> list[Row]:
    found = named(rows, name)
    if len(_ids(found)) > 1:
        raise InputError(f"{name!r} could be {' or '.join(dict.fromkeys(row.extractor for row in found))}")
    return found


def _replaced(row: Row) -> bool:
    """True of a version that its own run folder has since replaced, which no candidate need repeat."""
    return row.extractor.endswith(f"(earlier, {row.extractor_id[:6]})")


def _slot(row: Row) -> str:
    return "with" if row.condition == "none" else row.condition


def _ids(rows: Sequence[Row]) -> list[str]:
    return list(dict.fromkeys(row.extractor_id for row in rows))


def _of(rows: Sequence[Row], extractor_id: str | None) -> list[Row]:
    return [row for row in rows if row.extractor_id == extractor_id]


def _unique(keys: dict[str, str]) -> dict[str, str]:
    """Ids by key, for the keys that only one extractor has."""
    uses = Counter(keys.values())
    return {key: extractor_id for extractor_id, key in keys.items() if uses[key] == 1}
