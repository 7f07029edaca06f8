"""What a request costs: prices, and the list prices of models."""

from functools import lru_cache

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


def table_price(provider: str | None, model: str) -> Price | None:
    """The list price at that provider, from genai-prices. The same name elsewhere may cost anything."""
    from genai_prices import Usage, calc_price

    try:
        # A small request, since some models charge more for each token of a long one.
        bill = calc_price(Usage(input_tokens=1000, output_tokens=1000), model, provider_id=provider)
    except LookupError:
        return None
    # A zero may be a price that nobody has filled in.
    if not (bill.input_price and bill.output_price):
        return None
    return Price(
        input_per_million=float(bill.input_price * 1000),
        output_per_million=float(bill.output_price * 1000),
        per_request=float(bill.total_price - bill.input_price - bill.output_price) or None,
    )


@lru_cache
def named_price(model: str) -> Price | None:
    """The list price of `PROVIDER/MODEL`, or of a bare name at its maker's."""
    provider, slash, name = model.partition("/")
    return table_price(provider, name) if slash else table_price(None, model)
