"""What a request costs: prices, and the list prices of models."""

import importlib.util
from functools import cache
from pathlib import Path

import orjson
from pydantic import NonNegativeFloat, model_validator

from twinbench.adapters.reply import Reply
from twinbench.files import InputModel


class Price(InputModel):
    """In US dollars. The parts that are given add up."""

    input_per_million: NonNegativeFloat | None = None
    output_per_million: NonNegativeFloat | None = None
    per_credit: NonNegativeFloat | None = None
    per_request: NonNegativeFloat | None = None

    @model_validator(mode="after")
    def _whole(self) -> "Price":
        if (self.input_per_million is None) != (self.output_per_million is None):
            raise ValueError("give both input_per_million and output_per_million")
        if self.input_per_million is self.per_credit is self.per_request is None:
            raise ValueError("give per_request, per_credit, or input_per_million and output_per_million")
        return self

    def of(self, reply: Reply) -> float | None:
        """None when the reply does not say how much it used of something that is charged for."""
        total = self.per_request or 0.0
        for rate, per, amount in (
            (self.input_per_million, 1e6, reply.input_tokens),
            (self.output_per_million, 1e6, reply.output_tokens),
            (self.per_credit, 1, reply.credits),
        ):
            if rate:
                if amount is None:
                    return None
                total += rate * amount / per
        return total


FREE = Price(per_request=0)


def cost_of(reply: Reply, price: Price | None) -> float | None:
    """The provider's own figure where there is one, else the price's, else unknown."""
    if reply.cost_usd is not None or price is None:
        return reply.cost_usd
    return price.of(reply)


def table_price(provider: str, model: str) -> Price | None:
    """The price of a model at that provider. The same name elsewhere may cost anything."""
    rates = _table().get(f"{provider}/{model}")
    return Price(input_per_million=rates[0] * 1e6, output_per_million=rates[1] * 1e6) if rates else None


@cache
def _table() -> dict[str, tuple[float, float]]:
    # Read from its file, since importing litellm takes seconds.
    package = importlib.util.find_spec("litellm")
    assert package and package.origin
    file = Path(package.origin).with_name("model_prices_and_context_window_backup.json")
    table = {}
    for name, facts in orjson.loads(file.read_bytes()).items():
        rates = facts.get("input_cost_per_token"), facts.get("output_cost_per_token")
        # The table uses zero, and less, for routers and for prices that nobody has filled in.
        if all(isinstance(rate, float) and rate > 0 for rate in rates):
            provider = str(facts.get("litellm_provider"))
            table[f"{provider}/{name.removeprefix(f'{provider}/')}"] = rates
    return table
