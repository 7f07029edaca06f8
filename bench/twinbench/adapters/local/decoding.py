"""Two ways to write many replies at once: a fast one for most models, and a plain one for the rest."""

from typing import Any

import torch
from transformers import GenerationConfig

from twinbench.adapters.local.batching import Batcher, Scheduler, Ticket
from twinbench.adapters.local.completion import Completion
from twinbench.adapters.local.slots import Slots, fits_slots

_MOST_ROWS = 32
# These two bound memory: long prompts get fewer slots, and are read a piece at a time.
_CACHE_BYTES = 2 * 1024**3
_PIECE = 512
_WIDTH_STEP = 256
_PADDED_ROWS = 4

Row = Ticket[Completion, Completion]


def decoder_for(model: Any, temperature: float) -> Scheduler[Completion, Completion]:
    if fits_slots(model):
        return _Continuous(model, temperature)
    return Batcher(lambda batch: _padded(model, temperature, batch), _PADDED_ROWS)


def _room_needed(row: Row) -> int:
    return len(row.item.prompt) + row.item.max_tokens


class _Continuous(Scheduler[Completion, Completion]):
    """A finished reply's slot goes to the next prompt at once. Row n of `running` has slot n."""

    def __init__(self, model: Any, temperature: float) -> None:
        super().__init__()
        self._model = model
        self._temperature = temperature
        # Architectures differ in what they keep for a token, so one is fed to find out.
        self._slots = Slots(model, 1, 1)
        self._slots.feed(0, [[0]])
        self._most_tokens = _CACHE_BYTES // self._slots.size_in_bytes()

    def step(self) -> list[tuple[Row, Completion]]:
        if self.waiting and not self.running:
            self._resize()
        slots = self._slots
        has_room = len(self.running) < slots.count
        if has_room and self.waiting and _room_needed(self.waiting[0]) <= slots.width:
            self.running.append(self.waiting.popleft())
            self._read_prompt(len(self.running) - 1)
        elif self.running:
            self._write(self.running, slots.feed(0, [row.item.tokens[-1:] for row in self.running]))
        return self._retire()

    def _resize(self) -> None:
        needed = max(map(_room_needed, self.waiting.copy()))
        if not needed <= self._slots.width <= 2 * needed + _WIDTH_STEP:
            width = (needed // _WIDTH_STEP + 1) * _WIDTH_STEP
            self._slots = Slots(self._model, max(1, min(_MOST_ROWS, self._most_tokens // width)), width)

    def _read_prompt(self, slot: int) -> None:
        row = self.running[slot]
        if row.answer.done():
            return
        prompt = row.item.prompt
        # The last token is always read again, since its logits are not kept.
        for start in range(self._slots.reuse_prefix(slot, prompt[:-1]), len(prompt), _PIECE):
            logits = self._slots.feed(slot, [prompt[start : start + _PIECE]])
        self._write([row], logits)

    def _write(self, rows: list[Row], logits: Any) -> None:
        if self._temperature:
            tokens = torch.multinomial((logits.float() / self._temperature).softmax(-1), 1)[:, 0]
        else:
            tokens = logits.argmax(-1)
        for row, token in zip(rows, tokens.tolist(), strict=True):
            row.item.add(token)

    def _retire(self) -> list[tuple[Row, Completion]]:
        finished = []
        for slot, row in reversed(list(enumerate(self.running))):
            if row.item.finish_reason or row.answer.done():
                finished.append((row, row.item))
                self._slots.move(len(self.running) - 1, slot)
                self.running[slot] = self.running[-1]
                self.running.pop()
        return finished


def _padded(model: Any, temperature: float, batch: list[Completion]) -> list[Completion]:
    def finished(ids: Any, *_: Any, **__: Any) -> Any:
        for completion, token in zip(batch, ids[:, -1].tolist(), strict=True):
            if not completion.finish_reason:
                completion.add(token)
        return torch.tensor([bool(completion.finish_reason) for completion in batch], device=ids.device)

    width = max(len(completion.prompt) for completion in batch)
    rows = torch.tensor([[-1] * (width - len(one.prompt)) + one.prompt for one in batch], device=model.device)
    # In place of the model's own, whose penalties and cut-offs the other decoder does not apply.
    model.generation_config = GenerationConfig(
        max_new_tokens=max(completion.max_tokens for completion in batch),
        **({"do_sample": True, "temperature": temperature, "top_k": 0} if temperature else {}),
    )
    model.generate(rows.clamp(min=0), attention_mask=(rows >= 0).long(), stopping_criteria=[finished])
    return batch
