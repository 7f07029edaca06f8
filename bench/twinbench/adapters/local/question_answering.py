"""An extractive question-answering model, which points at a span of the text or at nothing."""

from typing import Any, NamedTuple, Self

from twinbench.adapters.local.models import context_length, load_model, on_device
from twinbench.adapters.reply import Failure

_WINDOW = 512
_OVERLAP = 128
_LONGEST_QUESTION = 128
_LONGEST_ANSWER = 30
_WINDOWS_AT_ONCE = 8


class ScoredAnswer(NamedTuple):
    margin: float
    """How much the model prefers it to no answer, in logits. Below 0 it would rather abstain."""
    text: str


class SpanReader:
    def __init__(self, tokenizer: Any, model: Any) -> None:
        self._tokenizer = tokenizer
        self._model = model

    @classmethod
    async def load(cls, name: str, *, dtype: str = "auto", revision: str | None = None) -> Self:
        return cls(*await load_model(name, "AutoModelForQuestionAnswering", dtype=dtype, revision=revision))

    async def best_span(self, question: str, text: str) -> ScoredAnswer:
        """Read the whole text, in overlapping windows."""
        windows = await on_device(lambda: self._windows(question, text))
        spans: list[ScoredAnswer] = []
        for start in range(0, len(windows["input_ids"]), _WINDOWS_AT_ONCE):
            spans += await on_device(lambda start=start: self._read(windows, start, text))  # type: ignore[misc]
        return max(spans)

    def _windows(self, question: str, text: str) -> Any:
        if len(self._tokenizer.tokenize(question)) > _LONGEST_QUESTION:
            raise Failure(f"a field's description is longer than the {_LONGEST_QUESTION} tokens it may be")
        return self._tokenizer(
            question,
            text or " ",
            truncation="only_second",
            max_length=min(_WINDOW, context_length(self._tokenizer, self._model)),
            stride=_OVERLAP,
            padding=True,
            return_overflowing_tokens=True,
            return_offsets_mapping=True,
            split_special_tokens=True,
            return_tensors="pt",
        )

    def _read(self, windows: Any, first: int, text: str) -> list[ScoredAnswer]:
        import torch

        batch = slice(first, first + _WINDOWS_AT_ONCE)
        names = self._tokenizer.model_input_names
        output = self._model(**{name: windows[name][batch].to(self._model.device) for name in names})
        spans = []
        all_scores = output.start_logits.float()[:, :, None] + output.end_logits[:, None, :]
        for window, scores in enumerate(all_scores.cpu(), first):
            in_text = torch.tensor([part == 1 for part in windows.sequence_ids(window)])
            allowed = (in_text[:, None] & in_text).triu().tril(_LONGEST_ANSWER - 1)
            # Pointing at the first token is how these models say that there is no answer.
            margins = (scores - scores[0, 0]).masked_fill(~allowed, -torch.inf)
            start, end = divmod(int(margins.argmax()), len(margins))
            offsets = windows["offset_mapping"][window]
            spans.append(
                ScoredAnswer(float(margins[start, end]), text[offsets[start, 0] : offsets[end, 1]].strip())
            )
        return spans
