"""Times a whole process."""

import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

TWINBENCH = [sys.executable, "-m", "twinbench"]


class Usage(NamedTuple):
    wall_s: float
    cpu_s: float
    peak_mb: float


def measure(command, *, cwd, env=None, passing=(0,)):
    with tempfile.TemporaryFile() as output:
        began = time.perf_counter()
        process = subprocess.Popen(
            [str(part) for part in command],
            cwd=cwd,
            env=os.environ | (env or {}),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in passing:
            output.seek(0)
            sys.exit(f"{command} exited with {process.returncode}:\n{output.read().decode()[-2000:]}")
    return Usage(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
