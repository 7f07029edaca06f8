"""Shows what was cut from each real pair, and lets the user overrule whether it is scored."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from twinbench.errors import InputError
from twinbench.suites.suite import TWINS, Pair, Suite, twin_diff
from twinbench.suites.suite_folder import SuiteFolder, read_suite
from twinbench.text.pages import page_text

_MOST_LINES = 6
_WIDTH = 110


def pairs_named(suite: Suite, name: str) -> list[Pair]:
    """By a pair's id or the end of it, a field, a site, or a page's file."""
    found = [
        pair
        for pair in suite.pairs
        if name in (pair.id, pair.id.rpartition("-")[2], pair.field, pair.site, pair.page)
        or name == Path(pair.page or "").name
    ]
    if not (name and found):
        raise InputError(f"{suite.name} has no pair, field, site or page named {name!r}")
    return found


def overrule(folder: str | Path, *, score: Sequence[str] = (), skip: Sequence[str] = ()) -> list[Pair]:
    """Score or skip the pairs named, each by its id, field, site or page. Return those that changed."""
    suite = read_suite(folder)
    if (Path(folder) / "run.json").exists():
        raise InputError(f"{folder} is a run, whose pairs are fixed; change its suite folder, and run again")
    # A skip wins, so that one pair can be excepted from a field that is scored.
    rulings = {
        pair.id: scored
        for names, scored in ((score, True), (skip, False))
        for name in ([names] if isinstance(names, str) else names)
        for pair in pairs_named(suite, name)
    }
    changed = [pair for pair in suite.pairs if rulings.get(pair.id, pair.scored) != pair.scored]
    SuiteFolder(Path(folder)).set_scored({pair.id: not pair.scored for pair in changed})
    return [pair.model_copy(update={"scored": not pair.scored}) for pair in changed]


def described(folder: Path, suite: Suite, pair: Pair) -> str:
    """The pair, its doubt, and the lines of text that were cut (-) or that a cut left (+)."""
    state = "scored" if pair.scored else "not scored"
    lines = [
        f"{pair.id}  {pair.field}: {pair.truth}  ({state})",
        f"  {pair.site or ''}  {pair.page or ''}  absent twin: {folder / pair.absent}",
        *([f"  doubt: {pair.why}"] if pair.why and pair.real else []),
    ]
    changes = list(dict.fromkeys(_changes(suite, pair)))
    lines += [f"    {change}" for change in changes[:_MOST_LINES]]
    if changes[_MOST_LINES:]:
        lines.append(f"    and {len(changes) - _MOST_LINES} more")
    return "\n".join(lines)


def _changes(suite: Suite, pair: Pair) -> Iterator[str]:
    for row in twin_diff(*(page_text(suite.html(pair, twin)) for twin in TWINS)):
        if row.differs:
            sides = enumerate(zip(row.present or "", row.absent or "", strict=False))
            start = max(0, next((at for at, (was, now) in sides if was != now), 0) - _WIDTH // 3)
            for mark, line in (("-", row.present), ("+", row.absent)):
                if line:
                    yield f"{mark} {'…' * bool(start)}{line[start : start + _WIDTH]}"
