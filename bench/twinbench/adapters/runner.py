"""The base of every extractor's adapter."""

from collections.abc import Awaitable
from typing import Literal

from twinbench.adapters.adapter import Adapter
from twinbench.adapters.reply import Answer
from twinbench.adapters.request import Request
from twinbench.fields import Field

SchemaMode = Literal["prompt", "nullable", "required"]


class Runner(Adapter):
    """Translates a request for one extractor. It never retries, grades or fills in defaults."""

    conditions: tuple[str, ...] = ("with", "without")
    """The conditions it runs in unless told otherwise; `("none",)` if it takes no instruction."""

    @property
    def needs_url(self) -> bool:
        """True if it fetches the page from `request.url`."""
        return False

    @property
    def schema_mode(self) -> SchemaMode | None:
        """How it is told the shape of the answer, where that is known."""
        return None

    @property
    def row_name(self) -> str | None:
        """A name for the board, where the runner's own would say too little."""
        return None

    def covers(self, field: Field) -> bool:
        """False for a field that it cannot be asked for, which is then not scored as a null."""
        return True

    def prompt(self, request: Request) -> str:
        """The words that are sent, to be stored beside the reply."""
        return request.task

    def extract(self, request: Request) -> Answer | Awaitable[Answer]:
        """Answer one request, or raise a Failure. It may be `async`; if not, it runs in a thread."""
        raise NotImplementedError("a runner needs an extract method")
