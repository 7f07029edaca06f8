"""Loading, narrowing, writing and linting suites."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import TypedDict, Unpack, get_args

from twinbench.errors import InputError
from twinbench.files import plain_key, suggestion
from twinbench.suites.linting import (
    DrawnChecks,
    LintReport,
    check_stored,
    check_yes_and_no,
    lint_stored,
    lint_traps,
    render_wild_pair,
)
from twinbench.suites.suite import TWINS, DecoyKind, Pair, Suite
from twinbench.suites.suite_folder import PAIRS_FILE, PageFiles, read_suite, write_suite
from twinbench.suites.synthetic import catalog
from twinbench.suites.synthetic.catalog import MAX_PAIRS, Definition
from twinbench.suites.synthetic.page_types import Trap
from twinbench.suites.synthetic.rendering import render_pair
from twinbench.suites.synthetic.templates import Templates
from twinbench.terminal import say

LINT_SEEDS = 20
MAX_PAIRS_CHECKED_IN_FULL = 1000


class SuiteOptions(TypedDict, total=False):
    """How a suite is drawn and narrowed, as `load_suite` takes it."""

    seed: int | None
    pairs: int | None
    sample: int | None
    page_types: Sequence[str]
    kinds: Sequence[str]
    languages: Sequence[str]


@dataclass(frozen=True)
class Selection:
    """An empty filter keeps everything."""

    page_types: tuple[str, ...]
    kinds: tuple[str, ...]
    languages: tuple[str, ...]

    @classmethod
    def of(cls, page_types: Sequence[str], kinds: Sequence[str], languages: Sequence[str]) -> "Selection":
        selection = cls(
            _names(page_types),
            tuple(map(plain_key, _names(kinds))),
            tuple(plain_key(language).partition("_")[0] for language in _names(languages)),
        )
        _refuse_unknown("kind of decoy", selection.kinds, get_args(DecoyKind))
        return selection

    def among(self, page_types: Sequence[str]) -> list[str]:
        known = list(dict.fromkeys(page_types))
        _refuse_unknown("page type", self.page_types, known)
        return [name for name in known if name in (self.page_types or known)]

    def keeps(self, kind: str, language: str) -> bool:
        return kind in (self.kinds or [kind]) and language in (self.languages or [language])

    def refuse_unmatched(self, found: Sequence[tuple[str, str]]) -> None:
        """Given the kind and language of each trap there is, refuse a filter that finds nothing."""
        _refuse_unknown("language", self.languages, sorted({language for _, language in found}))
        if not any(self.keeps(*trap) for trap in found):
            raise InputError("no trap of the suite matches the page types, kinds and languages asked for")


def _names(given: Sequence[str]) -> tuple[str, ...]:
    """Take `["a", "b"]`, `["a,b"]` or `"a"`."""
    entries = [given] if isinstance(given, str) else given
    return tuple(name.strip() for entry in entries for name in entry.split(",") if name.strip())


def _refuse_unknown(noun: str, wanted: Sequence[str], known: Sequence[str]) -> None:
    for name in wanted:
        if name not in known:
            raise InputError(f"the suite has no {noun} {name!r}{suggestion(name, known)}")


def load_suite(
    suite: str | Path | Suite = "classic",
    *,
    seed: int | None = None,
    pairs: int | None = None,
    sample: int | None = None,
    page_types: Sequence[str] = (),
    kinds: Sequence[str] = (),
    languages: Sequence[str] = (),
) -> Suite:
    """Load a suite by its name, a page type's name or its folder. `pairs` is pairs per trap.

    `sample` keeps that many scored pairs, chosen by the seed.
    A suite that breaks a twin invariant is refused. Past 1,000 pairs, the slower checks go to the first
    pair of each trap only; `lint` always gives them to every pair.
    """
    selection = Selection.of(page_types, kinds, languages)
    source = _find(suite)
    if isinstance(source, Definition):
        given = {key: value for key, value in {"seed": seed, "pairs": pairs}.items() if value is not None}
        return _draw(str(suite), source.model_copy(update=given), _traps(source, selection), sample)
    if (seed is not None and sample is None) or pairs is not None:
        raise InputError(
            f"the pages of {source.name} are already made, so it takes no seed or number of pairs"
        )
    stored = _narrowed(source, selection, sample, 1 if seed is None else seed)
    checked = set()
    for pair in stored.pairs:
        due = len(stored.pairs) <= MAX_PAIRS_CHECKED_IN_FULL or pair.trap not in checked
        check_stored(stored, pair, thoroughly=due and source is not suite)
        checked.add(pair.trap)
    return stored


def pages(out: str | Path, suite: str | Path | Suite = "classic", **options: Unpack[SuiteOptions]) -> Suite:
    """Write a suite to the folder `out`: `pages/`, and beside it the answer key."""
    loaded = load_suite(suite, **options)
    write_suite(loaded, out)
    return loaded


def lint(
    suite: str | Path | Suite | None = None,
    *,
    seeds: int = LINT_SEEDS,
    page_types: Sequence[str] = (),
    kinds: Sequence[str] = (),
    languages: Sequence[str] = (),
) -> LintReport:
    """Check a suite's twin invariants over many seeds. With no suite, check every trap and suite file."""
    if seeds < 1:
        raise InputError("seeds must be 1 or more")
    selection = Selection.of(page_types, kinds, languages)
    source = Definition(pairs=1) if suite is None else _find(suite)
    if isinstance(source, Suite):
        return lint_stored(_narrowed(source, selection))
    report = LintReport()
    if suite is None:
        report.problems += [listing.summary for listing in catalog.list_suites() if listing.broken]
    traps = _traps(source, selection, report.problems)
    lint_traps(report, traps, range(source.seed, source.seed + seeds), source.pairs, wild=source.wild)
    return report


def _find(suite: str | Path | Suite) -> Definition | Suite:
    if isinstance(suite, Suite):
        return suite
    folder = Path(suite).expanduser()
    if isinstance(suite, str) and (definition := catalog.find_definition(suite)):
        if (folder / PAIRS_FILE).exists():
            say(f"Taking {suite} as a name. For the folder of that name, write ./{suite}")
        return definition
    if not folder.exists():
        names = [*catalog.suite_files(), *catalog.page_type_files()]
        raise InputError(
            f"no suite, page type or folder is named {str(suite)!r}{suggestion(str(suite), names)}"
        )
    if folder.is_file() and folder.resolve().parent.name in ("traps", "page_templates"):
        return catalog.find_definition(folder.stem) or read_suite(folder)
    return read_suite(folder)


def _traps(definition: Definition, selection: Selection, unreadable: list[str] | None = None) -> list[Trap]:
    """Only the files that the suite needs are read. `unreadable` collects their faults instead of raising."""
    files = catalog.page_type_files()
    own = Selection.of((), definition.kinds, definition.languages)
    traps: list[Trap] = []
    for name in selection.among(definition.page_types or list(files)):
        try:
            page_type = catalog.find_page_type(name, files)
            traps += [trap for trap in page_type.traps if own.keeps(trap.entry.kind, page_type.language)]
        except InputError as error:
            if unreadable is None:
                raise
            unreadable.append(str(error))
    if not unreadable:
        selection.refuse_unmatched([(trap.entry.kind, trap.page_type.language) for trap in traps])
    return [trap for trap in traps if selection.keeps(trap.entry.kind, trap.page_type.language)]


def _draw(name: str, definition: Definition, traps: list[Trap], sample: int | None) -> Suite:
    seed, pairs = definition.seed, definition.pairs
    if not 1 <= pairs * len(traps) <= MAX_PAIRS:
        raise InputError(f"{pairs:,} pairs per trap: a suite holds from 1 to {MAX_PAIRS:,} pairs in all")
    wanted = {f"{trap.id}/{number}": (trap, number) for trap in traps for number in range(1, pairs + 1)}
    if sample is not None:
        ids = _sampled([id for id, (trap, _) in wanted.items() if trap.entry.scored], sample, seed)
        wanted = {id: wanted[id] for id in ids}
    templates, render = Templates(), render_wild_pair if definition.wild else render_pair
    drawn = [render(templates, trap, seed, number) for trap, number in wanted.values()]
    html = {}
    for twins in drawn:
        html[twins.pair.present], html[twins.pair.absent] = twins.present, twins.absent
    suite = Suite(name, seed, tuple(twins.pair for twins in drawn), html)
    if definition.linted and suite.fingerprint == definition.linted:
        return suite
    for trap in traps:
        check_yes_and_no(templates, trap)
    if not definition.wild:
        checks = {trap.id: DrawnChecks(trap) for trap in traps}
        for (trap, number), twins in zip(wanted.values(), drawn, strict=True):
            if number == 1 or len(drawn) <= MAX_PAIRS_CHECKED_IN_FULL:
                checks[trap.id].check(twins, seed)
    return suite


def _sampled(ids: list[str], size: int, seed: int) -> list[str]:
    """Each pair draws a lot of its own, so that adding or dropping a trap changes one pair at most."""
    if not 1 <= size <= len(ids):
        raise InputError(f"a sample of {size:,}: expected from 1 to the suite's {len(ids):,} scored pairs")
    chosen = set(sorted(ids, key=lambda id: sha256(f"{seed}/{id}".encode()).digest())[:size])
    return [id for id in ids if id in chosen]


def _narrowed(suite: Suite, selection: Selection, sample: int | None = None, seed: int = 1) -> Suite:
    page_types = set(selection.among([pair.page_type for pair in suite.pairs]))
    pairs = [pair for pair in suite.pairs if pair.page_type in page_types]
    selection.refuse_unmatched([(pair.kind, pair.language) for pair in pairs])
    kept = tuple(pair for pair in pairs if selection.keeps(pair.kind, pair.language))
    if sample is not None:
        ids = set(_sampled([pair.id for pair in kept if pair.scored], sample, seed))
        kept = tuple(pair for pair in kept if pair.id in ids)
    return _with_pairs(suite, kept)


def worth_sending(suite: Suite) -> Suite:
    """Real pairs that are not scored can be half of a suite, and count in no rate."""
    kept = tuple(pair for pair in suite.pairs if pair.scored or not pair.real) or suite.pairs
    if left_out := len(suite.pairs) - len(kept):
        say(f"Pairs that are not scored are not sent: {left_out:,} of {len(suite.pairs):,}.")
    return _with_pairs(suite, kept)


def _with_pairs(suite: Suite, kept: tuple[Pair, ...]) -> Suite:
    if kept == suite.pairs:
        return suite
    paths = (pair.path(twin) for pair in kept for twin in TWINS)
    if isinstance(suite.pages, PageFiles):
        return replace(suite, pairs=kept, pages=suite.pages.only(paths))
    return replace(suite, pairs=kept, pages={path: suite.pages[path] for path in paths})
