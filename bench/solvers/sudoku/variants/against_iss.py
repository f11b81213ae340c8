"""Compares CPU time on variant Sudokus with the Interactive Sudoku Solver, puzzle by puzzle.

It is no work of scripts/bench, which times whole processes: node's start and warming are left out.
"""

import argparse
import json
import resource
import subprocess
from collections import defaultdict
from pathlib import Path

HERE = Path(__file__).resolve().parent


def run(command: list[str], text: str = "") -> tuple[list[str], float]:
    """The lines that it wrote, and its CPU seconds."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode != 0:
        raise SystemExit(f"status {done.returncode} from {command[0]}: {done.stderr[-300:]}")
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return done.stdout.splitlines(), seconds


def solve(program: str, iss: str, path: Path) -> None:
    puzzles = [json.loads(line) for line in path.read_text().splitlines()]
    text = "".join(puzzle["iss"] + "\n" for puzzle in puzzles)
    theirs = [line.split() for line in run(["node", str(HERE / "time_iss.mjs"), iss], text)[0]]
    command = [program, "solve", "sudoku", "-", "--threads", "1", "--stats", "--format", "jsonl"]
    passes = [run(command, text) for _ in range(3)]
    kinds: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for index, (puzzle, (count, seconds)) in enumerate(zip(puzzles, theirs, strict=True)):
        records = [json.loads(lines[index]) for lines, _ in passes]
        found = records[0]["solutions"]
        if found != int(count) or (found == 1 and records[0]["solution"] != puzzle["solution"]):
            raise SystemExit(f"the answers to {puzzle['id']} differ")
        kinds[puzzle["kind"]].append((float(seconds), min(one["seconds"] for one in records)))
    print("| kind | ISS, ms | puzzlelab, ms | ratio | least ratio |\n|---|---|---|---|---|")
    rows = [(kind, times, sum(ours for _, ours in times)) for kind, times in sorted(kinds.items())]
    everything = [pair for times in kinds.values() for pair in times]
    rows.append(("all, as one process", everything, min(seconds for _, seconds in passes)))
    for kind, times, ours in rows:
        peer = sum(seconds for seconds, _ in times)
        least = min(seconds / own for seconds, own in times)
        print(f"| {kind} | {1000 * peer:.0f} | {1000 * ours:.1f} "
              f"| {peer / ours:.0f} | {least:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=str(HERE.parents[3] / "build/puzzlelab"))
    parser.add_argument("iss", help="a copy of sigh/Interactive-Sudoku-Solver; needs node")
    parser.add_argument("--puzzles", type=Path, help="JSON Lines with id, kind, iss and solution",
                        default=HERE.parents[4] / "shared/data/sudoku/variants.jsonl")
    arguments = parser.parse_args()
    solve(arguments.program, arguments.iss, arguments.puzzles)


if __name__ == "__main__":
    main()
