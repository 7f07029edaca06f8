"""OpenAI's chat-completions format, which most providers and litellm share."""

import math
import re
from collections.abc import Mapping
from typing import Any

import orjson

from twinbench.adapters.chat import Chat, ChatSettings
from twinbench.adapters.http_errors import failure_for
from twinbench.adapters.passed_on import shown
from twinbench.adapters.reply import Failure, NoAnswer, Reply, Retry

_DENSE_SCRIPTS = re.compile("[\u2e80-\ud7ff\uf900-\ufaff\uff00-\uffef]")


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
    choice = _first(body.get("choices"))
    usage, message = _part(body.get("usage")), _part(choice.get("message"))
    details = {"sent": shown({key: value for key, value in sent.items() if key != "response_format"})}
    reply = Reply(
        text=_answer(message),
        cost_usd=_cost(usage),
        # No request is zero tokens long: a zero stands for usage that was not reported.
        input_tokens=_amount(usage.get("prompt_tokens")) or None,
        output_tokens=_amount(usage.get("completion_tokens")) if usage.get("prompt_tokens") else None,
        finish_reason=choice.get("finish_reason"),
        model=body.get("model"),
        details=details | ({"provider": body["provider"]} if body.get("provider") else {}),
    )
    error = body.get("error") or choice.get("error") or (reply.finish_reason == "error" and "error")
    if error or not choice:
        failure = _wrapped_failure(error) if error else Retry("HTTP 200 that is not a chat completion")
        failure.billed = reply if reply.cost_usd or reply.input_tokens else None
        raise failure
    if not reply.text.strip():
        raise _no_answer(message, reply)
    return reply


def _answer(message: Mapping[str, Any]) -> str:
    """The content, or else a tool call's arguments. Reasoning is never the answer."""
    content = message.get("content") or ""
    if isinstance(content, list):
        content = "".join(part.get("text", "") for part in map(_part, content) if part.get("type") == "text")
    if isinstance(content, str) and not content.strip():
        call = _first(message.get("tool_calls")).get("function") or message.get("function_call")
        content = _part(call).get("arguments") or content
    return content if isinstance(content, str) else orjson.dumps(content).decode()


def _no_answer(message: Mapping[str, Any], reply: Reply) -> NoAnswer:
    """With a cause that would be the same next time, it is not bought again."""
    reasoning, cause = message.get("reasoning_content") or message.get("reasoning"), message.get("refusal")
    if reasoning:
        reply.details = {**(reply.details or {}), "reasoning": reasoning}
        cause = cause or "the model gave only its reasoning"
    if reply.finish_reason == "length":
        cause = (
            "the model used all of max_tokens before it answered; raise max_tokens, or have it reason less"
        )
    lasting = bool(cause) or reply.finish_reason == "content_filter"
    cause = cause or f"finish reason {reply.finish_reason}"
    return NoAnswer(f"the reply is empty: {cause}", billed=reply, lasting=lasting)


def _cost(usage: Mapping[str, Any]) -> Any:
    cost = _amount(usage.get("cost"))
    if usage.get("is_byok") is not True:
        return cost
    # With the user's own provider key, OpenRouter's cost is only its fee.
    upstream = _amount(_part(usage.get("cost_details")).get("upstream_inference_cost"))
    return None if upstream is None else upstream + (cost or 0)


def _part(value: object) -> Mapping[str, Any]:
    return value if isinstance(value, Mapping) else {}


def _first(items: object) -> Mapping[str, Any]:
    return _part(items[0]) if isinstance(items, list) and items else {}


def _amount(value: Any) -> Any:
    return value if isinstance(value, int | float) and 0 <= value < math.inf else None


def _wrapped_failure(error: object) -> Failure:
    code, body = str(_part(error).get("code")), orjson.dumps(error).decode()
    return (
        failure_for(int(code), body) if code.isdecimal() and int(code) >= 400 else Retry(f"HTTP 200: {body}")
    )


def refuse_if_cut(prompt: str, reply: Reply, context: object = None) -> None:
    """Ollama cuts a long prompt to its context, or to half. The only sign is a round count, and too small."""
    read = reply.input_tokens or 0
    sizes = [512, round(read / 1024) * 1024, *([context, context // 2] if isinstance(context, int) else [])]
    if any(size and abs(read - size) <= 8 for size in sizes) and _fewest_tokens(prompt) > read:
        raise Failure(f"the server cut the prompt to {read} tokens; give it a larger context", billed=reply)


def _fewest_tokens(prompt: str) -> float:
    dense = len(_DENSE_SCRIPTS.findall(prompt))
    return (len(" ".join(prompt.split())) - dense) / 5 + dense / 1.8
