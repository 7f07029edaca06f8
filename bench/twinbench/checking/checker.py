"""The base of a checker's adapter, and one way to ask any checker: a chat model, a class or a function."""

import json
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import starmap
from pathlib import Path
from typing import Any, ClassVar, Literal

from twinbench.adapters.adapter import Adapter
from twinbench.adapters.calling import call
from twinbench.adapters.chat import Chat, ChatModel
from twinbench.adapters.function import Function
from twinbench.adapters.loader import Plugin, Use, find, load
from twinbench.adapters.prices import Price
from twinbench.adapters.redaction import Redactor
from twinbench.adapters.reply import Answer
from twinbench.adapters.shared_settings import distribute, shared_settings
from twinbench.checking.claims import Claim
from twinbench.checking.prompt import SCHEMA, claim_prompt, statement
from twinbench.engine.folder import write_whole
from twinbench.engine.journal import Entry, read_journal
from twinbench.engine.workload import Workload
from twinbench.errors import InputError
from twinbench.files import parse_json, read_text, validated
from twinbench.runs.manifest import Stored, journal_name

# Its prompt is part of a checker's id, so that a change in our wording never mixes with old verdicts.
_PROBE = Claim("a", "b", "c", "d")


class Checker(Adapter):
    """Says whether a page supports a value."""

    kind: ClassVar[str] = "checker"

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

    def workload(self, claims: Iterable[Claim], folder: Path) -> Workload[Claim]:
        return Workload(
            name=self.spec,
            adapter=self.adapter,
            journal=journal_path(folder, self.spec, self.id),
            jobs={claim.key: claim for claim in claims},
            prompt=claim_prompt if isinstance(self.adapter, ChatModel) else statement,
            send=self._send,
        )

    async def _send(self, claim: Claim) -> Answer:
        adapter = self.adapter
        if isinstance(adapter, ChatModel):
            schema = None if adapter.schema_mode == "prompt" else SCHEMA
            return await adapter.chat(Chat(claim_prompt(claim), schema))
        ask: Callable[[Claim], Any] = adapter.check if isinstance(adapter, Checker) else adapter.extract
        answer: bool | Answer = await call(ask, claim)
        return {"supported": answer} if isinstance(answer, bool) else answer


def journal_path(folder: Path, spec: str, digest: str) -> Path:
    return folder / "checks" / journal_name(spec, digest)


def ready_checkers(
    uses: Sequence[Use],
    settings: Mapping[str, Any] | None,
    base_url: str | None,
    api_key_env: str | None,
    dry_run: bool = False,
) -> list[ReadyChecker]:
    """Each setting goes to the checkers that have it."""
    founds = [find(use, "check") for use in uses]
    if not founds:
        raise InputError("name a checker: --checker local, substring, or a chat model")
    shared = shared_settings(settings, base_url, api_key_env)
    own = distribute(shared, [(found, {}) for found in founds], "checker")
    loaded = [load(use, each, "check", dry_run=dry_run) for use, each in zip(uses, own, strict=True)]
    return list({each.id: each for each in starmap(_ready, loaded)}.values())


def _ready(found: Plugin, adapter: Adapter) -> ReadyChecker:
    if not isinstance(adapter, Checker | ChatModel | Function):
        raise InputError(f"{found.spec}: this is an extractor, not a checker")
    wording = ""
    if isinstance(adapter, ChatModel):
        if adapter.settings.input != "text":
            raise InputError(f"{found.spec}: a checker reads the page as text, so leave out `input`")
        wording = claim_prompt(_PROBE)
    return ReadyChecker(found.fingerprint(adapter, wording), found.spec, adapter)


CHECKS = "checks.json"

Source = Literal["replies", "suite"]
"""Where the checked values came from: extractors' replies, or the suite's own truths and decoys."""


class StoredChecker(Stored):
    id: str
    spec: str
    settings: dict[str, Any]
    price: Price | None
    fitted_on: list[str]
    sources: list[Source]

    def entries(self, folder: Path) -> dict[str, Entry]:
        return read_journal(journal_path(folder, self.spec, self.id), self.price)


class _Checks(Stored):
    checkers: list[StoredChecker]


def read_checkers(folder: Path) -> list[StoredChecker]:
    path = folder / CHECKS
    if not path.exists():
        return []
    return validated(_Checks, parse_json(read_text(path), str(path)), str(path)).checkers


def record_checkers(folder: Path, checkers: Sequence[ReadyChecker], source: Source) -> None:
    stored = {each.id: each for each in read_checkers(folder)}
    for checker in checkers:
        adapter, earlier = checker.adapter, stored.get(checker.id)
        stored[checker.id] = StoredChecker(
            id=checker.id,
            spec=checker.spec,
            settings=Redactor(adapter.secrets)(adapter.settings.model_dump(mode="json", by_alias=True)),
            price=adapter.settings.price or (earlier.price if earlier else None),
            fitted_on=list(adapter.fitted_on) if isinstance(adapter, Checker) else [],
            sources=sorted({source, *(earlier.sources if earlier else ())}),
        )
    data = _Checks(checkers=list(stored.values())).model_dump(mode="json")
    write_whole(folder / CHECKS, f"{json.dumps(data, indent=2)}\n".encode())
