import asyncio
import socket
from pathlib import Path

import pytest
from aiohttp import web

import twinbench
from tests.support.provider import completion, error, serving
from tests.support.runs import run_small, stored_lines
from twinbench.adapters.loader import find

TOKEN_PRICE = {"price": {"input_per_million": 2, "output_per_million": 10}}


def costs(run):
    return [case.entry.cost_usd for case in twinbench.open_run(run).cases() if case.entry]


def test_cost_is_the_providers_then_the_configs_then_unknown(provider):
    provider.script = lambda body: completion("{}", cost=0.5) if body["model"] == "says" else None
    assert set(costs(run_small("openai-api/says", base_url=provider.url, settings=TOKEN_PRICE, out="a"))) == {
        0.5
    }
    assert set(costs(run_small("openai-api/gpt-4o-mini", base_url=provider.url))) == {None}
    priced_later = run_small("openai-api/gpt-4o-mini", base_url=provider.url, settings=TOKEN_PRICE)
    assert costs(priced_later) == [pytest.approx(0.001)] * 24
    assert len(provider.requests) == 48


def test_a_reply_without_usage_has_an_unknown_cost(provider):
    provider.script = lambda _: completion("{}", prompt_tokens=0, completion_tokens=0)
    assert set(costs(run_small("openai-api/m", base_url=provider.url, settings=TOKEN_PRICE))) == {None}


def test_the_budget_counts_requests_in_flight_and_earlier_spending(provider):
    provider.latency = 0.05
    model = {"use": "openai-api/m", "base_url": provider.url, "price": {"per_request": 0.01}}
    for _ in range(2):
        run = run_small([model, "always-null"], budget=0.1)
        assert len(provider.requests) == 10
        (shortfall,) = run.shortfalls
        assert "budget of $0.1 has $0 left, and the next request could cost $0.0100" in shortfall.cause
    assert not run_small(model, budget=0.24).shortfalls


def test_the_budget_holds_when_the_provider_charges_more_than_the_price_says(provider):
    provider.script = lambda _: completion("{}", cost=0.3)
    run_small("openai-api/m", base_url=provider.url, budget=1, settings=TOKEN_PRICE)
    assert len(provider.requests) == 3


def test_a_budget_refuses_what_it_cannot_price(provider):
    with pytest.raises(twinbench.InputError, match="openai-api/m: no price is known"):
        run_small("openai-api/m", base_url=provider.url, budget=1)
    assert not provider.requests
    assert not Path("run").exists()


@pytest.mark.parametrize(("per_request", "asked"), [(0.2, []), (0.25, [6])])
def test_a_dear_run_asks_first(provider, per_request, asked):
    questions = []
    settings = {"price": {"per_request": per_request}}
    try:
        run_small("openai-api/m", base_url=provider.url, settings=settings, confirm=questions.append)
    except twinbench.InputError:
        assert not provider.requests
    assert questions == asked
    assert len(provider.requests) == (0 if asked else 24)


def test_a_dry_run_shows_costs_and_credits_and_touches_nothing(provider, cli, monkeypatch):
    monkeypatch.setenv("FIRECRAWL_API_KEY", "fc-unused")
    Path("c.yaml").write_text(
        f"extractors:\n- {{use: openai-api/m, base_url: '{provider.url}', price: {{per_request: 0.01}}}}\n"
        f"- {{use: firecrawl, base_url: '{provider.url}'}}\n"
    )
    lines = [line.split() for line in cli("run", "c.yaml", "--dry-run").stdout.splitlines()]
    assert ["openai-api/m", "168", "0", "$1.68"] in lines
    assert ["firecrawl", "84", "0", "unknown", "420"] in lines
    assert not provider.requests
    assert not Path("results").exists()


def test_the_price_table_is_per_provider():
    assert twinbench.table_price("anthropic", "claude-haiku-4-5").output_per_million == pytest.approx(5)
    assert twinbench.table_price("ollama", "claude-haiku-4-5") is None


@pytest.mark.parametrize(
    ("model", "priced"),
    [
        ("bedrock/amazon.nova-lite-v1:0", True),
        ("bedrock/converse/amazon.nova-lite-v1:0", True),
        ("vertex_ai/gemini-2.5-flash", True),
        ("cohere/command-a-03-2025", True),
        ("ollama/claude-haiku-4-5", False),
    ],
)
def test_litellms_prices_are_found_wherever_it_files_them(model, priced):
    assert (find(model).build({}).price is not None) == priced


async def hanging(request):
    await asyncio.sleep(60)


async def dropping(request):
    response = web.StreamResponse(headers={"Content-Length": "500"})
    await response.prepare(request)
    await response.write(b'{"choices": [')
    request.transport.close()
    return response


async def behind_a_gateway(request):
    return error(504, "upstream timed out")


async def without_usage(request):
    return completion("{}", prompt_tokens=0, completion_tokens=0)


@pytest.mark.parametrize("model", ["openai-api/m", "openai/gpt-4o"])
@pytest.mark.parametrize("fault", [hanging, dropping, behind_a_gateway, without_usage])
def test_what_may_have_been_billed_counts_in_later_runs(model, fault, quick_retries, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "unused")
    requests = []

    async def counting(request):
        requests.append(await request.read())
        return await fault(request)

    # A full max_tokens of output is 8 cents.
    settings = {**TOKEN_PRICE, "timeout": 0.3 if fault is hanging else 30}
    with serving(counting) as url:
        for _ in range(3):
            run = run_small(model, base_url=url, settings=settings, budget=0.3)
    assert 0 < len(requests) <= len(stored_lines(run)) == 3
    assert "the budget of $0.3 has $0.0" in run.shortfalls[0].cause


@pytest.mark.parametrize("model", ["openai-api/m", "openai/gpt-4o"])
def test_a_refused_connection_costs_nothing(model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "unused")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        assert set(costs(run_small(model, base_url=url, settings={**TOKEN_PRICE, "retries": 0}))) == {0}


@pytest.mark.parametrize(
    "extractor",
    [
        {"use": lambda request: int("{")},
        {"use": lambda request: None},
        {"use": "command", "command": "false"},
    ],
)
def test_code_that_fails_may_have_paid_first(extractor):
    for _ in range(2):
        run = run_small({**extractor, "price": {"per_request": 0.1}}, budget=0.5)
    assert len(stored_lines(run)) == 5
