"""What the paid scraping APIs have in common."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal

import httpx
import orjson
import pydantic

from twinbench.adapters.http import HttpService, RemoteSettings
from twinbench.adapters.reply import Failure, NoAnswer, Reply
from twinbench.adapters.runner import Runner
from twinbench.text.failures import reports_failure


class VendorSettings(RemoteSettings):
    timeout: pydantic.PositiveFloat | None = 150


class SchemaSettings(VendorSettings):
    schema_mode: Literal["nullable", "required"] = pydantic.Field("nullable", alias="schema")


class Vendor(HttpService, Runner):
    settings: VendorSettings

    kind = "paid API"
    conditions = ("with",)

    @property
    def reads_page_text(self) -> bool:
        return False

    def server_timeout_ms(self, longest: int) -> int:
        """Shorter than our own, so that the vendor gives up, unbilled, before we do."""
        return max(1000, min(longest, round((self.settings.timeout or longest) * 800)))


def json_object(response: httpx.Response) -> Mapping[str, Any]:
    """The body if it is a JSON object, else an empty one."""
    body = _json(response)
    return body if isinstance(body, dict) else {}


def _json(response: httpx.Response) -> object:
    try:
        return orjson.loads(response.content)
    except ValueError:
        return None


def value_at(data: object, path: str) -> Any:
    """Follow a path such as `choices.0.answer`. None if it leads nowhere."""
    for step in filter(None, path.split(".")):
        if isinstance(data, list) and step.isdecimal() and int(step) < len(data):
            data = data[int(step)]
        else:
            data = data.get(step) if isinstance(data, Mapping) else None
    return data


def answered(answer: object, billed: Reply, response: httpx.Response, cause: object = None) -> Reply:
    """Put a service's answer in its reply. An empty one, or one beside an error, is never a null."""
    if not answer or not isinstance(answer, str | dict | list):
        raise NoAnswer(f"no answer: {cause or response.text}", billed=replace(billed, text=response.text))
    # An error inside the answer is stored with it, and found when it is graded.
    if answer != response.text and reports_failure(_json(response), answer=answer):
        kept = replace(billed, details={**(billed.details or {}), "body": response.text})
        raise Failure(f"the service reports a failure: {response.text}", billed=kept)
    return replace(billed, text=answer if isinstance(answer, str) else orjson.dumps(answer).decode())
