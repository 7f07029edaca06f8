"""Says which part of a named suite a run was given, from the pairs that it holds."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations

from twinbench.errors import InputError
from twinbench.suites.suite import Suite
from twinbench.suites.synthetic import catalog

_FILTERS = ("language", "page type", "kind")

Traits = Mapping[str, str]
"""A trap's value for each filter."""


def part_of(suite: Suite) -> str | None:
    """None for a whole suite, and for one whose definition is out of reach."""
    try:
        whole = _whole(suite)
    except InputError:
        return None
    held = {pair.trap for pair in suite.pairs}
    if not held < whole.keys():
        return None
    values = {name: sorted({whole[trap][name] for trap in held}) for name in _FILTERS}
    exact = [
        names
        for count in range(1, len(_FILTERS) + 1)
        for names in combinations(_FILTERS, count)
        if held == {trap for trap in whole if all(whole[trap][name] in values[name] for name in names)}
    ]
    is_even = len(set(Counter(pair.trap for pair in suite.pairs).values())) == 1
    if exact and is_even:
        shortest = min(exact, key=lambda names: sum(len(values[name]) for name in names))
        return "only " + "; ".join(_named(name, values[name]) for name in shortest)
    shared = [
        _named(name, values[name])
        for name in _FILTERS
        if len(values[name]) == 1 and len({traits[name] for traits in whole.values()}) > 1
    ]
    return ", ".join([f"a sample of {len(suite.pairs):,}", *shared])


def _whole(suite: Suite) -> dict[str, Traits]:
    # A suite read from a folder has no seed, and its name is only the folder's.
    definition = None if suite.seed is None else catalog.find_definition(suite.name)
    if definition is None or definition.linted == suite.fingerprint:
        return {}
    files = catalog.page_type_files()
    page_types = {name: catalog.find_page_type(name, files) for name in definition.page_types or files}
    return {
        trap.id: dict(zip(_FILTERS, (page_type.language, name, trap.entry.kind), strict=True))
        for name, page_type in page_types.items()
        for trap in page_type.traps
        if trap.entry.kind in (definition.kinds or [trap.entry.kind])
        and page_type.language in (definition.languages or [page_type.language])
    }


def _named(name: str, values: Sequence[str]) -> str:
    return f"{name}{'s' * (len(values) > 1)} {', '.join(values)}"
