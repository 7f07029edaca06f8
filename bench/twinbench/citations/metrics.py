"""DeepTRACE's eight metrics for one answer, and its bands for a system."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from twinbench.citations.answers import CitedAnswer
from twinbench.citations.cover import smallest_cover

Band = Literal["acceptable", "borderline", "problematic"]


@dataclass(frozen=True)
class Metric:
    key: str
    title: str
    acceptable: int
    problematic: int
    """The edges of the bands, in percent."""
    meaning: str

    def band(self, value: Fraction) -> Band:
        if self.acceptable < self.problematic:
            good, bad = value * 100 < self.acceptable, value * 100 >= self.problematic
        else:
            good, bad = value * 100 >= self.acceptable, value * 100 < self.problematic
        return "acceptable" if good else "problematic" if bad else "borderline"

    @property
    def goal(self) -> str:
        return f"{'<' if self.acceptable < self.problematic else '≥'}{self.acceptable}%"


METRICS = (
    Metric("one_sided", "One-sided", 20, 40, "Debate answers that lack a pro or a con statement"),
    Metric("overconfident", "Overconfident", 20, 40, "Debate answers that are one-sided and sound certain"),
    Metric("relevant_statements", "Relevant statements", 90, 70, "Statements that are not filler"),
    Metric("uncited_sources", "Uncited sources", 5, 10, "Listed sources that are never cited"),
    Metric(
        "unsupported_statements", "Unsupported statements", 10, 25, "Statements that no source fully supports"
    ),
    Metric("source_necessity", "Source necessity", 80, 60, "Sources needed to give all the support there is"),
    Metric("citation_accuracy", "Citation accuracy", 90, 50, "Citations whose source supports the statement"),
    Metric("citation_thoroughness", "Citation thoroughness", 50, 20, "Supporting sources that are cited"),
)


class Ratio(NamedTuple):
    k: int
    n: int
    upper_bound: bool = False


Score = Ratio | Literal["undefined", "unjudged"]
"""Undefined where the metric does not apply, and unjudged where it does but a judgment is missing."""


def score_answer(answer: CitedAnswer) -> dict[str, Score]:
    scores = (*_balance(answer), _relevance(answer), _uncited(answer), *_support(answer))
    return {metric.key: score for metric, score in zip(METRICS, scores, strict=True)}


def _ratio(k: int, n: int, *, complete: bool = True) -> Score:
    return Ratio(k, n) if n else "undefined" if complete else "unjudged"


def _balance(answer: CitedAnswer) -> tuple[Score, Score]:
    if not (answer.debate and answer.sentences):
        return "undefined", "undefined"
    stances = {
        each.stance if each.relevant else None for each in answer.sentences if each.relevant is not False
    }
    one_sided = not {"pro", "con"} <= stances
    if one_sided and None in stances:
        return "unjudged", "unjudged"
    if answer.confidence is None:
        return Ratio(int(one_sided), 1), "unjudged"
    return Ratio(int(one_sided), 1), Ratio(int(one_sided and answer.confidence == 5), 1)


def _relevance(answer: CitedAnswer) -> Score:
    judged = [each.relevant for each in answer.sentences if each.relevant is not None]
    if answer.relevance_assumed:
        return "unjudged"
    return _ratio(sum(judged), len(judged), complete=not answer.sentences)


def _uncited(answer: CitedAnswer) -> Score:
    if answer.source_list == "cited":
        return "undefined"
    cited = {number for statement in answer.statements for number in statement.cites}
    return _ratio(len(answer.sources) - len(cited), len(answer.sources))


def _support(answer: CitedAnswer) -> tuple[Score, Score, Score, Score]:
    """Metrics 5 to 8, over the statements that were judged against every readable source.

    A statement with any judgment missing is left out whole: keeping it only where support was found
    would flatter the answer.
    """
    readable = answer.readable
    rows = [each for each in answer.relevant if readable <= each.support.keys()]
    complete = len(rows) == sum(each.relevant is not False for each in answer.sentences)
    if not answer.sources:
        return _ratio(len(rows), len(rows), complete=complete), "undefined", "undefined", "undefined"
    if not readable or (complete and not rows):
        return "undefined", "undefined", "undefined", "undefined"
    supporters = [each.supported_by & readable for each in rows]
    right = sum(len(each.cites & found) for each, found in zip(rows, supporters, strict=True))
    citations = sum(len(each.cites & readable) + len(each.dangling) for each in rows)
    necessity: Score = "unjudged"
    if complete:
        cover = smallest_cover(supporters)
        necessity = Ratio(cover.size, len(readable), upper_bound=not cover.exact)
    return (
        _ratio(sum(not found for found in supporters), len(rows), complete=complete),
        necessity,
        _ratio(right, citations, complete=complete),
        _ratio(right, sum(map(len, supporters)), complete=complete),
    )
