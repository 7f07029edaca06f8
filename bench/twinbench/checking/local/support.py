"""Finds a value on a page, and scores whether the text around it gives it the claimed role."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Self

from twinbench.adapters.local.batching import Batcher
from twinbench.adapters.local.device import on_device
from twinbench.checking.claims import Claim
from twinbench.checking.local.excerpts import Excerpt, excerpt
from twinbench.checking.local.model import SHIPPED, FitCard, RoleModel
from twinbench.values.placeholders import is_placeholder

_MOST_EXCERPTS = 6
_BATCH = 8


@dataclass(frozen=True)
class Support:
    score: float
    """From 0 to 1."""
    line: str | None = None
    """None if the page does not show the value."""


class RoleReader:
    # Kept for the life of the process, so that only the first of many `verify` calls loads the model.
    _last: ClassVar[dict[str, RoleModel]] = {}

    def __init__(self, model: RoleModel) -> None:
        self._batcher: Batcher[Excerpt, float] = Batcher(
            lambda excerpts: model.logits(excerpts).sigmoid().tolist(), _BATCH
        )

    @staticmethod
    def card(folder: Path | None) -> FitCard:
        """Of the fit in `folder`, or else the one that ships."""
        return FitCard.read(folder or SHIPPED)

    @classmethod
    async def load(cls, folder: Path | None) -> Self:
        digest = cls.card(folder).digest
        model = cls._last.get(digest)
        if model is None:
            model = await RoleModel.load()
            await on_device(lambda: model.absorb(folder or SHIPPED))
            cls._last = {digest: model}
        return cls(model)

    async def support(self, claim: Claim, enough: float = 1) -> Support:
        """The best-scoring mention. Reading stops at the first that scores `enough`."""
        lines: dict[Excerpt, str] = {}
        for mention in [] if is_placeholder(claim.value) else claim.mentions:
            lines.setdefault(excerpt(claim.text, mention, claim.subject), claim.line(mention))
            if len(lines) == _MOST_EXCERPTS:
                break
        best = Support(0)
        for read, line in lines.items():
            # Rounded, since the last digits vary with the batch.
            score = round(await self._batcher.submit(read), 3)
            if best.line is None or score > best.score:
                best = Support(score, line)
            if score >= enough:
                break
        return best
