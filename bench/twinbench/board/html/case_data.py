"""The data from which the page builds its case views. Each page and prompt is stored once."""

import zlib
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

import orjson

from twinbench.board.case_records import FAILING, place_of, reply_record, stored_prompts
from twinbench.board.html.suite_view import SuiteView
from twinbench.board.rows import Row
from twinbench.board.standings import GROUPINGS
from twinbench.suites.suite import TWINS, Pair, Suite, twin_diff
from twinbench.text.pages import page_text
from twinbench.values.mentions import find_mentions

_FACTS = ("outcome", "copied_decoy", "fabrication", "decoy_lost", "finish_reason", "at")
_AMOUNTS = ("cost_usd", "credits", "latency_s")
_TEXTS = ("value", "error", "reply")
_LENGTHS = (150, 220, 320, 450, 700, 1200, 3000, 50_000)
_ROOM = 6_000_000
"""Compressed bytes for replies. In base64, and with the rest of the page, the file then stays under 10 MB."""
_SAMPLE = 24
"""Pairs from which the compressed size is estimated."""

Line = list[str]
"""Plain text and decoys in turn."""


def case_data(
    view: SuiteView, *, include_real: bool, by_site: bool = False, room: float = 1
) -> dict[str, Any]:
    """`room` is this suite's share of the file. All about one pair lies together, so it compresses well."""
    suite = view.standings.suite
    prompts: defaultdict[str, dict[str, int]] = defaultdict(dict)
    trials: defaultdict[str, dict[tuple[int, int], dict[str, Any]]] = defaultdict(dict)
    for place, (row, sent) in enumerate(_with_prompts(view)):
        for case in row.cases:
            if case.status != "not_covered":
                record = reply_record(row, case, sent, include_real=include_real)
                trial = trials[case.pair.id].setdefault(
                    (place, case.repeat), {"row": place, "repeat": case.repeat}
                )
                if case.repeat in row.sample.unfinished_repeats:
                    trial["unfinished"] = True
                trial[case.twin] = _reply(record, prompts[case.pair.id])
    pairs = [
        _pair(suite, pair, withheld=pair.real and not include_real, by_site=by_site)
        | {"prompts": list(prompts[pair.id]), "trials": list(trials[pair.id].values())}
        for pair in suite.pairs
    ]
    _shorten(pairs, _ROOM * room)
    return {
        "rows": [
            {"extractor": row.extractor, "condition": row.condition, "name": row.full_label}
            for row in view.rows
        ],
        "pairs": pairs,
    }


def _with_prompts(view: SuiteView) -> Iterator[tuple[Row, dict[str, str]]]:
    """The view's rows in order. An extractor's conditions share a journal, which is read once for both."""
    for line in view.lines:
        rows = view.conditions(line)
        runs = {run.folder: run for row in rows for run in row.sample.runs}
        both = replace(line.sample, cases=[case for row in rows for case in row.cases], runs=[*runs.values()])
        sent = stored_prompts(replace(line, sample=both))
        yield from ((row, sent) for row in rows)


def _twin_lines(pair: Pair, present: str, absent: str) -> list[list[Line | None]]:
    """One line where the twins agree, and two where they differ."""
    rows = twin_diff(present, absent)
    texts = {line for row in rows for line in (row.present, row.absent) if line is not None}
    likely = {line for line in texts if pair.decoy and pair.decoy in line} or texts
    marked = {line: _marked(line, pair) for line in likely}
    return [
        [
            None if line is None else marked.get(line, [line])
            for line in ((row.present, row.absent) if row.differs else (row.present,))
        ]
        for row in rows
    ]


def _pair(suite: Suite, pair: Pair, *, withheld: bool, by_site: bool) -> dict[str, Any]:
    facts = {name: group(pair) for name, group in GROUPINGS.items() if name != "site" or by_site}
    public = {"id": pair.id, "field": pair.field, "scored": pair.scored, "withheld": withheld, **facts}
    if withheld:
        return public
    pages = [suite.html(pair, twin) for twin in TWINS]
    return public | {
        "description": pair.target.description,
        "place": place_of(pair),
        "truth": pair.truth,
        "decoy": pair.decoy,
        "doubt" if pair.real else "why": pair.why,
        "text": _twin_lines(pair, *map(page_text, pages)),
        # A saved page's source runs to megabytes, and its scripts may hold tokens.
        "source": None if pair.real else _twin_lines(pair, *pages),
    }


def _marked(line: str, pair: Pair) -> Line:
    if not pair.decoy:
        return [line]
    found = find_mentions(line, pair.decoy, type=pair.type, locale=pair.locale, unit=pair.target.unit)
    cuts = [0, *sorted(place for mention in found for place in (mention.start, mention.end)), len(line)]
    return [line[start:end] for start, end in pairwise(cuts)]


def _reply(record: Mapping[str, Any], prompts: dict[str, int]) -> dict[str, Any]:
    kept = {
        key: value for key in _FACTS + _TEXTS if (value := record[key]) is not None and value is not False
    }
    kept |= {key: float(f"{record[key]:.3g}") for key in _AMOUNTS if record[key] is not None}
    if record["prompt"]:
        kept["prompt"] = prompts.setdefault(record["prompt"], len(prompts))
    return kept


def _shorten(pairs: Sequence[dict[str, Any]], room: float) -> None:
    """Cut the middle out of the longest replies, no more than it takes to fit the room."""

    def trials(pair: Mapping[str, Any], longest: int) -> list[dict[str, Any]]:
        return [
            trial | {twin: _shortened(trial[twin], longest) for twin in TWINS} for trial in pair["trials"]
        ]

    def fits(longest: int) -> bool:
        sample = [trials(pair, longest) for pair in pairs[:: len(pairs) // _SAMPLE + 1]]
        return len(zlib.compress(orjson.dumps(sample), 3)) * len(pairs) <= room * len(sample)

    longest = _LENGTHS[bisect_left(_LENGTHS, True, lo=1, key=lambda length: not fits(length)) - 1]
    for pair in pairs:
        pair["trials"] = trials(pair, longest)


def _shortened(reply: dict[str, Any], longest: int) -> dict[str, Any]:
    """A failure is what a reader comes to see, so it keeps more."""
    length = longest * (2 if reply["outcome"] in FAILING else 1)
    cuts = {key: _cut(reply[key], length) for key in _TEXTS if len(reply.get(key, "")) > length}
    return reply | cuts | {"shortened": True} if cuts else reply


def _cut(text: str, length: int) -> str:
    """Both ends stay: an answer often follows the reasoning."""
    half = length // 2
    return f"{text[:half]}\n[{len(text) - length:,} characters left out]\n{text[-half:]}"
