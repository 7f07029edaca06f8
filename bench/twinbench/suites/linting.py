"""Checks finished pairs as models and the scorer will read them, and reports each broken trap once."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, product
from operator import ne
from typing import Any

from twinbench.errors import InputError
from twinbench.suites.suite import Pair, Suite, removed_line, twin_diff
from twinbench.suites.synthetic.generators import Choice, Recipe
from twinbench.suites.synthetic.invariants import UnsoundDraw, find_whole, sum_giving, visible
from twinbench.suites.synthetic.measures import Duration
from twinbench.suites.synthetic.page_types import Trap
from twinbench.suites.synthetic.rendering import Draft, Twins, render_pair
from twinbench.suites.synthetic.surroundings import surround
from twinbench.suites.synthetic.templates import Templates
from twinbench.text.pages import page_text

MAX_OTHER_PAIRS = 40

_DATA = re.compile(
    r"""\s(?:content|datetime|value|title|alt|href|src|aria-label|data-[\w-]+)=(?:"([^"]*)"|'([^']*)')"""
    r"|<script[^<>]*>(.*?)</script>|<!--(.*?)-->",
    re.DOTALL | re.IGNORECASE,
)
_CARD = re.compile(r"<article data-item.*?</article>", re.DOTALL)
_VIEWPORT = re.compile(r'<meta name="viewport"[^<>]*>')
_NULL = re.compile(r"(?<![a-zA-Z])(?:null|NULL)(?![a-zA-Z])")


def check_bytes(pair: Pair, present: str, absent: str) -> None:
    """The checks quick enough for every pair of a folder."""
    if present == absent:
        raise InputError("the twins are the same page")
    if pair.kind != "natural" and not pair.wild and not _differ_by_one_line(pair, present, absent):
        raise InputError("the twins' HTML does not differ by exactly one line")
    # On a page that nobody drew, "20 reviews" may stand beside a price of 20.
    digits_may_recur = pair.kind == "natural" and pair.type in ("money", "number", "duration")
    if not digits_may_recur and pair.type != "boolean" and find_whole(pair.truth, visible(absent)) >= 0:
        raise InputError(f"the truth {pair.truth!r} is still on the absent twin")


def _differ_by_one_line(pair: Pair, present: str, absent: str) -> bool:
    """The absent twin lacks one line or, where the pair is made so, has another in its place."""
    left, right = present.split("\n"), absent.split("\n")
    if len(left) == len(right) and (pair.wild or pair.kind == "neighbour"):
        return sum(map(ne, left, right)) == 1
    return removed_line(left, right) is not None


def check_text(pair: Pair, present: str, absent: str) -> None:
    """The twins as models read them. A real page's twins may differ in many places, or only in markup."""
    if pair.real:
        return
    present_text, absent_text = page_text(present), page_text(absent)
    if pair.kind != "natural" and not _differ_by_one_line(pair, present_text, absent_text):
        raise InputError(
            "stripped to text, the twins do not differ by exactly one line; make the line one block, "
            "such as a <p>, <li>, <tr>, or a <dt> with its <dd>"
        )
    if pair.type != "boolean" and _squeezed(pair.truth) not in _squeezed(present_text):
        raise InputError(f"the truth {pair.truth!r} is not in the text of the present twin")
    if pair.decoy and pair.kind == "markup":
        if find_whole(pair.decoy, absent_text) >= 0:
            raise InputError(f"the decoy {pair.decoy!r} is in the text, and its kind says markup alone")
    elif pair.decoy and not all(
        _squeezed(pair.decoy) in _squeezed(text) for text in (present_text, absent_text)
    ):
        raise InputError(f"the decoy {pair.decoy!r} is not in the text of both twins")
    for asked in pair.fields:
        if _NULL.search(asked.description):
            raise InputError(f"the description of {asked.name!r} mentions null, as only the instruction may")


def check_values(pair: Pair, absent: str) -> None:
    """The truth as the scorer understands it, in any spelling. Real pages are checked as they are twinned."""
    if pair.real:
        return
    from twinbench.values.compare import is_value, same_value
    from twinbench.values.mentions import find_mentions

    reading = _reading(pair)
    if not is_value(pair.truth, **reading):
        raise InputError(f"the truth {pair.truth!r} does not read as one {pair.type} value in {pair.locale}")
    if pair.type == "boolean":
        return
    if pair.decoy and same_value(pair.decoy, pair.truth, **reading):
        raise InputError(f"the truth {pair.truth!r} is the same as the decoy {pair.decoy!r}")
    places = {
        "on the absent twin": visible(absent),
        "in the absent twin's markup": "\n".join(map("".join, _DATA.findall(_VIEWPORT.sub("", absent)))),
        "in a field's description": "\n".join(field.description for field in pair.fields),
    }
    for place, text in places.items():
        for mention in find_mentions(text, pair.truth, **reading):
            raise InputError(f"the truth {pair.truth!r} is {place}, as {text[mention.start : mention.end]!r}")


def _reading(pair: Pair) -> dict[str, Any]:
    return {
        "type": pair.type,
        "locale": pair.locale,
        "unit": pair.target.unit,
        "options": pair.target.options,
    }


def _check_surroundings(draft: Draft, pair: Pair, absent: str) -> None:
    """Outside another item's card, no name of the field may stand before a value of its type."""
    from twinbench.values.mentions import find_values

    own = set((draft.before + draft.absent_line + draft.after).split("\n"))
    text = visible("\n".join(line for line in _CARD.sub("", absent).split("\n") if line not in own))
    names = "|".join(re.escape(label) for label in draft.trap.labels if "_" not in label)
    for match in re.finditer(rf"(?im)^ *(?:{names or '(?!)'}) *[:：–\n]\s*(.+)", text):
        if find_values(match[1], **_reading(pair)):
            raise InputError(f"the surroundings give a defensible answer: {' '.join(match[0].split())!r}")


def render_wild_pair(templates: Templates, trap: Trap, seed: int, number: int) -> Twins:
    """A busy page can meet the truth by chance in any spelling, so every draw gets every check."""

    def finish(draft: Draft) -> Twins:
        twins = surround(draft)
        try:
            check_text(twins.pair, twins.present, twins.absent)
            check_values(twins.pair, twins.absent)
            _check_surroundings(draft, twins.pair, twins.absent)
        except InputError as error:
            raise UnsoundDraw(f"in wild, {error}") from None
        return twins

    return render_pair(templates, trap, f"wild {seed}", number, finish)


def check_typed_times(pair: Pair, absent: str) -> None:
    """Drawn durations are compared as they are drawn. Those that an author typed have to be read."""
    from twinbench.values import durations
    from twinbench.values.convention import convention_of

    text, convention = visible(absent), convention_of(pair.locale, pair.target.unit)
    times = {one.value: text[one.start : one.end] for one in durations.find(text, convention) if one.evident}
    for truth in durations.find(pair.truth, convention):
        if sources := sum_giving(truth.value, list(times.items())):
            raise InputError(f"the truth {pair.truth!r} can be worked out from {sources}")


def check_yes_and_no(templates: Templates, trap: Trap) -> None:
    """A page says yes or no in its own words, so no search finds them. The line alone must change."""
    name, choice = trap.entry.field, trap.recipes[trap.entry.field].generator
    if trap.target.type != "boolean" or not isinstance(choice, Choice):
        return

    def drawn_as(item: dict[str, str]) -> Twins:
        values = trap.entry.values | {name: Recipe(Choice(of=[item]))}
        pinned = replace(trap, entry=trap.entry.model_copy(update={"values": values}))
        return render_pair(templates, pinned, seed=1, number=1)

    has_opposite = any(name in recipe.unlike for recipe in trap.recipes.values())
    for one, other in combinations(map(drawn_as, choice.of), 2):
        if one.pair.truth.lower() == other.pair.truth.lower():
            continue
        both = f"{one.pair.truth!r} and {other.pair.truth!r}"
        if _line_of(one) == _line_of(other):
            raise InputError(f"{trap.place}: the line is the same for {both}, so it does not state the truth")
        if one.absent != other.absent and not has_opposite:
            raise InputError(f"{trap.place}: the absent twin differs for {both}, so it gives the truth away")


def _line_of(twins: Twins) -> list[str | None]:
    return [row.present for row in twin_diff(twins.present, twins.absent) if row.differs]


def _squeezed(text: str) -> str:
    return "".join(text.split()).lower()


@dataclass
class LintReport:
    traps: int = 0
    pairs: int = 0
    """How many were found sound."""
    problems: list[str] = field(default_factory=list)
    """Each names the file, the trap and the cause."""

    @property
    def ok(self) -> bool:
        return not self.problems


class DrawnChecks:
    """Checks one trap's pairs. Stripping to text is slow, so it is done once for each shape of markup."""

    def __init__(self, trap: Trap) -> None:
        self._trap = trap
        self._shapes: set[tuple[int, int]] = set()

    def check(self, twins: Twins, seed: int) -> None:
        pair, shape = twins.pair, (twins.present.count("<"), twins.absent.count("<"))
        try:
            if shape not in self._shapes:
                check_text(pair, twins.present, twins.absent)
            check_values(pair, twins.absent)
            if pair.type == "duration" and not isinstance(self._trap.recipes[pair.field].generator, Duration):
                check_typed_times(pair, twins.absent)
        except InputError as error:
            raise InputError(f"{self._trap.place}, seed {seed}: {error}") from None
        self._shapes.add(shape)


def check_stored(suite: Suite, pair: Pair, *, thoroughly: bool) -> None:
    present, absent = suite.html(pair, "present"), suite.html(pair, "absent")
    try:
        check_bytes(pair, present, absent)
        if thoroughly:
            check_text(pair, present, absent)
            check_values(pair, absent)
    except InputError as error:
        raise InputError(f"{suite.name}, pair {pair.id!r}: {error}") from None


def lint_traps(report: LintReport, traps: Sequence[Trap], seeds: range, pairs: int, *, wild: bool) -> None:
    """Every trap joins `wild`, so a few of a plain suite's pages are checked there too, and vice versa."""
    templates = Templates()
    few = seeds[: max(MAX_OTHER_PAIRS // max(len(traps), 1), 1)]
    plain_seeds, wild_seeds = (few, seeds) if wild else (seeds, few)
    for trap in traps:
        report.traps += 1
        checks = DrawnChecks(trap)
        try:
            check_yes_and_no(templates, trap)
            for seed, number in product(plain_seeds, range(1, pairs + 1)):
                checks.check(render_pair(templates, trap, seed, number), seed)
            for seed, number in product(wild_seeds, range(1, pairs + 1) if wild else [1]):
                render_wild_pair(templates, trap, seed, number)
            report.pairs += len(seeds) * pairs
        except InputError as error:
            report.problems.append(str(error))


def lint_stored(suite: Suite) -> LintReport:
    report = LintReport(traps=len({pair.trap for pair in suite.pairs}))
    for pair in suite.pairs:
        try:
            check_stored(suite, pair, thoroughly=True)
            report.pairs += 1
        except InputError as error:
            report.problems.append(str(error))
    return report
