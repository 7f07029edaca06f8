import asyncio
import itertools
import random
import time
from email.utils import formatdate

import pytest

import twinbench
from tests.support.provider import error
from tests.support.runs import run_small
from twinbench.adapters.http import retry_after
from twinbench.engine.pacing import Window


def models(count):
    return [f"openai-api/m{number}" for number in range(count)]


def test_the_ceiling_is_per_endpoint(provider):
    provider.latency = 0.1
    run_small(models(4), base_url=provider.url, concurrency=10)
    assert provider.peak == 10


@pytest.mark.parametrize(("count", "repeats"), [(1, 3), (3, 1)])
def test_a_limit_on_concurrency_is_found_with_few_refusals(provider, count, repeats):
    provider.latency, provider.cap, provider.retry_after = 0.04, 8, 0.2
    run = twinbench.run(models(count), base_url=provider.url, repeats=repeats, out="run")
    assert not run.shortfalls
    assert provider.statuses[200] == 504
    assert 0 < provider.statuses[429] <= 40


def test_retry_after_holds_back_only_the_refused_request(provider):
    count = itertools.count()
    provider.script = lambda _: error(429, Retry_After=2) if next(count) == 0 else None
    run_small("openai-api/m", base_url=provider.url)
    first, *_, last = provider.requests
    assert last["messages"] == first["messages"]
    assert last["at"] - first["at"] >= 2


def test_a_limit_per_period_is_waited_out(provider):
    accepted = []

    def ten_a_second(_):
        now = time.monotonic()
        if len(accepted) >= 10 and now - accepted[-10] < 1:
            return error(429, Retry_After=1)
        accepted.append(now)
        return None

    provider.script = ten_a_second
    assert not run_small("openai-api/m", base_url=provider.url, repeats=2).shortfalls
    # The opening burst is refused once; after that it waits rather than hammers.
    assert provider.statuses[429] <= 60


def test_a_stated_rate_spaces_requests(provider):
    run_small("openai-api/m", base_url=provider.url, settings={"requests_per_minute": 1200})
    assert provider.requests[-1]["at"] - provider.requests[1]["at"] > 0.8


@pytest.mark.parametrize("trouble", ["throttled", "slow"])
def test_a_troubled_model_holds_up_no_neighbour(provider, trouble):
    async def until_the_neighbour_is_done():
        while provider.statuses[200] < 24:
            await asyncio.sleep(0.01)

    def script(body):
        if body["model"] == "m0" and provider.statuses[200] < 24:
            return error(429, Retry_After=0.3) if trouble == "throttled" else until_the_neighbour_is_done()
        return None

    provider.script = script
    run = run_small(models(2), base_url=provider.url, concurrency=4, settings={"timeout": 20, "retries": 0})
    assert not run.shortfalls


def test_stray_refusals_do_not_wear_the_window_down():
    window, rng, sizes = Window(64, start=64), random.Random(1), []
    for _ in range(20_000):
        window.refused(window.size - 1) if rng.random() < 0.03 else window.accepted(window.size)
        sizes.append(window.size)
    assert sum(sizes) / len(sizes) > 48


def test_the_window_grows_back_when_a_limit_is_lifted():
    window = Window(64, start=16)
    for _ in range(3):
        window.refused(4)
    assert window.size == 4
    for _ in range(100):
        window.accepted(window.size)
    assert window.size == 64


def test_retry_after_is_seconds_or_a_date():
    assert retry_after({"Retry-After": "1.5"}) == 1.5
    assert 20 < retry_after({"retry-after": formatdate(time.time() + 30, usegmt=True)}) <= 30
    assert [retry_after({"Retry-After": value}) for value in ("soon", "inf", "")] == [None] * 3
