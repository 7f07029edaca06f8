"""An entailment model with a small learned change (LoRA), which scores the role of a value."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

from twinbench.adapters.local.loading import load_model
from twinbench.checking.local.excerpts import Excerpt
from twinbench.engine.folder import write_whole
from twinbench.files import InputModel, parse_json, read_text, validated

BASE = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
SHIPPED = Path(__file__).parent / "fitted"
WEIGHTS, CARD = "weights.safetensors", "card.json"

MOST_TOKENS = 112
Changes = dict[str, Any]
"""Two thin matrices for each changed layer, named LAYER.down and LAYER.up."""


class FitCard(InputModel):
    """What is known of a fit without loading it."""

    digest: str
    """Of the weights."""
    threshold: float
    """The least score that counts as support."""
    page_types: list[str]
    """Those that shaped the weights or the threshold."""

    @classmethod
    def read(cls, folder: Path) -> Self:
        path = folder / CARD
        return validated(cls, parse_json(read_text(path), str(path)), str(path))

    def write(self, folder: Path) -> None:
        write_whole(folder / CARD, f"{self.model_dump_json(indent=2)}\n".encode())


class RoleModel:
    def __init__(self, tokenizer: Any, network: Any) -> None:
        self._tokenizer = tokenizer
        self.network = network.requires_grad_(False)
        _shorten_reach(network.deberta.encoder)

    @classmethod
    async def load(cls) -> Self:
        return cls(*await load_model(BASE, "AutoModelForSequenceClassification"))

    def absorb(self, folder: Path) -> None:
        """Add stored changes to the weights, after which they cost no time."""
        from safetensors.torch import load_file

        changes = load_file(folder / WEIGHTS)
        for name in {name.rpartition(".")[0] for name in changes}:
            weight = self.network.get_submodule(name).weight
            weight.addmm_(changes[f"{name}.up"].to(weight), changes[f"{name}.down"].to(weight))

    def length(self, excerpt: Excerpt) -> int:
        return len(self._encode([excerpt])["input_ids"][0])

    def logits(self, excerpts: Sequence[Excerpt]) -> Any:
        """The log odds that each context entails its statement."""
        inputs = self._encode(excerpts).to(self.network.device)
        logits = self.network(**inputs).logits.float()
        return logits[:, 0] - logits[:, 1:].logsumexp(-1)

    def _encode(self, excerpts: Sequence[Excerpt]) -> Any:
        contexts, statements = (
            [text.encode(errors="replace").decode() for text in side] for side in zip(*excerpts, strict=True)
        )
        # The value's line ends the context, so it is the title that gives way.
        self._tokenizer.truncation_side = "left"
        return self._tokenizer(
            contexts,
            statements,
            truncation=True,
            max_length=MOST_TOKENS,
            padding=True,
            split_special_tokens=True,
            return_tensors="pt",
        )


def _shorten_reach(encoder: Any) -> None:
    """Drop the distances that no excerpt has. DeBERTa would project all 512 on every pass."""
    positions = encoder.rel_embeddings.weight
    middle = len(positions) // 2
    positions.data = positions.data[middle - MOST_TOKENS : middle + MOST_TOKENS]
    for layer in encoder.layer:
        layer.attention.self.pos_ebd_size = MOST_TOKENS
