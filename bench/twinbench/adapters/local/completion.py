"""One reply in the making. It ends when its JSON closes, so that a rambling model is not waited for."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any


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


# A brace in prose opens nothing: an object starts with a quoted key.
_OPENING = re.compile(r"""(?:\[\s*)?\{\s*["']""")
_TOKEN = re.compile(r""""(?:\\.|[^"\\])*+"?|(?<!\w)'(?:\\.|[^'\\])*+'?|[\[\]{}]""", re.DOTALL)


def json_closed(reply: str) -> bool:
    """True once the first object, or list of objects, after any reasoning has closed."""
    answer = reply.rpartition("</think>")[2]
    opening = _OPENING.search(answer)
    if not opening or "<think>" in answer:
        return False
    depth = 0
    for token in _TOKEN.findall(answer, opening.start()):
        depth += (token in ("{", "[")) - (token in ("}", "]"))
        if depth == 0:
            return True
    return False
