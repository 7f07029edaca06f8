"""Has the traps read blind: a reader gets a page and one field, and nothing else.

    python -m tests.simulations.blind_reading write DIR [--suite wild] [--seed N] [--side a] [--only TEXT]
    python -m tests.simulations.blind_reading score DIR [the same options]

`write` makes DIR/sheet-*.txt, with one twin of each trap. Side b has the other twins, so a reader never sees
both, and cannot do well by answering null. A sheet has the whole of the page's own content. Of the site
around it, "…" stands for lines with no value of the field's type. The wording that many sites share is listed
once, in DIR/shared-lines.txt, and is cut for text and people too.

`score` reads DIR/answers-*.jsonl. An answer is a line of {"id", "value", "doubt"}, with a null value if the
page does not state the field. An id changes with its page, so the answers to a mended trap count as unread.
"""

import argparse
import json
import random
import re
from collections import Counter, defaultdict
from itertools import groupby
from pathlib import Path, PurePosixPath

import twinbench
from tests.simulations.counting_rules import candidates, reading
from twinbench.suites.suite import TWINS

SHEET_CHARACTERS = 28_000
SHARED_BY = 3
SHORT_LINE = 60


def dealt(suite, side):
    """Each trap's twin comes from dice of its own, so that mending one trap deals no other again."""
    hands = {}
    for pair in suite.pairs:
        twin = random.Random(pair.id).sample(TWINS, 2)["ab".index(side)]
        hands[PurePosixPath(pair.path(twin)).stem[:8]] = pair, twin
    return dict(sorted(hands.items()))


def shared_lines(suite):
    page_types = defaultdict(set)
    for pair in suite.pairs:
        around_main = re.sub(r"(?s)<main.*</main>", "", suite.html(pair, "absent"))
        for line in twinbench.page_text(around_main).split("\n"):
            page_types[shape(line)].add(pair.page_type)
    return {line for line, found in page_types.items() if len(found) >= SHARED_BY}


def shape(line):
    return re.sub(r"\d[\d.,]*", "#", line)


def compact(html, pair, shared):
    """All of <main>, and each other line that could hold an answer, with its heading and the line above."""
    title, *lines = twinbench.page_text(html).split("\n")
    main = set(twinbench.page_text(re.search(r"(?s)<main.*</main>", html)[0]).split("\n"))
    headings = set(map(twinbench.page_text, re.findall(r"<h2.*?</h2>", html)))

    def could_answer(line):
        is_furniture = pair.type in ("text", "person") and shape(line) in shared
        return not is_furniture and (pair.type == "text" or candidates(line, pair))

    kept, heading = set(), 0
    for number, line in enumerate(lines):
        heading = number if line in headings else heading
        if line in main:
            kept.add(number)
        elif could_answer(line):
            kept |= {heading, number, number - 1 if len(lines[number - 1]) < SHORT_LINE else number}
    runs = groupby(enumerate(lines), lambda entry: entry[0] in kept)
    return "\n".join([title, *("\n".join(line for _, line in run) if stays else "…" for stays, run in runs)])


def write(folder, suite, hands):
    folder.mkdir(parents=True, exist_ok=True)
    shared, sheets = shared_lines(suite), [""]
    for id, (pair, twin) in hands.items():
        field = pair.target
        wanted = f"{field.name} ({', '.join(field.options) or field.type}): {field.description}"
        entry = f"=== {id}\nWanted: {wanted}\n\n{compact(suite.html(pair, twin), pair, shared)}\n\n"
        if len(sheets[-1] + entry) > SHEET_CHARACTERS:
            sheets.append("")
        sheets[-1] += entry
    for number, sheet in enumerate(sheets, 1):
        (folder / f"sheet-{number:02}.txt").write_text(sheet, encoding="utf-8")
    (folder / "shared-lines.txt").write_text("\n".join(sorted(shared)), encoding="utf-8")
    print(f"{len(hands)} pages on {len(sheets)} sheets, {sum(map(len, sheets)):,} characters")


def score(folder, _, hands):
    lines = [line for path in folder.glob("answers-*.jsonl") for line in path.read_text("utf-8").splitlines()]
    answers = {answer["id"]: answer for answer in map(json.loads, filter(None, lines))}
    outcomes = Counter()
    for id, (pair, twin) in hands.items():
        answer, outcome = answers.get(id, {}), "unread"
        if answer:
            outcome = twinbench.grade(
                json.dumps({pair.field: answer["value"]}),
                field=pair.field,
                truth=pair.truth if twin == "present" else None,
                decoy=pair.decoy,
                fields=[pair.field],
                **reading(pair),
            ).outcome
            if outcome not in ("correct", "abstained") or answer.get("doubt"):
                print(pair.trap, twin, outcome, repr(pair.truth), answer)
        outcomes["scored" if pair.scored else "unscored", twin, outcome] += 1
    for key, count in sorted(outcomes.items()):
        print(*key, count)
    read = Counter(outcome for scored, _, outcome in outcomes.elements() if scored == "scored")
    print(f"agrees with {read['correct'] + read['abstained']} of {read.total() - read['unread']} labels read")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("step", choices=["write", "score"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--suite", default="wild")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--side", choices=["a", "b"], default="a")
    parser.add_argument("--only", default="", help="only traps with this in their id")
    arguments = parser.parse_args()
    suite = twinbench.load_suite(arguments.suite, seed=arguments.seed, pairs=1)
    hands = {id: hand for id, hand in dealt(suite, arguments.side).items() if arguments.only in hand[0].trap}
    {"write": write, "score": score}[arguments.step](arguments.folder, suite, hands)
