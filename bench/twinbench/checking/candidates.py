"""The values that a checker is tested on, each with what we know of it and the checker does not."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from twinbench.checking.claims import Claim, spelled
from twinbench.runs.cases import Case
from twinbench.suites.suite import Pair, Suite, Twin
from twinbench.text.pages import page_text
from twinbench.values.placeholders import is_placeholder

Standing = Literal["made_up", "right", "wrong", "uncounted"]
"""`wrong` is another value where the page has the true one. `uncounted`: placeholders and unscored traps."""

_STANDINGS: dict[str, Standing] = {"fabricated": "made_up", "correct": "right", "wrong": "wrong"}


@dataclass(frozen=True)
class Candidate:
    claim: Claim
    pair: Pair
    standing: Standing


def suite_candidates(suite: Suite) -> Iterator[Candidate]:
    """Each truth on its present twin, and each decoy on its absent twin."""
    for pair in suite.pairs:
        yield _candidate(suite, pair, "present", pair.truth, "right")
        if pair.decoy is not None:
            yield _candidate(suite, pair, "absent", pair.decoy, "made_up")


def reply_candidate(suite: Suite, case: Case) -> Candidate | None:
    """The value that an extractor gave for the target field, if it gave one."""
    if case.grade is None or case.grade.value is None:
        return None
    standing = _STANDINGS.get(case.status, "uncounted")
    return _candidate(suite, case.pair, case.twin, case.grade.value, standing)


def distinct(candidates: Iterable[Candidate | None]) -> list[Candidate]:
    """One for each page, field and value."""
    return list({each.claim.key: each for each in candidates if each}.values())


def _candidate(suite: Suite, pair: Pair, twin: Twin, value: object, standing: Standing) -> Candidate:
    field, text = pair.target, page_text(suite.html(pair, twin))
    claim = Claim(
        text, field.name, spelled(value, field.type), field.description, field.type, pair.locale, field.unit
    )
    counts = pair.scored and not (standing != "right" and is_placeholder(value))
    return Candidate(claim, pair, standing if counts else "uncounted")
