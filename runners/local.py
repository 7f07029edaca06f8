"""A free, offline checker: finds the value, then judges its role from its wording and its place."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import pydantic

from twinbench import Checker, Claim, FitCard, Lacking, NumberFormat, RoleReader, Settings, fastest_format

REVISION = 3


class LocalSettings(Settings):
    timeout: pydantic.PositiveFloat | None = None
    dtype: NumberFormat = "auto"
    threshold: float | None = pydantic.Field(None, gt=0, lt=1)
    """The least score that counts as support. Raise it to catch more and reject more."""
    fitted: Path | None = None
    """A folder written by `twinbench fit`, to use instead of the fit that ships."""


class Local(Checker):
    settings: LocalSettings

    requires = ("torch", "transformers")
    free = True
    reads_markup = True
    default_concurrency = 16

    @cached_property
    def _card(self) -> FitCard:
        return RoleReader.card(self.settings.fitted)

    @property
    def _threshold(self) -> float:
        return self.settings.threshold or self._card.threshold

    @property
    def fitted_on(self) -> Sequence[str]:
        return self._card.page_types

    def settled(self) -> dict[str, Any]:
        dtype = self.settings.dtype
        return {
            **RoleReader.base,
            "dtype": fastest_format() if dtype == "auto" and not self.problem() else dtype,
        }

    def identity(self) -> dict[str, Any]:
        card = self._card
        return {"weights": card.digest, "cues": card.cues, "threshold": self._threshold, **self.settled()}

    def problem(self) -> str | None:
        problem = super().problem()
        return problem and Lacking(f"{problem}; or give --checker substring, or a chat model")

    async def open(self) -> None:
        self._reader = await RoleReader.load(self.settings.fitted, self.settings.dtype)

    async def check(self, claim: Claim) -> dict[str, Any]:
        support = await self._reader.support(claim)
        found = {"evidence": support.line, "score": support.score}
        if support.score >= self._threshold:
            reason = "the page's structured data gives it" if support.is_stated else None
            return {"verdict": "supported", "reason": reason} | found
        if support.unchecked:
            return {"verdict": "unchecked", "reason": support.unchecked}
        return {"verdict": "unsupported", "reason": f"the page {support.objection}"} | found
