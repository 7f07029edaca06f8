"""The base of a checker, one way to ask any checker, and the reading of its verdict."""

import re
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import starmap
from pathlib import Path
from typing import Any, ClassVar, Literal

from twinbench.adapters.adapter import Adapter
from twinbench.adapters.calls import call
from twinbench.adapters.chat import Chat, ChatModel
from twinbench.adapters.function import Function
from twinbench.adapters.loader import Plugin, Use, distribute, find, load
from twinbench.adapters.reply import Answer
from twinbench.checking.claims import Claim
from twinbench.checking.prompt import SCHEMA, claim_prompt, statement
from twinbench.engine.journal import Entry
from twinbench.engine.options import SendOptions, shared_settings
from twinbench.engine.workload import Workload
from twinbench.errors import InputError
from twinbench.files import write_json
from twinbench.runs.manifest import CHECKS, Source, StoredChecker, StoredCheckers, read_checkers
from twinbench.text.passages import is_quoted
from twinbench.text.reasoning import after_reasoning
from twinbench.text.reply_fields import read_object
from twinbench.values.placeholders import is_placeholder

# Its prompt is part of a checker's id, so that a change in our wording never mixes with old verdicts.
_PROBE = Claim("a", "b", "c", "d")
Finding = Literal["supported", "unsupported", "unchecked", "no_verdict"]
"""`unchecked` is for a value that the checker has no way to judge."""

_VERDICT_KEYS = ("verdict", "supported", "is_supported", "supports")
_EVIDENCE_KEYS = ("evidence", "quote")
_MEANINGS: dict[str, Finding] = {
    **dict.fromkeys(("supported", "yes", "true"), "supported"),
    **dict.fromkeys(("unsupported", "not supported", "no", "false"), "unsupported"),
    "unchecked": "unchecked",
}
# "No, that is the old price" is a verdict. "No idea" and "Yes, or no" are not.
_IN_PROSE = re.compile(
    rf"\W{{0,9}}(?:(?:verdict|answer)\W{{1,9}})?({'|'.join(_MEANINGS)})[*`\"']{{0,3}}"
    rf"(?:\Z|(?:[.,:;!\n]|\s[-–—])(?!\W{{0,9}}(?:or|and|but|maybe|{'|'.join(_MEANINGS)})\b))",
    re.IGNORECASE,
)
# A rejection needs no evidence, so it stands if the JSON breaks after it, as in `"evidence": null"`.
_REJECTION = re.compile(r'(?:```\w*)?\s*\{\s*"verdict"\s*:\s*"(unsupported)"\s*,\s*"evidence"\s*:')
_LONGEST_LINE = 300
_LONGEST_QUOTE = 4000


class Checker(Adapter):
    """Says whether a page supports a value."""

    kind: ClassVar[str] = "checker"
    reads_markup: ClassVar[bool] = False
    """Whether its claims come with `markup`. If so, a change to the markup alone asks it again."""

    @property
    def fitted_on(self) -> Sequence[str]:
        """The page types that it learned from. The board marks figures that come from them."""
        return ()

    def check(self, claim: Claim) -> bool | Answer | Awaitable[bool | Answer]:
        """True, False, or `{"verdict": ..., "evidence": ...}`. It may be `async`, or raise a Failure."""
        raise NotImplementedError("a checker needs a check method")


@dataclass(frozen=True)
class ReadyChecker:
    id: str
    """A digest of all that can change its verdicts."""
    spec: str
    adapter: Checker | ChatModel | Function

    @property
    def reads_markup(self) -> bool:
        return isinstance(self.adapter, Checker) and self.adapter.reads_markup

    def workload(self, claims: Iterable[Claim], folder: Path) -> Workload[Claim]:
        if not self.reads_markup:
            claims = (claim.without_markup for claim in claims)
        return Workload(
            name=self.spec,
            adapter=self.adapter,
            journal=StoredChecker.journal(folder, self.spec, self.id),
            jobs={claim.key: claim for claim in claims},
            prompt=claim_prompt if isinstance(self.adapter, ChatModel) else statement,
            send=self._send,
        )

    async def _send(self, claim: Claim) -> Answer:
        adapter = self.adapter
        if isinstance(adapter, ChatModel):
            schema = None if adapter.schema_mode == "prompt" else SCHEMA
            return await adapter.chat(Chat(claim_prompt(claim), schema))
        ask: Callable[[Claim], Any] = adapter.check if isinstance(adapter, Checker) else adapter.call
        answer: bool | Answer = await call(ask, claim)
        return {"supported": answer} if isinstance(answer, bool) else answer


def ready_checkers(uses: Sequence[Use], options: SendOptions) -> list[ReadyChecker]:
    """Each setting goes to the checkers that have it."""
    plugins = [find(use, "check") for use in uses]
    if not plugins:
        raise InputError("name a checker: --checker local, substring, or a chat model")
    dry_run = options.get("dry_run", False)
    own = distribute(shared_settings(options), [(plugin, {}) for plugin in plugins], "checker")
    loaded = [load(use, each, "check", dry_run=dry_run) for use, each in zip(uses, own, strict=True)]
    return list({each.id: each for each in starmap(_ready, loaded)}.values())


def _ready(plugin: Plugin, adapter: Adapter) -> ReadyChecker:
    if not isinstance(adapter, Checker | ChatModel | Function):
        raise InputError(f"{plugin.spec}: this is an extractor, not a checker")
    wording = ""
    if isinstance(adapter, ChatModel):
        if adapter.settings.input != "text":
            raise InputError(f"{plugin.spec}: a checker reads the page as text, so leave out `input`")
        wording = claim_prompt(_PROBE)
    return ReadyChecker(plugin.fingerprint(adapter, wording), plugin.spec, adapter)


def record_checkers(folder: Path, checkers: Sequence[ReadyChecker], source: Source) -> None:
    stored = {each.id: each for each in read_checkers(folder)}
    for checker in checkers:
        adapter, earlier = checker.adapter, stored.get(checker.id)
        stored[checker.id] = StoredChecker(
            id=checker.id,
            spec=checker.spec,
            fitted_on=list(adapter.fitted_on) if isinstance(adapter, Checker) else [],
            sources=sorted({source, *(earlier.sources if earlier else ())}),
            **StoredChecker.facts(adapter, earlier),
        )
    write_json(folder / CHECKS, StoredCheckers(checkers=list(stored.values())))


@dataclass(frozen=True)
class Verdict:
    """True only if the value is supported, so `if twinbench.verify(...)` is safe."""

    verdict: Finding
    evidence: str | None = None
    """Text that is on the page: the supporting line, or the one that a rejection rests on."""
    reason: str | None = None
    score: float | None = None
    """From 0 to 1, for a checker that gives one."""
    id: str | int | None = None
    field: str = ""
    """In a record, its path: `offers[0].price`."""
    value: str = ""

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
    real = [quote for quote in quotes if len(quote) <= _LONGEST_QUOTE and _is_on_page(quote, claim.text)]
    if finding == "supported" and real != quotes:
        return Verdict("no_verdict", reason="the evidence that it quoted is not on the page")
    in_range = isinstance(score, int | float) and 0 <= score <= 1
    return Verdict(finding, real[0] if real else None, reason, score if in_range else None)  # type: ignore[arg-type]


def page_line(quote: str, text: str) -> str:
    """The whole line that a quote comes from, as the page writes it."""
    if _is_line(quote, text):
        return quote
    lines = (line.strip() for line in text.split("\n") if len(line) <= _LONGEST_LINE)
    return next((line for line in lines if is_quoted(quote, line)), quote)


def _is_on_page(quote: str, text: str) -> bool:
    return (_is_line(quote, text) and any(map(str.isalnum, quote))) or is_quoted(quote, text)


def _is_line(quote: str, text: str) -> bool:
    return f"\n{quote}\n" in f"\n{text}\n"


def _finding(reply: str, given: dict[str, object]) -> Finding | None:
    said = [given[key] for key in _VERDICT_KEYS if key in given]
    said = said or list((read_object(reply, ["answer"]) or {}).values())
    answer = (after_reasoning(reply) or "").strip()
    if not said and "{" not in answer and (prose := _IN_PROSE.match(answer)):
        said = [prose[1]]
    if not said and answer.count('"verdict"') == 1 and (rejection := _REJECTION.match(answer)):
        said = [rejection[1]]
    meanings = {_MEANINGS.get(re.sub(r"[\s_-]+", " ", str(each)).strip(" .").lower()) for each in said}
    return meanings.pop() if len(meanings) == 1 else None


def _quotes(given: list[object]) -> list[str]:
    flat = [one for each in given for one in (each if isinstance(each, list) else [each])]
    return [str(one).strip() for one in flat if one and str(one).strip() and not is_placeholder(one)]
