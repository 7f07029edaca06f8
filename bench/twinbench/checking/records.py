"""The values in a record, and the record with some of them made null."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from twinbench.adapters.record_schema import MAX_DEPTH
from twinbench.errors import InputError

_FELLOWS_REACH = 3

Steps = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""


class Leaf(NamedTuple):
    steps: Steps
    value: object

    @property
    def path(self) -> str:
        """Such as `offers[0].price`."""
        return self._joined("[{}]")

    @property
    def field(self) -> str:
        """As a schema names it: `offers[].price`."""
        return self._joined("[]")

    def _joined(self, position: str) -> str:
        steps = (position.format(step) if isinstance(step, int) else f".{step}" for step in self.steps)
        return "".join(steps).removeprefix(".")


def leaves(value: object, steps: Steps = ()) -> Iterator[Leaf]:
    """Each value that is not an object or a list. JSON-LD's own keys, such as `@type`, give none."""
    if len(steps) > 2 * MAX_DEPTH:
        raise InputError(f"the record is nested deeper than the limit of {2 * MAX_DEPTH}")
    if isinstance(value, Mapping):
        for key, item in value.items():
            if key not in ("@context", "@type", "@id", "$schema"):
                yield from leaves(item, (*steps, str(key)))
    elif isinstance(value, list | tuple):
        for position, item in enumerate(value):
            yield from leaves(item, (*steps, position))
    else:
        yield Leaf(steps, value)


def fellows(all_leaves: Sequence[Leaf], place: int) -> list[Leaf]:
    """For a list's item, those next to it. For a value in a list's object, that object's others."""
    steps = all_leaves[place].steps
    if not any(isinstance(step, int) for step in steps):
        return []
    around = [
        *all_leaves[max(place - _FELLOWS_REACH, 0) : place],
        *all_leaves[place + 1 : place + 1 + _FELLOWS_REACH],
    ]
    return [each for each in around if each.steps[:-1] == steps[:-1]]


def with_nulls(value: object, nulled: Collection[Steps], steps: Steps = ()) -> Any:
    """A copy of the same shape, so that a list's other items keep their positions."""
    if isinstance(value, Mapping):
        return {key: with_nulls(item, nulled, (*steps, str(key))) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [with_nulls(item, nulled, (*steps, position)) for position, item in enumerate(value)]
    return None if steps in nulled else value
