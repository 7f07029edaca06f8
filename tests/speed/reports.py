"""Times `report` and `compare` on a usual run and on one of 100,000 replies. The replies are scripted.

python -m tests.speed.reports
"""

import json
import random
import tempfile
from pathlib import Path

from tabulate import tabulate

import twinbench
from tests.speed.measure import TWINBENCH, measure

SIZES = ((16, 1), (20, 30))
COMMANDS = (
    "report run",
    "report run --details --by page-type --format json",
    "report run --replies --format csv",
    "compare run -e model-0 -e model-1",
)


def scripted_model(number, suite):
    pages = {suite.html(pair, twin): (pair, twin) for pair in suite.pairs for twin in ("present", "absent")}
    draw = random.Random(number).random

    async def extract(self, request):
        pair, twin = pages[request.html]
        fooled = draw() < (0.1 if request.instruction or twin == "present" else 0.7)
        value = pair.decoy if fooled else pair.truth if twin == "present" else None
        # No two replies are the same, so that no cache flatters the grader.
        return json.dumps({field.name: str(draw()) for field in request.fields} | {pair.field: value})

    traits = {"extract": extract, "kind": "model", "schema_mode": "prompt"}
    return {"use": type(f"Model{number}", (twinbench.Runner,), traits), "name": f"model-{number}"}


def main():
    table = []
    for models, pairs in SIZES:
        suite = twinbench.load_suite("classic", pairs=pairs)
        with tempfile.TemporaryDirectory() as folder:
            extractors = [scripted_model(number, suite) for number in range(models)]
            twinbench.run(extractors, suite=suite, out=Path(folder, "run"))
            replies = f"{models * len(suite.pairs) * 4:,}"
            table += [(each, replies, *measure([*TWINBENCH, *each.split()], cwd=folder)) for each in COMMANDS]
    print(tabulate(table, ("command", "replies", "wall s", "CPU s", "peak MB"), floatfmt=".1f"))


if __name__ == "__main__":
    main()
