"""Measures what a player waits for: the first screen, a hint, and a click on a page.

usage: /usr/bin/python3 bench/play/measure.py screens|hints|pages [GAME...]"""

import json
import random
import re
import select
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "tests/system"))
from browsers import Chromium  # noqa: E402
from page_models import MODELS  # noqa: E402
from terminal import PROGRAM, Terminal  # noqa: E402

POSITIONS = 200
CLICKS = 40


def spread(seconds: list[float]) -> str:
    ordered = sorted(1000 * value for value in seconds)
    return (f"median {statistics.median(ordered):.0f} ms, 95th percentile "
            f"{ordered[int(0.95 * (len(ordered) - 1))]:.0f} ms, most {ordered[-1]:.0f} ms")


def screens(game: str, folder: Path) -> str:
    """From starting the process to the whole first screen, with an empty cache of tables."""
    waits = []
    for seed in range(20):
        start = time.perf_counter()
        terminal = Terminal(folder, game, "--seed", str(seed), PUZZLELAB_CACHE=str(folder))
        while b"quit" not in terminal.output:
            select.select([terminal.master], [], [])
            arrived = time.perf_counter()
            terminal.take_output(0)
        waits.append(arrived - start)
        terminal.close()
    return spread(waits)


def aimless_move(game: str, chance: random.Random) -> str:
    if game == "freecell":
        return chance.choice("12345678abcd") + chance.choice("h12345678abcd")
    if game == "montecarlo":
        cell = chance.randint(1, 24)
        return "c" if cell == 24 else f"{cell}-{cell + chance.choice([1, 4, 5, 6])}"
    return chance.choice("UDLR")


def hints(game: str, folder: Path) -> str:
    """A whole process that deals, makes some moves, and gives a hint that needs a new search."""
    chance = random.Random(1)
    waits = []
    lost = undecided = 0
    for seed in range(POSITIONS):
        command = [PROGRAM, "play", game, "--seed", str(seed), "--quiet"]
        if game == "sudoku":  # Every hint of a game at once: a bound on each.
            moves = ["solve"]
        else:
            moves = [aimless_move(game, chance) for _ in range(chance.randrange(300))] + ["hint"]
        start = time.perf_counter()
        said = subprocess.check_output(command, input="\n".join(moves), text=True, cwd=folder)
        waits.append(time.perf_counter() - start)
        lost += "cannot be won" in said
        undecided += "without an answer" in said
    return f"{spread(waits)}; {lost} proved lost and {undecided} undecided of {POSITIONS}"


def pages(game: str, folder: Path) -> str:
    """Legal clicks on the usual page, each with all the frames of its animation."""
    page = folder / "page.html"
    subprocess.check_call([PROGRAM, "export", game, "--as", "page", "--seed", "1", "--quiet",
                           "--out", str(page)])
    record = json.loads(subprocess.check_output(
        [PROGRAM, "generate", game, "--seed", "1", "--format", "jsonl", "--quiet"]))
    browser = Chromium(folder / "profile")
    try:
        browser.open(page)
        [caption] = (box["text"] for box in browser.boxes("summary b") if box["seen"])
        assert re.fullmatch(rf"\w+ {record['id']}", caption)
        model = MODELS[game](record, browser)
        time.sleep(1)
        costs = []
        for _, target in zip(range(CLICKS), model.winning_clicks(record["solution"])):
            model.click(target)
            before = browser.cpu_seconds()
            browser.click(model.points[target])
            time.sleep(0.3)
            browser.settle()
            costs.append([now - then for now, then in zip(browser.cpu_seconds(), before)])
        assert model.shown(browser) == model.expected()
    finally:
        browser.close()
    return (f"{page.stat().st_size:,} bytes\n  main thread: {spread([cost[0] for cost in costs])}"
            f"\n  renderer process: {spread([cost[1] for cost in costs])}")


def main() -> None:
    measures = {"screens": screens, "hints": hints, "pages": pages}
    if len(sys.argv) < 2 or sys.argv[1] not in measures:
        sys.exit(__doc__)
    for game in sys.argv[2:] or MODELS:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            print(f"{game}: {measures[sys.argv[1]](game, Path(folder))}", flush=True)


if __name__ == "__main__":
    main()
