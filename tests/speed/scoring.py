"""CPU time of grading varied replies, of searching a page, and of the worst junk.

Run from the repository's root: python -m tests.speed.scoring
"""

import json
import random
from time import process_time

from tests.support.hard_text import HARD_PAGES, HARD_REPLIES, TRUTHS
from twinbench import grade
from twinbench.values.mentions import find_mentions

PARAGRAPH = (
    '<p class="c7">The harbour lamp – back in stock since May 4, 2020 – costs $41.50 and ships in 2 days. '
    'Its brass body is turned by hand, and <a href="/lamps/harbour">the maker</a> repairs it for life.</p>\n'
)


def varied_replies(count):
    draw = random.Random(0).randint
    answers = {
        "money": lambda: f"${draw(1, 99_999):,}.{draw(10, 99)}",
        "date": lambda: f"{('March', 'Oct', 'June')[draw(0, 2)]} {draw(1, 28)}, {draw(1000, 2999)}",
        "duration": lambda: f"{draw(1, 999)} hr {draw(1, 59)} min",
        "person": lambda: "Ilka " + "".join(chr(draw(97, 122)) for _ in range(7)),
        "text": lambda: f"Hall {draw(1, 10**6)}",
        "email": lambda: f"desk{draw(1, 10**6)}@fernwick.example",
    }
    for number in range(count):
        type = list(answers)[number % len(answers)]
        reply = json.dumps({"title": f"Page {number}", "x": answers[type]()})
        yield type, ("%s", "%s", "```json\n%s\n```", "Here it is: %s")[draw(0, 3)] % reply


def grade_all(replies):
    for number, (type, reply) in enumerate(replies):
        truth = TRUTHS[type] if number % 12 < 6 else None
        grade(reply, field="x", type=type, truth=truth, decoy=TRUTHS[type], fields=["title", "x"])


def seconds(work, *arguments, **options):
    start = process_time()
    work(*arguments, **options)
    return process_time() - start


def main():
    for count in (2_688, 100_000):
        print(f"grade {count:,} replies: {seconds(grade_all, list(varied_replies(count))):.2f} s")
    page = PARAGRAPH * (1_000_000 // len(PARAGRAPH))
    for type, truth in TRUTHS.items():
        ordinary = seconds(find_mentions, page, truth, type=type)
        junk = max(
            (seconds(find_mentions, make(50_000), truth, type=type), name)
            for name, make in HARD_PAGES.items()
        )
        print(f"find {type} in 1 MB: {ordinary:.2f} s; in 50 kB of {junk[1]!r}: {junk[0]:.2f} s")
    slowest = max(
        (seconds(grade_all, [("money", make(1_000_000))]), name) for name, make in HARD_REPLIES.items()
    )
    print(f"grade 1 MB of {slowest[1]!r}, the slowest junk: {slowest[0]:.2f} s")


if __name__ == "__main__":
    main()
