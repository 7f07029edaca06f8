"""Times the citation audit's own work: `python -m tests.speed.audit [ANSWERS.jsonl]`.

With a file of answers, it also checks that splitting them loses no text and no `[n]` marker.
"""

import itertools
import json
import random
import re
import sys
import tempfile
import time
from pathlib import Path

from tests.speed.measure import TWINBENCH, measure
from twinbench import audit
from twinbench.citations.answer_files import read_answers
from twinbench.citations.cover import smallest_cover


def cpu_seconds(work, *arguments):
    began = time.process_time()
    work(*arguments)
    return time.process_time() - began


def random_supporters(rng, statements, sources, density):
    return [frozenset(n for n in range(1, sources + 1) if rng.random() < density) for _ in range(statements)]


def made_up_answer(rng, labelled):
    rows = random_supporters(rng, 30, 10, 0.2)
    texts = [f"Dr. Lee counted {rng.randrange(999)} birds on the lake [{rng.randint(1, 10)}]." for _ in rows]
    answer = {
        "system": "made-up",
        "answer": " ".join(texts),
        "sources": [f"https://s{n}.example/" for n in range(10)],
    }
    labels = [
        {"text": text, "relevant": True, "cites": [1], "supported_by": sorted(row)}
        for text, row in zip(texts, rows, strict=True)
    ]
    return answer | {"statements": labels} if labelled else answer


def check_nothing_is_lost(path):
    texts = [json.loads(line)["answer"] for line in Path(path).read_text(encoding="utf-8").splitlines()]
    whole = 0
    for text, answer in zip(texts, read_answers(path), strict=True):
        kept = "".join("".join(each.text for each in answer.statements).split()) == "".join(text.split())
        whole += kept and all(
            set(re.findall(r"\d+", " ".join(re.findall(r"\[[\d, ]+\]", each.text))))
            == {*map(str, each.cites), *(marker.strip("[]") for marker in each.dangling)}
            for each in answer.statements
        )
    print(
        f"{whole} of {len(texts)} answers keep all text and markers; {cpu_seconds(read_answers, path):.2f} s"
    )


def main(*paths):
    rng = random.Random(0)
    densities = [percent / 100 for percent in range(2, 52, 2)] * 2
    times = [cpu_seconds(smallest_cover, random_supporters(rng, 150, 60, each)) for each in densities]
    print(f"cover, 150 x 60: the slowest of {len(times)} matrices took {max(times):.2f} s")
    with tempfile.TemporaryDirectory() as folder:
        files = []
        for count, kind in itertools.product((300, 3000), ("unlabelled", "labelled")):
            files.append(Path(folder, f"{count} {kind}"))
            with files[-1].open("w") as file:
                file.writelines(
                    f"{json.dumps(made_up_answer(rng, kind == 'labelled'))}\n" for _ in range(count)
                )
        # The commands go first, since a child's peak memory starts at its parent's.
        for file, usage in [(file, measure([*TWINBENCH, "audit", file], cwd=folder)) for file in files]:
            api = cpu_seconds(audit, file)
            print(f"{file.name}: API {api:.2f} s, command {usage.cpu_s:.2f} s and {usage.peak_mb:.0f} MB")
    for path in paths:
        check_nothing_is_lost(path)


if __name__ == "__main__":
    main(*sys.argv[1:])
