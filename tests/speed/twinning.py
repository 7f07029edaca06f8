"""Twins a folder of pages, repeated to a given count, and follows the memory of all the command's processes.

python tests/speed/twinning.py FOLDER [--pages 1000]
"""

import argparse
import gzip
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import cycle
from pathlib import Path

import psutil

from twinbench.files import read_page
from twinbench.suites.real.saved_pages import pages_in


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--pages", type=int, default=1000)
    arguments = parser.parse_args()
    originals = [read_page(path).encode() for path in pages_in(arguments.folder)]
    with tempfile.TemporaryDirectory() as scratch:
        saved, out = Path(scratch, "saved"), Path(scratch, "suite")
        saved.mkdir()
        for number, page in zip(range(arguments.pages), cycle(originals)):
            (saved / f"{number:05}.html.gz").write_bytes(gzip.compress(page + b"<!--%d-->" % number, 1))
        started, memory = time.monotonic(), []
        command = psutil.Popen(
            [sys.executable, "-m", "twinbench", "twin", saved, "--out", out], stdout=subprocess.DEVNULL
        )
        while command.poll() is None:
            with suppress(psutil.Error):
                memory.append(sum(each.memory_info().rss for each in (command, *command.children())))
            time.sleep(0.5)
        pairs = len((out / "pairs.jsonl").read_bytes().splitlines())
    used, fifth = os.times(), len(memory) // 5 + 1
    print(
        f"{arguments.pages} pages of {sum(map(len, originals)) // len(originals) // 1000} KB: {pairs} pairs"
    )
    print(f"{used.children_user + used.children_system:.0f} CPU s, {time.monotonic() - started:.0f} s")
    print(
        "most MB in each fifth:", *(max(memory[at : at + fifth]) >> 20 for at in range(0, len(memory), fifth))
    )


if __name__ == "__main__":
    main()
