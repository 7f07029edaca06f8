"""Learns the weight of each cue: a logistic regression in which a value competes with its rivals."""

from collections.abc import Sequence

import torch

from twinbench.checking.local.cues import STARTING_WEIGHTS, Cues, Sighting
from twinbench.checking.local.reader import Reading

_STIFFNESS = 5.0
"""What it costs to move a weight by 1. A cue that the pages never show keeps its starting weight."""
_NOWHERE = -30.0


def weigh(readings: Sequence[Reading], are_right: Sequence[bool], stiffness: float = _STIFFNESS) -> Cues:
    shown = [(each, right) for each, right in zip(readings, are_right, strict=True) if each.own]
    own, rivals = (_table([each[side] for each, _ in shown]) for side in (0, 1))
    labels = torch.tensor([right for _, right in shown], dtype=torch.float64)
    starting = torch.tensor(list(STARTING_WEIGHTS.values()), dtype=torch.float64)
    weights = starting.clone().requires_grad_()
    optimiser = torch.optim.LBFGS([weights], max_iter=300, line_search_fn="strong_wolfe")

    def best(table: torch.Tensor) -> torch.Tensor:
        return (table[..., :-1] @ weights + table[..., -1]).amax(1)

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        odds = best(own) - torch.nn.functional.softplus(best(rivals))
        misfit = torch.nn.functional.binary_cross_entropy_with_logits(odds, labels, reduction="sum")
        total = misfit + stiffness * (weights - starting).square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    return {name: round(weight, 2) for name, weight in zip(STARTING_WEIGHTS, weights.tolist(), strict=True)}


def _table(groups: Sequence[Sequence[Sighting]]) -> torch.Tensor:
    """A row of cues for each sighting. The last column rules out the rows that only pad a group."""
    width = max(1, *map(len, groups))
    padding = [0.0] * len(STARTING_WEIGHTS) + [_NOWHERE]
    rows = [
        [[*(each.cues.get(name, 0.0) for name in STARTING_WEIGHTS), 0.0] for each in group]
        + [padding] * (width - len(group))
        for group in groups
    ]
    return torch.tensor(rows, dtype=torch.float64)
