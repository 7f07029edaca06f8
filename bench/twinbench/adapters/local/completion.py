"""One reply in the making. It ends when its JSON closes, so that a rambling model is not waited for."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from twinbench.text.reasoning import after_reasoning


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
        # Special tokens stay, since some models mark their reasoning with them.
        written = [token for token in self.tokens if token not in self.end_tokens]
        return self.opening + str(self.tokenizer.decode(written))

    @cached_property
    def _prompt_trail(self) -> str:
        return _searchable(self.prompt)

    @property
    def trail(self) -> str:
        """The reply, with the token that led into it, in the form that `guess` searches."""
        return _searchable(self.prompt[-1:] + self.tokens)

    def guess(self, count: int, other_trails: Iterable[str]) -> list[int]:
        """What followed its last tokens before: values repeat the page, and keys other replies."""
        seen = "".join([self._prompt_trail, *other_trails, self.trail])
        following = ""
        for size in (8, 4, 2, 1):
            if (start := seen.rfind(seen[-size:], 0, -1)) >= 0:
                following = seen[start + size : start + size + count]
                break
        return list(map(ord, following.ljust(count, "\0")))

    def add(self, token: int) -> None:
        self.tokens.append(token)
        may_close = not {"}", "]"}.isdisjoint(self.tokenizer.decode(token))
        if token in self.end_tokens or (may_close and json_closed(self.text)):
            self.finish_reason = "stop"
        elif len(self.tokens) == self.max_tokens:
            self.finish_reason = "length"


def _searchable(tokens: Iterable[int]) -> str:
    """A character for each token, since strings can be searched and lists cannot."""
    return "".join(map(chr, tokens))


# A brace in prose opens nothing: an object starts with a quoted key.
_OPENING = re.compile(r"""(?:\[\s*)?\{\s*["']""")
_TOKEN = re.compile(r""""(?:\\.|[^"\\])*+"?|(?<!\w)'(?:\\.|[^'\\])*+'?|[\[\]{}]""", re.DOTALL)


def json_closed(reply: str) -> bool:
    """True once the first object, or list of objects, after any reasoning has closed."""
    answer = after_reasoning(reply) or ""
    opening = _OPENING.search(answer)
    if not opening:
        return False
    depth = 0
    for token in _TOKEN.findall(answer, opening.start()):
        depth += (token in ("{", "[")) - (token in ("}", "]"))
        if depth == 0:
            return True
    return False
