import asyncio
import itertools
import math
import random
import time
from email.utils import formatdate

import pytest

import twinbench
from tests.support.provider import error
from tests.support.runs import run_small
from twinbench.adapters.http_errors import retry_after
from twinbench.adapters.loader import find
from twinbench.engine.limits import Crowding, Window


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


@pytest.mark.parametrize("slots", [1, 16])
def test_a_server_that_shares_its_time_wastes_few_requests(provider, slots):
    working = asyncio.Semaphore(slots)
    core = asyncio.Lock()

    async def in_slices():
        async with working:
            for _ in range(4):
                async with core:
                    await asyncio.sleep(0.012)

    provider.script = lambda _: in_slices()
    run = run_small(models(2), base_url=provider.url, settings={"timeout": 0.6})
    assert not run.shortfalls
    assert len(provider.requests) <= 48 * 1.15


def test_a_server_that_works_side_by_side_is_soon_given_the_whole_window():
    crowding = Crowding(self_hosted=True, start=1)
    for _ in range(40):
        load = min(crowding.limit, 64)
        crowding.note(50, crowding.patience(120), load=load, alone=load == 1, timed_out=False)
    assert crowding.limit >= 16


def test_a_hosted_service_is_narrowed_only_by_a_pile_of_timeouts():
    crowding = Crowding(self_hosted=False, start=math.inf)
    for timed_out in [False, False, True] * 20:
        crowding.note(100, 120, load=16, alone=False, timed_out=timed_out)
    assert crowding.limit == math.inf
    for _ in range(8):
        crowding.note(120, 120, load=16, alone=False, timed_out=True)
    assert crowding.limit <= 3


def test_our_timeout_gives_way_to_a_server_that_is_slower_even_alone(provider):
    class Impatient(twinbench.RemoteChatSettings):
        timeout: float = 0.03

    class Laptop(twinbench.CompletionsApi):
        settings: Impatient
        default_target = "m"

    provider.latency = 0.05
    assert not run_small(Laptop, base_url=provider.url, conditions=["with"]).shortfalls
    assert len(provider.requests) <= 14


def test_a_private_server_is_paced_by_its_speed_behind_tls_too():
    private = ["localhost", "10.0.0.7", "[::1]", "gpu.example.com:8443", "gpu.lan", "gpu.tail1.ts.net"]
    for host in [*private, "api.example.com", "api.example.com:443"]:
        assert find("openai-api/m").build({"base_url": f"https://{host}/v1"}).self_hosted == (host in private)
