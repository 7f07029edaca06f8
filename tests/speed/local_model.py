"""Times whole `hf/` commands, loading included, against llama.cpp's server, and compares their outcomes.

python -m tests.speed.local_model [MODEL] [--dtype FORMAT]... [--llama SERVER GGUF] [-- OPTIONS OF RUN]

Build llama.cpp natively: a packaged build may use no AVX. Everything runs on one thread.
"""

import argparse
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

import httpx
import psutil
from tabulate import tabulate

import twinbench
from tests.speed.measure import TWINBENCH, measure

GRANITE = "ibm-granite/granite-3.3-2b-instruct"


@contextmanager
def llama_server(program, gguf):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = f"--host 127.0.0.1 --port {port} --threads 1 --threads-batch 1 --parallel 1 --ctx-size 4096"
    server = psutil.Popen([program, "--model", gguf, *options.split()], stderr=subprocess.DEVNULL)
    try:
        while server.poll() is None:
            with suppress(httpx.HTTPError):
                httpx.get(f"http://127.0.0.1:{port}/health").raise_for_status()
                break
            time.sleep(0.5)
        else:
            sys.exit(f"{program} exited with {server.returncode}")
        yield server, f"http://127.0.0.1:{port}/v1"
    finally:
        server.kill()


def outcomes(run):
    return [case.status for case in twinbench.open_run(run).cases()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?", default=GRANITE)
    parser.add_argument("--dtype", action="append", help="by default, auto and float32; none skips hf/")
    parser.add_argument("--llama", nargs=2, metavar=("SERVER", "GGUF"))
    parser.add_argument("--against", type=Path, help="a run whose outcomes are the standard; else the last")
    split = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    options = parser.parse_args(sys.argv[1:split])
    pages = sys.argv[split + 1 :] or ["--page-type", "product"]
    folder, seconds = Path(mkdtemp()), {}

    def run(name, *arguments):
        command = [*TWINBENCH, "run", *pages, "--out", folder / name, *arguments]
        return measure(command, cwd=Path.cwd(), env={"OMP_NUM_THREADS": "1"}).cpu_s

    if options.llama:
        with llama_server(*options.llama) as (server, url):
            limits = ["--concurrency=1", "--set=max_tokens=256", "--set=timeout=900"]
            run("llama.cpp", "-e", "openai-api/model", "--base-url", url, *limits)
            # The server's alone: our client's time does not count against it.
            seconds["llama.cpp"] = sum(server.cpu_times()[:2])
    for dtype in options.dtype or ["auto", "float32"]:
        if dtype != "none":
            seconds[dtype] = run(dtype, "-e", f"hf/{options.model}", "--set", f"dtype={dtype}")

    standard = outcomes(options.against or folder / list(seconds)[-1])
    rows = []
    for name, cpu in seconds.items():
        same = sum(one == other for one, other in zip(outcomes(folder / name), standard, strict=True))
        rows.append([name, cpu, cpu / min(seconds.values()), f"{same} of {len(standard)}"])
    print(tabulate(rows, ["", "CPU s", "times the fastest", "same outcome"], floatfmt=".2f"))
    print(f"The runs are in {folder}")


if __name__ == "__main__":
    main()
