"""Turns a config's entries into contestants, each with its settings, conditions and name."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from twinbench.adapters.adapter import Lacking
from twinbench.adapters.loader import Plugin, distribute, find
from twinbench.adapters.redaction import Redactor
from twinbench.adapters.runner import NESTING, SHAPE, Request, Runner
from twinbench.content import BUILT_IN
from twinbench.engine.options import SendOptions, shared_settings
from twinbench.errors import InputError
from twinbench.fields import Field, path_of
from twinbench.files import suggestion, validated
from twinbench.runs.config import STANDARD_CONDITIONS, ExtractorConfig, RunConfig
from twinbench.runs.manifest import row_id
from twinbench.suites.suite import Suite
from twinbench.terminal import say

KEYLESS = ("trafilatura", "extruct", "label", "always-null")

# Its prompt is part of an extractor's id, so that a change in our wording never mixes with old replies.
_PROBE = Request(
    "<title>a</title><p>b <a href='c'>d</a></p><table><tr><th>e<td>f</table><dl><dt>g<dd>h</dl>",
    (Field("i", "money", "j"),),
    instruction="k",
)
# The same for how other pages are put into text. Add to it whenever that changes.
_MARKUP_PROBE = Request(
    "<p>$1<sup>23</sup><i>4</i><s>5</s><i hidden>6</i><table><tr><td><td><p>7</table><pre>8\n9</pre>", ()
)
_LONGEST_SETTING_IN_NAME = 40


@dataclass(frozen=True)
class Extractor:
    id: str
    name: str
    spec: str
    runner: Runner
    conditions: Mapping[str, str | None]
    """Each condition's name and instruction."""
    missing: tuple[str, ...] = ()

    @property
    def row_id(self) -> str:
        return row_id(self.id, self.missing)


def build_extractors(
    config: RunConfig,
    path: Path | None,
    suite: Suite,
    options: SendOptions,
    conditions: Sequence[str],
    *,
    ready_only: bool,
) -> list[Extractor]:
    entries = config.extractors or tuple(ExtractorConfig(use=name) for name in KEYLESS)
    runners = [find(entry.use, "extract") for entry in entries]
    own = [shared_settings({"settings": entry.model_extra}) for entry in entries]
    shared = shared_settings(options)
    if "missing" in shared:
        words = validated(
            ExtractorConfig, {"use": "any", "missing": shared.pop("missing")}, "settings"
        ).missing
        entries = tuple(entry.model_copy(update={"missing": words}) for entry in entries)
    settings = distribute(shared, list(zip(runners, own, strict=True)), "extractor")
    extractors = []
    unready: dict[str, list[str]] = {}
    for index, (entry, plugin) in enumerate(zip(entries, runners, strict=True)):
        place = f"{path}, extractor {index + 1} ({plugin.spec})" if path else plugin.spec
        runner = plugin.build(settings[index], place)
        if not isinstance(runner, Runner):
            raise InputError(f"{place}: this is not an extractor")
        name = entry.name or runner.row_name or _variant_name(plugin, runner)
        missing = entry.missing if "missing" in entry.model_fields_set else tuple(runner.missing)
        name += f" [missing={', '.join(missing)}]" if missing else ""
        if problem := runner.problem() or _url_problem(runner, config):
            unready.setdefault(Redactor(runner.secrets)(problem), []).append(name)
            if ready_only or not (options.get("dry_run") and isinstance(problem, Lacking)):
                continue
        asked = entry.conditions or (() if runner.conditions == ("none",) else conditions)
        wordings = _conditions(runner, asked, config.instructions, place)
        digest = plugin.fingerprint(runner, runner.wording(_PROBE), *_suite_probes(runner, suite))
        extractors.append(Extractor(digest, name, plugin.spec, runner, wordings, missing))
    lines = [f"{_first_of(names)}: {problem}" for problem, names in unready.items()]
    if len(extractors) < len(entries) and not (ready_only and extractors):
        hint = "\nAdd --ready-only to run the others." if extractors else ""
        raise InputError("\n".join(lines) + hint)
    for line in lines:
        say(f"{'Left out' if ready_only else 'Not ready to run'}: {line}")
    return _distinct(extractors)


def _suite_probes(runner: Runner, suite: Suite) -> Iterator[str]:
    """Wording that only some suites meet. Tests pin the text of the built-in pages, so ids on those last."""
    page_types = {None if pair.kind == "natural" else pair.page_type for pair in suite.pairs}
    built_in = {path.stem for path in (BUILT_IN / "traps").glob("*.yaml")}
    if runner.reads_page_text and not page_types <= built_in:
        yield _MARKUP_PROBE.text
    if any(len(path_of(name)) > 1 for name in {field.name for pair in suite.pairs for field in pair.fields}):
        yield NESTING
    if any(pair.record_schema for pair in suite.pairs):
        yield SHAPE


def one_per_journal(extractors: Sequence[Extractor]) -> list[Extractor]:
    """Those that differ only in `missing` share their replies."""
    return _merged(extractors, lambda extractor: extractor.id)


def _merged(extractors: Sequence[Extractor], key: Callable[[Extractor], str]) -> list[Extractor]:
    merged: dict[str, Extractor] = {}
    for extractor in extractors:
        first = merged.setdefault(key(extractor), extractor)
        merged[key(extractor)] = replace(first, conditions={**first.conditions, **extractor.conditions})
    return list(merged.values())


def _first_of(names: Sequence[str]) -> str:
    return ", ".join(names) if len(names) <= 3 else f"{names[0]} and {len(names) - 1} others"


def _url_problem(runner: Runner, config: RunConfig) -> str | None:
    if runner.needs_url and not config.public_url:
        return Lacking(
            "needs --public-url, as it fetches pages by URL: publish those that `twinbench pages` writes"
        )
    return None


def _conditions(
    runner: Runner, asked: Sequence[str], instructions: Mapping[str, str], place: str
) -> dict[str, str | None]:
    known = {"none": None} if runner.conditions == ("none",) else {**STANDARD_CONDITIONS, **instructions}
    usual = (*runner.conditions, *(instructions if "with" in runner.conditions else ()))
    names = [name.lower() for name in asked] or usual
    for name in names:
        if name not in known:
            raise InputError(f"{place}: no condition {name!r}{suggestion(name, list(known))}")
    return {name: known[name] for name in names}


def _variant_name(plugin: Plugin, runner: Runner) -> str:
    """The spec, with the settings that make it a different contestant from the default one."""
    changed = runner.shown_settings(exclude_defaults=True, exclude={"base_url"})
    flat: dict[str, object] = {}
    for key in [key for key in changed if key in runner.identity()]:
        flat |= changed[key] if key == "parameters" else {key: changed[key]}
    parts = [f"{key}={value}" for key, value in flat.items()]
    shown = [
        part if len(part) <= _LONGEST_SETTING_IN_NAME else f"{part[:_LONGEST_SETTING_IN_NAME]}…"
        for part in parts
    ]
    spec = f"{plugin.spec}/{runner.target}" if runner.target and not plugin.target else plugin.spec
    return f"{spec} [{', '.join(shown)}]" if shown else spec


def _distinct(extractors: Sequence[Extractor]) -> list[Extractor]:
    """Merge an extractor given twice, and tell apart different ones that share a name."""
    first: dict[str, Extractor] = {}
    apart = []
    for each in extractors:
        twin = first.setdefault(each.row_id, each)
        # The same request may mean something else under another key, so each name gets its own replies.
        if (each.name, each.runner.secrets) != (twin.name, twin.runner.secrets):
            key_env = getattr(each.runner, "key_env", None)
            each = replace(
                each, id=hashlib.sha256(ascii([each.id, each.name, key_env]).encode()).hexdigest()[:10]
            )
        elif each is not twin and each.conditions == twin.conditions:
            say(f"{each.name}: is given twice, and runs once. To ask again, use --repeats.")
        apart.append(each)
    rows = _merged(apart, lambda extractor: extractor.row_id)
    uses = Counter(extractor.name for extractor in rows)
    return [
        replace(extractor, name=f"{extractor.name} @{extractor.id[:6]}")
        if uses[extractor.name] > 1
        else extractor
        for extractor in rows
    ]
