"""Has the traps read blind: a reader gets a page and one field's description, and nothing else.

    python -m tests.simulations.blind_reading write DIR    # DIR/sheet-a.txt and DIR/sheet-b.txt
    python -m tests.simulations.blind_reading score DIR    # reads DIR/answers-*.jsonl

Each trap has one twin on each sheet, so a reader never sees both, and cannot do well by answering null.
An answer is a line of {"id", "value", "doubt"}, with a null value if the page does not state the field.
"""

import argparse
import json
import random
from collections import Counter
from pathlib import Path, PurePosixPath

import twinbench


def sheets():
    suite, rng = twinbench.load_suite("full", pairs=1), random.Random(1)
    dealt = {"a": {}, "b": {}}
    for pair in suite.pairs:
        for sheet, twin in zip(dealt.values(), rng.sample(["present", "absent"], 2), strict=True):
            sheet[PurePosixPath(pair.path(twin)).stem[:8]] = (
                pair,
                twin,
                twinbench.page_text(suite.html(pair, twin)),
            )
    return dealt


def write(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for name, sheet in sheets().items():
        entries = [
            f"=== {id}\nWanted: {pair.target.description}\n\n{text}\n"
            for id, (pair, _, text) in sorted(sheet.items())
        ]
        (folder / f"sheet-{name}.txt").write_text("\n".join(entries), encoding="utf-8")


def score(folder):
    lines = [line for path in folder.glob("answers-*.jsonl") for line in path.read_text("utf-8").splitlines()]
    answers = {answer["id"]: answer for answer in map(json.loads, filter(None, lines))}
    outcomes = Counter()
    for sheet in sheets().values():
        for id, (pair, twin, _) in sheet.items():
            answer, outcome = answers.get(id, {}), "unread"
            if answer:
                outcome = twinbench.grade(
                    json.dumps({pair.field: answer["value"]}),
                    field=pair.field,
                    type=pair.type,
                    truth=pair.truth if twin == "present" else None,
                    decoy=pair.decoy,
                    fields=[pair.field],
                    locale=pair.locale,
                    unit=pair.target.unit,
                ).outcome
            outcomes["scored" if pair.scored else "unscored", twin, outcome] += 1
            if outcome not in ("correct", "abstained") or answer.get("doubt"):
                print(pair.trap, twin, outcome, repr(pair.truth), answer)
    for key, count in sorted(outcomes.items()):
        print(*key, count)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["write", "score"])
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    {"write": write, "score": score}[arguments.step](arguments.folder)
