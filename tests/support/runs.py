import json
from collections import Counter
from pathlib import Path

import twinbench


def statuses(run, name=None):
    """How many requests of a run, or of one of its extractors, ended each way."""
    cases = twinbench.open_run(run).cases()
    return Counter(case.status for case in cases if name in (None, case.extractor.shown_name))


def stored_lines(run):
    paths = sorted(Path(run).glob("replies/*.jsonl"))
    return [json.loads(line) for path in paths for line in path.read_bytes().splitlines()]


def everything_in(folder):
    return "".join(path.read_text(errors="replace") for path in Path(folder).rglob("*") if path.is_file())


def nulls(request):
    return {field.name: None for field in request.fields}


def run_small(extractors, **options):
    """Six pairs: 24 requests for an extractor that runs in both conditions."""
    return twinbench.run(extractors, **{"page_types": ["product"], "out": "run", **options})
