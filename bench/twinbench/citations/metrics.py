"""DeepTRACE's eight metrics: for one answer, and as a system's means with their bands."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import NormalDist, fmean
from typing import Literal, NamedTuple

from twinbench.citations.answers import CitedAnswer, page_address
from twinbench.citations.cover import smallest_cover
from twinbench.render.figures import NOTHING, counted, percent

Band = Literal["acceptable", "borderline", "problematic"]
_Z = NormalDist().inv_cdf(0.975)
_CAVEATS = {
    "answers_without_citations": "Answers with no citation, left out of citation accuracy",
    "answers_with_unread_citations": "Answers with sources but no citation that was recognised, left out of "
    "uncited sources, citation accuracy and thoroughness",
    "dangling_citations": "Citations of no listed source, counted as inaccurate",
    "repeated_sources": "Sources that repeat a listed URL, counted as separate",
    "unreadable_sources": "Unreadable sources, left out wherever their text is needed",
    "statements_citing_unreadable": "Statements that cite an unreadable source, and so may look unsupported",
    "unjudged_statements": "Statements with a judgment missing or unreadable, left out wherever it is needed",
}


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
    if answer.source_list == "cited" or answer.citations_unread:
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
    if not answer.sources and not answer.citations_unread:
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
    unsupported = _ratio(sum(not found for found in supporters), len(rows), complete=complete)
    if answer.citations_unread:
        return unsupported, necessity, "undefined", "undefined"
    return (
        unsupported,
        necessity,
        _ratio(right, citations, complete=complete),
        _ratio(right, sum(map(len, supporters)), complete=complete),
    )


class Scored(NamedTuple):
    answer: CitedAnswer
    scores: Mapping[str, Score]


@dataclass(frozen=True)
class Figure:
    value: float | None
    """The unweighted mean over the `n` answers that have a value."""
    n: int
    low: float | None
    high: float | None
    band: Band | None
    numerator: int
    denominator: int
    """Summed over the answers, for a micro average."""
    unjudged: int
    """Answers left out for want of a judgment."""
    upper_bound: bool


@dataclass(frozen=True)
class Scorecard:
    system: str
    figures: Mapping[str, Figure]
    answers: int
    debate_answers: int
    mean_sources: float
    mean_statements: float
    source_list: Sequence[str]
    counts: Mapping[str, int]
    """What a reader should know before trusting the figures."""


def scorecards(scored: Sequence[Scored]) -> list[Scorecard]:
    by_system: dict[str, list[Scored]] = {}
    for each in scored:
        by_system.setdefault(each.answer.system, []).append(each)
    return [_scorecard(system, group) for system, group in by_system.items()]


def mean_interval(values: Sequence[float]) -> tuple[float, float]:
    """A 95% interval for a mean of fractions: Agresti and Coull's, which adds two 0s and two 1s.

    Unlike a t interval or a bootstrap, it does not shrink to a point when a few answers happen to agree.
    """
    padded = [*values, 0, 0, 1, 1]
    centre, mean = fmean(padded), fmean(values)
    half = _Z * math.sqrt(fmean((value - centre) ** 2 for value in padded) / len(padded))
    return max(0.0, min(centre - half, mean)), min(1.0, max(centre + half, mean))


def _scorecard(system: str, group: Sequence[Scored]) -> Scorecard:
    answers = [each.answer for each in group]
    counts: Counter[str] = Counter()
    for answer in answers:
        counts.update(_counts(answer))
    return Scorecard(
        system,
        {metric.key: _figure(metric, [each.scores[metric.key] for each in group]) for metric in METRICS},
        answers=len(answers),
        debate_answers=sum(answer.debate for answer in answers),
        mean_sources=fmean(len(answer.sources) for answer in answers),
        mean_statements=fmean(len(answer.sentences) for answer in answers),
        source_list=sorted({answer.source_list for answer in answers}),
        counts=dict(counts),
    )


def _figure(metric: Metric, scores: Sequence[Score]) -> Figure:
    ratios = [score for score in scores if isinstance(score, Ratio)]
    unjudged = scores.count("unjudged")
    if not ratios:
        return Figure(None, 0, None, None, None, 0, 0, unjudged, False)
    # Exact, so that a mean on the edge of a band falls on the right side of it.
    mean = sum(Fraction(ratio.k, ratio.n) for ratio in ratios) / Fraction(len(ratios))
    return Figure(
        float(mean),
        len(ratios),
        *mean_interval([ratio.k / ratio.n for ratio in ratios]),
        metric.band(mean),
        sum(ratio.k for ratio in ratios),
        sum(ratio.n for ratio in ratios),
        unjudged,
        any(ratio.upper_bound for ratio in ratios),
    )


def _counts(answer: CitedAnswer) -> dict[str, int]:
    readable = answer.readable
    pages = [page_address(source.url) for source in answer.sources if source.url]
    cites = any(each.cites or each.dangling for each in answer.statements)
    return {
        "answers_without_citations": int(not cites and not answer.citations_unread),
        "answers_with_unread_citations": int(answer.citations_unread),
        "dangling_citations": sum(len(each.dangling) for each in answer.statements),
        "repeated_sources": len(pages) - len(set(pages)),
        "unreadable_sources": len(answer.sources) - len(readable),
        "statements_citing_unreadable": sum(not each.cites <= readable for each in answer.relevant),
        "unjudged_statements": sum(
            each.relevant is None or (each.relevant and not readable <= each.support.keys())
            for each in answer.sentences
        ),
    }


def summary(card: Scorecard) -> str:
    return (
        f"{counted(card.answers, 'answer')} ({card.debate_answers:,} debate), with a mean of "
        f"{card.mean_sources:.1f} sources and {card.mean_statements:.1f} statements"
    )


def caveats(card: Scorecard) -> list[str]:
    notes = [f"{_CAVEATS[key]}: {count:,}." for key, count in card.counts.items() if count]
    if "retrieved" in card.source_list:
        notes.append("Its lists hold every search result, so more sources look uncited and unnecessary.")
    if "cited" in card.source_list:
        notes.append("Where only the cited pages are known, uncited sources cannot be counted.")
    if any(figure.upper_bound for figure in card.figures.values()):
        notes.append("Source necessity is an upper bound: the solver reached its time limit.")
    return notes


def shown(figure: Figure) -> tuple[str, str]:
    """A figure's mean and its interval, in words."""
    if figure.low is None or figure.high is None:
        return "not measured" if figure.unjudged else "undefined", NOTHING
    return "≤" * figure.upper_bound + percent(
        figure.value, 1
    ), f"{figure.low * 100:.0f}-{figure.high * 100:.0f}"
