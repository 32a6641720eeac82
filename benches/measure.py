"""Times whole processes."""

import os
import shlex
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass

# A command is run again until this much time is spent, up to MAX_RUNS times.
BUDGET_SECONDS = 6.0
MAX_RUNS = 31


@dataclass(frozen=True)
class Run:
    seconds: float
    # Of the largest single process, children included.
    megabytes: float
    output: str


def once(command: str) -> Run:
    with tempfile.TemporaryFile("w+") as output, tempfile.NamedTemporaryFile("r") as peak:
        # A child of this interpreter would start with the interpreter's own peak memory.
        words = ["/usr/bin/time", "--format=%M", f"--output={peak.name}", *shlex.split(command)]
        started = time.perf_counter()
        subprocess.run(words, stdin=subprocess.DEVNULL, stdout=output, check=True)
        seconds = time.perf_counter() - started
        output.seek(max(0, os.fstat(output.fileno()).st_size - 4096))
        return Run(seconds, int(peak.read()) / 1024, output.read())


def side_by_side(*commands: str) -> list[Run]:
    """The median run of each command. They take turns, so that a slow spell hits them alike."""
    runs: list[list[Run]] = [[] for _ in commands]
    for _ in range(MAX_RUNS):
        for command, done in zip(commands, runs, strict=True):
            if sum(run.seconds for run in done) < BUDGET_SECONDS:
                done.append(once(command))
    return [
        Run(
            statistics.median(run.seconds for run in done),
            statistics.median(run.megabytes for run in done),
            done[0].output,
        )
        for done in runs
    ]
