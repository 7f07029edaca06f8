import json

import pytest
from aiohttp import web

import twinbench
from tests.support.provider import KEY, completion, error, serving
from tests.support.runs import everything_in, run_small, statuses, stored_lines

INSTRUCTION = "Use null for any field whose value is not on the page. Do not guess."

pytestmark = pytest.mark.usefixtures("quick_retries")


@pytest.fixture(params=["openai-api/m", "openrouter/z/m", "openai/m"])
def model(request, monkeypatch):
    for name in ("OPENROUTER_API_KEY", "OPENAI_API_KEY"):
        monkeypatch.setenv(name, KEY)
    return request.param


def prompts(provider):
    return {request["messages"][0]["content"] for request in provider.requests}


def test_the_two_prompts_differ_by_the_instruction_alone(provider, model):
    run = run_small(model, base_url=provider.url)
    plain = {prompt for prompt in prompts(provider) if INSTRUCTION not in prompt}
    assert len(plain) == 12
    assert prompts(provider) - plain == {f"{prompt}\n{INSTRUCTION}" for prompt in plain}
    assert not any("null" in prompt.lower() or "<div" in prompt for prompt in plain)
    assert all(sent["temperature"] == 0 and "response_format" not in sent for sent in provider.requests)
    line = stored_lines(run)[0]
    assert line["prompt"] in prompts(provider)
    assert line["reply"].keys() >= {"text", "input_tokens", "output_tokens", "finish_reason", "model"}
    assert "cost_usd" not in line["reply"]


def test_each_try_is_one_request(provider, model):
    provider.script = lambda _: error(500)
    run_small(model, base_url=provider.url, conditions=["with"], settings={"retries": 0})
    assert len(provider.requests) == 12


def test_a_wrong_key_stops_it(provider, model):
    provider.key = "another"
    run = run_small(model, base_url=provider.url)
    assert len(provider.requests) <= 2
    assert "401" in run.shortfalls[0].cause
    assert KEY not in everything_in(run) + run.shortfalls[0].cause


def test_an_error_inside_a_200_is_never_graded(provider, model):
    provider.script = lambda _: web.json_response({"error": {"code": 502, "message": "upstream"}})
    assert statuses(run_small(model, base_url=provider.url, settings={"retries": 1})) == {"error": 24}
    assert len(provider.requests) > 24


@pytest.mark.parametrize(("schema", "nullable"), [("nullable", True), ("required", False)])
def test_settings_reach_the_wire_and_name_the_row(provider, model, schema, nullable):
    variant = {"use": model, "schema": schema, "input": "html", "parameters": {"top_p": 0.5}}
    run = run_small(variant, base_url=provider.url)
    sent = provider.requests[0]
    properties = sent["response_format"]["json_schema"]["schema"]["properties"]
    assert {"null" in each["type"] for each in properties.values()} == {nullable}
    assert sent["top_p"] == 0.5
    assert "<html" in sent["messages"][0]["content"]
    (stored,) = twinbench.open_run(run).manifest.extractors
    assert stored.name == f"{model} [schema={schema}, input=html, top_p=0.5]"


def test_openai_api_sends_no_key_unless_one_is_named(provider, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    run_small("openai-api/m", base_url=provider.url)
    assert not any("Authorization" in request["headers"] for request in provider.requests)


def test_openrouter_pins_its_provider_and_reports_its_cost(provider, monkeypatch):
    monkeypatch.setenv("OPENROUTER_API_KEY", KEY)
    provider.key, provider.script = KEY, lambda _: completion("{}", cost=0.002)
    run = run_small({"use": "openrouter/z/m", "provider": "deepinfra"}, base_url=provider.url)
    assert provider.requests[0]["provider"] == {
        "order": ["deepinfra"],
        "allow_fallbacks": False,
        "require_parameters": True,
    }
    assert stored_lines(run)[0]["reply"]["cost_usd"] == 0.002


def reasoning_model(body):
    if "max_tokens" in body:
        return error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    return error(400, "Unsupported value: 'temperature'") if "temperature" in body else None


def test_our_defaults_give_way_to_a_model_that_refuses_them_and_the_run_says_so(provider):
    provider.script = reasoning_model
    run = run_small("openai-api/m", base_url=provider.url)
    assert [line["reply"]["details"]["sent"] for line in stored_lines(run)] == [
        {"max_completion_tokens": 8192}
    ] * 24


def test_a_temperature_that_the_user_set_is_never_dropped(provider, monkeypatch):
    provider.script = reasoning_model
    assert statuses(run_small("openai-api/m", base_url=provider.url, settings={"temperature": 0})) == {
        "error": 24
    }
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with pytest.raises(twinbench.InputError, match="temperature"):
        run_small("openai/gpt-5", base_url=provider.url, settings={"temperature": 0})


def test_litellm_speaks_to_anthropic_and_prices_it(monkeypatch):
    async def messages(request):
        assert request.headers["x-api-key"] == KEY
        text = json.dumps({"price": None})
        usage = {"input_tokens": 1000, "output_tokens": 100}
        content = [{"type": "text", "text": text}]
        body = {"id": "1", "type": "message", "role": "assistant", "model": "claude-haiku-4-5"}
        return web.json_response({**body, "content": content, "stop_reason": "end_turn", "usage": usage})

    with pytest.raises(twinbench.InputError, match="ANTHROPIC_API_KEY"):
        run_small("anthropic/claude-haiku-4-5")
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    with serving(messages) as url:
        run = run_small("anthropic/claude-haiku-4-5", base_url=url)
    assert [line["reply"]["cost_usd"] for line in stored_lines(run)] == [pytest.approx(0.0015)] * 24
