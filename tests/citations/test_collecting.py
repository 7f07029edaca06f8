"""The responses here are made up, in each provider's documented shape."""

import json
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from aiohttp import web

from tests.support.provider import KEY, serving
from twinbench import InputError, collect
from twinbench.citations.answer_files import read_answers
from twinbench.citations.collect import QUESTIONS

A, B, C = (f"https://{name}.example/" for name in "abc")
FIRST, SECOND = "Café crème is 🍵 old.", "It is hot."
EXPECTED = [(FIRST, [A]), (SECOND, [B])]
QUESTION = [{"question": "Why tea?", "type": "Debate"}]


def responses_body(search, text, annotations=(), **usage):
    content = [{"type": "output_text", "text": text, "annotations": list(annotations)}]
    message = {"id": "m", "type": "message", "role": "assistant", "status": "completed", "content": content}
    usage = {"input_tokens": 1000, "output_tokens": 100, "total_tokens": 1100, **usage}
    head = {"id": "r", "object": "response", "created_at": 0, "model": "mock", "status": "completed"}
    return head | {"output": [search, message], "usage": usage}


def linked():
    links = [f"([{url[8:-1]}]({url}?utm_source=openai))" for url in (A, B)]
    text = f"{FIRST} {links[0]} {SECOND} {links[1]}"
    return text, [
        {
            "url": f"{url}?utm_source=openai",
            "title": "T",
            "start_index": text.index(link),
            "end_index": text.index(link) + len(link),
        }
        for url, link in zip((A, B), links, strict=True)
    ]


def chat_body(message, **more):
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", **message}}
    usage = {"prompt_tokens": 1000, "completion_tokens": 100, "total_tokens": 1100}
    return {
        "id": "c",
        "object": "chat.completion",
        "created": 0,
        "model": "mock",
        "choices": [choice],
        "usage": usage,
        **more,
    }


def cited(text, url):
    citation = {
        "type": "web_search_result_location",
        "url": url,
        "title": "T",
        "encrypted_index": "x",
        "cited_text": "…",
    }
    return {"type": "text", "text": text, "citations": [citation]}


TEXT, SPANS = linked()
SEARCH = {"type": "search", "query": "tea", "sources": [{"type": "url", "url": url} for url in (C, A)]}
OPENAI = responses_body(
    {"id": "w", "type": "web_search_call", "status": "completed", "action": SEARCH},
    TEXT,
    [{"type": "url_citation", **span} for span in SPANS],
)
OPENAI_CHAT = chat_body(
    {"content": TEXT, "annotations": [{"type": "url_citation", "url_citation": span} for span in SPANS]}
)
PERPLEXITY = responses_body(
    {
        "type": "search_results",
        "results": [{"id": n, "url": url, "title": "T"} for n, url in ((7, B), (2, C), (4, A))],
    },
    f"{FIRST}[4] {SECOND}[7]",
    cost={"currency": "USD", "total_cost": 0.007},
)
SONAR = chat_body({"content": f"<think>Hm [1].</think>{FIRST}[3] {SECOND}[2]"}, citations=[C, B, A])
RESULTS = [
    {"type": "web_search_result", "url": url, "title": "T", "encrypted_content": "x"} for url in (C, A, B)
]
ANTHROPIC = {
    "id": "m",
    "type": "message",
    "role": "assistant",
    "model": "claude-haiku-4-5",
    "stop_reason": "end_turn",
    "usage": {"input_tokens": 1000, "output_tokens": 100, "server_tool_use": {"web_search_requests": 2}},
    "content": [
        {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {"query": "tea"}},
        {"type": "web_search_tool_result", "tool_use_id": "srvtoolu_1", "content": RESULTS},
        cited(FIRST[:-1], A),
        {"type": "text", "text": ". It "},
        cited("is hot", B),
        {"type": "text", "text": "."},
    ],
}
GROUNDING = {
    "groundingChunks": [{"web": {"uri": url, "title": "T"}} for url in (C, A, B)],
    "groundingSupports": [
        {"segment": {"endIndex": len(FIRST.encode())}, "groundingChunkIndices": [1]},
        {"segment": {"partIndex": 1, "startIndex": 4, "endIndex": 10}, "groundingChunkIndices": [2]},
    ],
}
GEMINI = {
    "candidates": [
        {"content": {"parts": [{"text": FIRST}, {"text": f" {SECOND}"}]}, "groundingMetadata": GROUNDING}
    ]
}


def citations(answer):
    return [
        (each.claim, [answer.sources[n - 1].url for n in sorted(each.cites)]) for each in answer.statements
    ]


def saved(response):
    return read_answers([{"system": "s", "response": response}])[0]


@pytest.mark.parametrize("response", [OPENAI, OPENAI_CHAT, PERPLEXITY, SONAR, ANTHROPIC, GEMINI])
def test_every_saved_response_gives_the_same_citations(response):
    answer = saved(response)
    assert citations(answer) == EXPECTED
    assert (len(answer.sources), answer.source_list) == (
        (2, "cited") if response is OPENAI_CHAT else (3, "retrieved")
    )


def test_a_cited_block_cites_for_each_of_its_statements():
    answer = saved(
        {
            "content": [
                cited("Tea is old. It is hot.\n- It is wet", A),
                {"type": "text", "text": "\n- No more"},
            ]
        }
    )
    assert [urls for _, urls in citations(answer)] == [[A], [A], [A], []]


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setenv("MOCK_KEY", KEY)
    state = SimpleNamespace(body=None, requests=[])

    async def handle(request):
        state.requests.append(await request.json())
        return web.json_response(state.body)

    with serving(handle) as url:
        state.collect = lambda engine, questions=QUESTION, **options: collect(
            engine, questions, base_url=url, api_key_env="MOCK_KEY", **options
        )
        yield state


@pytest.mark.parametrize(
    ("engine", "body", "asks_to_search", "cost"),
    [
        ("openai/gpt-5.4-mini", OPENAI, "web_search_call.action.sources", 0.0112),
        ("openai/gpt-5-search-api", OPENAI_CHAT, "web_search_options", 0.01225),
        ("perplexity/effort/fast", PERPLEXITY, '"effort": "fast"', 0.007),
        ("perplexity/preset/fast-search", PERPLEXITY, '"preset": "fast-search"', 0.007),
        ("perplexity/sonar", PERPLEXITY, '"model": "perplexity/sonar"', 0.007),
        ("anthropic/claude-haiku-4-5", ANTHROPIC, "web_search_20250305", 0.0215),
    ],
)
def test_collecting_through_litellm(service, engine, body, asks_to_search, cost):
    service.body = body
    for _ in range(2):
        collected = service.collect(engine)
    [request], [answer] = service.requests, read_answers(collected)
    assert asks_to_search in json.dumps(request) and "temperature" not in request
    assert (answer.system, answer.debate, citations(answer)) == (engine, True, EXPECTED)
    assert len(answer.sources) == (2 if body is OPENAI_CHAT else 3)
    assert json.loads(collected.path.read_text())["cost_usd"] == pytest.approx(cost)


@pytest.mark.parametrize("reason", ["max_tokens", "pause_turn"])
def test_an_unfinished_answer_is_not_saved_and_is_asked_again(service, reason):
    service.body = ANTHROPIC | {"stop_reason": reason}
    cut = service.collect("anthropic/claude-haiku-4-5")
    assert "unfinished" in cut.shortfalls[0].cause and not cut.path.read_text()
    service.body = ANTHROPIC
    assert len(read_answers(service.collect("anthropic/claude-haiku-4-5"))) == 1


def failed_search(code):
    error = {"type": "web_search_tool_result_error", "error_code": code}
    return {"type": "web_search_tool_result", "tool_use_id": "srvtoolu_1", "content": error}


SORRY = {"type": "text", "text": "I could not search."}
NO_SEARCH = ANTHROPIC | {"content": [ANTHROPIC["content"][0], failed_search("too_many_requests"), SORRY]}
FAILED_CALL = {
    "id": "w",
    "type": "web_search_call",
    "status": "failed",
    "action": {"type": "search", "query": "tea"},
}


@pytest.mark.parametrize(
    ("engine", "failed", "working"),
    [
        ("anthropic/claude-haiku-4-5", NO_SEARCH, ANTHROPIC),
        ("openai/gpt-5.4-mini", responses_body(FAILED_CALL, SORRY["text"]), OPENAI),
    ],
)
def test_a_failed_search_is_no_answer_and_is_asked_again(service, engine, failed, working):
    service.body = failed
    collected = service.collect(engine)
    assert "the search failed" in collected.shortfalls[0].cause and not collected.path.read_text()
    service.body = working
    assert citations(read_answers(service.collect(engine))[0]) == EXPECTED
    with pytest.raises(InputError, match="the search failed"):
        saved(failed)


def test_an_answer_stands_if_only_some_searches_failed():
    blocks = [failed_search("max_uses_exceeded"), *ANTHROPIC["content"]]
    assert citations(saved(ANTHROPIC | {"content": blocks})) == EXPECTED


MANY = [{"question": f"Why {number}?", "debate": False} for number in range(12)]


def test_the_budget_holds_when_every_search_fills_the_context(service):
    usage = {"input_tokens": 900_000, "output_tokens": 100, "server_tool_use": {"web_search_requests": 5}}
    service.body = ANTHROPIC | {"usage": usage}
    collected = service.collect("anthropic/claude-haiku-4-5", MANY, budget=3)
    costs = [json.loads(line)["cost_usd"] for line in collected.path.read_text().splitlines()]
    assert len(costs) == len(service.requests) and 1.5 < sum(costs) <= 3


def test_a_budget_that_is_too_small_is_told_what_would_do(service, capsys):
    service.body = ANTHROPIC
    service.collect("anthropic/claude-haiku-4-5", MANY, budget=1)
    enough = float(re.search(r"--budget\s+([\d.]+\d)", capsys.readouterr().err)[1])
    assert not service.requests and enough < 2
    assert len(read_answers(service.collect("anthropic/claude-haiku-4-5", MANY, budget=enough))) == len(MANY)
    assert "--budget" not in capsys.readouterr().err


def test_the_budget_holds_when_a_given_price_is_too_low(service):
    service.body = PERPLEXITY
    service.collect("perplexity/effort/fast", MANY, budget=0.02, settings={"price": {"per_request": 0.001}})
    assert len(service.requests) == 2


def test_a_second_engine_adds_to_the_file(service):
    for engine, service.body in (("openai/gpt-5.4-mini", OPENAI), ("anthropic/claude-haiku-4-5", ANTHROPIC)):
        collected = service.collect(engine, out="both")
    assert len(read_answers(collected)) == 2


def test_a_dry_run_of_the_built_in_questions_counts_search_fees(service):
    [estimate] = service.collect("anthropic/claude-haiku-4-5", None, dry_run=True).estimates
    assert estimate.requests == len(QUESTIONS.read_text().splitlines()) == 30
    assert estimate.cost_usd > 30 * 0.02
    assert not service.requests and not list(Path().iterdir())


@pytest.mark.parametrize(
    ("engine", "questions", "message"),
    [
        ("perplexity/sonar-pro", QUESTION, "perplexity/effort/fast"),
        ("gemini/gemini-2.5-flash", QUESTION, "only saved responses"),
        (["openai/gpt-5.4-mini", "anthropic/claude-haiku-4-5"], QUESTION, "could reach another"),
        ("openai/gpt-5.4-mini", [{"question": "Why?"}], "debate"),
    ],
)
def test_refusals(service, engine, questions, message):
    with pytest.raises(InputError, match=message):
        service.collect(engine, questions)
