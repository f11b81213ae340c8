"""What the package costs beside the program, on one thread: scripts/python bench/python/calls.py"""

import os
import resource
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

import puzzlelab as pl

PROGRAM = os.environ.get("PUZZLELAB", str(Path(__file__).resolve().parents[2] / "build/puzzlelab"))
COUNT = 1_000_000
ONE_BY_ONE = 20_000


def cpu_seconds(work: Callable[[], object]) -> float:
    def used() -> float:
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.process_time() + children.ru_utime + children.ru_stime

    start = used()
    work()
    return used() - start


def resident_megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


def compare_calls(folder: Path) -> None:
    easy = [p["puzzle"] for p in pl.generate("sudoku", count=ONE_BY_ONE, seed=1, clues="34-38")]
    text = "\n".join(easy * (COUNT // ONE_BY_ONE)) + "\n"
    (folder / "in.txt").write_text(text)
    lines = np.frombuffer(text.replace(".", "0").encode(), np.uint8).reshape(-1, 82)
    grids = (lines[:, :81] - ord("0")).astype(np.uint8)
    command = [PROGRAM, "solve", "sudoku", str(folder / "in.txt"), "--threads", "1", "--quiet"]
    works: dict[str, tuple[int, Callable[[], object]]] = {
        "program": (COUNT, lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True)),
        "solve_array": (COUNT, lambda: pl.solve_array("sudoku", grids, threads=1)),
        "solve in a loop": (ONE_BY_ONE, lambda: [pl.solve("sudoku", one) for one in easy]),
    }
    rounds = [{name: cpu_seconds(work) / n for name, (n, work) in works.items()} for _ in range(5)]
    for name in works:
        each = statistics.median(times[name] for times in rounds)
        ratio = statistics.median(times[name] / times["program"] for times in rounds)
        print(f"{name:16} {1e6 * each:6.2f} us a puzzle, {ratio:5.2f} of the program's cost")


def stream(folder: Path) -> None:
    records = pl.solve("sudoku", [folder / "in.txt"] * 10, threads=1, stream=True, progress=False)
    for count, _ in enumerate(records, 1):
        if count in (100_000, COUNT, 10 * COUNT):
            print(f"streaming: {resident_megabytes():.0f} MB after {count:,} records")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        compare_calls(Path(scratch))
        stream(Path(scratch))
