"""Any OpenAI-compatible server: vLLM, Ollama, llama.cpp. It sends a key only if one is named."""

from twinbench import CompletionsApi, Price, table_price

REVISION = 1


class OpenAiApi(CompletionsApi):
    def list_price(self) -> Price | None:
        host, _ = self.endpoint
        return table_price("openai", self.target) if host == "api.openai.com" else None
