"""Asks a search-enabled model one question, through litellm."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import orjson

from twinbench.adapters.adapter import Adapter
from twinbench.adapters.loader import load
from twinbench.adapters.prices import Price
from twinbench.adapters.reply import Failure, NoAnswer, Reply
from twinbench.citations.responses import SearchFailed, normalise
from twinbench.errors import InputError

_PROVIDERS = ("perplexity", "openai", "anthropic")
_MOST_SEARCHES = 5
# Search results are billed as input, and dwarf the question.
_LIKELY = Reply(input_tokens=20_000, output_tokens=1000, credits=2)
# For a model whose context litellm's table does not give.
_WIDEST_CONTEXT = 1_000_000
# OpenAI's and Anthropic's list price, for a model that litellm's table has no search fee for.
_SEARCH_USD = 0.01


class SearchEngine(Adapter):
    """litellm's runner, with the usage and fees of a request that searches. A search counts as a credit."""

    default_concurrency = 8

    def __init__(self, name: str, settings: Mapping[str, Any], dry_run: bool, budgeted: bool) -> None:
        self._provider, _, self._model = name.strip().partition("/")
        self._provider = self._provider.lower()
        if self._provider in ("gemini", "vertex_ai"):
            raise InputError(
                f"{name}: Gemini's terms restrict what an audit does, so only saved responses are read"
            )
        if self._provider not in _PROVIDERS or not self._model:
            raise InputError(f"{name}: expected {', '.join(f'{each}/MODEL' for each in _PROVIDERS)}")
        spec = f"perplexity/{_at_perplexity(self._model)}" if self._provider == "perplexity" else name
        # An engine is audited as its users meet it, so its own temperature stands.
        plugin, runner = load(spec, {"timeout": 600, "temperature": None, **settings}, dry_run=dry_run)
        super().__init__(runner.target, runner.settings)
        self.name = plugin.spec if spec == name else f"{self._provider}/{self._model}"
        self.fingerprint = plugin.fingerprint(runner)
        self._runner: Any = runner
        # A price that the user gives may prove too low, and only a reply shows it.
        if budgeted and runner.settings.price:
            self.default_concurrency = 1

    @property
    def endpoint(self) -> tuple[str, str] | None:
        return self._runner.endpoint  # type: ignore[no-any-return]

    @property
    def secrets(self) -> tuple[str, ...]:
        return tuple(self._runner.secrets)

    def list_price(self) -> Price | None:
        tokens: Price | None = self._runner.list_price()
        fees = self._facts.get("search_context_cost_per_query") or {}
        return tokens and tokens.model_copy(
            update={"per_credit": fees.get("search_context_size_medium", _SEARCH_USD)}
        )

    @cached_property
    def _facts(self) -> Mapping[str, Any]:
        table = self._runner.client.model_cost
        return table.get(self.target) or table.get(self._model) or {}

    def usage(self, prompt: str, *, at_most: bool) -> Reply:
        if not at_most:
            return _LIKELY
        # After each search the model reads all that it has found so far, and that is billed again.
        context = self._facts.get("max_input_tokens") or _WIDEST_CONTEXT
        return Reply(
            input_tokens=context * _MOST_SEARCHES + len(prompt.encode(errors="replace")),
            output_tokens=self._runner.settings.max_tokens * (_MOST_SEARCHES + 1),
            credits=_MOST_SEARCHES,
        )

    async def close(self) -> None:
        await self._runner.close()

    async def ask(self, question: str) -> Reply:
        """The reply's text is the whole response, so that a better reader needs no new request."""
        function, arguments = self._request(question)
        settings = self._runner.settings
        if settings.temperature is not None:
            arguments["temperature"] = settings.temperature
        response = await self._runner.call(function, **arguments | settings.parameters)
        body = response.model_dump(mode="json", exclude_none=True, warnings=False)
        reply = _billed(body)
        if reply.finish_reason not in (None, "completed", "stop"):
            raise Failure(
                f"the answer is unfinished ({reply.finish_reason}); try a higher max_tokens", billed=reply
            )
        try:
            text = normalise(body).text
        except SearchFailed as error:
            raise Failure(str(error), billed=reply) from None
        except ValueError as error:
            raise NoAnswer(f"the response {error}", billed=reply) from None
        if not text.strip():
            raise NoAnswer("the response has no text", billed=reply)
        return reply

    def _request(self, question: str) -> tuple[str, dict[str, Any]]:
        limit = self._runner.settings.max_tokens
        chat = {"messages": [{"role": "user", "content": question}], "max_tokens": limit}
        if self._provider == "anthropic":
            tool = {"type": "web_search_20250305", "name": "web_search", "max_uses": _MOST_SEARCHES}
            return "acompletion", chat | {"tools": [tool]}
        if self._provider == "openai" and "-search-" in self._model:
            return "acompletion", chat | {"web_search_options": {}}
        arguments: dict[str, Any] = {"input": question, "max_output_tokens": limit}
        kind, _, level = self._model.partition("/")
        if self._provider == "openai":
            arguments |= {"include": ["web_search_call.action.sources"], "max_tool_calls": _MOST_SEARCHES}
        elif kind == "preset":
            return "aresponses", arguments
        elif kind == "effort":
            # A level brings its own tools and steps. litellm knows it only by the deprecated name.
            return "aresponses", arguments | {"extra_body": {"effort": level, "preset": None}}
        else:
            arguments["extra_body"] = {"max_steps": _MOST_SEARCHES}
        return "aresponses", arguments | {"tools": [{"type": "web_search"}]}


def _at_perplexity(model: str) -> str:
    """litellm's name for a model or an effort level of the Agent API."""
    if model.startswith("effort/"):
        return f"preset/{model.removeprefix('effort/')}"
    if model == "sonar":
        return "perplexity/sonar"
    if "/" not in model:
        raise InputError(
            f"perplexity/{model}: the Agent API has no such model; "
            "use perplexity/sonar, perplexity/PROVIDER/MODEL, or a level such as perplexity/effort/fast"
        )
    return model


def _billed(body: Mapping[str, Any]) -> Reply:
    usage = body.get("usage") or {}
    choice: Mapping[str, Any] = next(iter(body.get("choices") or ()), {})
    native_reason = (choice.get("provider_specific_fields") or {}).get("native_finish_reason")
    searches = (usage.get("server_tool_use") or {}).get("web_search_requests")
    if searches is None and "output" in body:
        searches = sum(item.get("type") in ("web_search_call", "search_results") for item in body["output"])
    elif searches is None:
        searches = int(bool((choice.get("message") or {}).get("annotations")))
    return Reply(
        orjson.dumps(body).decode(),
        cost_usd=usage.get("cost") or None,
        credits=searches,
        input_tokens=usage.get("input_tokens") or usage.get("prompt_tokens") or None,
        output_tokens=usage.get("output_tokens") or usage.get("completion_tokens") or None,
        finish_reason=native_reason
        if native_reason == "pause_turn"
        else choice.get("finish_reason") or body.get("status"),
        model=body.get("model"),
    )
