"""Any model that litellm knows, written as PROVIDER/MODEL: anthropic/claude-haiku-4-5."""

import os
import re
import warnings
from contextlib import suppress
from functools import cache, cached_property
from typing import Any

import twinbench
from twinbench import Chat, Price, Reply

REVISION = 1


@cache
def _litellm() -> Any:
    # Otherwise the import downloads tables, which can change mid-run, and loads a .env file.
    os.environ.update(
        LITELLM_LOCAL_MODEL_COST_MAP="True",
        LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS="True",
        LITELLM_OFFLINE_MODE="true",
        LITELLM_MODE="PRODUCTION",
    )
    import litellm

    litellm.suppress_debug_info = True
    # Its own types draw these from pydantic, and no user can act on them.
    warnings.filterwarnings("ignore", "Items? .* on TypedDict class|Pydantic serializer warnings")
    return litellm


class LiteLlm(twinbench.Remote, twinbench.ChatModel):
    settings: twinbench.RemoteChatSettings

    target_name = "PROVIDER/MODEL"

    @property
    def endpoint(self) -> tuple[str, str]:
        host, key = super().endpoint
        provider = self.target.partition("/")[0]
        # With no key named, litellm reads each provider's own variable.
        return host or provider, key or provider

    @property
    def client(self) -> Any:
        """The litellm module, set up to fetch nothing."""
        return _litellm()

    def list_price(self) -> Price | None:
        provider, _, model = self.target.partition("/")
        # litellm files some prices under a route: bedrock_converse, vertex_ai-language-models, cohere_chat.
        filed_under = re.compile(rf"{re.escape(provider)}(_converse|_chat|-.+)?")
        for name in (self.target, re.sub("^(converse|invoke)/", "", model)):
            facts = self.client.model_cost.get(name, {})
            rates = [(facts.get(f"{side}_cost_per_token") or 0) * 1e6 for side in ("input", "output")]
            # It uses zero, and less, for routers and for prices that nobody has filled in.
            if min(rates) > 0 and filed_under.fullmatch(facts.get("litellm_provider", "")):
                return Price(input_per_million=rates[0], output_per_million=rates[1])
        return twinbench.table_price(provider, model) if provider == "openrouter" else None

    def problem(self) -> str | None:
        provider = self.target.partition("/")[0]
        if provider not in self.client.provider_list:
            return f"{provider!r} is neither a runner nor a provider that litellm knows; see twinbench list"
        if problem := super().problem():
            return problem
        found = self.client.validate_environment(
            self.target, api_key=self.key or None, api_base=self.base_url or None
        )
        if found["missing_keys"] and not found["keys_in_environment"]:
            return twinbench.Lacking(f"needs the environment variable {' and '.join(found['missing_keys'])}")
        return self._refusal(
            self._parameters(Chat("", None if self.schema_mode == "prompt" else _ANY_OBJECT))
        )

    def _refusal(self, parameters: dict[str, Any]) -> str | None:
        provider, _, model = self.target.partition("/")
        try:
            self.client.get_optional_params(
                model, custom_llm_provider=provider, drop_params=False, **parameters
            )
        except self.client.UnsupportedParamsError as error:
            return str(error.message).partition("To drop")[0].strip()
        return None

    @cached_property
    def _refuses_our_temperature(self) -> bool:
        ours = "temperature" not in self.settings.model_fields_set
        return ours and self._refusal({"temperature": 0, **self.settings.parameters}) is not None

    def _parameters(self, chat: Chat) -> dict[str, Any]:
        parameters = twinbench.completion_parameters(self.settings, chat)
        if self._refuses_our_temperature:
            del parameters["temperature"]
        return parameters

    async def call(self, function: str, **arguments: Any) -> Any:
        """Call one of litellm's async functions for this model: exactly one request, or a Failure."""
        try:
            return await getattr(self.client, function)(
                model=self.target,
                api_base=self.base_url or None,
                api_key=self.key or None,
                timeout=self.settings.timeout,
                num_retries=0,
                max_retries=0,
                drop_params=False,
                **arguments,
            )
        except Exception as error:
            # The exception's class depends on the provider; its status does not.
            status = getattr(error, "status_code", None)
            if not isinstance(status, int):
                raise
            if status < 400 or "Invalid response object" in str(error):
                raise twinbench.Retry(str(error)) from None
            raise twinbench.failure_for(
                status, str(error), getattr(error, "litellm_response_headers", None)
            ) from None

    async def chat(self, chat: Chat) -> Reply:
        sent = self._parameters(chat)
        response = await self.call("acompletion", messages=chat.messages, **sent)
        body = response.model_dump(warnings=False)
        for choice in body["choices"]:
            # litellm turns every finish reason that it does not know, "error" among them, into "stop".
            native = (choice.get("provider_specific_fields") or {}).get("native_finish_reason")
            if native == "error":
                choice["finish_reason"] = native
        usage = body["usage"] = body.get("usage") or {}
        if usage.get("cost") is None and not self.settings.price:
            # litellm raises for a model that it does not list, and says 0.0 when it has no usage to price.
            with suppress(Exception):
                usage["cost"] = self.client.completion_cost(response, model=self.target) or None
        return twinbench.completion_reply(body, sent)

    async def close(self) -> None:
        await self.client.close_litellm_async_clients()


_ANY_OBJECT = {"type": "object", "properties": {}}
