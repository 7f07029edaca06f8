import asyncio
import itertools
import random
from collections import Counter

import pytest
from aiohttp import web

import twinbench
from tests.support.provider import KEY, completion, error
from tests.support.runs import everything_in, run_small, statuses, stored_lines

pytestmark = pytest.mark.usefixtures("quick_retries")


def test_server_errors_and_hangs_lose_nothing(provider):
    rng = random.Random(3)

    def flaky(_):
        luck = rng.random()
        return error(500) if luck < 0.05 else asyncio.sleep(60) if luck < 0.08 else None

    provider.script = flaky
    run = twinbench.run("openai-api/m", base_url=provider.url, out="run", settings={"timeout": 2})
    assert provider.statuses[500] and len(provider.requests) > provider.statuses.total()
    assert not run.shortfalls
    assert sum("reply" in line for line in stored_lines(run)) == provider.statuses[200] == 168


@pytest.mark.parametrize(
    "fault",
    [
        lambda: error(408),
        lambda: error(429),
        lambda: error(502),
        lambda: error(529),
        lambda: web.json_response({"error": {"code": 502, "message": "upstream"}}),
        lambda: web.json_response({"error": "upstream"}),
        lambda: web.Response(text="<html>gateway</html>"),
        lambda: completion("{", finish_reason="error"),
    ],
)
def test_passing_faults_are_retried(provider, fault):
    count = itertools.count()
    provider.script = lambda _: fault() if next(count) == 3 else None
    run = run_small("openai-api/m", base_url=provider.url)
    assert len(provider.requests) == 25
    assert not {"error", "unusable"} & set(statuses(run))


def test_a_failure_is_an_error_that_the_next_run_retries(provider):
    provider.script = lambda body: error(500) if "Do not guess" in str(body["messages"]) else None
    run = run_small("openai-api/m", base_url=provider.url, settings={"retries": 1})
    assert statuses(run)["error"] == run.shortfalls[0].missing == 12
    assert provider.statuses[500] == 24
    provider.script = None
    assert not run_small("openai-api/m", base_url=provider.url).shortfalls
    assert provider.statuses[200] == 24


def test_a_dead_host_is_given_up_on_early(provider):
    provider.script = lambda _: error(500)
    run = twinbench.run("openai-api/m", base_url=provider.url, out="run", repeats=10)
    assert "every request is failing" in run.shortfalls[0].cause
    assert len(provider.requests) < 600


def test_a_wrong_key_costs_two_requests_at_most_and_is_never_shown(provider, cli, monkeypatch):
    provider.key = "another"
    monkeypatch.setenv("CREDENTIAL", KEY)
    models = [flag for name in "abcd" for flag in ("-e", f"openai-api/{name}")]
    done = cli(
        "run",
        *models,
        "-e",
        "always-null",
        "--base-url",
        provider.url,
        "--api-key-env",
        "CREDENTIAL",
        "--out",
        "run",
    )
    assert done.returncode == 1
    assert 1 <= len(provider.requests) <= 2
    assert "Incorrect API key provided: Bearer [key]" in done.stderr
    assert KEY not in done.stdout + done.stderr + everything_in("run")
    assert "error" not in statuses("run", "always-null")


def test_a_key_echoed_in_an_answer_is_not_stored(provider, monkeypatch):
    monkeypatch.setenv("CREDENTIAL", KEY)
    provider.script = lambda _: completion(f'{{"name": "{KEY}"}}', model=KEY)
    run = run_small("openai-api/m", base_url=provider.url, api_key_env="CREDENTIAL")
    assert KEY not in everything_in(run)


@pytest.mark.parametrize(
    "refusal",
    [
        lambda: error(404, "The model `bad` does not exist"),
        lambda: error(400, "bad is not a valid model ID"),
        lambda: error(402, "Insufficient credits"),
        lambda: error(429, "You exceeded your quota", "insufficient_quota"),
        lambda: web.Response(status=307, headers={"Location": "/elsewhere"}),
    ],
)
def test_a_hopeless_model_stops_and_its_neighbour_finishes(provider, refusal):
    provider.script = lambda body: refusal() if body["model"] == "bad" else None
    run = twinbench.run(["openai-api/bad", "openai-api/good"], base_url=provider.url, out="run")
    assert [(short.name, short.missing) for short in run.shortfalls] == [("openai-api/bad", 168)]
    sent = Counter(request["model"] for request in provider.requests)
    assert sent["good"] == 168
    assert sent["bad"] <= 16


def test_a_billed_reply_with_no_answer_is_tried_three_times_and_never_again(provider):
    provider.script = lambda body: completion(None if "Do not guess" in str(body) else "{}", cost=0.01)
    for _ in range(2):
        run = run_small("openai-api/m", base_url=provider.url)
    assert len(provider.requests) == 12 + 36
    blanks = [case.entry for case in twinbench.open_run(run).cases() if case.condition == "with"]
    assert [(entry.reply.text, entry.cost_usd) for entry in blanks] == [("", pytest.approx(0.03))] * 12


def test_an_extractor_whose_replies_are_all_empty_is_stopped_early(provider):
    provider.script = lambda _: completion(None, cost=0.01)
    (shortfall,) = twinbench.run("openai-api/m", base_url=provider.url, out="run").shortfalls
    assert len(provider.requests) == 12
    assert shortfall.cause.startswith("12 replies in a row had no answer: the reply is empty")


def test_an_extractor_that_is_empty_on_its_first_page_type_is_not_stopped(provider):
    provider.script = lambda body: completion(None) if '- "price"' in body["messages"][0]["content"] else None
    run = twinbench.run("openai-api/m", base_url=provider.url, out="run")
    assert not run.shortfalls and statuses(run)["unusable"] >= 24
