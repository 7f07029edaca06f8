"""Lists the runners and checkers in reach, and writes a new one for a user to edit."""

import inspect
import re
from dataclasses import dataclass, replace
from pathlib import Path

from twinbench.adapters.http import Remote
from twinbench.adapters.loader import Plugin, find, runner_names
from twinbench.errors import InputError


@dataclass(frozen=True)
class RunnerInfo:
    usage: str
    kind: str
    summary: str
    needs: str
    problem: str | None
    """None if it is ready."""


def list_runners() -> list[RunnerInfo]:
    """Built-in ones, the user's and those of packages. A broken one is listed with its error."""
    listed = []
    for name in runner_names():
        try:
            listed.append(_describe(find(name, "extract", "check")))
        except InputError as error:
            listed.append(RunnerInfo(name, "broken", "", "", str(error)))
    return listed


def _describe(plugin: Plugin) -> RunnerInfo:
    script = getattr(plugin.code, "script", None)
    documented = inspect.getdoc(inspect.getmodule(plugin.code)) or inspect.getdoc(plugin.code) or ""
    summary = script.summary if script else documented.partition("\n")[0]
    target = getattr(plugin.code, "target_name", None)
    if plugin.name == "litellm":
        # Asking litellm would take seconds, and the answer depends on the provider.
        return RunnerInfo(str(target), "model", summary, "the provider's key", "depends on the provider")
    adapter = replace(plugin, target=target or "").build({})
    needs = [adapter.key_env] if isinstance(adapter, Remote) and adapter.key_env else []
    needs += ["local extra"] * bool(adapter.requires) + ["--public-url"] * getattr(
        adapter, "needs_url", False
    )
    needs += ["its own packages"] * bool(script)
    usage = plugin.name
    if target:
        usage += f"[/{target}]" if adapter.default_target else f"/{target}"
    return RunnerInfo(usage, adapter.kind, summary, ", ".join(needs), adapter.problem())


_EXAMPLE = '''"""Takes whatever follows a field's name on the page. Replace this with your extractor."""

import twinbench

# Set these if your extractor ignores "Do not guess", and if it is free:
# TAKES_INSTRUCTION = False
# COSTS_NOTHING = True


def extract(request: twinbench.Request) -> dict[str, str | None]:
    # This may be `async def`. The request also has .html, .markdown, .instruction and .prompt().
    # Raise twinbench.Retry("why") for a passing fault; any other exception is an error, never a null.
    answer: dict[str, str | None] = {field.name: None for field in request.fields}
    for line in request.text.splitlines():
        label, _, value = line.replace("|", ":").partition(":")
        for name in answer:
            if value.strip() and name.split("_")[0] in label.lower():
                answer[name] = answer[name] or value.strip()
    return answer
'''


def new_runner(name: str) -> Path:
    """Write `runners/NAME.py` in the working directory."""
    if not re.fullmatch("[A-Za-z][A-Za-z0-9_-]*", name):
        raise InputError(f"{name!r}: a runner's name is letters, digits, - and _, and starts with a letter")
    if name.lower().replace("_", "-") in runner_names():
        raise InputError(f"there is already a runner named {name!r}")
    path = Path("runners", f"{name.lower().replace('-', '_')}.py")
    path.parent.mkdir(exist_ok=True)
    path.write_text(_EXAMPLE, encoding="utf-8")
    return path
