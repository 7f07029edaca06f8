"""`twinbench.score_judge`: how far a judge agrees with labelled statement-source pairs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from statistics import StatisticsError, correlation
from typing import Annotated, Any, Unpack

from pydantic import BeforeValidator, Field

from twinbench.adapters.loader import Use
from twinbench.citations.answer_files import MAX_ANSWER_CHARACTERS
from twinbench.citations.answers import CitedAnswer, Source, Statement
from twinbench.citations.audit import ask_judge, open_judge, store_for
from twinbench.citations.judging import JudgeWork, Judging
from twinbench.citations.statements import split_statements
from twinbench.engine.options import SendOptions
from twinbench.errors import InputError
from twinbench.files import Record, Records, plain_key, read_records, suggestion
from twinbench.render.documents import Document
from twinbench.render.figures import NOTHING, counted, dollars, percent, with_interval
from twinbench.render.tables import Column, Section, Table
from twinbench.stats.intervals import Rate, rate

_LABELS = dict.fromkeys(("full", "supported", "true", "1"), True) | dict.fromkeys(
    ("not_full", "partial", "none", "unsupported", "false", "0"), False
)


def _is_full(label: object) -> bool:
    if label is None or plain_key(label) not in _LABELS:
        raise ValueError(f"unknown label{suggestion(plain_key(label), list(_LABELS))}")
    return _LABELS[plain_key(label)]


class _Pair(Record):
    statement: str = Field(pattern=r"\w", max_length=MAX_ANSWER_CHARACTERS)
    source_text: str = Field(pattern=r"\S")
    label: Annotated[bool, BeforeValidator(_is_full)]
    question: str = ""


class Agreement(Document):
    """A judge's record. Pairs that it gave no verdict on are counted apart."""

    def __init__(self, outcomes: Sequence[tuple[bool, bool | None]], work: JudgeWork) -> None:
        self.work = work
        self._outcomes = outcomes
        counts = Counter(outcomes)
        self.no_verdict = counts[True, None] + counts[False, None]
        self.supported_accepted = rate([(1, 1)] * counts[True, True] + [(0, 1)] * counts[True, False])
        self.unsupported_rejected = rate([(1, 1)] * counts[False, False] + [(0, 1)] * counts[False, True])
        self.balanced_accuracy, self.low, self.high = _mean_of(
            self.supported_accepted, self.unsupported_rejected
        )
        judged = [(label, verdict) for label, verdict in outcomes if verdict is not None]
        try:
            self.pearson: float | None = correlation(
                [label for label, _ in judged], [said for _, said in judged]
            )
        except StatisticsError:
            self.pearson = None

    def data(self) -> Mapping[str, Any]:
        row = {
            "judge": self.work.judge,
            "pairs": len(self._outcomes),
            "balanced_accuracy": {"value": self.balanced_accuracy, "low": self.low, "high": self.high},
            "supported_accepted": asdict(self.supported_accepted),
            "unsupported_rejected": asdict(self.unsupported_rejected),
            "pearson": self.pearson,
            "no_verdict": self.no_verdict,
            "cost_usd": self.work.cost_usd,
        }
        return {"rows": [row], "pairs": [{"label": label, "verdict": said} for label, said in self._outcomes]}

    def sections(self) -> list[Section]:
        balanced = percent(self.balanced_accuracy, 1)
        if self.low is not None and self.high is not None:
            balanced += f" ({self.low * 100:.0f}-{self.high * 100:.0f})"
        table = Table(
            [Column("Measure", "words"), Column("Value (95% interval)")],
            [
                ["Balanced accuracy", balanced],
                ["Fully supported, accepted", with_interval(self.supported_accepted)],
                ["Not fully supported, rejected", with_interval(self.unsupported_rejected)],
                ["Pearson correlation", NOTHING if self.pearson is None else f"{self.pearson:.2f}"],
                ["No verdict", f"{self.no_verdict:,}"],
                ["Cost", dollars(self.work.cost_usd)],
            ],
        )
        note = "Balanced accuracy is the mean of the two rates below it. Guessing scores 50%."
        return [
            Section(f"{self.work.judge} on {counted(len(self._outcomes), 'labelled pair')}", table, [note])
        ]


def _mean_of(first: Rate, second: Rate) -> tuple[float | None, float | None, float | None]:
    """The mean of two independent rates, with Newcombe's interval from theirs."""
    below = above = total = 0.0
    for each in (first, second):
        if each.value is None or each.low is None or each.high is None:
            return None, None, None
        total += each.value
        below += (each.value - each.low) ** 2
        above += (each.high - each.value) ** 2
    return total / 2, (total - below**0.5) / 2, (total + above**0.5) / 2


def score_judge(
    pairs: Records, judge: Use, *, passage_size: int | None = None, **options: Unpack[SendOptions]
) -> Agreement:
    """Score a judge on records of `statement`, `source_text` and `label`. It never sees the label."""
    labelled = [pair for _, pair in read_records(pairs, _Pair)]
    if not labelled:
        raise InputError(f"{pairs}: has no pairs")
    chosen = open_judge(judge, None, passage_size, options)
    answers = [_as_answer(pair) for pair in labelled]
    judging = Judging(chosen, answers, store_for(pairs, options.get("out")))
    work = ask_judge(judging, options)
    verdicts = [answer.statements[0].support.get(1) for answer in answers]
    return Agreement([(pair.label, said) for pair, said in zip(labelled, verdicts, strict=True)], work)


def _as_answer(pair: _Pair) -> CitedAnswer:
    claim = " ".join(part.claim for part in split_statements(pair.statement, []))
    statement = Statement(pair.statement, claim, relevant=True)
    return CitedAnswer("", pair.question, False, [statement], [Source("1", text=pair.source_text)])
