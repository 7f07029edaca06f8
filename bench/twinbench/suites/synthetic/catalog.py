"""Finds the page types and suites in reach, the user's among them, and writes a new one to start from."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from twinbench.content import content_files, only
from twinbench.errors import InputError
from twinbench.files import InputModel, suggestion
from twinbench.render.figures import counted
from twinbench.suites.synthetic.page_types import PageType, read_page_type
from twinbench.suites.synthetic.templates import template_files
from twinbench.yaml_files import read_yaml

MAX_PAIRS = 100_000
_STARTER = Path(__file__).with_name("starter")


class Definition(InputModel):
    """A file in `traps/suites/`. A list left out takes everything."""

    description: str = ""
    seed: int = 1
    pairs: int = Field(default=2, ge=1)
    page_types: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    wild: bool = False
    """Whether each page gets a site around it, and wording of its own."""
    linted: str | None = None
    """The fingerprint of pages known to be sound, which load without the slower checks."""


@dataclass(frozen=True)
class Listing:
    name: str
    path: Path
    summary: str
    """What it holds, or why it cannot be read."""
    broken: bool = False


def _files(folder: str) -> dict[str, list[Path]]:
    return dict(sorted(content_files(folder, ".yaml", ".yml", key=lambda path: path.stem).items()))


def page_type_files() -> dict[str, list[Path]]:
    return _files("traps")


def suite_files() -> dict[str, list[Path]]:
    return _files("traps/suites")


def find_page_type(name: str, files: dict[str, list[Path]]) -> PageType:
    if name not in files:
        raise InputError(f"no page type is named {name!r}{suggestion(name, list(files))}")
    return read_page_type(name, only(name, files[name]))


def find_definition(name: str) -> Definition | None:
    """The suite of this name, or else a suite of the one page type of this name."""
    suites, page_types = suite_files(), page_type_files()
    if name not in suites:
        return Definition(page_types=(name,)) if name in page_types else None
    path = only(name, suites[name])
    definition = read_yaml(path, Definition, as_typed=True)
    for wanted in definition.page_types:
        if wanted not in page_types:
            raise InputError(
                f"{path}: no page type is named {wanted!r}{suggestion(wanted, list(page_types))}"
            )
    return definition


def list_page_types() -> list[Listing]:
    files = page_type_files()

    def summary(name: str) -> str:
        page_type = find_page_type(name, files)
        asked = ", ".join(page_type.file.fields)
        return f"{counted(len(page_type.traps), 'trap')}, {page_type.file.locale}; asks for {asked}"

    return _listed(files, summary)


def list_suites() -> list[Listing]:
    def summary(name: str) -> str:
        definition = find_definition(name)
        assert definition is not None
        page_types = counted(len(definition.page_types or page_type_files()), "page type")
        return f"{page_types}, {counted(definition.pairs, 'pair')} per trap. {definition.description}"

    return _listed(suite_files(), summary)


def _listed(files: dict[str, list[Path]], summary: Callable[[str], str]) -> list[Listing]:
    listings = []
    for name, paths in files.items():
        try:
            listings.append(Listing(name, paths[-1], summary(name).strip()))
        except InputError as error:
            listings.append(Listing(name, paths[-1], str(error), broken=True))
    return listings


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
