"""Reads a runner file with inline script metadata, without running it."""

import ast
import re
import tomllib
from dataclasses import dataclass
from importlib.util import decode_source
from pathlib import Path

from twinbench.adapters.calls import describe
from twinbench.adapters.declarations import Declared, declared_in, literal_constants
from twinbench.errors import InputError

_OPENING = re.compile(rb"(?m)^(?:\xef\xbb\xbf)?# /// script\s*$")
_BLOCK = re.compile(r"(?m)^# /// script *\n((?:#(?: .*)?\n)*?)# /// *$")


@dataclass(frozen=True)
class Script:
    path: Path
    source: str
    summary: str
    metadata: str
    """The TOML inside the comment."""
    declared: Declared
    is_async: bool
    revision: str
    """Empty unless it states one."""


def read_script(path: Path, content: bytes) -> Script | None:
    """None unless the file starts with metadata. Only comments and a docstring may stand above it."""
    opening = _OPENING.search(content)
    if not opening or not _is_only_preamble(content[: opening.start()]):
        return None
    try:
        tree = ast.parse(content, path)
        names = compile(tree, path, "exec").co_names
    except SyntaxError as error:
        raise InputError(describe(error, path)) from None
    source = decode_source(content)
    if not (block := _BLOCK.search(source)):
        raise InputError(f"{path}: the comment that opens with `# /// script` must close with `# ///`")
    if "extract" not in names:
        raise InputError(f"{path}: a file with script metadata must define a function named extract")
    metadata = "".join(line[2:] + "\n" for line in block[1].splitlines())
    try:
        tomllib.loads(metadata)
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path}: its script metadata is not TOML: {error}") from None
    summary = (ast.get_docstring(tree) or "").partition("\n")[0]
    constants = literal_constants(tree, str(path))
    is_async = any(isinstance(node, ast.AsyncFunctionDef) and node.name == "extract" for node in tree.body)
    declared, revision = declared_in(constants, str(path)), str(constants.get("REVISION", ""))
    return Script(path, source, summary, metadata, declared, is_async, revision)


def _is_only_preamble(code: bytes) -> bool:
    try:
        return all(isinstance(statement, ast.Expr) for statement in ast.parse(code).body)
    except SyntaxError:
        return False
