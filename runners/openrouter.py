"""Any model on OpenRouter, with the cost that OpenRouter reports."""

from typing import Any

from twinbench import Chat, CompletionsApi, Price, RemoteChatSettings, table_price

REVISION = 2
# A page that is too long is then refused, not silently shortened.
_NO_SHORTENING = {"id": "context-compression", "enabled": False}


class OpenRouterSettings(RemoteChatSettings):
    provider: str | None = None
    """Pin the provider that serves the model: they quantise and sample differently."""


class OpenRouter(CompletionsApi):
    settings: OpenRouterSettings

    default_base_url = "https://openrouter.ai/api/v1"
    default_key_env = "OPENROUTER_API_KEY"

    def list_price(self) -> Price | None:
        return table_price("openrouter", self.target)

    def parameters(self, chat: Chat) -> dict[str, Any]:
        parameters: dict[str, Any] = {"usage": {"include": True}, **super().parameters(chat)}
        plugins = parameters.get("plugins") or []
        if not any(plugin.get("id") == _NO_SHORTENING["id"] for plugin in plugins):
            parameters["plugins"] = [*plugins, _NO_SHORTENING]
        routing: dict[str, Any] = {}
        if chat.schema or "temperature" in parameters or self.settings.parameters:
            # Otherwise OpenRouter drops whatever the serving provider does not support.
            routing["require_parameters"] = True
        if self.settings.provider:
            routing |= {"order": [self.settings.provider], "allow_fallbacks": False}
        if routing:
            parameters["provider"] = parameters.get("provider", {}) | routing
        return parameters
