"""What a run is asked to do, from a YAML file, flags or Python."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, cast

import pydantic
from pydantic import BeforeValidator, ConfigDict, NonNegativeFloat, PositiveInt

from twinbench.adapters.http import PlainUrl
from twinbench.adapters.runner import INSTRUCTION
from twinbench.content import BUILT_IN
from twinbench.engine.options import SendOptions
from twinbench.errors import InputError
from twinbench.files import InputModel, plain_key, validated
from twinbench.suites.loading import SuiteOptions
from twinbench.yaml_files import read_yaml

STANDARD_CONDITIONS: Mapping[str, str | None] = {"with": INSTRUCTION, "without": None, "none": None}
_STUDY = Path("results/study.yaml")


def _listed(value: object) -> Sequence[object]:
    return value if isinstance(value, list | tuple) else [] if value is None else [value]


Names = Annotated[tuple[str, ...], BeforeValidator(_listed)]


class RunOptions(SuiteOptions, SendOptions):
    """The options of a command that draws a suite and sends it."""


def split_options(options: Mapping[str, Any]) -> tuple[SuiteOptions, SendOptions]:
    sending = dict(options)
    drawn = {key: sending.pop(key) for key in SuiteOptions.__annotations__ if key in sending}
    return cast(SuiteOptions, drawn), cast(SendOptions, sending)


class ExtractorConfig(InputModel):
    """One contestant. Keys other than these are its runner's settings."""

    model_config = ConfigDict(extra="allow")

    use: Any
    name: str | None = None
    conditions: Names = ()
    missing: tuple[str, ...] = ()
    """The words that its own documentation uses for "not found". They count as null."""

    @pydantic.field_validator("missing", mode="before")
    @classmethod
    def _as_words(cls, given: Any) -> object:
        """`--set missing=[NA,-]` is no JSON, so it arrives as text."""
        if isinstance(given, str) and (listed := re.fullmatch(r"\[(.+)\]", given)):
            given = [word.strip(" '\"") for word in listed[1].split(",")]
        return [str(word) if isinstance(word, int | float) else word for word in _listed(given)]

    @pydantic.model_validator(mode="before")
    @classmethod
    def _from_bare_name(cls, data: object) -> object:
        return dict(data) if isinstance(data, Mapping) else {"use": data}

    @pydantic.field_validator("use")
    @classmethod
    def _runnable(cls, use: object) -> object:
        if not (callable(use) or (isinstance(use, str) and use.strip())):
            raise ValueError("must be RUNNER or RUNNER/TARGET, such as openrouter/z-ai/glm-5.3")
        return use


class RunConfig(InputModel):
    extractors: Annotated[tuple[ExtractorConfig, ...], BeforeValidator(_listed)] = ()
    instructions: dict[str, Annotated[str, pydantic.Field(min_length=1)]] = pydantic.Field(
        default_factory=dict
    )
    """Conditions of the user's own: a name, and the wording that replaces the study's."""
    suite: str | None = None
    seed: int | None = None
    pairs: PositiveInt | None = None
    sample: PositiveInt | None = None
    page_types: Names = ()
    kinds: Names = ()
    languages: Names = ()
    repeats: Annotated[int, pydantic.Field(ge=1, le=10_000)] = 1
    out: Path | None = None
    public_url: PlainUrl | None = None
    concurrency: PositiveInt | None = None
    budget: NonNegativeFloat | None = None

    @pydantic.field_validator("instructions")
    @classmethod
    def _own_names(cls, instructions: dict[str, str]) -> dict[str, str]:
        for name in instructions:
            if name.lower() in STANDARD_CONDITIONS or not re.fullmatch(r"[\w-]+", name):
                raise ValueError(f"{name!r}: use a one-word name other than with, without and none")
        return {name.lower(): wording.strip() for name, wording in instructions.items()}


def find_config(path: Path) -> Path:
    """The study's config is installed with the package, so that its command works in any folder."""
    if path == _STUDY and not path.exists():
        return BUILT_IN / _STUDY
    if path.is_dir():
        raise InputError(
            f"{path}: a folder, not a config file; give pages with --suite, or a run to continue with --out"
        )
    if not path.exists() and path.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"{path}: no such config file; for an extractor, write -e {path}")
    return path


def read_config(path: Path | None, **overrides: Any) -> RunConfig:
    """Read a config, if there is one. Overrides replace its values, but add to its extractors."""
    keys = [key for key in RunConfig.model_fields if overrides.get(key) not in (None, (), [])]
    given = validated(RunConfig, {key: overrides[key] for key in keys}, "run")
    if path is None:
        return given
    config = read_yaml(path, RunConfig)
    updates = {key: getattr(given, key) for key in given.model_fields_set}
    # Paths in a file are relative to it, wherever it is run from.
    updates["extractors"] = (*(_beside(path, entry) for entry in config.extractors), *given.extractors)
    if config.out:
        updates.setdefault("out", path.parent / config.out.expanduser())
    if config.suite and (path.parent / config.suite / "pairs.jsonl").exists():
        updates.setdefault("suite", str(path.parent / config.suite))
    return config.model_copy(update=updates)


def _beside(config: Path, entry: ExtractorConfig) -> ExtractorConfig:
    files = {
        key: str(config.parent / Path(file).expanduser())
        for key, file in (entry.model_extra or {}).items()
        if plain_key(key) == "prompt_file" and isinstance(file, str)
    }
    return entry.model_copy(update=files)
