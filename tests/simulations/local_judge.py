"""Measures the offline judge on ExpertQA: `python -m tests.simulations.local_judge PAIRS.jsonl DIR`.

The model and its threshold were chosen on the development split, a fifth of the questions. Settings
such as `model=NAME` may follow. DIR keeps the model's scores, so the three splits cost one pass.
"""

import hashlib
import json
import sys
from pathlib import Path

from twinbench.citations.agreement import score_judge
from twinbench.cli.options import parse_settings


def in_development(pair):
    return hashlib.sha256(pair["question"].encode()).digest()[0] % 5 == 0


def main(path, folder, *settings):
    pairs = [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]
    splits = {
        "development": [pair for pair in pairs if in_development(pair)],
        "held out": [pair for pair in pairs if not in_development(pair)],
        "all": pairs,
    }
    for name, split in splits.items():
        agreement = score_judge(split, "local", out=folder, settings=parse_settings(settings))
        print(f"\n{name}\n{agreement.render('md')}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
