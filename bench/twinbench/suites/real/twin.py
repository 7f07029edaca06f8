"""Turns saved pages into pairs of a suite folder."""

import hashlib
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from twinbench.errors import InputError
from twinbench.fields import Field
from twinbench.files import read_page
from twinbench.suites.real.labels import Label, label_from, read_manifest
from twinbench.suites.real.removal import Removal, remove_value
from twinbench.suites.real.soundness import (
    ParsedTwin,
    UnsoundPairError,
    check_decoy,
    check_twins,
    look_alikes,
)
from twinbench.suites.real.target import Target
from twinbench.suites.suite import Pair
from twinbench.suites.suite_folder import SuiteFolder
from twinbench.values.convention import convention_of

_DECLARED_CHARSET = re.compile(
    r"""(<meta\b[^<>]{0,200}?\bcharset\s*=\s*["']?|\A\s*<\?xml\b[^<>]{0,200}?encoding=["'])(?!utf-8)[\w-]+""",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class RealPair:
    """A pair made from a saved page, and what it took. Prints as a short report."""

    page: Path
    pair: Pair
    removals: tuple[Removal, ...]
    look_alikes: tuple[str, ...]
    """Other values of the same type that the absent twin still shows, nearest to the cut first."""
    is_new: bool
    """False if the suite held this pair already."""

    def __str__(self) -> str:
        outcome, plural = "added" if self.is_new else "already there as", "s" * (len(self.removals) != 1)
        lines = [
            f"{self.page}: {outcome} {self.pair.id} ({self.pair.locale})",
            f"  present: {self.pair.present}  absent: {self.pair.absent}",
            f"  removed {len(self.removals)} statement{plural} of {self.pair.truth}:",
        ]
        for place, count in Counter(removal.place for removal in self.removals).items():
            here = [removal for removal in self.removals if removal.place == place]
            numbers = _few([str(removal.line) for removal in here])
            lines.append(f"    {count} in {place}, line {numbers}: {_few([one.spelling for one in here])}")
        return "\n".join([*lines, f"  look-alikes that remain: {' | '.join(self.look_alikes) or 'none'}"])


@dataclass(frozen=True)
class Refusal:
    """A manifest row that gave no pair."""

    reason: str
    """Names the row, the page and the cause."""

    def __str__(self) -> str:
        return f"refused: {self.reason}"


def twin(
    page: str | Path,
    *,
    field: str,
    type: str,
    value: str,
    out: str | Path,
    decoy: str | None = None,
    description: str | None = None,
    locale: str | None = None,
    unit: str | None = None,
) -> RealPair:
    """Add a pair to the suite folder `out`: the saved page, and a copy that nowhere states `value`.

    Raises InputError with the reason, and writes nothing, if no sound pair can be made.
    """
    row = {"file": str(page), "field": field, "type": type, "value": value, "decoy": decoy}
    label = label_from({**row, "description": description, "locale": locale, "unit": unit}, str(page))
    return _add_pair(Path(page), label, SuiteFolder(Path(out)))


def twin_manifest(
    manifest: str | Path, *, out: str | Path, **defaults: str | None
) -> list[RealPair | Refusal]:
    """Add a pair for each row of a CSV or JSONL file. `defaults`, like `type="money"`, fill empty cells."""
    results: list[RealPair | Refusal] = []
    labels = read_manifest(Path(manifest), defaults)
    suite = SuiteFolder(Path(out))
    for place, label in labels:
        if isinstance(label, InputError):
            results.append(Refusal(str(label)))
            continue
        try:
            results.append(_add_pair(Path(manifest).parent / label.file.replace("\\", "/"), label, suite))
        except InputError as error:
            results.append(Refusal(f"{place}: {error}"))
    return results


def _add_pair(page: Path, label: Label, suite: SuiteFolder) -> RealPair:
    # Suites store UTF-8, and a browser would believe the page's old declaration.
    html = _DECLARED_CHARSET.sub(r"\1utf-8", read_page(page))
    try:
        present = ParsedTwin(html)
        target = Target(_field(label), label.value, _locale(label.locale, present))
        absent_html, removals = remove_value(html, target)
        absent = ParsedTwin(absent_html)
        check_twins(present, absent, target)
        if label.decoy:
            check_decoy(label.decoy, absent, target)
    except InputError as error:
        raise UnsoundPairError(f"{page}: {error}") from None
    # A file's name is often the page's title, which is content. Digests say nothing.
    name = f"real-{'_'.join(target.name_words) or 'field'}-{_digest(html, label.field)[:8]}"
    paths = [f"pages/{_digest(twin_html)}.html" for twin_html in (html, absent_html)]
    pair = Pair(
        id=name,
        page_type="real",
        trap=name,
        field=label.field,
        type=label.type,
        truth=label.value,
        decoy=label.decoy,
        scored=True,
        present=paths[0],
        absent=paths[1],
        fields=(target.field, _companion(target)),
        locale=target.locale,
        real=True,
    )
    is_new = suite.add(pair, dict(zip(paths, (html, absent_html), strict=True)))
    return RealPair(page, pair, removals, look_alikes(present, absent, target), is_new)


def _field(label: Label) -> Field:
    # Without "current", the old price beside a sale price would be a fair answer.
    name = "current " * (label.type == "money") + label.field.replace("_", " ")
    description = label.description or f"The {name} of the main item or article on this page"
    return Field(label.field, label.type, description, label.unit)


def _companion(target: Target) -> Field:
    """A second field, so that a request for a real page looks like any other."""
    if {"title", "name", "headline", "heading"}.isdisjoint(target.name_words):
        return Field("title", "text", "The title of the main item or article on this page")
    return Field("language", "text", "The language that the page is written in")


def _locale(given: str | None, page: ParsedTwin) -> str:
    if given:
        return str(convention_of(given, None).locale)
    declared = [locale.replace("-", "_") for locale in page.declared_locales]
    # lang="en" says less than an og:locale of en_GB.
    refined = [locale for locale in declared[1:] if locale.startswith(f"{declared[0]}_")]
    for locale in (*refined, *declared, *(locale.partition("_")[0] for locale in declared)):
        with suppress(InputError):
            return str(convention_of(locale, None).locale)
    return "en_US"


def _digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:16]


def _few(items: list[str], shown: int = 4) -> str:
    distinct = list(dict.fromkeys(items))
    return ", ".join(distinct[:shown]) + (", …" if distinct[shown:] else "")
