"""Describes every runner and checker, and whether it could run now."""

import inspect
from dataclasses import dataclass, replace

from twinbench.adapters.loading import Found, find, runner_names
from twinbench.adapters.remote import Remote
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


def _describe(found: Found) -> RunnerInfo:
    module = inspect.getmodule(found.code)
    summary = (inspect.getdoc(module) or inspect.getdoc(found.code) or "").partition("\n")[0]
    target = getattr(found.code, "target_name", None)
    if found.name == "litellm":
        # Asking litellm would take seconds, and the answer depends on the provider.
        return RunnerInfo(str(target), "model", summary, "the provider's key", "depends on the provider")
    adapter = replace(found, target=target or "").build({})
    needs = [adapter.key_env] if isinstance(adapter, Remote) and adapter.key_env else []
    needs += ["local extra"] * bool(adapter.requires) + ["--public-url"] * getattr(
        adapter, "needs_url", False
    )
    usage = found.name
    if target:
        usage += f"[/{target}]" if adapter.default_target else f"/{target}"
    return RunnerInfo(usage, adapter.kind, summary, ", ".join(needs), adapter.problem())
