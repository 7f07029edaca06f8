"""Any program: it reads a request as JSON on stdin, and writes its answer as JSON on stdout."""

import asyncio
import hashlib
import json
import shlex
import shutil
from asyncio.subprocess import PIPE
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

import twinbench
from twinbench import Request

REVISION = 1
_TEMPORARY_FAILURE = 75  # EX_TEMPFAIL


class CommandSettings(twinbench.Settings):
    command: list[str | int | float] | str = ""
    """A list of arguments, or one string that is split as a shell would. No shell runs it."""


class Command(twinbench.Runner):
    settings: CommandSettings

    default_concurrency = 4

    @property
    def _arguments(self) -> list[str]:
        command = self.settings.command
        return shlex.split(command) if isinstance(command, str) else [str(part) for part in command]

    @property
    def row_name(self) -> str:
        return " ".join(Path(argument).name for argument in self._arguments[:3]) or "command"

    def problem(self) -> str | None:
        if not self._arguments:
            return twinbench.Lacking("needs a `command` in a config")
        return None if shutil.which(self._arguments[0]) else f"there is no program {self._arguments[0]!r}"

    def identity(self) -> dict[str, Any]:
        """Editing a script that the command names makes it a new extractor."""
        files = {}
        for argument in self._arguments:
            with suppress(OSError), Path(argument).open("rb") as file:
                files[argument] = hashlib.file_digest(file, "sha256").hexdigest()
        return {"command": self._arguments, "files": files}

    async def extract(self, request: Request) -> str:
        # In a session of its own, Ctrl-C lets it finish the answer that it is working on.
        process = await asyncio.create_subprocess_exec(
            *self._arguments, stdin=PIPE, stdout=PIPE, stderr=PIPE, start_new_session=True
        )
        try:
            output, errors = await process.communicate(json.dumps(request.as_json()).encode())
        except asyncio.CancelledError:
            with suppress(psutil.NoSuchProcess):
                parent = psutil.Process(process.pid)
                for each in [*parent.children(recursive=True), parent]:
                    each.kill()
            await process.wait()
            raise
        if process.returncode:
            last_lines = " ".join(errors.decode(errors="replace").strip().splitlines()[-4:])
            failure = twinbench.Retry if process.returncode == _TEMPORARY_FAILURE else twinbench.Failure
            raise failure(f"exit status {process.returncode}: {last_lines}")
        if not output.strip():
            raise twinbench.NoAnswer("it wrote nothing to stdout")
        return output.decode(errors="replace")
