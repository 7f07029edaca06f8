"""Any model that litellm knows, written as PROVIDER/MODEL: anthropic/claude-haiku-4-5."""

import hashlib
import importlib.util
import os
import re
import threading
import warnings
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from functools import cache
from typing import Any

import httpx

import twinbench
from twinbench import Chat, Price

REVISION = 1


# Otherwise litellm downloads tables, which can change mid-run, and loads a .env file.
_ENVIRONMENT = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "LITELLM_OFFLINE_MODE": "true",
    "LITELLM_MODE": "PRODUCTION",
}
_PYDANTIC_WARNINGS = (
    "Items? .* on TypedDict class|Pydantic serializer"
    "|.*(`ReadOnly` qualifier|protected namespace|on the instance is deprecated)"
)
_TOKENIZERS = "TIKTOKEN_CACHE_DIR"
_SELF_HOSTED = ("ollama", "ollama_chat", "hosted_vllm", "lm_studio", "llamafile")
# litellm's own check asks for these, though it has a default for each.
_OPTIONAL = ("AZURE_API_VERSION", "OLLAMA_API_BASE")


class _Process:
    """litellm is set up through the whole process. That lasts while a model uses it, and is then undone."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._users = 0
        self._undo = ExitStack()
        self._environment = dict(_ENVIRONMENT)

    def __enter__(self) -> None:
        with self._lock:
            self._users += 1
            if self._users == 1:
                before = {name: os.environ.get(name) for name in (*_ENVIRONMENT, _TOKENIZERS)}
                self._undo.callback(self._restore, before)
                os.environ.update(self._environment)
                self._undo.enter_context(warnings.catch_warnings())
                # Its own types draw these from pydantic, and no user can act on them.
                warnings.filterwarnings("ignore", _PYDANTIC_WARNINGS)
                import litellm

                self._undo.callback(setattr, litellm, "suppress_debug_info", litellm.suppress_debug_info)
                litellm.suppress_debug_info = True

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._users -= 1
            if not self._users:
                self._undo.close()

    def _restore(self, before: dict[str, str | None]) -> None:
        # litellm sets this once, as it imports, to the tokenizers that it ships.
        if (tokenizers := os.environ.get(_TOKENIZERS)) and tokenizers != before[_TOKENIZERS]:
            self._environment[_TOKENIZERS] = tokenizers
        for name, value in before.items():
            if value is None:
                os.environ.pop(name, None)
            else:
                os.environ[name] = value


_set_up = _Process()


@cache
def _litellm() -> Any:
    with _set_up:
        import litellm

    return litellm


class LiteLlm(twinbench.RemoteChat):
    settings: twinbench.RemoteChatSettings

    target_name = "PROVIDER/MODEL"

    _calling = False

    @property
    def self_hosted(self) -> bool:
        return super().self_hosted or self.target.partition("/")[0] in _SELF_HOSTED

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

    def shown_settings(self, **options: Any) -> dict[str, Any]:
        """Without a `base_url`, litellm takes the address from variables such as OLLAMA_API_BASE."""
        prefix = self.target.partition("/")[0].upper().removesuffix("_CHAT")
        names = () if self.base_url else (f"{prefix}_API_BASE", f"{prefix}_BASE_URL")
        address = " ".join(os.environ.get(name, "").rstrip("/") for name in names).strip()
        digest = address and f"#{hashlib.sha256(address.encode(errors='replace')).hexdigest()[:6]}"
        return super().shown_settings(**options) | {"address_from_environment": digest}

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
        if os.environ.get("SSL_CERT_FILE"):
            # litellm loads it whatever the address.
            twinbench.tls()
        with _set_up:
            return self._problem(self.target.partition("/")[0])

    def _problem(self, provider: str) -> str | None:
        if provider not in self.client.provider_list:
            return f"{provider!r} is neither a runner nor a provider that litellm knows; see twinbench list"
        if problem := super().problem():
            return problem
        if missing := self._missing_variables(provider):
            return twinbench.Lacking(f"needs the environment variable {' and '.join(missing)}")
        if provider.startswith("vertex_ai") and not _has_google_auth():
            return twinbench.Lacking("needs Google's library for signing in: run pip install google-auth")
        if "temperature" not in self.settings.model_fields_set:
            self.defaults.refuses_temperature = bool(
                self._refusal({"temperature": 0, **self.settings.parameters})
            )
        return self._refusal(self.parameters(Chat("", None if self.schema_mode == "prompt" else _ANY_OBJECT)))

    def _missing_variables(self, provider: str) -> list[str]:
        if provider == "bedrock" and (self.key or os.environ.get("AWS_BEARER_TOKEN_BEDROCK")):
            return []
        found = self.client.validate_environment(
            self.target, api_key=self.key or None, api_base=self.base_url or None
        )
        # It names all of a provider's variables if one is missing, and knows nothing of parameters.
        given = {
            *os.environ,
            *(name.upper().replace("VERTEX_", "VERTEXAI_") for name in self.settings.parameters),
        }
        missing = [name for name in found["missing_keys"] if name not in {*given, *_OPTIONAL}]
        return [] if found["keys_in_environment"] else missing

    def _refusal(self, parameters: dict[str, Any]) -> str | None:
        provider, _, model = self.target.partition("/")
        try:
            self.client.get_optional_params(
                model, custom_llm_provider=provider, drop_params=False, **parameters
            )
        except self.client.UnsupportedParamsError as error:
            return str(error.message).partition("To drop")[0].strip()
        return None

    async def call(self, function: str, **arguments: Any) -> Any:
        """Call one of litellm's async functions for this model: exactly one request, or a Failure."""
        if not self._calling:
            self._calling = True
            _set_up.__enter__()
        try:
            return await getattr(self.client, function)(
                model=self.target,
                api_base=self.base_url or None,
                api_key=self.key or None,
                # The engine enforces the real one.
                timeout=24 * 3600,
                num_retries=0,
                max_retries=0,
                drop_params=False,
                **arguments,
            )
        except Exception as error:
            if not isinstance(getattr(error, "status_code", None), int):
                raise
            raise _failure(error) from None

    async def post(self, asked: Mapping[str, Any]) -> Mapping[str, Any]:
        response = await self.call("acompletion", **asked)
        body: dict[str, Any] = response.model_dump(warnings=False)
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
        return body

    async def close(self) -> None:
        try:
            await self.client.close_litellm_async_clients()
        finally:
            if self._calling:
                self._calling = False
                _set_up.__exit__()


def _failure(error: Any) -> twinbench.Failure:
    """Read the provider's own answer. litellm's rewording of it loses codes, and turns a 529 into a 500."""
    import aiohttp

    causes = twinbench.causes(error)
    for cause in reversed(causes):
        response: Any = getattr(cause, "response", None)
        # There may be none, or one whose body was never read.
        with suppress(AttributeError, RuntimeError):
            if response.status_code >= 300 and response.text:
                return twinbench.failure_for(response.status_code, response.text, response.headers)
    if 400 <= error.status_code < 500 and "Invalid response object" not in str(error):
        return twinbench.failure_for(
            error.status_code, str(error), getattr(error, "litellm_response_headers", None)
        )
    was_cut_off = any(isinstance(cause, httpx.TransportError | aiohttp.ClientError) for cause in causes)
    return twinbench.Retry(str(error), maybe_billed=was_cut_off and not twinbench.never_arrived(error))


def _has_google_auth() -> bool:
    return bool(importlib.util.find_spec("google") and importlib.util.find_spec("google.auth"))


_ANY_OBJECT = {"type": "object", "properties": {}}
