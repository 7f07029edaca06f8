"""Any OpenAI-compatible server: vLLM, Ollama, llama.cpp. It sends a key only if one is named."""

from twinbench import CompletionsApi

REVISION = 1


class OpenAiApi(CompletionsApi):
    pass
