"""List prices of models, from the table that litellm ships."""

import importlib.util
from functools import cache
from pathlib import Path

import orjson

from twinbench.engine.prices import Price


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
