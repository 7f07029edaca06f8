"""The base classes of models that are reached over a network."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from twinbench.adapters.chat import Chat, ChatModel, ChatSettings
from twinbench.adapters.completions import completion_parameters, completion_reply, refuse_if_cut
from twinbench.adapters.defaults import Defaults
from twinbench.adapters.http import HttpService, Remote, RemoteSettings
from twinbench.adapters.http_errors import raise_for_status
from twinbench.adapters.prices import Price, table_price
from twinbench.adapters.reply import Adjusted, Failure, Reply, Retry


class RemoteChatSettings(ChatSettings, RemoteSettings):
    pass


class RemoteChat(Remote, ChatModel):
    """A model that answers in the chat-completions format, however it is reached."""

    settings: RemoteChatSettings

    @cached_property
    def defaults(self) -> Defaults:
        return Defaults(self.settings)

    def parameters(self, chat: Chat) -> dict[str, Any]:
        return self.defaults.applied(completion_parameters(self.settings, chat), chat.prompt)

    async def post(self, body: Mapping[str, Any]) -> Mapping[str, Any]:
        """Send the body, which lacks only the model, and return the completion or raise a Failure."""
        raise NotImplementedError

    async def complete(
        self, asked: Mapping[str, Any], chat: Chat | None = None
    ) -> tuple[Mapping[str, Any], dict[str, Any]]:
        """Post a body with our parameters added. Returns the completion and those parameters."""
        chat = chat or Chat(str(asked))
        sent = self.parameters(chat)
        try:
            completion = await self.post({**asked, **sent})
        except Failure as failure:
            if failure.complaint and self.defaults.give_way(failure.complaint, sent, chat.prompt):
                raise Adjusted(str(failure)) from None
            raise
        self.defaults.accepted(chat.prompt)
        return completion, sent

    async def chat(self, chat: Chat) -> Reply:
        asked = {"messages": chat.messages}
        reply = completion_reply(*await self.complete(asked, chat))
        refuse_if_cut(chat.prompt, reply, self.settings.parameters.get("num_ctx"))
        return reply


class CompletionsApi(HttpService, RemoteChat):
    """A model behind `POST {base_url}/chat/completions`."""

    settings: RemoteChatSettings

    def list_price(self) -> Price | None:
        host, _ = self.endpoint
        return table_price("openai", self.target) if host == "api.openai.com" else None

    async def post(self, body: Mapping[str, Any]) -> Mapping[str, Any]:
        url = f"{self.base_url}/chat/completions"
        response = await self.send("POST", url, json={"model": self.target, **body}, headers=self.bearer)
        raise_for_status(response)
        try:
            completion = response.json()
        except (ValueError, RecursionError):
            raise Retry(f"HTTP 200 that is not JSON: {response.text}", maybe_billed=True) from None
        return completion if isinstance(completion, Mapping) else {}
