"""A user's own prompt, as a Jinja file."""

import json
from dataclasses import asdict
from pathlib import Path

from jinja2 import StrictUndefined, TemplateSyntaxError, meta
from jinja2.sandbox import SandboxedEnvironment

from twinbench.adapters.runner import PageForm, Request
from twinbench.errors import InputError
from twinbench.files import MB, read_text, suggestion

_NAMES = ("page", "fields", "schema", "instruction")


def _as_text(value: object) -> object:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list) else value


class PromptFile:
    def __init__(self, path: Path) -> None:
        self._path, self.source = path, read_text(path, MB)
        environment = SandboxedEnvironment(undefined=StrictUndefined, finalize=_as_text)
        environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
        try:
            self.uses = meta.find_undeclared_variables(environment.parse(self.source))
            self._template = environment.from_string(self.source)
        except TemplateSyntaxError as error:
            raise InputError(f"{path}, line {error.lineno}: {error.message}") from None
        for name in sorted(self.uses - set(_NAMES)):
            raise InputError(f"{path}: unknown name {name!r}{suggestion(name, _NAMES)}")
        if "page" not in self.uses:
            raise InputError(f"{path}: the model would never see the page; put {{{{ page }}}} in it")

    def render(self, request: Request, form: PageForm) -> str:
        values = {
            "page": getattr(request, form),
            "fields": [asdict(field) | {"options": list(field.options)} for field in request.fields],
            "schema": request.record_schema or request.schema(),
            "instruction": request.instruction or "",
        }
        try:
            return self._template.render(values).strip()
        except Exception as error:
            raise InputError(f"{self._path}: {error}") from None
