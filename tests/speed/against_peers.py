"""Runs twinbench and its peers on the same prompts against a mock provider, one after another.

python -m tests.speed.against_peers [--inspect PATH/TO/inspect] [--only board|scale|capped]
"""

import argparse
import json
import shutil
import sys
import tempfile
from pathlib import Path

from tabulate import tabulate

import twinbench
from tests.speed.measure import TWINBENCH, measure
from tests.support.provider import KEY, Provider
from twinbench.adapters.runner import INSTRUCTION

PEERS = Path(__file__).resolve().parent / "peers"
IN_FLIGHT, LATENCY_S, REQUESTS_PER_MODEL = 64, 0.2, 168
# litellm searches its whole table on each call for a model that it does not list, which no user's is.
MODELS = [
    *("gpt-4o", "gpt-4o-mini", "gpt-4o-2024-08-06", "gpt-4o-2024-11-20", "gpt-4o-mini-2024-07-18"),
    *("gpt-4.1", "gpt-4.1-mini", "gpt-4.1-nano", "gpt-4.1-2025-04-14", "gpt-4.1-mini-2025-04-14"),
    *("gpt-4.1-nano-2025-04-14", "gpt-4", "gpt-4-turbo", "gpt-4-turbo-2024-04-09", "gpt-3.5-turbo"),
    "gpt-3.5-turbo-0125",
]
OFFLINE = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "LITELLM_OFFLINE_MODE": "true",
}


def against_mock(name, command, folder, requests, **behaviour):
    """`command` is a function of the mock's URL."""
    with Provider(**behaviour).running() as mock:
        mock.keep_requests = False
        env = {**OFFLINE, "OPENAI_API_KEY": KEY, "MOCK_API_KEY": KEY, "MOCK_BASE_URL": mock.url}
        usage = measure(command(mock.url), cwd=folder, env=env)
    assert mock.statuses[200] == requests, f"{name} was answered {mock.statuses[200]} times, not {requests}"
    return {"": name, **usage._asdict(), "most in flight": mock.peak, "refusals": mock.statuses[429]}


def run_command(runner, models, out, *flags):
    extractors = [flag for model in MODELS[:models] for flag in ("-e", f"{runner}/{model}")]
    return lambda url: [
        *TWINBENCH,
        "run",
        *extractors,
        "--base-url",
        url,
        "--concurrency",
        IN_FLIGHT,
        "--out",
        out,
        *flags,
    ]


def board(folder, inspect):
    suite = twinbench.load_suite()
    jobs = [
        (model, twinbench.Request(suite.html(pair, twin), pair.fields, instruction).prompt())
        for model in MODELS
        for pair in suite.pairs
        for twin in ("present", "absent")
        for instruction in (INSTRUCTION, None)
    ]
    prompts = folder / "prompts.json"
    prompts.write_text(json.dumps(jobs))
    commands = {
        "litellm, plain loop": lambda _: [sys.executable, PEERS / "litellm_loop.py", prompts, IN_FLIGHT],
        "twinbench, openai-api/": run_command("openai-api", 16, "direct"),
        "twinbench, through litellm": run_command("openai", 16, "litellm"),
    }
    if inspect:
        shutil.copy(PEERS / "inspect_task.py", folder)
        flags = ["--model", "openai-api/mock/m0", "--max-connections", IN_FLIGHT, "--display", "none"]
        commands["Inspect AI"] = lambda _: [
            inspect,
            "eval",
            "inspect_task.py",
            "-T",
            f"prompts={prompts}",
            *flags,
        ]
    rows = [
        against_mock(name, command, folder, len(jobs), latency=LATENCY_S)
        for name, command in commands.items()
    ]
    for row in rows:
        row["wall / loop"], row["CPU / loop"] = (
            row["wall_s"] / rows[0]["wall_s"],
            row["cpu_s"] / rows[0]["cpu_s"],
        )
    return f"{len(jobs):,} requests; the floor is {len(jobs) * LATENCY_S / IN_FLIGHT:.1f} s", rows


def scale(folder, _):
    rows = []
    for repeats in (4, 38):
        requests = 16 * REQUESTS_PER_MODEL * repeats
        command = run_command("openai-api", 16, f"x{repeats}", "--repeats", repeats)
        with Provider().running() as mock:
            mock.keep_requests = False
            steps = {
                "run": command(mock.url),
                "resume": command(mock.url),
                "report": [*TWINBENCH, "report", f"x{repeats}"],
            }
            rows += [
                {"": f"{name} {requests:,}", **measure(step, cwd=folder)._asdict()}
                for name, step in steps.items()
            ]
        assert mock.statuses == {200: requests}
    return "Growth, with a provider that answers at once", rows


def capped(folder, _):
    requests, cap, rows = 3 * REQUESTS_PER_MODEL, 8, []
    floor = requests * LATENCY_S / cap
    for models in (1, 3):
        command = run_command("openai-api", models, f"capped{models}", "--repeats", 3 // models)
        row = against_mock(f"{models} model(s)", command, folder, requests, latency=LATENCY_S, cap=cap)
        rows.append({**row, "wall / floor": row["wall_s"] / floor})
    return f"{requests} requests, {cap} allowed at once, Retry-After 1 s; the floor is {floor:.1f} s", rows


def main():
    parts = {part.__name__: part for part in (board, scale, capped)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inspect", help="the inspect command, installed in an environment of its own")
    parser.add_argument("--only", choices=parts)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name in [arguments.only] if arguments.only else parts:
            title, rows = parts[name](Path(folder), arguments.inspect)
            print(f"\n{title}\n\n{tabulate(rows, 'keys', 'github', floatfmt='.2f')}", flush=True)
        help_s = min(measure([*TWINBENCH, "--help"], cwd=folder).wall_s for _ in range(3))
        print(f"\ntwinbench --help: {help_s:.2f} s")


if __name__ == "__main__":
    main()
