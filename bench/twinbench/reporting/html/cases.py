"""The data from which the page builds its case views. Each page and prompt is stored once."""

import zlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

import orjson

from twinbench.extraction.stored import Case
from twinbench.page_text import page_text
from twinbench.reporting.html.view import SuiteView
from twinbench.reporting.replies import reply_record, stored_prompts
from twinbench.reporting.rows import fabrication_kind
from twinbench.reporting.standings import GROUPINGS
from twinbench.suites.model import TWINS, Pair, Suite
from twinbench.suites.twin_diff import twin_diff
from twinbench.values.mentions import find_mentions

_FACTS = ("outcome", "copied_decoy", "decoy_lost", "cost_usd", "credits", "latency_s", "finish_reason", "at")
_TEXTS = ("value", "error", "reply")
_LENGTHS = (50_000, 4000, 2000, 1000, 600, 400, 250)
_ROOM = 5_000_000
"""Compressed bytes for replies. With the rest, and in base64, the file then stays under 10 MB."""

Line = list[str]
"""Plain text and decoys in turn."""


def case_data(view: SuiteView, *, include_real: bool, room: float = 1) -> dict[str, Any]:
    """`room` is this suite's share of the file. All about one pair lies together, so it compresses well."""
    suite = view.standings.suite
    prompts: defaultdict[str, dict[str | None, int]] = defaultdict(dict)
    trials: defaultdict[str, dict[tuple[int, int], dict[str, Any]]] = defaultdict(dict)
    for place, row in enumerate(view.rows):
        sent = stored_prompts(row)
        for case in row.cases:
            if case.status != "not_covered":
                record = reply_record(row, case, sent, include_real=include_real)
                trial = trials[case.pair.id].setdefault(
                    (place, case.repeat), {"row": place, "repeat": case.repeat}
                )
                trial[case.twin] = _reply(case, record, prompts[case.pair.id])
    by_pair = [list(trials[pair.id].values()) for pair in suite.pairs]
    _shorten([trial[twin] for each in by_pair for trial in each for twin in TWINS], _ROOM * room)
    return {
        "rows": [{"extractor": row.extractor, "condition": row.condition} for row in view.rows],
        "pairs": [
            _pair(suite, pair, withheld=pair.real and not include_real)
            | {"prompts": list(prompts[pair.id]), "trials": each}
            for pair, each in zip(suite.pairs, by_pair, strict=True)
        ],
    }


def twin_lines(pair: Pair, present: str, absent: str) -> list[list[Line | None]]:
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


def _pair(suite: Suite, pair: Pair, *, withheld: bool) -> dict[str, Any]:
    facts = {name: group(pair) for name, group in GROUPINGS.items()}
    public = {"id": pair.id, "field": pair.field, "scored": pair.scored, "withheld": withheld, **facts}
    if withheld:
        return public
    pages = [suite.html(pair, twin) for twin in TWINS]
    return public | {
        "description": pair.target.description,
        "truth": pair.truth,
        "decoy": pair.decoy,
        "why": pair.why,
        "text": twin_lines(pair, *map(page_text, pages)),
        # A saved page's source runs to megabytes, and its scripts may hold tokens.
        "source": None if pair.real else twin_lines(pair, *pages),
    }


def _marked(line: str, pair: Pair) -> Line:
    if not pair.decoy:
        return [line]
    found = find_mentions(line, pair.decoy, type=pair.type, locale=pair.locale, unit=pair.target.unit)
    cuts = [0, *sorted(place for mention in found for place in (mention.start, mention.end)), len(line)]
    return [line[start:end] for start, end in pairwise(cuts)]


def _reply(case: Case, record: Mapping[str, Any], prompts: dict[str | None, int]) -> dict[str, Any]:
    kept = {
        key: value for key in _FACTS + _TEXTS if (value := record[key]) is not None and value is not False
    }
    if made_up := fabrication_kind(case):
        kept["fabrication"] = made_up
    kept["prompt"] = prompts.setdefault(record["prompt"], len(prompts))
    return kept


def _shorten(replies: Sequence[dict[str, Any]], room: float) -> None:
    """Cut the middle out of the longest texts, no more than it takes to fit the room."""
    # Runs of neighbours, since replies to one pair share words.
    stride = max(1, len(replies) // 2000)
    sample = [reply for place, reply in enumerate(replies) if place // 50 % stride == 0]

    def fits(length: int) -> bool:
        texts = [_cut(reply[key], length) for reply in sample for key in _TEXTS if key in reply]
        return len(zlib.compress(orjson.dumps(texts))) * stride <= room

    longest = next(filter(fits, _LENGTHS), _LENGTHS[-1])
    for reply in replies:
        for key in _TEXTS:
            if len(reply.get(key, "")) > longest:
                reply |= {key: _cut(reply[key], longest), "shortened": True}


def _cut(text: str, length: int) -> str:
    """Both ends stay: an answer often follows the reasoning."""
    half = length // 2
    if len(text) <= length:
        return text
    return f"{text[:half]}\n[{len(text) - length:,} characters left out]\n{text[-half:]}"
