"""Times every command and its Python twin, on a small input and on one ten times the size.

    python -m tests.speed.commands SAVED_PAGES [NAME...]

SAVED_PAGES is a folder of at least 30 real product pages. Each figure is a whole process, imports
included. `fit` and the local models have figures of their own.
"""

import json
import shlex
import shutil
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from tabulate import tabulate

from tests.speed.measure import TWINBENCH, measure
from tests.support.provider import KEY, Provider, completion

SCALES = (1, 10)
EXTRACTORS = ["label", "openai-api/model"]
CHOSEN = " ".join(f"-e {name}" for name in EXTRACTORS)


class Work(NamedTuple):
    """In the two templates, {n} is the scale, and {out} is a new folder."""

    name: str
    command: str
    python: str | None
    makes: str | None = None
    """The name under which later work finds the command's folder."""
    needs: tuple[str, ...] = ()


WORK = [
    Work("list", "list", "t.list_runners(); t.list_page_types()"),
    Work("new: a page type", "new trap {out}", "t.new_trap('{out}')"),
    Work(
        "pages: 10 wild pairs",
        "pages --suite wild --sample {n}0 --out {out}",
        "t.pages('{out}', 'wild', sample={n}0)",
    ),
    Work(
        "lint: a wild page type, 2 seeds",
        "lint wild --page-type product --seeds {seeds}",
        "t.lint('wild', page_types=['product'], seeds={seeds})",
    ),
    Work(
        "run: 10 wild pairs",
        f"run {CHOSEN} --suite wild --sample {{n}}0 --base-url {{url}} --out {{out}}",
        f"t.report(t.run({EXTRACTORS}, suite='wild', sample={{n}}0, base_url='{{url}}', out='{{out}}'))"
        ".render()",
        makes="wild",
    ),
    Work("report: that run", "report wild{n}", "t.report('wild{n}').render()", needs=("wild",)),
    Work(
        "report: as HTML",
        "report wild{n} --format html",
        "t.report('wild{n}').render('html')",
        needs=("wild",),
    ),
    Work(
        "compare: its two extractors",
        f"compare wild{{n}} {CHOSEN}",
        f"t.compare('wild{{n}}', extractors={EXTRACTORS}).render()",
        needs=("wild",),
    ),
    Work(
        "check: 10 wild pairs",
        "check --suite wild --sample {n}0 --checker substring --out {out}",
        "t.report(t.check(suite='wild', sample={n}0, checkers='substring', out='{out}')).render()",
    ),
    Work(
        "twin: 3 real pages",
        "twin saved{n} --workers 1 --out {out}",
        "t.twin('saved{n}', out='{out}')",
        makes="twins",
    ),
    Work("review: their pairs", "review twins{n} --all", None, needs=("twins",)),
    Work(
        "run: their pairs",
        f"run {CHOSEN} --suite twins{{n}} --base-url {{url}} --out {{out}}",
        f"t.report(t.run({EXTRACTORS}, suite='twins{{n}}', base_url='{{url}}', out='{{out}}')).render()",
        makes="real",
        needs=("twins",),
    ),
    Work("report: that real run", "report real{n}", "t.report('real{n}').render()", needs=("twins", "real")),
    Work(
        "verify: records of 3 real pages",
        "verify --batch records{n}.jsonl --checker substring --format json",
        "t.verify_batch('records{n}.jsonl', 'substring').render('json')",
    ),
    Work("audit: 20 answers, no judge", "audit answers{n}.jsonl", "t.audit('answers{n}.jsonl').render()"),
    Work(
        "score-judge: 20 pairs",
        "score-judge pairs{n}.jsonl --judge openai-api/judge --base-url {url} --out {out}",
        "t.score_judge('pairs{n}.jsonl', 'openai-api/judge', base_url='{url}', out='{out}').render()",
    ),
    Work(
        "collect: 10 questions",
        "collect questions{n}.jsonl -e openai/gpt-5-search-api --base-url {url} --out {out}",
        "t.collect('openai/gpt-5-search-api', 'questions{n}.jsonl', base_url='{url}', out='{out}')",
    ),
]


def write_inputs(folder, scale, saved_pages):
    def write(name, records):
        (folder / f"{name}{scale}.jsonl").write_text("".join(f"{json.dumps(record)}\n" for record in records))

    (saved := folder / f"saved{scale}").mkdir()
    pages = [shutil.copy(page, saved) for page in sorted(saved_pages.glob("*.html*"))[: 3 * scale]]
    # No page has these values, so each is searched to its end.
    record = {"name": "Aria Stand Mixer", "price": 37913.5, "sku": "AR-2041"}
    write("records", ({"page": page, "record": record} for page in pages))
    numbers = range(20 * scale)
    sources = [{"url": f"https://source{number}.example/"} for number in range(10)]
    answers = (
        " ".join(f"Bridge {number} has {at} arches [{at % 10 + 1}]." for at in range(30))
        for number in numbers
    )
    write(
        "answers",
        ({"system": "s", "question": "Why?", "answer": text, "sources": sources} for text in answers),
    )
    write(
        "pairs",
        (
            {
                "statement": f"It has {n} arches.",
                "source_text": "It has arches. " * 100,
                "label": ["full", "none"][n % 2],
            }
            for n in numbers
        ),
    )
    write(
        "questions",
        ({"question": f"How long is bridge {n}?", "type": "expertise"} for n in range(10 * scale)),
    )


def other_answers(body):
    return None if body["model"] == "model" else completion('{"1": "full"}')


def timed(work, scale, folder, url):
    """The command's cell and the Python twin's."""
    names = {"n": scale, "seeds": 2 * scale, "url": url}
    out = f"{work.makes or f'out{WORK.index(work)}_'}{scale}"
    processes = [[*TWINBENCH, *shlex.split(work.command.format(out=out, **names))]]
    if work.python:
        code = work.python.format(out=f"py{out}", **names)
        processes.append([sys.executable, "-c", f"import twinbench as t; {code}"])
    # `verify` exits with 1 for a value that it rejects.
    passing = (0, 1) if work.name.startswith("verify") else (0,)
    usages = [measure(each, cwd=folder, env={"OPENAI_API_KEY": KEY}, passing=passing) for each in processes]
    # A new page type would join `wild`.
    for made in folder.glob("traps/*.yaml"):
        made.unlink()
    cells = [f"{usage.cpu_s:.1f}/{usage.peak_mb:.0f}" for usage in usages]
    return cells if work.python else [*cells, ""]


def main(saved_pages, *names):
    chosen = [work for work in WORK if not names or work.name.startswith(names)]
    needed = {made for work in chosen for made in work.needs}
    rows = []
    with tempfile.TemporaryDirectory() as temporary, Provider().running() as mock:
        folder = Path(temporary)
        mock.keep_requests, mock.script = False, other_answers
        for scale in SCALES:
            write_inputs(folder, scale, Path(saved_pages))
        for work in WORK:
            if work in chosen or work.makes in needed:
                scales = SCALES if ("{n}" in work.command or "{seeds}" in work.command) else SCALES[:1]
                rows.append([work.name, *(cell for n in scales for cell in timed(work, n, folder, mock.url))])
                print(*rows[-1], sep=" | ", file=sys.stderr)
    headers = ["CPU s/peak MB", "Command", "Python", "Command×10", "Python×10"]
    print(tabulate(rows, headers))


if __name__ == "__main__":
    main(*sys.argv[1:])
