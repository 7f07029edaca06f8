"""A key-value cache with a slot for each reply, so that replies can join and leave a running batch."""

from typing import Any

import torch
from transformers import DynamicCache
from transformers.cache_utils import DynamicLayer


def fits_slots(model: Any) -> bool:
    """False where layers keep a window or a state in place of every token, or positions are not given."""
    layers = DynamicCache(config=model.config).layers
    # These rescale all positions by the longest sequence, so rows of a batch would change each other.
    rope = (getattr(model.config, "rope_parameters", None) or {}).get("rope_type")
    return (
        model.is_backend_compatible()
        and rope not in ("dynamic", "longrope")
        and all(type(layer) is DynamicLayer for layer in layers)
    )


def _shared_length(one: list[int], other: list[int]) -> int:
    differences = (index for index, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


class Slots(DynamicCache):  # type: ignore[misc]
    """Written in place. The stock cache copies all that it holds for each new token."""

    def __init__(self, model: Any, count: int, width: int) -> None:
        super().__init__()
        self.count, self.width = count, width
        self._model = model
        self._held: list[list[int]] = [[] for _ in range(count)]
        self._states: dict[int, list[Any]] = {}

    def size_in_bytes(self) -> int:
        return sum(states.nbytes for keys_and_values in self._states.values() for states in keys_and_values)

    def reuse_prefix(self, slot: int, tokens: list[int]) -> int:
        """Start a slot with the longest prefix of `tokens` that any slot holds, and say how long it is."""
        shared = [_shared_length(held, tokens) for held in self._held]
        length = max(shared)
        self._copy(shared.index(length), slot, length)
        return length

    def move(self, source: int, target: int) -> None:
        self._copy(source, target, len(self._held[source]))

    def keep(self, slot: int, length: int) -> None:
        del self._held[slot][length:]

    def _copy(self, source: int, target: int, length: int) -> None:
        self._held[target] = self._held[source][:length]
        if source != target:
            for keys_and_values in self._states.values():
                for states in keys_and_values:
                    states[target, :, :length] = states[source, :, :length]

    def feed(self, first_slot: int, rows: list[list[int]], scored: int = 1) -> Any:
        """Add as many tokens to each of some neighbouring slots. Returns logits for the last `scored`."""
        device, dtype = self._model.device, self._model.dtype
        self._span = slice(first_slot, first_slot + len(rows))
        held = self._held[self._span]
        starts = [len(tokens) for tokens in held]
        self._end = max(starts) + len(rows[0])
        self._rows = torch.arange(len(rows), device=device)[:, None]
        self._positions = (torch.tensor(starts)[:, None] + torch.arange(len(rows[0]))).to(device)
        unseen = torch.arange(self._end, device=device) > self._positions[:, None, :, None]
        output = self._model(
            input_ids=torch.tensor(rows, device=device),
            position_ids=self._positions,
            attention_mask=unseen.to(dtype) * torch.finfo(dtype).min,
            cache=self,
            use_cache=True,
            logits_to_keep=scored,
        )
        for tokens, row in zip(held, rows, strict=True):
            tokens += row
        return output.logits[:, -scored:]

    def update(self, keys: Any, values: Any, layer_idx: int, *_: Any, **__: Any) -> tuple[Any, ...]:
        """Called by each attention layer, with states shaped (row, head, token, dimension)."""
        if layer_idx not in self._states:
            self._states[layer_idx] = [
                new.new_zeros(self.count, new.shape[1], self.width, new.shape[3]) for new in (keys, values)
            ]
        views = [states[self._span, :, : self._end] for states in self._states[layer_idx]]
        for view, new in zip(views, (keys, values), strict=True):
            view[self._rows, :, self._positions] = new.transpose(1, 2)
        return tuple(views)
