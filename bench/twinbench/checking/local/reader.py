"""Scores a claim: the entailment model reads its likeliest mentions, and the page's cues are weighed in."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, NamedTuple, Self

import numpy as np
from cachetools import LRUCache

from twinbench.adapters.local.batching import Batcher
from twinbench.adapters.local.models import on_device
from twinbench.checking.claims import Claim
from twinbench.checking.local.cues import STARTING_WEIGHTS, Sighting, weighed
from twinbench.checking.local.excerpts import Excerpt, excerpt
from twinbench.checking.local.model import BASE_MODEL, BASE_REVISION, CARD, SHIPPED, RoleModel
from twinbench.checking.local.survey import Survey
from twinbench.files import InputModel, read_json

_BATCH = 8
_SUREST = 4
"""Log odds. No tuning label was surer, so more says nothing."""
_OBJECTIONS = {
    "struck": "shows it struck out",
    "card": "shows it on another item's card",
    "after_other_items_heading": "shows it among other items",
    "basket": "shows it in the shopping basket",
    "not_heading": "has another name as its heading",
    "in_row_without_fellow": "shows it in another item's row",
    "price_former": "shows it as a former price",
    "price_undercut": "shows a lower price beside it",
    "price_other_charge": "shows it as a charge or a saving",
    "price_added": "shows it as a charge or a saving",
    "menu": "shows it in a menu",
    "comments": "shows it among comments or reviews",
    "banner": "shows it in a banner",
    "stated_otherwise": "gives another value in its structured data",
}


class FitCard(InputModel):
    """What is known of a fit without loading it."""

    digest: str
    """Of the entailment model's change."""
    threshold: float
    """The least score that counts as support."""
    page_types: list[str]
    """Those that shaped the weights or the threshold."""
    cues: dict[str, float] = STARTING_WEIGHTS
    """The weight of each."""


class Reading(NamedTuple):
    own: list[Sighting]
    rivals: list[Sighting]

    def score(self, weights: Mapping[str, float]) -> float:
        """The chance of the value's best mention, against the best rival's and against there being none."""
        if not self.own:
            return 0
        own, rival = (max((weighed(each.cues, weights) for each in side), default=-np.inf) for side in self)
        # Rounded, since the last digits vary with the batch.
        return round(float(np.exp(own - np.logaddexp.reduce([0, own, rival]))), 3)


@dataclass(frozen=True)
class Support:
    score: float
    """From 0 to 1."""
    line: str | None = None
    """None if the page does not show the value."""
    is_stated: bool = False
    """The page's structured data gives it."""
    objection: str | None = None
    """What speaks most against it, to follow "the page"."""
    unchecked: str | None = None
    """Why it cannot be judged, if so."""


class RoleReader:
    # Kept for the life of the process, so that only the first of many `verify` calls loads the model.
    _last: ClassVar[dict[tuple[str, str], RoleModel]] = {}
    base: ClassVar = {"model": BASE_MODEL, "revision": BASE_REVISION}

    def __init__(self, model: RoleModel, weights: Mapping[str, float] = STARTING_WEIGHTS) -> None:
        self._weights = weights
        self._batcher: Batcher[Excerpt, float] = Batcher(lambda read: model.logits(read).tolist(), _BATCH)
        self._recent: LRUCache[Excerpt, asyncio.Task[float]] = LRUCache(4096)

    @staticmethod
    def card(folder: Path | None) -> FitCard:
        """Of the fit in `folder`, or else the one that ships."""
        return read_json((folder or SHIPPED) / CARD, FitCard)

    @classmethod
    async def load(cls, folder: Path | None, dtype: str = "auto") -> Self:
        card = cls.card(folder)
        model = cls._last.get((card.digest, dtype))
        if model is None:
            model = await RoleModel.base(dtype)
            await on_device(lambda: model.absorb(folder or SHIPPED))
            cls._last = {(card.digest, dtype): model}
        return cls(model, card.cues)

    async def support(self, claim: Claim) -> Support:
        reading = await self.read(claim)
        if not reading.own:
            return Support(0, objection="does not give this value", unchecked=Survey(claim).why_unchecked())
        best = max(reading.own, key=self._weight)
        shown = max((each for each in reading.own if each.mention), key=self._weight, default=best)
        objection = next((words for cue, words in _OBJECTIONS.items() if cue in shown.cues), None)
        rival = max(reading.rivals, key=self._weight, default=best)
        if not objection and rival.mention and self._weight(rival) > max(self._weight(best), 0):
            objection = f"has a value that fits better: {rival.mention.text}"
        return Support(
            reading.score(self._weights),
            # A mention that scores badly is no evidence of what the structured data supports.
            claim.line(shown.mention) if shown.mention and self._is_telling(shown, best) else None,
            "stated" in best.cues,
            objection or "does not seem to give it for this field",
        )

    async def read(self, claim: Claim) -> Reading:
        survey = Survey(claim)
        own = survey.own()
        sightings = [*own, *(survey.rivals() if own else ())]
        await asyncio.gather(*(self._entail(claim, each, survey.entailment_cue(each)) for each in sightings))
        return Reading(own, sightings[len(own) :])

    async def _entail(self, claim: Claim, sighting: Sighting, cue: str | None) -> None:
        if cue and sighting.mention:
            odds = await self._odds(excerpt(claim.text, sighting.mention, claim.subject))
            sighting.cues[cue] = max(-_SUREST, min(odds, _SUREST))

    async def _odds(self, read: Excerpt) -> float:
        """One claim's value is the next one's rival, so each excerpt is read once."""
        task = self._recent.get(read)
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            task = self._recent[read] = asyncio.create_task(self._batcher.submit(read))
        return await asyncio.shield(task)

    def _weight(self, sighting: Sighting) -> float:
        return weighed(sighting.cues, self._weights)

    def _is_telling(self, shown: Sighting, best: Sighting) -> bool:
        return shown is best or self._weight(shown) > 0
