"""One reply in the making: its prompt, its tokens so far, and when it ends."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from twinbench.inference.stopping import json_closed


@dataclass(eq=False)
class Completion:
    prompt: list[int]
    max_tokens: int
    tokenizer: Any
    end_tokens: Collection[int]
    opening: str
    """The start of the reply, where the chat template has written it."""
    tokens: list[int] = field(default_factory=list)
    finish_reason: str | None = None

    @property
    def text(self) -> str:
        return self.opening + str(self.tokenizer.decode(self.tokens, skip_special_tokens=True))

    def add(self, token: int) -> None:
        self.tokens.append(token)
        may_close = not {"}", "]"}.isdisjoint(self.tokenizer.decode(token))
        if token in self.end_tokens or (may_close and json_closed(self.text)):
            self.finish_reason = "stop"
        elif len(self.tokens) == self.max_tokens:
            self.finish_reason = "length"
