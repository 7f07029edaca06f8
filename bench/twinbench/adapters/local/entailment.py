"""An entailment model, which says whether a text implies a statement. The checker and the judge share it."""

from collections.abc import Sequence
from typing import Any, Self

from twinbench.adapters.local.models import load_model
from twinbench.adapters.reply import Stop

DEBERTA = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"


class EntailmentModel:
    most_tokens = 512

    def __init__(self, tokenizer: Any, network: Any) -> None:
        labels = [label.lower() for _, label in sorted(network.config.id2label.items())]
        if "entailment" not in labels:
            raise Stop(
                f"{network.name_or_path} is not an entailment model: its labels are {', '.join(labels)}"
            )
        self._entails = labels.index("entailment")
        self._others = [index for index in range(len(labels)) if index != self._entails]
        self.tokenizer = tokenizer
        self.network = network.requires_grad_(False)

    @classmethod
    async def load(cls, name: str = DEBERTA) -> Self:
        return cls(*await load_model(name, "AutoModelForSequenceClassification"))

    def logits(self, pairs: Sequence[tuple[str, str]]) -> Any:
        """The log odds that each text entails its statement."""
        logits = self.network(**self.encode(pairs).to(self.network.device)).logits.float()
        return logits[:, self._entails] - logits[:, self._others].logsumexp(-1)

    def encode(self, pairs: Sequence[tuple[str, str]]) -> Any:
        texts, statements = (
            [text.encode(errors="replace").decode() for text in side] for side in zip(*pairs, strict=True)
        )
        return self.tokenizer(
            texts,
            statements,
            truncation=True,
            max_length=self.most_tokens,
            padding=True,
            split_special_tokens=True,
            return_tensors="pt",
        )
