"""Firecrawl's v2 JSON extraction. It uploads the page, or with `by_url` has Firecrawl fetch it."""

import json
import re
from dataclasses import replace
from typing import Any

import httpx

import twinbench
from twinbench import Reply, Request, value_at

REVISION = 1

# Firecrawl takes these for schema keywords at any depth, so fields of these names travel renamed.
_KEYWORDS = {"contains", "default", "definitions", "format", "maximum", "minimum", "pattern"}
_RENAMED = {name: f"{name}_value" for name in _KEYWORDS}
_KEY = re.compile(r"[^.\[\]]+")


class FirecrawlSettings(twinbench.SchemaSettings):
    by_url: bool = False
    self_hosted: bool = False
    """Your own Firecrawl, with your own model: it needs no key, and is a different contestant."""


class Firecrawl(twinbench.Vendor):
    settings: FirecrawlSettings

    default_base_url = "https://api.firecrawl.dev"
    default_key_env = "FIRECRAWL_API_KEY"
    credits_per_request = 5

    @property
    def needs_url(self) -> bool:
        return self.settings.by_url

    @property
    def schema_mode(self) -> twinbench.SchemaMode:
        return self.settings.schema_mode

    @property
    def key_env(self) -> str | None:
        return self.settings.api_key_env if self.settings.self_hosted else super().key_env

    def problem(self) -> str | None:
        if self.settings.self_hosted and not self.settings.base_url:
            return "self_hosted needs a base_url"
        return super().problem()

    def prompt(self, request: Request) -> str:
        return _renamed(request).task

    async def extract(self, request: Request) -> Reply:
        response = await self._post(_renamed(request))
        if response.status_code == 403:
            # It can concern one page, and not the key.
            raise twinbench.Failure(f"HTTP 403: {response.text}")
        twinbench.raise_for_status(response)
        body = twinbench.json_object(response)
        if body.get("success") is False:
            raise twinbench.Failure(f"{body.get('code', 'failed')}: {body.get('error')}")
        metadata = value_at(body, "data.metadata") or {}
        markdown = value_at(body, "data.markdown")
        billed = Reply(
            credits=metadata.get("creditsUsed", self.credits_per_request),
            page_read=markdown if isinstance(markdown, str) else None,
            details={"metadata": metadata},
        )
        if (metadata.get("statusCode") or 200) >= 400:
            raise twinbench.Failure(f"our page answered HTTP {metadata['statusCode']}", billed=billed)
        answer = value_at(body, "data.json")
        keys = {key for field in request.fields for key in _KEY.findall(field.name)}
        answer = _with_keys(answer, {_RENAMED[key]: key for key in keys & _KEYWORDS})
        return twinbench.answered(answer, billed, response, value_at(body, "data.warning"))

    async def _post(self, request: Request) -> httpx.Response:
        schema = request.schema(nullable=self.schema_mode == "nullable")
        options: dict[str, Any] = {
            # Markdown is free, and shows whether the decoy reached their model.
            "formats": [{"type": "json", "prompt": request.task, "schema": schema}, "markdown"],
            "onlyMainContent": False,
            "timeout": self.server_timeout_ms(300_000),
        }
        api = f"{self.base_url.removesuffix('/v2')}/v2"
        if self.settings.by_url:
            options |= {"url": request.url, "maxAge": 0, "storeInCache": False}
            return await self.send("POST", f"{api}/scrape", json=options, headers=self.bearer)
        return await self.send(
            "POST",
            f"{api}/parse",
            data={"options": json.dumps(options)},
            files={"file": ("page.html", request.html.encode(), "text/html")},
            headers=self.bearer,
        )


def _renamed(request: Request) -> Request:
    fields = tuple(
        replace(field, name=_KEY.sub(lambda key: _RENAMED.get(key[0], key[0]), field.name))
        for field in request.fields
    )
    schema = request.record_schema and _renamed_schema(dict(request.record_schema))
    return replace(request, fields=fields, record_schema=schema)


def _renamed_schema(schema: dict[str, Any]) -> dict[str, Any]:
    if "items" in schema:
        return schema | {"items": _renamed_schema(schema["items"])}
    if "properties" not in schema:
        return schema
    return schema | {
        "properties": {
            _RENAMED.get(key, key): _renamed_schema(part) for key, part in schema["properties"].items()
        },
        "required": [_RENAMED.get(key, key) for key in schema.get("required", ())],
    }


def _with_keys(answer: Any, names: dict[str, str]) -> Any:
    if isinstance(answer, list):
        return [_with_keys(item, names) for item in answer]
    if isinstance(answer, dict):
        return {names.get(key, key): _with_keys(value, names) for key, value in answer.items()}
    return answer
