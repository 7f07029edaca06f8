"""Estimates before sending, and the cap while sending."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

from twinbench.adapters.adapter import Adapter
from twinbench.adapters.reply import Reply
from twinbench.engine.options import SendOptions
from twinbench.engine.workload import Workload
from twinbench.errors import InputError

ASK_ABOVE_USD = 5.0
_SAMPLE = 200


@dataclass(frozen=True)
class Estimate:
    name: str
    requests: int
    """Still to send."""
    stored: int
    cost_usd: float | None
    """None when it is unknown."""
    credits: float | None


def estimate(workload: Workload[Any]) -> Estimate:
    keys, adapter = workload.backlog.keys, workload.adapter
    cost: float | None = None if keys else 0.0
    if keys and adapter.price:
        # An odd step, so that the sample does not keep meeting the same twin and condition.
        sample = keys[:: len(keys) // _SAMPLE | 1]
        costs = [request_cost(adapter, workload.prompt(workload.jobs[key]), at_most=False) for key in sample]
        known = [each for each in costs if each is not None]
        cost = fmean(known) * len(keys) if known else None
    credits = None if adapter.credits_per_request is None else adapter.credits_per_request * len(keys)
    return Estimate(workload.name, len(keys), len(workload.jobs) - len(keys), cost, credits)


def request_cost(adapter: Adapter, prompt: str, *, at_most: bool) -> float | None:
    return adapter.price.of(adapter.usage(prompt, at_most=at_most)) if adapter.price else None


def worst_bill(adapter: Adapter, prompt: str, dearest_usd: float) -> Reply:
    """The most that a request can cost. A provider may charge more than its list price, as it has so far."""
    usage = adapter.usage(prompt, at_most=True)
    listed = adapter.price.of(usage) if adapter.price else None
    cost = dearest_usd or None if listed is None else max(listed, dearest_usd)
    return replace(usage, cost_usd=cost, details={"assumed": True})


def spent(workload: Workload[Any]) -> float:
    """What was billed for an amount that we were not told counts as the most that it could be."""
    backlog = workload.backlog
    return backlog.spent_usd + sum(
        tries * (worst_bill(workload.adapter, workload.prompt_of(key), backlog.dearest_usd).cost_usd or 0)
        for key, tries in backlog.unpriced_tries.items()
    )


def approve(workloads: Sequence[Workload[Any]], options: SendOptions) -> None:
    """Refuse a budget that could not be kept, and ask before dear work that has none."""
    if options.get("budget") is not None:
        for workload in workloads:
            if workload.backlog.keys and request_cost(workload.adapter, "", at_most=True) is None:
                raise InputError(
                    f"{workload.name}: no price is known, so a budget cannot be kept; "
                    "set its price, as in --set price.per_request=0.01, or leave the budget out"
                )
    elif confirm := options.get("confirm"):
        cost = sum(estimate(workload).cost_usd or 0 for workload in workloads)
        if cost > ASK_ABOVE_USD and not confirm(cost):
            raise InputError("cancelled: nothing was sent")


class Budget:
    """Holds back the most that each request in flight can cost, until its real cost is known."""

    def __init__(self, cap: float, spent: float) -> None:
        self.cap = cap
        self.spent = spent
        self._held: list[float] = []

    @property
    def may_free_up(self) -> bool:
        return any(self._held)

    @property
    def left(self) -> float:
        return max(0, round(self.cap - self.spent, 12))

    def hold(self, amount: float) -> bool:
        # The tolerance lets a cap of exactly ten requests buy the tenth, despite rounding.
        fits = not amount or self.spent + sum(self._held) + amount <= self.cap + 1e-12
        if fits:
            self._held.append(amount)
        return fits

    def settle(self, held: float, cost: float) -> None:
        self._held.remove(held)
        self.spent += cost
