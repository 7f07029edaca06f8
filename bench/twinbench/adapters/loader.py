"""Turns `RUNNER[/TARGET]` into an adapter. A runner's file is imported only when it is asked for."""

import hashlib
import inspect
import sys
import uuid
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from types import ModuleType
from typing import Any, TypeGuard

import orjson

from twinbench.adapters.adapter import Adapter, Lacking, Settings
from twinbench.adapters.callables import digest_of
from twinbench.adapters.calls import describe
from twinbench.adapters.declarations import Declared, declared_in
from twinbench.adapters.function import Function, FunctionSettings, function_name
from twinbench.adapters.isolated.script import read_script
from twinbench.adapters.own_code import OwnCode, forget_edited, is_own, source_digest
from twinbench.adapters.passed_on import shown
from twinbench.adapters.redaction import Redactor
from twinbench.content import BUILT_IN, content_files, only
from twinbench.errors import InputError
from twinbench.files import read_bytes, suggestion, validated
from twinbench.terminal import say

ENTRY_POINT_GROUP = "twinbench.runners"
_WHERE_KEYS_GO = ("base_url", "api_key_env")
_MAX_SOURCE_BYTES = 5 * 1024 * 1024

Use = str | Callable[..., Any]
"""`RUNNER[/TARGET]`, a plain function, or an Adapter class."""


@dataclass(frozen=True)
class Plugin:
    """A runner's code, before it has settings."""

    name: str
    target: str
    code: type[Adapter] | Callable[..., Any]
    revision: str
    """Changes with its source, and with whatever of the user's own that loads."""
    doubt: str | None = None
    """Why the revision may miss a change."""
    declared: Declared = field(default_factory=Declared)

    @property
    def spec(self) -> str:
        if self.name == "litellm":
            return self.target or self.name
        return f"{self.name}/{self.target}" if self.target else self.name

    @property
    def service(self) -> str:
        """Whose key it would be given."""
        return getattr(self.code, "service", self.spec.partition("/")[0])

    @property
    def settings_model(self) -> type[Settings]:
        return self.declared.settings_model(
            self.code.settings_model() if _is_adapter(self.code) else FunctionSettings
        )

    def build(self, settings: Mapping[str, Any], place: str | None = None) -> Adapter:
        """Make the adapter. `place` says where the settings were written."""
        checked = validated(self.settings_model, dict(settings), place or self.spec)
        code = self.code
        takes = getattr(code, "target_name", None)
        if self.target and not takes:
            raise InputError(f"{self.spec}: {self.name} takes nothing after a slash")
        if not _is_adapter(code):
            return Function(code, checked, self.declared)
        if takes and not (self.target or code.default_target):
            raise InputError(f"{self.name}: say which, as in {self.name}/{takes}")
        try:
            return code(self.target, checked)
        except InputError:
            raise
        except Exception as error:
            raise InputError(Redactor()(describe(error, Path(inspect.getfile(code))))) from None

    def fingerprint(self, adapter: Adapter, *more: object) -> str:
        """Changes with anything that can change an answer."""
        facts = [self.name, adapter.target, self.revision, adapter.identity(), *more]
        if self.doubt and getattr(adapter.settings, "version", None) is None:
            say(f"{self.spec}: is asked afresh, since {self.doubt}. Set `version` to reuse replies.")
            facts.append(uuid.uuid4().hex)
        return hashlib.sha256(orjson.dumps(facts, option=orjson.OPT_SORT_KEYS)).hexdigest()[:10]


def runner_names() -> list[str]:
    return sorted({*_files(), *_offered()})


def find(use: Use, *functions: str) -> Plugin:
    """Find a runner. Its file defines one Adapter class, or a function with one of the given names."""
    if not isinstance(use, str):
        return Plugin(function_name(use), "", use, *digest_of(use))
    typed, _, target = use.strip().partition("/")
    name = _plain_name(typed)
    files, offered = _files().get(name), _offered().get(name)
    if files and offered:
        raise InputError(f"{files[-1]} and the package module {offered.module} are both named {name!r}")
    if files:
        return _from_file(only(name, files), name, target, functions)
    if offered:
        return _from_package(offered, name, target, functions)
    if target:
        return find(f"litellm/{typed.lower()}/{target}")
    raise InputError(
        f"unknown runner {typed!r}{suggestion(name, runner_names())} (a model is written PROVIDER/MODEL)"
    )


def load(
    use: Use, settings: Mapping[str, Any], *functions: str, dry_run: bool = False
) -> tuple[Plugin, Adapter]:
    """Find and build an adapter, refusing one that is not ready."""
    plugin = find(use, *functions)
    adapter = plugin.build(settings)
    if problem := adapter.problem():
        if not (dry_run and isinstance(problem, Lacking)):
            raise InputError(f"{plugin.spec}: {Redactor(adapter.secrets)(problem)}")
        say(f"Not ready to run: {plugin.spec}: {Redactor(adapter.secrets)(problem)}")
    return plugin, adapter


def distribute(
    shared: Mapping[str, Any], adapters: Sequence[tuple[Plugin, Mapping[str, Any]]], noun: str
) -> list[dict[str, Any]]:
    """Each adapter's own settings, overridden by the shared ones that it has.

    A host or a key that would go to more than one service is refused.
    """
    merged = [dict(own) for _, own in adapters]
    for setting, value in shared.items():
        services = set()
        for (plugin, own), settings in zip(adapters, merged, strict=True):
            fields = plugin.settings_model.model_fields
            if any(setting == (known.alias or name) for name, known in fields.items()):
                settings[setting] = value
                address = shown(own).get("base_url")
                services.add(f"{plugin.service} at {address}" if address else plugin.service)
        if not services:
            raise InputError(f"none of the {noun}s has a setting named {setting}")
        if setting in _WHERE_KEYS_GO and len(services) > 1:
            raise InputError(
                f"--{setting.replace('_', '-')} would apply to {' and '.join(sorted(services))}, so one "
                f"service's key could reach another; set it per {noun}, or run them in turn into one folder"
            )
    return merged


def _plain_name(name: str) -> str:
    return name.lower().replace("_", "-")


def _files() -> dict[str, list[Path]]:
    files = content_files("runners", ".py", key=lambda path: _plain_name(path.stem))
    return {name: paths for name, paths in files.items() if not name.startswith("-")}


@cache
def _offered() -> dict[str, EntryPoint]:
    return {_plain_name(point.name): point for point in entry_points(group=ENTRY_POINT_GROUP)}


def _is_adapter(code: object) -> TypeGuard[type[Adapter]]:
    return isinstance(code, type) and issubclass(code, Adapter)


def _revision(path: Path, source: bytes) -> str:
    """The file, and whatever of the user's own it loads."""
    is_ours = path.parent.parent == BUILT_IN and b"\nREVISION = " in source
    loaded = [] if is_ours else OwnCode([path]).facts(besides=[path])
    return source_digest(source + "".join(loaded).encode(errors="replace"))


@cache
def _import(path: Path, source: bytes, revision: str) -> ModuleType:
    """Run the very bytes that were fingerprinted, under a name that shadows no library."""
    module = ModuleType(f"twinbench_runner_{path.stem}_{revision}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    if path.is_relative_to(Path.cwd().resolve() / "runners"):
        # It may import the user's own modules. They go last, so they shadow no library either.
        sys.path += [folder for folder in map(str, path.parents[:2]) if folder not in sys.path]
        forget_edited(OwnCode([path]), path)
    try:
        exec(compile(source, path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise InputError(Redactor()(describe(error, path))) from None
    return module


def _entry(module: ModuleType, place: str, functions: tuple[str, ...]) -> Any:
    classes = [
        code for code in vars(module).values() if _is_adapter(code) and code.__module__ == module.__name__
    ]
    leaves = [code for code in classes if not any(code in other.__mro__[1:] for other in classes)]
    entries = leaves or [getattr(module, name) for name in functions if hasattr(module, name)][:1]
    if len(entries) != 1 or not callable(entries[0]):
        raise InputError(f"{place}: expected a function named {' or '.join(functions)}, or one adapter class")
    return entries[0]


def _from_file(path: Path, name: str, target: str, functions: tuple[str, ...]) -> Plugin:
    source = read_bytes(path, _MAX_SOURCE_BYTES)
    revision = _revision(path, source)
    # Ours state a revision, so that tidying one makes nobody buy their replies again.
    is_ours = path.parent.parent == BUILT_IN
    if script := read_script(path, source):
        from twinbench.adapters.isolated.runners import adapter_for

        if is_ours and script.revision:
            revision = f"{script.revision} {source_digest(script.metadata.encode())}"
        return Plugin(name, target, adapter_for(script), revision, declared=script.declared)
    module = _import(path, source, revision)
    declared = declared_in(vars(module), str(path))
    if declared.takes_model:
        raise InputError(f"{path}: TAKES_MODEL is for a file that starts with `# /// script`")
    revision = str((is_ours and getattr(module, "REVISION", None)) or revision)
    return Plugin(name, target, _entry(module, str(path), functions), revision, declared=declared)


def _from_package(point: EntryPoint, name: str, target: str, functions: tuple[str, ...]) -> Plugin:
    try:
        loaded = point.load()
    except Exception as error:
        raise InputError(Redactor()(f"{point.value}: {describe(error, None)}")) from None
    code = _entry(loaded, point.value, functions) if isinstance(loaded, ModuleType) else loaded
    module = sys.modules[point.module]
    path = Path(inspect.getfile(module))
    version = point.dist.version if point.dist and not is_own(path) else ""
    revision = _revision(path, path.read_bytes()) + version
    return Plugin(name, target, code, revision, declared=declared_in(vars(module), point.value))
