"""The entailment model that scores a value's role, with its small learned change."""

from pathlib import Path
from typing import Any, Self

from twinbench.adapters.local.entailment import EntailmentModel
from twinbench.adapters.local.models import load_model
from twinbench.checking.local.excerpts import Excerpt

BASE_MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
BASE_REVISION = "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
"""A fit is a change to exactly these weights."""
SHIPPED = Path(__file__).parent / "fitted"
WEIGHTS, CARD = "weights.safetensors", "card.json"

MOST_TOKENS = 112
Changes = dict[str, Any]
"""Two thin matrices for each changed layer, named LAYER.down and LAYER.up."""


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
