"""Times drawing `wild`, and sets a 16-model run of it beside a plain litellm loop, both against the mock.

python -m tests.speed.wild
"""

import json
import sys
import tempfile
from pathlib import Path

import twinbench
from tests.speed.against_peers import IN_FLIGHT, MODELS, PEERS, against_mock, run_command
from tests.speed.measure import TWINBENCH, measure
from twinbench.adapters.runner import INSTRUCTION
from twinbench.suites.suite import TWINS


def main(folder):
    drawing = measure([*TWINBENCH, "pages", "--suite", "wild", "--seed", 5, "--out", "pages"], cwd=folder)
    print(f"drawing and writing wild: {drawing.cpu_s:.1f} s of CPU", flush=True)

    suite = twinbench.load_suite("wild")
    prompts = [
        twinbench.Request(suite.html(pair, twin), pair.fields, instruction).prompt()
        for pair in suite.pairs
        for twin in TWINS
        for instruction in (INSTRUCTION, None)
    ]
    jobs = [(model, prompt) for model in MODELS for prompt in prompts]
    (folder / "prompts.json").write_text(json.dumps(jobs))
    commands = {
        "twinbench": run_command("openai-api", len(MODELS), "run", "--suite", "wild"),
        "litellm, plain loop": lambda _: [
            sys.executable,
            PEERS / "litellm_loop.py",
            "prompts.json",
            IN_FLIGHT,
        ],
    }
    seconds = []
    for name, command in commands.items():
        seconds.append(against_mock(name, command, folder, len(jobs))["cpu_s"])
        print(f"{name}: {seconds[-1]:.1f} s of CPU for {len(jobs):,} requests", flush=True)
    print(f"twinbench / loop: {seconds[0] / seconds[1]:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
