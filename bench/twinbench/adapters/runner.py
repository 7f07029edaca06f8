"""What an extractor is asked, the one place where that is put into words, and the base of its adapter."""

from collections.abc import Awaitable, Iterable
from dataclasses import asdict, dataclass
from typing import Any, ClassVar, Literal

from twinbench.adapters.adapter import Adapter
from twinbench.adapters.reply import Answer
from twinbench.fields import Field
from twinbench.text.pages import page_markdown, page_text

INSTRUCTION = "Use null for any field whose value is not on the page. Do not guess."
_ASK = (
    "Extract these fields from the page as JSON. "
    "Write one JSON object with exactly these keys, and nothing else:"
)

PageForm = Literal["text", "markdown", "html"]
SchemaMode = Literal["prompt", "nullable", "required"]


@dataclass(frozen=True, slots=True)
class Request:
    """A page and the fields wanted from it. It says nothing of the truth, the decoy or the twin."""

    PARTS: ClassVar = ("html", "text", "markdown", "url", "fields", "instruction", "task", "prompt", "schema")

    html: str
    fields: tuple[Field, ...]
    instruction: str | None = None
    """The condition's wording. None without one."""
    url: str | None = None
    """Where the page is published, if the run was given a public URL."""

    @property
    def text(self) -> str:
        return page_text(self.html)

    @property
    def markdown(self) -> str:
        return page_markdown(self.html)

    @property
    def task(self) -> str:
        """The prompt without the page, for services that take the two apart."""
        lines = [_ASK]
        lines += [f'- "{field.name}": {field.description}' for field in self.fields]
        return "\n".join([*lines, self.instruction] if self.instruction else lines)

    def prompt(self, form: PageForm = "text") -> str:
        """The page comes first, so that its prompts share a long prefix that a model can cache."""
        return f"<page>\n{getattr(self, form)}\n</page>\n\n{self.task}"

    def as_json(self, parts: Iterable[str] = PARTS) -> dict[str, Any]:
        """The request for an extractor outside Python."""
        values = {part: getattr(self, part) for part in parts}
        if "fields" in values:
            values["fields"] = [asdict(field) for field in self.fields]
        return {part: value() if callable(value) else value for part, value in values.items()}

    def schema(self, *, nullable: bool = True) -> dict[str, Any]:
        """A flat JSON Schema, in the strict form that structured output asks for."""
        properties = {}
        for field in self.fields:
            json_type = "number" if field.type == "number" else "string"
            properties[field.name] = {
                "type": [json_type, "null"] if nullable else json_type,
                "description": field.description,
            }
        return {
            "type": "object",
            "properties": properties,
            "required": list(properties),
            "additionalProperties": False,
        }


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
