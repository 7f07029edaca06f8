"""The real frameworks against a mock model. They install 1.5 GB, so set TEST_FRAMEWORKS=1 to run these."""

import json
import os
import select
import socket

import pytest
from aiohttp import web

from tests.support.provider import completion, error
from tests.support.runs import run_small, statuses, stored_lines
from twinbench.adapters.loader import find

FRAMEWORKS = ["crawl4ai", "scrapegraphai-library", "instructor", "langextract"]

pytestmark = [
    pytest.mark.skipif(not os.environ.get("TEST_FRAMEWORKS"), reason="set TEST_FRAMEWORKS=1"),
    pytest.mark.parametrize("name", FRAMEWORKS),
]


def finds_nothing(name):
    record = json.dumps(dict.fromkeys(("name", "brand", "price", "sku")))
    if name == "instructor":
        body = json.loads(completion(None).text)
        call = {"id": "1", "type": "function", "function": {"name": "Record", "arguments": record}}
        body["choices"][0]["message"]["tool_calls"] = [call]
        return web.json_response(body)
    return completion(
        {
            "crawl4ai": f"<blocks>[{record}]</blocks>",
            "scrapegraphai-library": record.replace("null", '"NA"'),
            "langextract": '{"extractions": [{"price": "nowhere to be seen"}]}',
        }[name]
    )


def run_with(name, provider, out="run"):
    return run_small(f"{name}/m", settings={"base_url": provider.url}, conditions=["with"], out=out)


def test_its_word_for_missing_is_null_and_it_calls_only_the_model(name, provider, monkeypatch):
    provider.script = lambda body: finds_nothing(name)
    find(f"{name}/m", "extract").build({}).install()
    # A proxy of our own, which sees any attempt to reach another host.
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        for variable in ("http_proxy", "https_proxy"):
            monkeypatch.setenv(variable, f"http://127.0.0.1:{proxy.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        assert statuses(run_with(name, provider)) == {"abstained": 6, "missed": 6}
        assert select.select([proxy], [], [], 0)[0] == []
    assert all("Do not guess" in str(request["messages"]) for request in provider.requests)


def test_failures_are_never_nulls(name, provider):
    provider.script = lambda body: completion("I would rather not.")
    run = run_with(name, provider)
    assert statuses(run) == {"unusable": 12}
    assert sum(line["reply"]["input_tokens"] for line in stored_lines(run)) == 380 * len(provider.requests)
    provider.script = lambda body: error(400)
    assert statuses(run_with(name, provider, out="refused")) == {"error": 12}
