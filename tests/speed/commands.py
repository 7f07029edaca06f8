"""Times every command and its Python twin, on a usual input and on one ten times the size.

    python -m tests.speed.commands [NAME...]

Each is a whole process, imports included. `fit` and the local models have figures of their own.
"""

import itertools
import json
import shlex
import sys
import tempfile
from pathlib import Path

from tabulate import tabulate

from tests.speed.measure import TWINBENCH, measure
from tests.support.provider import KEY, Provider, completion

MODELS = [f"openai-api/m{number}" for number in range(4)]
KEYLESS = "-e label -e extruct -e trafilatura -e always-null"

# The name with its usual input, the command, and the same work in Python. {n} is 1 or 10.
WORK = [
    ("list", "list", "t.list_runners(); t.list_page_types()"),
    ("new: a page type", "new trap {out}", "t.new_trap('{out}')"),
    ("pages: full", "pages --suite full --pairs {n2} --out {out}", "t.pages('{out}', 'full', pairs={n2})"),
    ("lint: classic, 20 seeds", "lint classic --seeds {n2}0", "t.lint('classic', seeds={n2}0)"),
    (
        "twin: a 100 kB page",
        "twin page{n}.html --field price --type money --value $379.50 --out {out}",
        "t.twin('page{n}.html', field='price', type='money', value='$379.50', out='{out}')",
    ),
    (
        "run: keyless, classic",
        f"run {KEYLESS} --pairs {{n}} --out {{out}}",
        "t.report(t.run(pairs={n}, out='{out}')).render()",
    ),
    (
        "run: 4 mock models, classic",
        f"run -e {' -e '.join(MODELS)} --pairs {{n}} --base-url {{url}} --out {{out}}",
        f"t.report(t.run({MODELS}, pairs={{n}}, base_url='{{url}}', out='{{out}}')).render()",
    ),
    ("report: that run", "report run{n}", "t.report('run{n}').render()"),
    ("report: as HTML", "report run{n} --format html", "t.report('run{n}').render('html')"),
    (
        "compare: two of its models",
        "compare run{n} -e m0 -e m1",
        "t.compare('run{n}', extractors=['m0', 'm1']).render()",
    ),
    (
        "check: substring, classic",
        "check --suite classic --pairs {n} --checker substring --out {out}",
        "t.report(t.check(suite='classic', pairs={n}, checkers='substring', out='{out}')).render()",
    ),
    (
        "verify: substring, 200 claims",
        "verify --batch claims{n}.jsonl --checker substring --format json",
        "t.verify_batch('claims{n}.jsonl', 'substring').render('json')",
    ),
    ("audit: 200 answers, no judge", "audit answers{n}.jsonl", "t.audit('answers{n}.jsonl').render()"),
    (
        "score-judge: 200 pairs, mock",
        "score-judge pairs{n}.jsonl --judge openai-api/judge --base-url {url} --out {out}",
        "t.score_judge('pairs{n}.jsonl', 'openai-api/judge', base_url='{url}', out='{out}').render()",
    ),
    (
        "collect: 30 questions, mock",
        "collect questions{n}.jsonl -e openai/gpt-5-search-api --base-url {url} --out {out}",
        "t.collect('openai/gpt-5-search-api', 'questions{n}.jsonl', base_url='{url}', out='{out}')",
    ),
]


def write_inputs(folder, scale, url):
    def write(name, records):
        (folder / f"{name}{scale}.jsonl").write_text("".join(f"{json.dumps(record)}\n" for record in records))

    def card(number):
        return f'<li class="card"><a href="/item/{number}">Kettle {number}</a> <b>${number % 300}.95</b></li>'

    cards = "\n".join(map(card, range(1200 * scale)))
    (folder / f"page{scale}.html").write_text(
        f"<title>Kettle</title><h1>Kettle</h1><p>Price: $379.50</p><ul>{cards}</ul>"
    )
    numbers = range(200 * scale)
    pages = ("".join(card(number + step) for step in range(40)) for number in numbers)
    write("claims", ({"html": f"{html}<p>$379.50</p>", "field": "price", "value": 379.5} for html in pages))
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
        ({"question": f"How long is bridge {n}?", "type": "expertise"} for n in range(30 * scale)),
    )
    extractors = [flag for model in MODELS for flag in ("-e", model)]
    measure(
        [*TWINBENCH, "run", *extractors, "--pairs", scale, "--base-url", url, "--out", f"run{scale}"],
        cwd=folder,
    )


def other_answers(body):
    return None if body["model"].startswith("m") else completion('{"1": "full"}')


def main():
    rows, names = [], (f"out{number}" for number in itertools.count())
    with tempfile.TemporaryDirectory() as folder, Provider().running() as mock:
        mock.keep_requests, mock.script = False, other_answers
        for scale in (1, 10):
            write_inputs(Path(folder), scale, mock.url)
        for name, command, python in WORK:
            if sys.argv[1:] and name.partition(":")[0] not in sys.argv[1:]:
                continue
            row = [name]
            for scale, template in itertools.product((1, 10), (command, python)):
                if scale > 1 and "{n" not in template:
                    continue
                text = template.format(n=scale, n2=2 * scale, url=mock.url, out=next(names))
                process = (
                    [*TWINBENCH, *shlex.split(text)]
                    if template is command
                    else [sys.executable, "-c", f"import twinbench as t; {text}"]
                )
                usage = measure(process, cwd=folder, env={"OPENAI_API_KEY": KEY})
                row.append(f"{usage.wall_s:.1f} s, {usage.peak_mb:.0f} MB")
            rows.append(row)
            print(*row, sep=" | ", file=sys.stderr)
            for made in Path(folder).glob("traps/*.yaml"):
                made.unlink()
    print(tabulate(rows, ["Usual input", "Command", "Python", "Command, 10x", "Python, 10x"], "github"))


if __name__ == "__main__":
    main()
