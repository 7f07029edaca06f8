"""A system's figures: each metric's mean over its answers."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import NormalDist, fmean
from typing import NamedTuple

from twinbench.citations.answers import CitedAnswer, page_address
from twinbench.citations.metrics import METRICS, Band, Metric, Ratio, Score

_Z = NormalDist().inv_cdf(0.975)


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
    return {
        "answers_without_citations": int(not any(each.cites or each.dangling for each in answer.statements)),
        "dangling_citations": sum(len(each.dangling) for each in answer.statements),
        "repeated_sources": len(pages) - len(set(pages)),
        "unreadable_sources": len(answer.sources) - len(readable),
        "statements_citing_unreadable": sum(not each.cites <= readable for each in answer.relevant),
        "unjudged_statements": sum(
            each.relevant is None or (each.relevant and not readable <= each.support.keys())
            for each in answer.sentences
        ),
    }
