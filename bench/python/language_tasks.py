"""Tasks and scores: scripts/python bench/python/language_tasks.py [REASONING_GYM_FOLDER]

The folder is a checkout of reasoning-gym, whose Sudoku generator is then timed in the same run."""

import random
import sys
import time
import types
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

import puzzlelab as pl

SIZE = 10**9
OURS: dict[str, tuple[int, dict[str, Any]]] = {
    "default": (2000, {}),
    "31 to 51 clues, as the peer": (2000, {"clues": "31-51"}),
    "minimal": (500, {"clues": "17-30"}),
    "easy": (500, {"grade": "easy"}),
    "easy, medium and hard": (300, {"grade": "easy,medium,hard"}),
}


def peers_sudoku(folder: Path) -> Any:
    # Empty packages keep out its other hundred tasks, and what they depend on.
    for name in ("reasoning_gym", "reasoning_gym.games"):
        sys.modules[name] = types.ModuleType(name)
        sys.modules[name].__path__ = [str(folder.joinpath(*name.split(".")))]
    sudoku = import_module("reasoning_gym.games.sudoku")
    return sudoku.SudokuDataset(sudoku.SudokuConfig(seed=1, size=SIZE))


def seconds_each(tasks: Sequence[Any], count: int, in_order: bool) -> float:
    first = random.randrange(SIZE - count)
    places = range(first, first + count) if in_order else random.sample(range(SIZE), count)
    start = time.process_time()
    for place in places:
        tasks[place]
    return (time.process_time() - start) / count


def time_making(peer: Any) -> None:
    for name, (count, keywords) in OURS.items():
        tasks = pl.Tasks("sudoku", SIZE, 1, **keywords)
        theirs = seconds_each(peer, 60, True) if peer else 0
        for in_order in (True, False):
            ours = seconds_each(tasks, count, in_order)
            ratio = f", {theirs / ours:.0f} times the peer's {1e3 * theirs:.0f} ms" if peer else ""
            order = "in order" if in_order else "at random"
            print(f"{name:28} {order:9} {1e6 * ours:6,.0f} us a task{ratio}")


def time_scoring() -> None:
    noise = "".join(random.choices("0123456789 abchUDLR-:\n<>", k=1 << 20))
    for game in pl.games():
        task = pl.Tasks(game, seed=1)[0]
        figures = []
        for reply, count in ((f"<answer>{task['answer']}</answer>", 200), (noise, 2)):
            start = time.process_time()
            for _ in range(count):
                pl.Tasks.score_answer(reply, task)
            figures.append(1e3 * (time.process_time() - start) / count)
        print(f"{game:12} {figures[0]:6.3f} ms to score a win, {figures[1]:4.0f} ms a megabyte")


if __name__ == "__main__":
    random.seed(1)
    time_making(peers_sudoku(Path(sys.argv[1])) if sys.argv[1:] else None)
    time_scoring()
