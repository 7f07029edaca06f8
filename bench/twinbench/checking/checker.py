"""The base of a checker's adapter, and one way to ask any checker: a chat model, a class or a function."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import starmap
from pathlib import Path
from typing import Any, ClassVar

from twinbench.adapters.chat import Chat, ChatModel
from twinbench.adapters.functions import Function
from twinbench.adapters.loading import Found, Use, find, load
from twinbench.adapters.sharing import distribute, shared_settings
from twinbench.checking.claims import Claim
from twinbench.checking.prompt import SCHEMA, claim_prompt, statement
from twinbench.engine.adapter import Adapter
from twinbench.engine.calls import call
from twinbench.engine.jobs import Lane
from twinbench.engine.replies import Answer
from twinbench.errors import InputError
from twinbench.extraction.manifest import journal_name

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

    def lane(self, claims: Iterable[Claim], folder: Path) -> Lane[Claim]:
        return Lane(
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


def _ready(found: Found, adapter: Adapter) -> ReadyChecker:
    if not isinstance(adapter, Checker | ChatModel | Function):
        raise InputError(f"{found.spec}: this is an extractor, not a checker")
    wording = ""
    if isinstance(adapter, ChatModel):
        if adapter.settings.input != "text":
            raise InputError(f"{found.spec}: a checker reads the page as text, so leave out `input`")
        wording = claim_prompt(_PROBE)
    return ReadyChecker(found.fingerprint(adapter, wording), found.spec, adapter)
