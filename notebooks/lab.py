"""What the notebooks share: a scratch folder, the size of their samples, and their looks."""

import multiprocessing
import os
import re
import tempfile
import time
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
from IPython.display import Markdown, display

import puzzlelab as pl

SCALE = float(os.environ.get("PUZZLELAB_SCALE", "1"))
if multiprocessing.parent_process() is None:
    _scratch = tempfile.TemporaryDirectory()
    os.chdir(_scratch.name)

plt.rcParams.update(
    {
        "figure.figsize": (7, 3.4),
        "figure.dpi": 80,
        "figure.autolayout": True,
        "axes.spines.top": False,
        "axes.spines.right": False,
    }
)


def sized(count: int, least: int = 20) -> int:
    return max(least, round(count * SCALE))


def _peak_megabytes() -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024


def _measure(game: str, puzzles: Any, options: dict[str, Any]) -> tuple[Any, float, float]:
    start, before = time.perf_counter(), _peak_megabytes()
    solved = pl.solve(game, puzzles, **options)
    seconds, megabytes = time.perf_counter() - start, _peak_megabytes() - before
    return solved.to_pandas(), seconds, megabytes


def measured(game: str, puzzles: Any, **options: Any) -> tuple[Any, float, float]:
    """A solve's table, seconds and peak megabytes, in a new interpreter that holds no tables."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(_measure, (game, puzzles, options))


def conclude(text: str) -> None:
    display(Markdown(text))
