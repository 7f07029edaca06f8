"""What providers really answer, replayed on the direct path and through litellm."""

import asyncio
import gzip
import itertools
import os
import subprocess
import sys

import pytest
from aiohttp import web

import twinbench
from tests.support.provider import KEY, completion, error, serving
from tests.support.runs import run_small, statuses, stored_lines
from twinbench.adapters.loader import find

pytestmark = pytest.mark.usefixtures("quick_retries")


@pytest.fixture(autouse=True)
def dummy_keys(monkeypatch):
    for name in [name for name in os.environ if name.startswith(("AWS_", "AZURE_", "VERTEX"))]:
        monkeypatch.delenv(name)
    for name in ("OPENROUTER", "OPENAI", "ANTHROPIC", "AZURE"):
        monkeypatch.setenv(f"{name}_API_KEY", KEY)


@pytest.fixture(params=["openai-api/m", "openai/gpt-4o"])
def model(request):
    return request.param


def routed(status, message, headers=None, **metadata):
    body = {"error": {"code": status, "message": message, "metadata": metadata}}
    return web.json_response(body, status=status, headers=headers)


def with_message(finish_reason="stop", **message):
    choice = {
        "index": 0,
        "finish_reason": finish_reason,
        "message": {"role": "assistant", "content": None, **message},
    }
    usage = {"prompt_tokens": 380, "completion_tokens": 24, "total_tokens": 404}
    return web.json_response({"id": "1", "model": "m", "created": 0, "choices": [choice], "usage": usage})


@pytest.mark.parametrize(("is_byok", "each"), [(True, 0.0525), (False, 0.0025)])
def test_openrouter_with_an_own_provider_key_keeps_the_budget(provider, is_byok, each):
    provider.latency, details = 0.01, {"upstream_inference_cost": 0.05}
    provider.script = lambda _: completion("{}", cost=0.0025, is_byok=is_byok, cost_details=details)
    run = run_small("openrouter/openai/gpt-4o-mini", base_url=provider.url, budget=0.5)
    assert [line["reply"]["cost_usd"] for line in stored_lines(run)] == [pytest.approx(each)] * len(
        provider.requests
    )
    assert len(provider.requests) == (9 if is_byok else 24)


def test_credit_held_for_requests_in_flight_is_throttling(provider):
    provider.latency = 0.02
    held = {"reason": "in_flight_budget_exhausted"}
    provider.script = lambda _: (
        routed(402, "Add credits", {"Retry-After": "0.05"}, **held) if provider.in_flight > 3 else None
    )
    assert not run_small("openrouter/z/m", base_url=provider.url).shortfalls
    assert provider.statuses[402]


def test_an_empty_balance_stops_at_once(provider, model):
    provider.script = lambda _: error(429, "You exceeded your current quota.", "insufficient_quota")
    assert "exceeded your current quota" in run_small(model, base_url=provider.url).shortfalls[0].cause
    assert len(provider.requests) == 1


def test_one_providers_refused_key_stops_only_its_model_and_shows_the_cause(provider):
    raw = '{"error": {"message": "Incorrect API key provided"}}'
    refusal = {"raw": raw, "is_byok": True}
    provider.script = lambda body: (
        routed(401, "Provider returned error", **refusal) if body["model"] == "z/a" else None
    )
    (shortfall,) = run_small(["openrouter/z/a", "openrouter/z/b"], base_url=provider.url).shortfalls
    assert shortfall.cause == "HTTP 401: Provider returned error: Incorrect API key provided"


def test_a_guardrail_fails_one_request(provider, model):
    blocked = "Request blocked: prompt injection patterns detected"
    provider.script = lambda _: routed(403, blocked) if len(provider.requests) == 1 else None
    assert statuses(run_small(model, base_url=provider.url))["error"] == 1


def test_a_200_without_choices_is_an_error_that_a_resume_sends_again(provider, model):
    usage = {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}
    provider.script = lambda _: web.json_response({"id": "1", "choices": None, "usage": usage})
    assert statuses(run_small(model, base_url=provider.url, settings={"retries": 0})) == {"error": 24}
    provider.script = None
    assert not run_small(model, base_url=provider.url).shortfalls


def test_a_tool_call_is_the_answer_and_reasoning_never_is(provider, model):
    answer = '{"price": "$1.00"}'
    call = {"id": "1", "type": "function", "function": {"name": "answer", "arguments": answer}}
    ways = itertools.cycle([{"tool_calls": [call]}, {"reasoning_content": answer}])
    provider.script = lambda _: with_message(**next(ways))
    replies = [line["reply"] for line in stored_lines(run_small(model, base_url=provider.url))]
    assert len(provider.requests) == 24
    assert sorted((each["text"], each["details"].get("reasoning", "")) for each in replies) == (
        [("", answer)] * 12 + [(answer, "")] * 12
    )


def test_a_model_that_reasons_past_max_tokens_is_paid_once_and_stopped(provider, model):
    provider.script = lambda _: with_message("length")
    run = twinbench.run(model, base_url=provider.url, out="run")
    assert len(provider.requests) == statuses(run)["unusable"] == 12
    assert "raise max_tokens" in run.shortfalls[0].cause


def small_context(body):
    limit = body.get("max_tokens") or body["max_completion_tokens"]
    complaint = (
        f"'max_tokens' or 'max_completion_tokens' is too large: {limit}. "
        "This model's maximum context length is 4096 tokens and your request has 500 input tokens"
    )
    return error(400, complaint) if limit > 3596 else None


def older_small_context(body):
    complaint = "maximum context length is 4096 tokens. However, you requested more (500 in the messages, "
    return error(400, f"{complaint}{body['max_tokens']} in the completion).") if small_context(body) else None


def no_temperature_beside_top_p(body):
    both = "`temperature` and `top_p` cannot both be specified for this model. Please use only one."
    return error(400, both) if "temperature" in body else None


def reasoning_deployment(body):
    complaint = "Unsupported parameter: 'max_tokens' is not supported with this model."
    return error(400, complaint, "unsupported_parameter") if "max_tokens" in body else None


@pytest.mark.parametrize(
    "server", [small_context, older_small_context, no_temperature_beside_top_p, reasoning_deployment]
)
def test_our_defaults_give_way_on_both_paths(provider, model, server):
    provider.script = server
    settings = {"retries": 0, "parameters": {"top_p": 0.9}}
    assert not run_small(model, base_url=provider.url, settings=settings).shortfalls
    assert provider.statuses[200] == 24 >= provider.statuses[400] > 0


def test_a_max_tokens_that_the_user_set_is_never_lowered(provider, model):
    provider.script = small_context
    assert statuses(run_small(model, base_url=provider.url, settings={"max_tokens": 8000})) == {"error": 24}


def test_an_azure_deployment_needs_no_version_and_may_refuse_max_tokens(provider):
    provider.script = reasoning_deployment
    assert not run_small("azure/my-deployment", base_url=provider.url).shortfalls


def test_openrouter_never_records_a_temperature_that_it_ignored(provider):
    def only_without(body):
        required = body.get("provider", {}).get("require_parameters")
        unmet = "No endpoints found that can handle the requested parameters."
        return error(404, unmet) if required and "temperature" in body else None

    provider.script = only_without
    lines = stored_lines(run_small("openrouter/z/m", base_url=provider.url))
    assert ["temperature" in line["reply"]["details"]["sent"] for line in lines] == [False] * 24
    assert provider.requests[0]["plugins"] == [{"id": "context-compression", "enabled": False}]


def test_anthropics_529_is_an_overload_and_its_refusal_of_our_temperature_is_heard():
    async def messages(request):
        if "temperature" in await request.json():
            return error(400, "`temperature` may only be set to 1 when thinking is enabled.")
        return error(529, "Overloaded")

    async def ask_twice(runner):
        failures = [
            await asyncio.gather(runner.chat(twinbench.Chat("a")), return_exceptions=True) for _ in "12"
        ]
        await runner.close()
        return failures

    with serving(messages) as url:
        runner = find("anthropic/claude-haiku-4-5").build({"base_url": url})
        (refused,), (overloaded,) = asyncio.run(ask_twice(runner))
    assert "temperature" in str(refused) and isinstance(refused, twinbench.Retry)
    assert isinstance(overloaded, twinbench.Overloaded)


def test_bedrock_takes_a_bearer_key(monkeypatch):
    async def converse(request):
        assert request.headers["Authorization"] == f"Bearer {KEY}"
        message = {"role": "assistant", "content": [{"text": "{}"}]}
        usage = {"inputTokens": 380, "outputTokens": 24, "totalTokens": 404}
        return web.json_response({"output": {"message": message}, "stopReason": "end_turn", "usage": usage})

    monkeypatch.setenv("AWS_BEARER_TOKEN_BEDROCK", KEY)
    monkeypatch.setenv("AWS_REGION_NAME", "us-east-1")
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    assert find("bedrock/amazon.nova-lite-v1:0").build({}).problem() is None
    # So that no library goes looking for real ones.
    for name in ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"):
        monkeypatch.setenv(name, "unused")
    with serving(converse) as url:
        assert not run_small("bedrock/amazon.nova-lite-v1:0", base_url=url, conditions=["with"]).shortfalls


def test_readiness_names_only_what_is_missing(monkeypatch):
    assert find("azure/mine").build({}).problem() == "needs the environment variable AZURE_API_BASE"
    monkeypatch.setitem(sys.modules, "google", None)
    vertex = {"parameters": {"vertex_project": "p", "vertex_location": "l"}}
    assert "pip install google-auth" in find("vertex_ai/gemini-2.5-flash").build(vertex).problem()


def test_a_server_that_is_loading_is_waited_for(provider, model):
    provider.script = lambda _: error(503, "Loading model") if len(provider.requests) < 3 else None
    assert not run_small(model, base_url=provider.url, settings={"retries": 0}).shortfalls


@pytest.mark.parametrize(
    ("words", "cut"), [("値段は" * 1700, True), ("word " * 5000, True), ("値段は" * 700, False)]
)
def test_a_prompt_that_ollama_cut_is_an_error(words, cut, monkeypatch):
    async def ollama(request):
        if request.path == "/api/chat":
            message = {"role": "assistant", "content": "{}"}
            return web.json_response(
                {"message": message, "done": True, "prompt_eval_count": 2050, "eval_count": 2}
            )
        return completion("{}", prompt_tokens=2050)

    with serving(ollama) as url:
        # litellm asks this address about the model.
        monkeypatch.setenv("OLLAMA_API_BASE", url)
        extractors = [{"use": use, "base_url": url} for use in ("openai-api/m", "ollama_chat/m")]
        run = run_small(extractors, instructions={"long": words}, conditions=["long"])
    assert ["cut the prompt" in each.cause for each in run.shortfalls] == [True] * 2 * cut


def test_a_packed_reply_is_read_up_to_the_limit(provider):
    small, huge = (gzip.compress(completion("{}" + " " * size).body, 1) for size in (0, 21 * 2**20))
    headers = {"Content-Encoding": "gzip"}
    provider.script = lambda _: web.Response(
        body=huge if len(provider.requests) == 1 else small, headers=headers
    )
    (shortfall,) = run_small("openai-api/m", base_url=provider.url).shortfalls
    assert (shortfall.missing, shortfall.cause) == (1, "the reply is larger than the limit of 20 MB")


def test_a_missing_certificate_file_is_named(provider, model, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", "gone.pem")
    with pytest.raises(twinbench.InputError, match=r"SSL_CERT_FILE names gone\.pem, which cannot be read"):
        run_small(model, base_url=provider.url.replace("http", "https"))


def test_litellm_leaves_its_callers_process_as_it_was(provider):
    script = (
        "import os, warnings, twinbench\n"
        "options = dict(page_types=['product'], conditions=['with'], base_url=os.environ['MOCK'])\n"
        "twinbench.run('openai-api/m', **options)\n"
        "before = dict(os.environ), list(warnings.filters)\n"
        "assert not twinbench.run('openai/gpt-4o', **options).shortfalls\n"
        "assert before == (dict(os.environ), warnings.filters), os.environ.keys() - before[0]\n"
        "import litellm; assert not litellm.suppress_debug_info\n"
    )
    subprocess.run([sys.executable, "-c", script], env=os.environ | {"MOCK": provider.url}, check=True)
