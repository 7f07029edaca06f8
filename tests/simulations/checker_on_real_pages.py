"""How many right values the `local` checker rejects on saved pages.

python -m tests.simulations.checker_on_real_pages LABELS.jsonl

Each line has "file", "field" (price or author), "type" and "value".
"""

import json
import sys
from pathlib import Path

import twinbench

DESCRIPTIONS = {"price": "The current price of the product", "author": "The author of the article"}

if __name__ == "__main__":
    labels = Path(sys.argv[1])
    claims = [
        label | {"page": labels.parent / label["file"], "description": DESCRIPTIONS[label["field"]]}
        for label in map(json.loads, labels.read_text(encoding="utf-8").splitlines())
    ]
    print(twinbench.verify_batch(claims, "local"))
