"""Measures the offline judge: `python -m tests.simulations.local_judge PAIRS.jsonl DIR PART [KEY=VALUE...]`.

PART is `development`, on which the judge's choices were made, `held-out` or `all`. ExpertQA is split by
question, with a fifth for development. WiCE has no questions, and is halved by source page. DIR keeps the
model's scores, so the CPU time is that of the pairs that it did not yet hold.
"""

import gzip
import hashlib
import json
import sys
import time
from pathlib import Path

from twinbench.citations.agreement import score_judge
from twinbench.cli.options import parse_settings


def part_of(pair):
    key, share = (pair["question"], 5) if "question" in pair else (f"twinbench{pair['source_text']}", 2)
    return "held-out" if hashlib.sha256(key.encode()).digest()[0] % share else "development"


def main(path, folder, part, *settings):
    data = Path(path).read_bytes()
    pairs = map(json.loads, (gzip.decompress(data) if path.endswith(".gz") else data).splitlines())
    chosen = [pair for pair in pairs if part in ("all", part_of(pair))]
    began = time.process_time()
    print(score_judge(chosen, "local", out=folder, settings=parse_settings(settings)).render("md"))
    print(f"{(time.process_time() - began) / len(chosen):.2f} s of CPU a pair, loading included")


if __name__ == "__main__":
    main(*sys.argv[1:])
