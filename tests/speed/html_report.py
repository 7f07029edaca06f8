"""Builds and opens the HTML report of 19 extractors, in two conditions, on `full`. The replies are scripted.

python -m tests.speed.html_report [FOLDER to keep the runs in]

Exits with 1 if a report takes over 10 s to build, is over 10 MB, or takes over 2 s to open.
"""

import json
import random
import re
import sys
import tempfile
import time
from pathlib import Path

from tabulate import tabulate

import twinbench
from tests.speed.measure import TWINBENCH, measure
from tests.support.browser import chromium
from twinbench.text.pages import page_text

EXTRACTORS = 19
WORDS_OF_PROSE = (25, 250)


def scripted_model(number, suite, prose):
    """Every reply has prose of its own, in words drawn at random, which compress worse than real text."""
    pages = {suite.html(pair, twin): (pair, twin) for pair in suite.pairs for twin in ("present", "absent")}
    words = sorted({word for page in pages for word in re.findall(r"\w+", page_text(page))})
    draw = random.Random(number)
    gullible, careless = draw.betavariate(1.5, 5), draw.betavariate(1, 20)
    price = [None, 0, *(10 ** draw.uniform(-5, -2) for _ in range(8))][number % 10]

    async def extract(self, request):
        pair, twin = pages[request.html]
        pull = random.Random(pair.kind).uniform(0.3, 1.7) * (gullible + 0.4 * (not request.instruction))
        fooled = draw.random() < (careless if twin == "present" else pull)
        wrong = pair.decoy if draw.random() < 0.8 and pair.decoy else draw.choice(["N/A", draw.choice(words)])
        value = wrong if fooled else pair.truth if twin == "present" else None
        answer = {field.name: " ".join(draw.choices(words, k=2)) for field in request.fields}
        text = json.dumps(answer | {pair.field: value}, indent=2, ensure_ascii=False)
        cost = price and price * draw.uniform(0.8, 1.2)
        return twinbench.Reply(f"{' '.join(draw.choices(words, k=prose))}\n{text}", cost_usd=cost)

    traits = {"extract": extract, "kind": "model", "schema_mode": "prompt"}
    traits["prompt"] = lambda self, request: request.prompt()
    name = f"scripted/lab-{number % 4}/model-{number}{'-instruct-preview' * (number % 3)}"
    return {"use": type(f"Model{number}", (twinbench.Runner,), traits), "name": name}


def seconds_to_open(file):
    """Until the page is drawn, and then until the first case is."""
    with chromium() as browser:
        page = browser.new_page()
        began = time.perf_counter()
        page.goto(file.as_uri())
        page.evaluate("new Promise(requestAnimationFrame)")
        opened = time.perf_counter()
        page.locator(".board td.fabricated a").first.click()
        page.locator("#case .diff").wait_for()
        return opened - began, time.perf_counter() - opened


def main(folder):
    suite, table = twinbench.load_suite("full"), []
    for prose in WORDS_OF_PROSE:
        run, file = folder / f"run-{prose}", folder / f"report-{prose}.html"
        twinbench.run([scripted_model(n, suite, prose) for n in range(EXTRACTORS)], suite=suite, out=run)
        command = [*TWINBENCH, "report", run, "--format", "html"]
        usage = measure(["sh", "-c", f'exec "$@" > {file.name}', "sh", *command], cwd=folder)
        replies = EXTRACTORS * len(suite.pairs) * 4
        table.append((replies, prose, *usage, file.stat().st_size / 1e6, *seconds_to_open(file)))
    headers = (
        "replies",
        "words of prose",
        "build s",
        "CPU s",
        "peak MB",
        "file MB",
        "open s",
        "first case s",
    )
    print(tabulate(table, headers, floatfmt=".1f"))
    return any(row[2] > 10 or row[5] > 10 or row[6] > 2 for row in table)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(sys.argv[1] if sys.argv[1:] else scratch).resolve()))
