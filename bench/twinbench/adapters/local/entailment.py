"""An entailment model, which says whether a text implies a statement. The checker and the judge share it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Self

from twinbench.adapters.calls import in_thread
from twinbench.adapters.local.models import TURN, load_model
from twinbench.adapters.local.revisions import model_folder
from twinbench.adapters.reply import Stop

DEBERTA = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
FLAN_T5 = "google/flan-t5-large"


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
    async def load(cls, name: str = DEBERTA, dtype: str = "auto") -> Self:
        return cls(*await load_model(name, "AutoModelForSequenceClassification", dtype=dtype))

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


class PromptedEntailment:
    """A text-to-text model that is asked the question in words. Only its first token is computed."""

    _QUESTION = (
        '{}\n\nBased on the paragraph above can we conclude that "{}"? '
        "OPTIONS: - Yes - No - It's impossible to say"
    )
    _ANSWERS = ("Yes", "No", "It")
    _MOST_TOKENS = 768

    def __init__(self, tokenizer: Any, network: Any) -> None:
        # The question ends the prompt, so it is the text that gives way.
        tokenizer.truncation_side = "left"
        self._answers = [tokenizer.encode(word, add_special_tokens=False)[0] for word in self._ANSWERS]
        self._tokenizer, self._network = tokenizer, network

    def logits(self, pairs: Sequence[tuple[str, str]]) -> Any:
        """The log odds that each text entails its statement."""
        prompts = [self._QUESTION.format(*pair).encode(errors="replace").decode() for pair in pairs]
        tokens = self._tokenizer(
            prompts,
            truncation=True,
            max_length=self._MOST_TOKENS,
            padding=True,
            split_special_tokens=True,
            return_tensors="pt",
        ).to(self._network.device)
        start = tokens["input_ids"].new_full((len(prompts), 1), self._network.config.decoder_start_token_id)
        logits = self._network(**tokens, decoder_input_ids=start).logits[:, 0, self._answers].float()
        return logits[:, 0] - logits[:, 1:].logsumexp(-1)


async def load_entailment(name: str, dtype: str = "auto") -> EntailmentModel | PromptedEntailment:
    """Whichever of the two kinds the model is."""
    if await in_thread(lambda: _writes_text(name)):
        return PromptedEntailment(*await load_model(name, "AutoModelForSeq2SeqLM", dtype=dtype))
    return await EntailmentModel.load(name, dtype)


def _writes_text(name: str) -> bool:
    # Loading it will say what is wrong with a model that cannot be read.
    with TURN, suppress(OSError, ValueError):
        from transformers import AutoConfig

        config = AutoConfig.from_pretrained(model_folder(name) or name, trust_remote_code=False)
        return any(each.endswith("ConditionalGeneration") for each in config.architectures or ())
    return False
