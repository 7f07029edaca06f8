"""Any program: it reads a request as JSON on stdin, and writes its answer as JSON on stdout."""

import asyncio
import hashlib
import json
import shlex
import shutil
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

import pydantic

import twinbench
from twinbench import Request

REVISION = 1
_TEMPORARY_FAILURE = 75  # EX_TEMPFAIL
_MOST_OUTPUT_MB = 20
_CHUNK_BYTES = 2**16
# Not every file: a log that the program writes would make each run a new extractor.
_SETTINGS_FILES = (".json", ".yaml", ".yml", ".toml", ".ini", ".cfg", ".conf", ".txt", ".md", ".j2", ".jinja")


class CommandSettings(twinbench.Settings):
    command: list[str | int | float] = pydantic.Field(default_factory=list)
    """A list of arguments, or one string that is split as a shell would. No shell runs it."""

    @pydantic.field_validator("command", mode="before")
    @classmethod
    def _split(cls, command: object) -> object:
        return shlex.split(command) if isinstance(command, str) else command


class Command(twinbench.Runner):
    settings: CommandSettings

    default_concurrency = 4

    @property
    def _arguments(self) -> list[str]:
        return [str(part) for part in self.settings.command]

    @property
    def row_name(self) -> str:
        shown = self.shown_settings()["command"]
        return " ".join(Path(str(argument)).name for argument in shown[:3]) or "command"

    def problem(self) -> str | None:
        if not self._arguments:
            return twinbench.Lacking("needs a `command` in a config")
        found = shutil.which(self._arguments[0])
        return super().problem() or (None if found else f"there is no program {self.row_name.split()[0]!r}")

    def identity(self) -> dict[str, Any]:
        """Editing a script that the command names, or anything that it loads, makes it a new extractor."""
        arguments, identity = self._arguments, super().identity()
        files = {}
        for argument in arguments:
            with suppress(OSError, ValueError), Path(argument).open("rb") as file:
                files[argument] = hashlib.file_digest(file, "sha256").hexdigest()
        modules = [name for flag, name in pairwise(arguments) if flag == "-m"]
        # As in --config=rules.json.
        values = [argument.partition("=")[2] for argument in arguments]
        joined = [Path(value) for value in values if value.lower().endswith(_SETTINGS_FILES)]
        loaded = twinbench.OwnCode(
            [*map(Path, files), *joined, *self._script_on_path()], modules, words=" ".join(arguments)
        ).facts(besides=map(Path, files))
        identity |= {"command": [str(part) for part in identity["command"]], "files": files}
        return identity | ({"loaded": loaded} if loaded else {})

    def _script_on_path(self) -> list[Path]:
        """An installed command may be a few lines that import the user's package."""
        with suppress(OSError, IndexError), Path(shutil.which(self._arguments[0]) or "").open("rb") as file:
            return [Path(file.name)] if file.read(2) == b"#!" else []
        return []

    async def extract(self, request: Request) -> str:
        # In a session of its own, Ctrl-C lets it finish the answer that it is working on.
        process = await asyncio.create_subprocess_exec(
            *self._arguments, stdin=PIPE, stdout=PIPE, stderr=PIPE, start_new_session=True
        )
        try:
            output, errors = await _talk(process, json.dumps(request.as_json()).encode())
        except (asyncio.CancelledError, twinbench.Failure):
            twinbench.kill_with_children(process.pid)
            await process.communicate()
            raise
        if process.returncode:
            last_lines = " ".join(errors.decode(errors="replace").strip().splitlines()[-4:])
            cause = f"exit status {process.returncode}: {last_lines}"
            if process.returncode == _TEMPORARY_FAILURE:
                raise twinbench.Retry(cause)
            raise twinbench.Failure(cause, maybe_billed=True)
        if not output.strip():
            raise twinbench.NoAnswer("it wrote nothing to stdout")
        return output.decode(errors="replace")


async def _talk(process: Process, request: bytes) -> tuple[bytes, bytes]:
    """Like `communicate`, but a program that never stops writing cannot fill the memory."""
    assert process.stdin and process.stdout and process.stderr
    process.stdin.write(request)
    process.stdin.close()
    errors = asyncio.create_task(_last_of(process.stderr))
    try:
        output = bytearray()
        while chunk := await process.stdout.read(_CHUNK_BYTES):
            output += chunk
            if len(output) > _MOST_OUTPUT_MB * 2**20:
                cause = f"the reply is larger than the limit of {_MOST_OUTPUT_MB} MB"
                raise twinbench.Failure(cause, maybe_billed=True)
        await process.wait()
        return bytes(output), await errors
    finally:
        errors.cancel()
        await asyncio.wait([errors])


async def _last_of(stream: asyncio.StreamReader) -> bytes:
    last = b""
    while chunk := await stream.read(_CHUNK_BYTES):
        last = (last + chunk)[-_CHUNK_BYTES:]
    return last
