"""Has uv build the environment that a script asks for, once."""

import codecs
import hashlib
import os
import platform
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import filelock
import orjson
import platformdirs
import uv

from twinbench.adapters.isolated.script import Script
from twinbench.adapters.redaction import Redactor
from twinbench.errors import InputError
from twinbench.terminal import say

_LIST_VERSIONS = (
    "import importlib.metadata, json, platform;"
    "versions = {each.name.lower(): each.version for each in importlib.metadata.distributions()};"
    "print(json.dumps({'python': platform.python_version(), **dict(sorted(versions.items()))}))"
)


@dataclass(frozen=True)
class Environment:
    script: Script

    @property
    def folder(self) -> Path:
        """Named after the metadata, so that editing the code below it installs nothing."""
        script = self.script
        facts = [script.path.parent, script.metadata, platform.python_version(), os.environ.get("UV_PYTHON")]
        digest = hashlib.sha256(repr(facts).encode()).hexdigest()[:12]
        return platformdirs.user_cache_path("twinbench") / "environments" / f"{script.path.stem}-{digest}"

    @property
    def python(self) -> Path:
        return self.folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    @property
    def versions(self) -> dict[str, str]:
        """Python's and every package's. Empty until it is built."""
        built = self._versions_file.exists() and self.python.exists()
        return orjson.loads(self._versions_file.read_bytes()) if built else {}

    @property
    def _versions_file(self) -> Path:
        """Written last, so that a build that was interrupted is made again."""
        return self.folder / "versions.json"

    def build(self) -> None:
        self.folder.parent.mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(f"{self.folder}.lock"):
            if self.versions:
                return
            say(f"{self.script.path.name}: installing its dependencies with uv, once, into {self.folder}")
            with _readable_by_uv(self.script) as path:
                self._run(uv.find_uv_bin(), "sync", "--quiet", "--active", "--script", path)
            self._versions_file.write_bytes(self._run(self.python, "-I", "-c", _LIST_VERSIONS))

    def _run(self, *command: str | Path) -> bytes:
        # uv tries the Pythons on the PATH in order. Ours goes first, as it is known to work.
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
        variables = os.environ | {"VIRTUAL_ENV": str(self.folder), "PATH": path, "NO_COLOR": "1"}
        done = subprocess.run(command, env=variables, stdin=subprocess.DEVNULL, capture_output=True)
        if done.returncode:
            cause = " ".join(done.stderr.decode(errors="replace").split())
            raise InputError(Redactor()(f"{self.script.path}: its dependencies cannot be installed: {cause}"))
        return done.stdout


@contextmanager
def _readable_by_uv(script: Script) -> Iterator[Path]:
    """uv sees no metadata behind a byte order mark. The copy lies beside it, for relative paths."""
    if not script.path.read_bytes().startswith(codecs.BOM_UTF8):
        yield script.path
        return
    copy = script.path.with_name(f".{script.path.name}")
    copy.write_text(script.source, encoding="utf-8")
    try:
        yield copy
    finally:
        copy.unlink()
