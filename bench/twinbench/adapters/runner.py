"""What an extractor is asked, the one place where that is put into words, and the base of its adapter."""

import json
from collections.abc import Awaitable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from twinbench.adapters.adapter import Adapter
from twinbench.adapters.record_schema import shape_of, strict_schema
from twinbench.adapters.reply import Answer
from twinbench.fields import Field, path_of
from twinbench.text.pages import page_markdown, page_text

INSTRUCTION = "Use null for any field whose value is not on the page. Do not guess."
_ASK = (
    "Extract these fields from the page as JSON. "
    "Write one JSON object with exactly these keys, and nothing else:"
)
NESTING = 'A dot in a key means nesting: "a.b" is {"a": {"b": ...}}, and "a[].b" is {"a": [{"b": ...}]}.'
SHAPE = "The object's shape, as a JSON Schema:"
_JSON_TYPES = {"number": "number", "boolean": "boolean"}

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
    record_schema: Mapping[str, Any] | None = None
    """The user's own JSON Schema, if the suite was made with one."""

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
        lines += [f'- "{field.name}": {described(field)}' for field in self.fields]
        if any(len(path_of(field.name)) > 1 for field in self.fields):
            lines.append(NESTING)
        if self.record_schema:
            lines.append(f"{SHAPE} {json.dumps(shape_of(self.record_schema), ensure_ascii=False)}")
        return "\n".join([*lines, self.instruction] if self.instruction else lines)

    def prompt(self, form: PageForm = "text") -> str:
        """The page comes first, so that its prompts share a long prefix that a model can cache."""
        return f"<page>\n{getattr(self, form)}\n</page>\n\n{self.task}"

    def as_json(self, parts: Iterable[str] = PARTS) -> dict[str, Any]:
        """The request for an extractor outside Python."""
        values = {part: getattr(self, part) for part in parts}
        if "fields" in values:
            values["fields"] = [field.as_json() for field in self.fields]
        return {part: value() if callable(value) else value for part, value in values.items()}

    def schema(self, *, nullable: bool = True) -> dict[str, Any]:
        """A JSON Schema, in the strict form that structured output asks for. Paths nest.

        Without `nullable`, no value may be null, unless the user's own schema lets it be null or left out.
        """
        if self.record_schema:
            return strict_schema(dict(self.record_schema), all_nullable=nullable)
        root, names = _object(), {field.name for field in self.fields}
        for field in self.fields:
            # Under a field that is itself asked for, a path stays one key.
            is_below_field = any(field.name.startswith((f"{name}.", f"{name}[")) for name in names)
            _place(root, [field.name] if is_below_field else path_of(field.name), _value(field, nullable))
        return root


def described(field: Field) -> str:
    """Its description, with the values that it may take."""
    if field.type == "boolean":
        return f"{field.description} (true or false)"
    options = ", ".join(json.dumps(option, ensure_ascii=False) for option in field.options)
    return f"{field.description} (one of {options})" if options else field.description


def _value(field: Field, nullable: bool) -> dict[str, Any]:
    json_type = _JSON_TYPES.get(field.type, "string")
    schema = {"type": [json_type, "null"] if nullable else json_type, "description": field.description}
    return schema | {"enum": [*field.options, *[None] * nullable]} if field.options else schema


def _object() -> dict[str, Any]:
    return {"type": "object", "properties": {}, "required": [], "additionalProperties": False}


def _place(parent: dict[str, Any] | None, path: list[str], value: dict[str, Any]) -> dict[str, Any]:
    """The parent with the value at a path inside it. It is made if there is none."""
    if not path:
        return value
    step, *rest = path
    if not step.strip("0123456789") and (parent is None or "items" in parent):
        parent = parent or {"type": "array"}
        parent["items"] = _place(parent.get("items"), rest, value)
        return parent
    parent = parent if parent and "properties" in parent else _object()
    parent["properties"][step] = _place(parent["properties"].get(step), rest, value)
    parent["required"] = list(parent["properties"])
    return parent


class Runner(Adapter):
    """Translates a request for one extractor. It never retries, grades or fills in defaults."""

    conditions: tuple[str, ...] = ("with", "without")
    """The conditions it runs in unless told otherwise; `("none",)` if it takes no instruction."""
    missing: tuple[str, ...] = ()
    """The words that its own documentation uses for "not found", unless the user names others."""

    @property
    def needs_url(self) -> bool:
        """True if it fetches the page from `request.url`."""
        return False

    @property
    def reads_page_text(self) -> bool:
        """False if it never uses `request.text` or `request.markdown`, so that its replies outlive those."""
        return True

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

    def wording(self, probe: Request) -> str:
        """What it makes of a made-up request. That is part of its id, so other words get new replies."""
        return self.prompt(probe)

    def extract(self, request: Request) -> Answer | Awaitable[Answer]:
        """Answer one request, or raise a Failure. It may be `async`; if not, it runs in a thread."""
        raise NotImplementedError("a runner needs an extract method")
