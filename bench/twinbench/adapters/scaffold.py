"""Writes a working runner for a user to edit."""

import re
from pathlib import Path

from twinbench.adapters.loading import runner_names
from twinbench.errors import InputError

_EXAMPLE = '''"""Takes whatever follows a field's name on the page. Replace this with your extractor."""

import twinbench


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
