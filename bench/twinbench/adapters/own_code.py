"""Finds what a user's file loads: their other modules and scripts, the files it reads, and its variables."""

import ast
import hashlib
import importlib.util
import os
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.machinery import ModuleSpec
from importlib.metadata import Distribution
from pathlib import Path

from twinbench.adapters.redaction import is_key_variable
from twinbench.content import BUILT_IN

_OURS = (Path(__file__).resolve().parents[1], BUILT_IN / "runners")
_STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib")).resolve()
_INSTALLED = {"site-packages", "dist-packages", "node_modules"}
_SCRIPT_SUFFIXES = (".py", ".js", ".mjs", ".cjs", ".ts", ".sh", ".rb", ".php", ".pl", ".lua", ".r")
_WORD = re.compile(r"[\w./-]+")
_LOADS_BY_NAME = {"import_module", "__import__", "spec_from_file_location", "run_module", "iter_modules"}
_READS = re.compile(r"open|(read|load)(_\w+)?|from_file|get_template")
_LISTS = {"glob", "iglob", "rglob", "iterdir", "listdir"}

_as_imported: dict[Path, list[str]] = {}


class OwnCode:
    """Read from the source, not by running it, so that an import inside a function counts too."""

    def __init__(self, scripts: Iterable[Path], modules: Iterable[str] = (), *, words: str = "") -> None:
        """`words` is a command line, which may name more scripts."""
        self.files: dict[Path, str] = {}
        """Each with its digest."""
        self.variables: dict[str, str] = {}
        scripts = [script.resolve() for script in scripts]
        here = Path.cwd().resolve()
        # Scripts put `src` and `lib` on their path themselves.
        self._folders = [*(script.parent for script in scripts), here, here / "src", here / "lib"]
        for script in scripts:
            self._add(script)
        for module in modules:
            self._add_module(f"{module}.__main__")
        self._follow_words(_WORD.findall(words), here / "command")

    def facts(self, *, besides: Iterable[Path] = ()) -> list[str]:
        """The same wherever the project is checked out."""
        left_out = {path.resolve() for path in besides}
        files = [f"{path.name} {digest}" for path, digest in self.files.items() if path not in left_out]
        return sorted(files) + sorted(f"{name}={value}" for name, value in self.variables.items())

    def _add(self, path: Path) -> None:
        path = path.resolve()
        if path in self.files or not _is_file(path):
            return
        with suppress(OSError):
            if path.suffix.lower() not in (*_SCRIPT_SUFFIXES, ""):
                with path.open("rb") as file:
                    self.files[path] = hashlib.file_digest(file, "sha256").hexdigest()
                return
            source = path.read_bytes()
            self.files[path] = source_digest(source)
            with suppress(SyntaxError, ValueError, RecursionError):
                self._follow_python(ast.parse(source), path)
            if path.suffix != ".py" and b"\0" not in source:
                self._follow_words(_WORD.findall(source.decode(errors="replace")), path)

    def _follow_python(self, tree: ast.Module, path: Path) -> None:
        nodes = list(ast.walk(tree))
        self._follow_words(_texts(tree, {}), path)
        assigned = {
            name.id: node.value
            for node in nodes
            if isinstance(node, ast.Assign | ast.AnnAssign) and node.value
            for name in (node.targets if isinstance(node, ast.Assign) else [node.target])
            if isinstance(name, ast.Name)
        }
        for node in nodes:
            if isinstance(node, ast.Import):
                for alias in node.names:
                    self._add_module(alias.name)
            elif isinstance(node, ast.ImportFrom):
                package = path.parents[node.level - 1 :][:1] if node.level else None
                for alias in node.names:
                    self._add_module(f"{node.module or ''}.{alias.name}".lstrip("."), package)
            elif isinstance(node, ast.Call):
                self._follow_call(node, assigned, path)

    def _follow_call(self, call: ast.Call, assigned: dict[str, ast.expr], path: Path) -> None:
        called = getattr(call.func, "attr", getattr(call.func, "id", ""))
        folders = (path.parent, Path.cwd())
        if called in _LOADS_BY_NAME:
            # Which module it will be is not written down, so it may be any nearby.
            for file in [file for each in folders for at in ("*.py", "*/*.py") for file in each.glob(at)]:
                if is_own(file):
                    self._add(file)
        elif _READS.fullmatch(called) or called in _LISTS:
            texts = list(_texts(call, assigned))
            # A file that it writes, such as a log, is no input.
            if not any(re.fullmatch("[wax][bt+]{0,2}", text) for text in texts):
                for folder in (*folders, path.parent.parent):
                    for file in _named_files(folder, texts, called):
                        if not file.name.startswith(".env"):
                            self._add(file)

    def _follow_words(self, words: Iterable[str], path: Path) -> None:
        """Any word may be the name of a variable, or of a script."""
        for word in set(words):
            if word.isupper() and word in os.environ and not is_key_variable(word):
                self.variables[word] = os.environ[word]
            names = [word] if word.lower().endswith(_SCRIPT_SUFFIXES) else []
            if word.startswith(("./", "../")) and path.suffix:
                names += [f"{word}{path.suffix}", f"{word}/index{path.suffix}"]
            for file in [folder / name.lstrip("/") for name in names for folder in (path.parent, Path.cwd())]:
                if _is_file(file) and is_own(file):
                    self._add(file)

    def _add_module(self, name: str, package: Iterable[Path] | None = None) -> None:
        """Importing `a.b` runs `a` too."""
        within = None if package is None else list(map(str, package))
        for part in name.split("."):
            spec = self._top_level(part) if within is None else _spec_in(part, within)
            if spec is None:
                return
            if spec.has_location and spec.origin:
                if not is_own(Path(spec.origin)):
                    return
                self._add(Path(spec.origin))
            within = list(spec.submodule_search_locations or ())

    def _top_level(self, name: str) -> ModuleSpec | None:
        if name == "twinbench":
            return None
        beside = _spec_in(name, list(map(str, self._folders)))
        if beside and beside.origin:
            return beside
        with suppress(ImportError, ValueError):
            return importlib.util.find_spec(name) or beside
        return beside


def source_digest(source: bytes) -> str:
    return hashlib.sha256(source.replace(b"\r\n", b"\n")).hexdigest()[:16]


def is_own(path: Path) -> bool:
    """False for twinbench, Python, and libraries from a registry."""
    path = path.resolve()
    if any(map(path.is_relative_to, _OURS)):
        return False
    site = next((parent for parent in path.parents if parent.name in _INSTALLED), None)
    if site is None:
        return not path.is_relative_to(_STANDARD_LIBRARY)
    return path.relative_to(site).parts[0] in _installed_from_source(site)


@cache
def _installed_from_source(site: Path) -> set[str]:
    """What `pip install .` or a git URL put there."""
    records = site.glob("*.dist-info/direct_url.json")
    own = [Distribution.at(each.parent) for each in records if b"archive_info" not in each.read_bytes()]
    return {file.parts[0] for distribution in own for file in distribution.files or ()}


def forget_edited(code: OwnCode, runner: Path) -> None:
    """Have Python import edited modules afresh, or the old code would answer under the new code's id."""
    loaded, names = {}, tuple(path.name for path in code.files)
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__dict__", {}).get("__file__")
        if isinstance(file, str) and file.endswith(names) and not name.startswith(("__main__", "twinbench")):
            loaded[name] = Path(file).resolve()
    loaded = {name: path for name, path in loaded.items() if path in code.files}
    inputs = code.facts(besides=[runner])
    if any(_as_imported.get(path) != inputs for path in loaded.values()):
        for name, path in loaded.items():
            del sys.modules[name]
            # Python trusts this cache if an edit kept the size and the second.
            with suppress(OSError):
                Path(importlib.util.cache_from_source(str(path))).unlink()
    _as_imported.update(dict.fromkeys(code.files, inputs))
    importlib.invalidate_caches()


def _named_files(folder: Path, texts: list[str], called: str) -> list[Path]:
    """The files that a call with these texts may read: each is a path, or together they make one."""
    joined = "/".join(texts)
    if called not in _LISTS:
        paths = [folder / text for text in (*texts, joined, f"templates/{joined}")]
        return list(filter(_is_file, paths))
    pattern = joined if "glob" in called else f"{joined}/*"
    if called == "rglob":
        pattern = "/".join([*texts[:-1], "**", *texts[-1:]])
    # The whole working directory holds runs, and much else that changes no answer.
    if not re.match(r"(\./)?\w", pattern):
        return []
    with suppress(OSError, ValueError):
        return list(folder.glob(pattern))
    return []


def _spec_in(name: str, folders: list[str]) -> ModuleSpec | None:
    for folder in map(Path, folders):
        for file in (folder / name / "__init__.py", folder / f"{name}.py"):
            if file.is_file():
                return importlib.util.spec_from_file_location(name, file)
    namespace = ModuleSpec(name, None)
    namespace.submodule_search_locations = [f"{each}/{name}" for each in folders if Path(each, name).is_dir()]
    return namespace if namespace.submodule_search_locations else None


def _texts(tree: ast.AST, assigned: dict[str, ast.expr]) -> Iterator[str]:
    """Its strings in the order written, with those of the `assigned` names that it uses."""
    leaves = [node for node in ast.walk(tree) if isinstance(node, ast.Constant | ast.Name)]
    for node in sorted(leaves, key=lambda node: (node.lineno, node.col_offset)):
        if isinstance(node, ast.Name):
            if node.id in assigned:
                yield from _texts(assigned[node.id], {})
        elif isinstance(node.value, str):
            yield node.value


def _is_file(path: Path) -> bool:
    """False too for text that is no path at all."""
    with suppress(OSError, ValueError):
        return path.is_file()
    return False
