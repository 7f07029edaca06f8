"""Finds a value on a page, and scores its role with an entailment model that has a small learned change."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Self

from twinbench.adapters.local.batching import Batcher
from twinbench.adapters.local.entailment import EntailmentModel
from twinbench.adapters.local.models import load_model, on_device
from twinbench.checking.claims import Claim, line_span
from twinbench.files import InputModel, read_json
from twinbench.values.mentions import Mention
from twinbench.values.placeholders import is_placeholder

_REACH = 110
_LOOK_BACK = 1200
_HEADING_LINES = 6
_TITLE_WORDS, _NEIGHBOUR_WORDS, _VALUE_WORDS = 6, 8, 14
_CELL = " | "
_HEADING = re.compile(r"(?:[^\s\d|:]+ ){0,5}[^\s\d|:]*[^\s\d|:.!,”\"]:?")
BASE_MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
BASE_REVISION = "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
"""A fit is a change to exactly these weights."""
SHIPPED = Path(__file__).parent / "fitted"
WEIGHTS, CARD = "weights.safetensors", "card.json"

MOST_TOKENS = 112
Changes = dict[str, Any]
"""Two thin matrices for each changed layer, named LAYER.down and LAYER.up."""
_MOST_EXCERPTS = 6
_BATCH = 8


class Excerpt(NamedTuple):
    context: str
    statement: str


def excerpt(text: str, mention: Mention, subject: str) -> Excerpt:
    """The statement uses the page's own spelling, so the model judges only the value's role."""
    start, end = line_span(text, mention, _REACH)
    above = _lines(text[max(start - _LOOK_BACK, 0) : start])
    own = " ".join(text[start:end].split())
    title = _lines(text[: min(start, _REACH)])[:1]
    if title and start <= _LOOK_BACK:
        del above[0]
    parts = [_start_of(line, _TITLE_WORDS) for line in title]
    parts += [line for line in above[-_HEADING_LINES:-1] if _HEADING.fullmatch(line)][-2:]
    if row := _labelled_row(own, above):
        parts.append(row)
    else:
        parts += [*(_start_of(line, _NEIGHBOUR_WORDS) for line in above[-1:]), own]
    # A value alone on its line may have its label underneath.
    if own == mention.text:
        parts += [line for line in _lines(text[end : end + _REACH])[:1] if _HEADING.fullmatch(line)]
    context = " ".join(map(_sentence, parts))
    value = _start_of(mention.text, _VALUE_WORDS)
    return Excerpt(context, f"{subject} {value}." if subject.endswith("?") else f"{subject} is {value}.")


def _lines(text: str) -> list[str]:
    return [" ".join(line.split()) for line in text.split("\n") if line.strip()]


def _start_of(line: str, words: int) -> str:
    return " ".join(line.split()[:words])


def _labelled_row(row: str, above: list[str]) -> str | None:
    """A row of a wide table, with its column's header before each cell."""
    cells, headers = row.split(_CELL), None
    for line in reversed(above):
        if line.count(_CELL) + 1 != len(cells):
            break
        headers = line.split(_CELL)
    if len(cells) < 3 or not headers:
        return None
    return ", ".join(f"{header}: {cell}" for header, cell in zip(headers, cells, strict=True))


def _sentence(line: str) -> str:
    line = line.replace(_CELL, ": ") if line.count(_CELL) == 1 else line
    return line if line.endswith((".", "!", "?", ":")) else f"{line}."


class FitCard(InputModel):
    """What is known of a fit without loading it."""

    digest: str
    """Of the weights."""
    threshold: float
    """The least score that counts as support."""
    page_types: list[str]
    """Those that shaped the weights or the threshold."""


class RoleModel(EntailmentModel):
    most_tokens = MOST_TOKENS

    def __init__(self, tokenizer: Any, network: Any) -> None:
        super().__init__(tokenizer, network)
        # The value's line ends the context, so it is the title that gives way.
        tokenizer.truncation_side = "left"
        _shorten_reach(network.deberta.encoder)

    @classmethod
    async def base(cls, dtype: str = "float32") -> Self:
        """The model before any change."""
        task = "AutoModelForSequenceClassification"
        return cls(*await load_model(BASE_MODEL, task, dtype=dtype, revision=BASE_REVISION))

    def absorb(self, folder: Path) -> None:
        """Add stored changes to the weights, after which they cost no time."""
        from safetensors.torch import load_file

        changes = load_file(folder / WEIGHTS)
        for name in {name.rpartition(".")[0] for name in changes}:
            weight = self.network.get_submodule(name).weight
            change = changes[f"{name}.up"].float() @ changes[f"{name}.down"].float()
            weight += change.to(weight.device)

    def length(self, excerpt: Excerpt) -> int:
        return len(self.encode([excerpt])["input_ids"][0])


def _shorten_reach(encoder: Any) -> None:
    """Drop the distances that no excerpt has. DeBERTa would project all 512 on every pass."""
    positions = encoder.rel_embeddings.weight
    middle = len(positions) // 2
    positions.data = positions.data[middle - MOST_TOKENS : middle + MOST_TOKENS]
    for layer in encoder.layer:
        layer.attention.self.pos_ebd_size = MOST_TOKENS


@dataclass(frozen=True)
class Support:
    score: float
    """From 0 to 1."""
    line: str | None = None
    """None if the page does not show the value."""


class RoleReader:
    # Kept for the life of the process, so that only the first of many `verify` calls loads the model.
    _last: ClassVar[dict[tuple[str, str], RoleModel]] = {}
    base: ClassVar = {"model": BASE_MODEL, "revision": BASE_REVISION}

    def __init__(self, model: RoleModel) -> None:
        self._batcher: Batcher[Excerpt, float] = Batcher(
            lambda excerpts: model.logits(excerpts).sigmoid().tolist(), _BATCH
        )

    @staticmethod
    def card(folder: Path | None) -> FitCard:
        """Of the fit in `folder`, or else the one that ships."""
        return read_json((folder or SHIPPED) / CARD, FitCard)

    @classmethod
    async def load(cls, folder: Path | None, dtype: str = "auto") -> Self:
        key = cls.card(folder).digest, dtype
        model = cls._last.get(key)
        if model is None:
            model = await RoleModel.base(dtype)
            await on_device(lambda: model.absorb(folder or SHIPPED))
            cls._last = {key: model}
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
