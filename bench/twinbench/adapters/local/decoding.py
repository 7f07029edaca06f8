"""Two ways to write many replies at once: a fast one for most models, and a plain one for the rest."""

from collections import deque
from typing import Any

import torch
from transformers import GenerationConfig

from twinbench.adapters.local.attention import use_cpu_attention
from twinbench.adapters.local.batching import Batcher, Scheduler, Ticket, working_on
from twinbench.adapters.local.completion import Completion
from twinbench.adapters.local.slots import Slots, fits_slots

_MOST_ROWS = 16
# The first reply is written alone, so that it comes in seconds. Each that is finished lets this many more in.
_RAMP = 7
# These two bound memory: long prompts get fewer slots, and are read a piece at a time.
_CACHE_BYTES = 2 * 1024**3
_PIECE = 256
_WIDTH_STEP = 256
_PADDED_ROWS = 4
# A pass over a few tokens costs little more than reading the weights, so guesses fill it up to this size.
_TOKENS_A_PASS = 48
_MOST_GUESSED = 5
_REPLIES_TO_GUESS_FROM = 4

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
        self._finished = 0
        self._recent: deque[str] = deque(maxlen=_REPLIES_TO_GUESS_FROM)
        use_cpu_attention(model)
        # Architectures differ in what they keep for a token, so one is fed to find out.
        self._slots = Slots(model, 1, 1)
        self._slots.feed(0, [[0]])
        self._most_tokens = _CACHE_BYTES // self._slots.size_in_bytes()

    def step(self) -> list[tuple[Row, Completion]]:
        if self.waiting and not self.running:
            self._resize()
        slots = self._slots
        has_room = len(self.running) < min(slots.count, 1 + _RAMP * self._finished)
        if has_room and self.waiting and _room_needed(self.waiting[0]) <= slots.width:
            self.running.append(self.waiting.popleft())
            with working_on(self.running[-1:]):
                self._read_prompt(len(self.running) - 1)
        elif self.running:
            with working_on(self.running):
                self._write_on([row.item for row in self.running])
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
        row.item.add(self._choose(logits)[0][0])

    def _write_on(self, replies: list[Completion]) -> None:
        """Feed each last token and a guess at the next few, which stands as far as the model agrees."""
        room = min(reply.max_tokens - len(reply.tokens) for reply in replies)
        count = min(_MOST_GUESSED, _TOKENS_A_PASS // len(replies) - 1, room - 1)
        fed = [reply.tokens[-1:] + reply.guess(count, self._recent) for reply in replies]
        chosen = self._choose(self._slots.feed(0, fed, scored=count + 1))
        for slot, reply in enumerate(replies):
            for token, guessed in zip(chosen[slot], [*fed[slot][1:], None], strict=True):
                reply.add(token)
                if reply.finish_reason or token != guessed:
                    break
            self._slots.keep(slot, len(reply.prompt) + len(reply.tokens) - 1)

    def _choose(self, logits: Any) -> Any:
        if self._temperature:
            return (
                torch.distributions.Categorical(logits=logits.float() / self._temperature).sample().tolist()
            )
        return logits.argmax(-1).tolist()

    def _retire(self) -> list[tuple[Row, Completion]]:
        finished = []
        for slot, row in reversed(list(enumerate(self.running))):
            if row.item.finish_reason or row.answer.done():
                finished.append((row, row.item))
                self._recent.append(row.item.trail)
                self._slots.move(len(self.running) - 1, slot)
                self.running[slot] = self.running[-1]
                self.running.pop()
        self._finished += len(finished)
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
