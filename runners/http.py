"""Any HTTP service that takes and returns JSON, described in a config."""

import json
import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, Literal

import pydantic

import twinbench
from twinbench import Reply, Request, value_at

REVISION = 2

_SLOT = re.compile(r"\{\{\s*(?P<part>\w+)\s*\}\}")


class HttpSettings(twinbench.RemoteSettings):
    url: str = ""
    method: Literal["GET", "POST", "PUT"] = "POST"
    headers: dict[str, str | int] = pydantic.Field(default_factory=dict)
    query: dict[str, Any] = pydantic.Field(default_factory=dict)
    body: dict[str, Any] | list[Any] | None = None
    answer: str = ""
    """The path to the answer in the response, such as `data.result`. Empty for the whole body."""
    cost_usd: str | None = None
    """The path to what the request cost, if the response says."""

    @pydantic.field_validator("url")
    @classmethod
    def _plain_address(cls, url: str) -> str:
        twinbench.checked_url(url)
        return url.strip()

    @pydantic.field_validator("method", mode="before")
    @classmethod
    def _in_capitals(cls, method: object) -> str:
        return str(method).upper()

    @pydantic.field_validator("headers", "query", "body", mode="before")
    @classmethod
    def _sound_template(cls, template: Any, info: pydantic.ValidationInfo) -> Any:
        if isinstance(template, str):
            template = json.loads(template)
        _check(template, () if info.field_name == "headers" else Request.PARTS)
        return template

    @pydantic.model_validator(mode="after")
    def _own_address(self) -> "HttpSettings":
        if self.base_url or self.api_key_env:
            raise ValueError("http takes its address from `url`, and its keys from ${VARIABLE} in `headers`")
        return self


class Http(twinbench.HttpService, twinbench.Runner):
    settings: HttpSettings

    def __init__(self, target: str, settings: HttpSettings) -> None:
        super().__init__(target, settings)
        if not {"instruction", "prompt", "task"} & self._parts:
            self.conditions = ("none",)

    @cached_property
    def _parts(self) -> set[str]:
        return set(_SLOT.findall(json.dumps([self.settings.query, self.settings.body], default=str)))

    @property
    def endpoint(self) -> tuple[str, str]:
        return super().endpoint[0], " ".join(self.secrets)

    @property
    def base_url(self) -> str:
        return self.settings.url

    @property
    def needs_url(self) -> bool:
        return "url" in self._parts

    @property
    def reads_page_text(self) -> bool:
        return not self._parts.isdisjoint(("text", "markdown", "prompt"))

    @property
    def row_name(self) -> str:
        return self.shown_settings()["url"].partition("://")[2] or "http"

    def problem(self) -> str | None:
        if not (self.settings.url and self._parts):
            return twinbench.Lacking(
                "needs a `url`, and a `body` or `query` that sends the page, in a config"
            )
        for name, value in self.settings.headers.items():
            if not (str(value).isascii() and str(value).isprintable()):
                return f"the header {name} has a line break or another character that no header has"
        return super().problem()

    def prompt(self, request: Request) -> str:
        return request.prompt() if "prompt" in self._parts else request.task

    async def extract(self, request: Request) -> Reply:
        settings, parts = self.settings, request.as_json(self._parts)

        def value(slot: re.Match[str]) -> Any:
            return parts[slot["part"]]

        response = await self.send(
            settings.method,
            settings.url,
            headers={name: _as_text(text) for name, text in settings.headers.items()},
            params={name: _as_text(text) for name, text in _fill(settings.query, value).items()},
            json=_fill(settings.body, value),
        )
        twinbench.raise_for_status(response)
        try:
            body = response.json()
        except ValueError:
            body = None
        cost = value_at(body, settings.cost_usd) if settings.cost_usd else None
        billed = Reply(
            cost_usd=cost if isinstance(cost, int | float) else None,
            details={"body": response.text} if settings.answer else None,
        )
        answer = value_at(body, settings.answer)
        cause = f"nothing at {settings.answer!r} in {response.text}" if settings.answer else None
        return twinbench.answered(answer, billed, response, cause)


def _check(template: object, parts: tuple[str, ...]) -> None:
    if isinstance(template, dict):
        template = list(template.values())
    if isinstance(template, list):
        for item in template:
            _check(item, parts)
    elif isinstance(template, str):
        for slot in _SLOT.finditer(template):
            if slot["part"] not in parts:
                raise ValueError(f"{slot[0]} is not one of: {', '.join(parts) or '${VARIABLE}'}")


def _fill(template: Any, value: Callable[[re.Match[str]], Any]) -> Any:
    """Fill in one pass over data, not text, so that nothing in a page can break or extend the JSON."""
    if isinstance(template, Mapping):
        return {key: _fill(item, value) for key, item in template.items()}
    if isinstance(template, list):
        return [_fill(item, value) for item in template]
    if not isinstance(template, str):
        return template
    whole = _SLOT.fullmatch(template)
    return value(whole) if whole else _SLOT.sub(lambda slot: _as_text(value(slot)), template)


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else "" if value is None else json.dumps(value, ensure_ascii=False)
