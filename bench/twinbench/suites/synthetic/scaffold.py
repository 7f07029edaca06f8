"""Writes a working page type for an author to start from."""

import re
from pathlib import Path

from twinbench.errors import InputError
from twinbench.suites.synthetic.catalog import page_type_files, suite_files
from twinbench.suites.synthetic.templates import template_files

_STARTER = Path(__file__).with_name("starter")


def new_trap(name: str) -> list[Path]:
    """Write `page_templates/NAME.html` and `traps/NAME.yaml` in the working directory."""
    if not re.fullmatch(r"[^\W_][\w-]{0,63}", name):
        raise InputError(f"{name!r} cannot name a page type: use up to 64 letters, digits, _ and -")
    for files in (page_type_files(), template_files(), suite_files()):
        for taken, paths in files.items():
            if taken.casefold() == name.casefold():
                raise InputError(f"{paths[-1]} already has the name {taken!r}; choose another")
    copies = {
        Path("page_templates", f"{name}.html"): "template.html",
        Path("traps", f"{name}.yaml"): "traps.yaml",
    }
    for path, starter in copies.items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes((_STARTER / starter).read_bytes())
    return list(copies)
