"""Checks finished pairs as models and the scorer will read them, and reports each broken trap once."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from twinbench.errors import InputError
from twinbench.suites.suite import Pair, Suite, removed_line
from twinbench.suites.synthetic.invariants import find_whole, sum_giving, visible
from twinbench.suites.synthetic.measures import Duration
from twinbench.suites.synthetic.page_types import Trap
from twinbench.suites.synthetic.rendering import Twins, render_pair
from twinbench.suites.synthetic.templates import Templates
from twinbench.text.pages import page_text

_DATA = re.compile(
    r"""\s(?:content|datetime|value|title|alt|href|src|aria-label|data-[\w-]+)=(?:"([^"]*)"|'([^']*)')"""
    r"|<script[^<>]*>(.*?)</script>|<!--(.*?)-->",
    re.DOTALL | re.IGNORECASE,
)
_VIEWPORT = re.compile(r'<meta name="viewport"[^<>]*>')
_NULL = re.compile(r"(?<![a-zA-Z])(?:null|NULL)(?![a-zA-Z])")


def check_bytes(pair: Pair, present: str, absent: str) -> None:
    """The checks quick enough for every pair of a folder."""
    if present == absent:
        raise InputError("the twins are the same page")
    if pair.kind != "natural" and removed_line(present.split("\n"), absent.split("\n")) is None:
        raise InputError("the twins' HTML does not differ by exactly one line")
    # On a page that nobody drew, "20 reviews" may stand beside a price of 20.
    digits_may_recur = pair.kind == "natural" and pair.type in ("money", "number", "duration")
    if not digits_may_recur and find_whole(pair.truth, visible(absent)) >= 0:
        raise InputError(f"the truth {pair.truth!r} is still on the absent twin")


def check_text(pair: Pair, present: str, absent: str) -> None:
    """The twins as models read them. A real page's twins may differ in many places, or only in markup."""
    if pair.real:
        return
    present_text, absent_text = page_text(present), page_text(absent)
    if pair.kind != "natural" and removed_line(present_text.split("\n"), absent_text.split("\n")) is None:
        raise InputError(
            "stripped to text, the twins do not differ by exactly one line; make the line one block, "
            "such as a <p>, <li>, <tr>, or a <dt> with its <dd>"
        )
    if _squeezed(pair.truth) not in _squeezed(present_text):
        raise InputError(f"the truth {pair.truth!r} is not in the text of the present twin")
    if pair.decoy and not all(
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

    type, locale, unit = pair.type, pair.locale, pair.target.unit
    if not is_value(pair.truth, type=type, locale=locale, unit=unit):
        raise InputError(f"the truth {pair.truth!r} does not read as one {type} value in {locale}")
    if pair.decoy and same_value(pair.decoy, pair.truth, type=type, locale=locale, unit=unit):
        raise InputError(f"the truth {pair.truth!r} is the same as the decoy {pair.decoy!r}")
    places = {
        "on the absent twin": visible(absent),
        "in the absent twin's markup": "\n".join(map("".join, _DATA.findall(_VIEWPORT.sub("", absent)))),
        "in a field's description": "\n".join(field.description for field in pair.fields),
    }
    for place, text in places.items():
        for mention in find_mentions(text, pair.truth, type=type, locale=locale, unit=unit):
            raise InputError(f"the truth {pair.truth!r} is {place}, as {text[mention.start : mention.end]!r}")


def check_typed_times(pair: Pair, absent: str) -> None:
    """Drawn durations are compared as they are drawn. Those that an author typed have to be read."""
    from twinbench.values import durations
    from twinbench.values.convention import convention_of

    text, convention = visible(absent), convention_of(pair.locale, pair.target.unit)
    times = {one.value: text[one.start : one.end] for one in durations.find(text, convention) if one.evident}
    for truth in durations.find(pair.truth, convention):
        if sources := sum_giving(truth.value, list(times.items())):
            raise InputError(f"the truth {pair.truth!r} can be worked out from {sources}")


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


def lint_traps(report: LintReport, traps: Iterable[Trap], seeds: range, pairs: int) -> None:
    templates = Templates()
    for trap in traps:
        report.traps += 1
        checks = DrawnChecks(trap)
        try:
            for seed in seeds:
                for number in range(1, pairs + 1):
                    checks.check(render_pair(templates, trap, seed, number), seed)
                    report.pairs += 1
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
