"""The program that runs inside a script's environment, where twinbench is not installed.

It reads one JSON object a line on stdin, first the script and then requests, and answers each on stdout.
"""

import asyncio
import importlib
import json
import os
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from functools import partial
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any, TextIO

# These modules of ours need nothing but the standard library, or Pydantic if the script uses it too.
_PUBLIC = {"Field": "fields", "record_model": "adapters.records"} | dict.fromkeys(
    ("Reply", "Failure", "Retry", "Overloaded", "Throttled", "NoAnswer", "Declined", "Stop", "BadKey"),
    "adapters.reply",
)


@dataclass(frozen=True)
class Request:
    """The same names as the real one, with everything worked out beforehand."""

    html: str
    text: str
    markdown: str
    url: str | None
    fields: tuple[Any, ...]
    instruction: str | None
    task: str
    record_schema: Mapping[str, Any] | None
    prompts: Mapping[str, str]
    nullable_schema: dict[str, Any]
    required_schema: dict[str, Any]

    def prompt(self, form: str = "text") -> str:
        return self.prompts[form]

    def schema(self, *, nullable: bool = True) -> dict[str, Any]:
        return self.nullable_schema if nullable else self.required_schema


def _public(name: str) -> Any:
    if name not in _PUBLIC:
        raise AttributeError(f"twinbench.{name} is not available to a file with script metadata")
    return getattr(importlib.import_module(f"twinbench.{_PUBLIC[name]}"), name)


def _offer_twinbench() -> None:
    package = sys.modules["twinbench"] = ModuleType("twinbench")
    vars(package).update(__path__=[str(Path(__file__).parents[2])], __getattr__=_public, Request=Request)


def _take_streams() -> tuple[TextIO, TextIO]:
    """Keep stdin and stdout to ourselves. Whatever the script or its children print goes to stderr."""
    incoming, outgoing = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return incoming, outgoing


def _load(path: str, source: str) -> Callable[..., Any]:
    module = sys.modules["twinbench_runner"] = ModuleType("twinbench_runner")
    module.__file__ = path
    # Last, so that the user's modules shadow no library.
    sys.path += map(str, Path(path).parents[:2])
    exec(compile(source, path, "exec"), vars(module))
    extract: Callable[..., Any] = module.extract
    return extract


def _plain(value: Any) -> Any:
    if isinstance(value, _public("Reply")):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    if hasattr(value, "model_dump"):
        return value.model_dump(mode="json")
    return dict(value) if isinstance(value, Mapping) else str(value)


def _failure(error: BaseException, path: str) -> dict[str, Any]:
    from twinbench.adapters.calls import describe

    for kind in type(error).__mro__:
        if kind.__module__ == "twinbench.adapters.reply":
            facts = {name: value for name, value in vars(error).items() if name in vars(kind(""))}
            return {"failure": kind.__name__, "message": str(error), "facts": facts}
    return {"failure": "Failure", "message": describe(error, Path(path)), "facts": {"maybe_billed": True}}


async def _answer(extract: Callable[..., Any], asked: dict[str, Any], path: str, outgoing: TextIO) -> None:
    from twinbench.adapters.calls import call

    parts, arguments = asked["request"], asked["arguments"]
    request = Request(**parts | {"fields": tuple(_public("Field")(**each) for each in parts["fields"])})
    if asked["model"]:
        arguments["model"] = SimpleNamespace(**asked["model"])
    try:
        answer = await call(partial(extract, **arguments), request)
        reply = answer if isinstance(answer, _public("Reply")) else _public("Reply")(answer)
        if not (isinstance(reply.text, str | Mapping | list) or hasattr(reply.text, "model_dump")):
            fault = f"returned {type(reply.text).__name__}, not a dict, a string or a Reply"
            raise _public("Failure")(fault, maybe_billed=True)
        line = json.dumps({"id": asked["id"], "reply": reply}, default=_plain)
    except BaseException as error:
        line = json.dumps({"id": asked["id"], **_failure(error, path)}, default=_plain)
    print(line, file=outgoing)


async def _serve(extract: Callable[..., Any], path: str, incoming: TextIO, outgoing: TextIO) -> None:
    from twinbench.adapters.calls import in_thread

    running: set[asyncio.Task[None]] = set()
    while line := await in_thread(incoming.readline):
        task = asyncio.create_task(_answer(extract, json.loads(line), path, outgoing))
        running.add(task)
        task.add_done_callback(running.discard)


def main() -> None:
    incoming, outgoing = _take_streams()
    _offer_twinbench()
    script = json.loads(incoming.readline())
    try:
        extract = _load(script["path"], script["source"])
    except (Exception, SystemExit) as error:
        print(json.dumps({"id": script["id"], **_failure(error, script["path"])}), file=outgoing)
        return
    print(json.dumps({"id": script["id"], "reply": {}}), file=outgoing)
    asyncio.run(_serve(extract, script["path"], incoming, outgoing))


if __name__ == "__main__":
    main()
