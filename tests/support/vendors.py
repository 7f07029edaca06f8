"""Loopback stand-ins that enforce each vendor's documented contract. They answer null to everything."""

import json

import httpx
from aiohttp import web

from twinbench import page_markdown

KEY = "vendor-key-1234"


class Vendor:
    def __init__(self):
        self.fault = None
        self.requests = []

    async def handle(self, request):
        try:
            asked = await self.read(request)
        except (AssertionError, KeyError) as error:
            return web.json_response({"error": f"breaks the contract: {error!r}"}, status=400)
        self.requests.append(asked)
        fault = self.fault and self.fault(len(self.requests))
        return fault if fault is not None else self.answer(asked)


async def fetch(url):
    async with httpx.AsyncClient(verify=False) as client:
        return (await client.get(url)).raise_for_status().text


class Firecrawl(Vendor):
    async def read(self, request):
        assert request.method == "POST"
        assert request.headers["Authorization"] == f"Bearer {KEY}"
        if request.path == "/v2/parse":
            form = await request.post()
            options = json.loads(form["options"])
            assert not {"maxAge", "minAge", "storeInCache", "actions", "waitFor", "url"} & options.keys()
            assert form["file"].filename.endswith(".html")
            page = {"html": form["file"].file.read().decode(), "filename": form["file"].filename}
        else:
            assert request.path == "/v2/scrape"
            options = await request.json()
            page = {"html": await fetch(options["url"])}
        (extraction,) = [
            each for each in options["formats"] if isinstance(each, dict) and each["type"] == "json"
        ]
        assert extraction.keys() <= {"type", "prompt", "schema"}
        assert len(extraction["prompt"]) <= 10_000
        assert 1000 <= options["timeout"] <= 300_000
        return {**options, **extraction, **page}

    def answer(self, asked):
        kept = [
            name for name in asked["schema"]["properties"] if name not in ("format", "default", "pattern")
        ]
        return self.document(json=dict.fromkeys(kept), markdown=page_markdown(asked["html"]))

    @staticmethod
    def document(status=200, **data):
        metadata = {"statusCode": status, "creditsUsed": 5}
        return web.json_response({"success": True, "data": {**data, "metadata": metadata}})


class ScrapeGraphAi(Vendor):
    async def read(self, request):
        assert (request.method, request.path) == ("POST", "/api/extract")
        assert request.headers["SGAI-APIKEY"] == KEY
        body = await request.json()
        assert len({"url", "html", "markdown"} & body.keys()) == 1
        assert 1 <= len(body["prompt"]) <= 10_000
        assert body["mode"] in ("normal", "reader", "prune")
        return body

    def answer(self, asked):
        usage = {"promptTokens": 400, "completionTokens": 20}
        return web.json_response(
            {
                "id": "1",
                "json": dict.fromkeys(asked["schema"]["properties"]),
                "usage": usage,
                "metadata": {"chunker": {"chunks": []}},
            }
        )


class ScrapingBee(Vendor):
    async def read(self, request):
        assert (request.method, request.path) == ("GET", "/api/v1/")
        assert request.headers["Authorization"] == f"Bearer {KEY}"
        assert "api_key" not in request.query
        assert 1000 <= int(request.query["timeout"]) <= 141_000
        rules = json.loads(request.query["ai_extract_rules"])
        assert all(rule["type"] in ("string", "number", "boolean", "list", "item") for rule in rules.values())
        return {**request.query, "rules": rules, "html": await fetch(request.query["url"])}

    def answer(self, asked):
        cost = "6" if asked.get("render_js", "true").lower() == "false" else "10"
        return web.json_response(dict.fromkeys(asked["rules"]), headers={"Spb-cost": cost})
