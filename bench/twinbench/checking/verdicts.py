"""Reads a checker's stored reply. Nothing counts as evidence unless the page has it."""

import re
from dataclasses import dataclass
from typing import Literal

from twinbench.checking.claims import Claim
from twinbench.engine.journal import Entry
from twinbench.text.answers import read_object
from twinbench.text.quotes import is_quoted
from twinbench.values.placeholders import is_placeholder

Finding = Literal["supported", "unsupported", "no_verdict"]

_VERDICT_KEYS = ("verdict", "supported", "is_supported", "supports")
_EVIDENCE_KEYS = ("evidence", "quote")
_MEANINGS: dict[str, Finding] = {
    **dict.fromkeys(("supported", "yes", "true"), "supported"),
    **dict.fromkeys(("unsupported", "not supported", "no", "false"), "unsupported"),
}
# "No, that is the old price" is a verdict. "No idea" and "Yes, or no" are not.
_IN_PROSE = re.compile(
    rf"\W{{0,9}}(?:(?:verdict|answer)\W{{1,9}})?({'|'.join(_MEANINGS)})[*`\"']{{0,3}}"
    rf"(?:\Z|(?:[.,:;!\n]|\s[-–—])(?!\W{{0,9}}(?:or|and|but|maybe|{'|'.join(_MEANINGS)})\b))",
    re.IGNORECASE,
)
_LONGEST_LINE = 300
_LONGEST_QUOTE = 4000


@dataclass(frozen=True)
class Verdict:
    """True only if the value is supported, so `if twinbench.verify(...)` is safe."""

    verdict: Finding
    evidence: str | None = None
    """Text that is on the page: the supporting line, or the one that a rejection rests on."""
    reason: str | None = None
    score: float | None = None
    """From 0 to 1, for a checker that gives one."""

    def __bool__(self) -> bool:
        return self.verdict == "supported"


def read_verdict(entry: Entry | None, claim: Claim) -> Verdict:
    if entry is None or entry.reply is None:
        return Verdict("no_verdict", reason=f"no reply: {entry.error}" if entry else "no reply: never sent")
    reply = entry.reply.text
    given = read_object(reply, (*_VERDICT_KEYS, *_EVIDENCE_KEYS, "reason", "score")) or {}
    finding = _finding(reply, given)
    reason, score = given.get("reason"), given.get("score")
    reason = reason if isinstance(reason, str) else None
    if finding is None:
        return Verdict("no_verdict", reason=reason or "the reply has no clear verdict")
    quotes = _quotes([given.get(key) for key in _EVIDENCE_KEYS])
    real = [quote for quote in quotes if len(quote) <= _LONGEST_QUOTE and is_quoted(quote, claim.text)]
    if finding == "supported" and real != quotes:
        return Verdict("no_verdict", reason="the evidence that it quoted is not on the page")
    in_range = isinstance(score, int | float) and 0 <= score <= 1
    return Verdict(finding, real[0] if real else None, reason, score if in_range else None)  # type: ignore[arg-type]


def page_line(quote: str, text: str) -> str:
    """The whole line that a quote comes from, as the page writes it."""
    lines = [line.strip() for line in text.split("\n") if len(line) <= _LONGEST_LINE]
    if quote in lines:
        return quote
    return next((line for line in lines if is_quoted(quote, line)), quote)


def _finding(reply: str, given: dict[str, object]) -> Finding | None:
    said = [given[key] for key in _VERDICT_KEYS if key in given]
    said = said or list((read_object(reply, ["answer"]) or {}).values())
    if not said and "{" not in reply and (prose := _IN_PROSE.match(reply.rpartition("</think>")[2].strip())):
        said = [prose[1]]
    meanings = {_MEANINGS.get(re.sub(r"[\s_-]+", " ", str(each)).strip(" .").lower()) for each in said}
    return meanings.pop() if len(meanings) == 1 else None


def _quotes(given: list[object]) -> list[str]:
    flat = [one for each in given for one in (each if isinstance(each, list) else [each])]
    return [str(one).strip() for one in flat if one and str(one).strip() and not is_placeholder(one)]
