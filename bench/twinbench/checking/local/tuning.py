"""Learns the low-rank changes to the entailment model (LoRA; Hu et al., 2021)."""

import random
import re
from collections.abc import Sequence
from typing import Any

import torch

from twinbench.checking.local.examples import Example
from twinbench.checking.local.model import Changes, RoleModel
from twinbench.terminal import say

# The lower layers read words, which they do well already; leaving them out saves a sixth of the time.
_CHANGED = re.compile(r"deberta\.encoder\.layer\.([4-9]|1[01])\..*(query_proj|value_proj|dense)")
_RANK = 8
_BATCH = 12
_RATE = 1.5e-3
_WARM_UP = 0.08
# Some written lines are open to doubt, so no label is taken as certain.
_DOUBT = 0.03


def tune(model: RoleModel, examples: Sequence[Example], chance: random.Random) -> Changes:
    """One pass over the examples. The model is left as it was."""
    generator = torch.Generator().manual_seed(chance.getrandbits(32))
    changes: Changes = {}
    hooks = [
        _attach(name, layer, changes, generator)
        for name, layer in model.network.named_modules()
        if _CHANGED.fullmatch(name)
    ]
    batches = _batches(model, examples, chance)
    optimiser = torch.optim.AdamW(changes.values(), _RATE)
    losses = []
    for step, batch in enumerate(batches, 1):
        done = step / (len(batches) + 1)
        optimiser.param_groups[0]["lr"] = _RATE * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
        logits = model.logits([example.excerpt for example in batch])
        labels = logits.new_tensor([1 - _DOUBT if example.right else _DOUBT for example in batch])
        loss = torch.nn.functional.binary_cross_entropy_with_logits(logits, labels)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(changes.values(), 1)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % 20 == 0:
            say(f"step {step} of {len(batches)}: loss {sum(losses[-20:]) / 20:.3f}")
    for hook in hooks:
        hook.remove()
    return {name: matrix.detach().half().cpu() for name, matrix in changes.items()}


def _attach(name: str, layer: Any, changes: Changes, generator: Any) -> Any:
    down = torch.randn(_RANK, layer.in_features, generator=generator) / layer.in_features**0.5
    down = changes[f"{name}.down"] = down.to(layer.weight.device).requires_grad_()
    up = changes[f"{name}.up"] = down.new_zeros(layer.out_features, _RANK).requires_grad_()
    return layer.register_forward_hook(
        lambda _, inputs, output: output + (inputs[0].float() @ down.T @ up.T).to(output)
    )


def _batches(model: RoleModel, examples: Sequence[Example], chance: random.Random) -> list[Sequence[Example]]:
    """Examples of like length go together, so that no time is spent on padding."""
    ordered = sorted(chance.sample(examples, len(examples)), key=lambda each: model.length(each.excerpt))
    batches = [ordered[start : start + _BATCH] for start in range(0, len(ordered), _BATCH)]
    return chance.sample(batches, len(batches))
