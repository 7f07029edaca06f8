"""OpenAI's chat-completions format, which most providers and litellm share."""

import math
from collections.abc import Mapping
from typing import Any

import orjson

from twinbench.adapters.chat import Chat, ChatModel, ChatSettings
from twinbench.adapters.http import HttpService, RemoteSettings, failure_for
from twinbench.adapters.prices import Price, table_price
from twinbench.adapters.reply import Failure, NoAnswer, Reply, Retry


class RemoteChatSettings(ChatSettings, RemoteSettings):
    pass


def completion_parameters(settings: ChatSettings, chat: Chat) -> dict[str, Any]:
    """All of a request but its model and messages."""
    parameters: dict[str, Any] = {"max_tokens": settings.max_tokens, **settings.parameters}
    if settings.temperature is not None:
        parameters["temperature"] = settings.temperature
    if chat.schema:
        schema = {"name": "answer", "strict": True, "schema": chat.schema}
        parameters["response_format"] = {"type": "json_schema", "json_schema": schema}
    return parameters


def completion_reply(body: Mapping[str, Any], sent: Mapping[str, Any]) -> Reply:
    """Read a completion. `sent` is recorded, so that a run never claims a parameter it did not use."""
    choice = _part(next(iter(body.get("choices") or []), None))
    usage, message = _part(body.get("usage")), _part(choice.get("message"))
    content = message.get("content") or ""
    if isinstance(content, list):
        content = "".join(part.get("text", "") for part in map(_part, content) if part.get("type") == "text")
    details = {key: value for key, value in sent.items() if key != "response_format"}
    reply = Reply(
        text=content if isinstance(content, str) else orjson.dumps(content).decode(),
        cost_usd=_amount(usage.get("cost")),
        # No request is zero tokens long: a zero stands for usage that was not reported.
        input_tokens=_amount(usage.get("prompt_tokens")) or None,
        output_tokens=_amount(usage.get("completion_tokens")) if usage.get("prompt_tokens") else None,
        finish_reason=choice.get("finish_reason"),
        model=body.get("model"),
        details={"sent": details} | ({"provider": body["provider"]} if body.get("provider") else {}),
    )
    if error := body.get("error") or choice.get("error") or (reply.finish_reason == "error" and "error"):
        failure = _wrapped_failure(error)
        failure.billed = reply if reply.cost_usd or reply.input_tokens else None
        raise failure
    if not (choice or usage):
        raise Retry("HTTP 200 that is not a chat completion")
    if not reply.text.strip():
        cause = message.get("refusal") or f"finish reason {reply.finish_reason}"
        raise NoAnswer(f"the reply is empty: {cause}", billed=reply)
    return reply


def _part(value: object) -> Mapping[str, Any]:
    return value if isinstance(value, Mapping) else {}


def _amount(value: Any) -> Any:
    return value if isinstance(value, int | float) and 0 <= value < math.inf else None


def _wrapped_failure(error: object) -> Failure:
    code, body = str(_part(error).get("code")), orjson.dumps(error).decode()
    return (
        failure_for(int(code), body) if code.isdecimal() and int(code) >= 400 else Retry(f"HTTP 200: {body}")
    )


def refuse_if_cut(prompt: str, reply: Reply) -> None:
    """Ollama drops what does not fit. The only sign is a full context, too small for the prompt."""
    read = reply.input_tokens or 0
    if any(abs(read - 2**power) <= 8 for power in range(11, 18)) and len(prompt) > 5 * read:
        raise Failure(f"the server cut the prompt to its context of {read} tokens", billed=reply)


class CompletionsApi(HttpService, ChatModel):
    """A model behind `POST {base_url}/chat/completions`."""

    settings: RemoteChatSettings

    _refuses_temperature = False
    _refuses_max_tokens = False

    def list_price(self) -> Price | None:
        host, _ = self.endpoint
        return table_price("openai", self.target) if host == "api.openai.com" else None

    def parameters(self, chat: Chat) -> dict[str, Any]:
        parameters = completion_parameters(self.settings, chat)
        if self._refuses_temperature:
            del parameters["temperature"]
        if self._refuses_max_tokens:
            parameters["max_completion_tokens"] = parameters.pop("max_tokens")
        return parameters

    async def chat(self, chat: Chat) -> Reply:
        reply = completion_reply(*await self.complete({"messages": chat.messages}, chat))
        refuse_if_cut(chat.prompt, reply)
        return reply

    async def complete(
        self, asked: Mapping[str, Any], chat: Chat | None = None
    ) -> tuple[Mapping[str, Any], dict[str, Any]]:
        """Post a body with our model and parameters added. Returns the completion and those parameters."""
        sent = self.parameters(chat or Chat(""))
        body = {"model": self.target, **asked, **sent}
        response = await self.send(
            "POST", f"{self.base_url}/chat/completions", json=body, headers=self.bearer
        )
        if not response.is_success:
            if response.status_code in (400, 404, 422) and self._adjust(response.text, sent):
                raise Retry(f"HTTP {response.status_code}: {response.text}")
            raise failure_for(response.status_code, response.text, response.headers)
        try:
            completion = response.json()
        except (ValueError, RecursionError):
            raise Retry(f"HTTP 200 that is not JSON: {response.text}") from None
        return _part(completion), sent

    def _adjust(self, complaint: str, sent: Mapping[str, Any]) -> bool:
        """Give way on our own defaults, which OpenAI's reasoning models refuse; never on the user's."""
        if "max_tokens" in sent and "max_completion_tokens" in complaint and "nsupported" in complaint:
            self._refuses_max_tokens = True
            return True
        ours = "temperature" in sent and "temperature" not in self.settings.model_fields_set
        if ours and ("temperature" in complaint or "requested parameters" in complaint):
            self._refuses_temperature = True
            return True
        return False
