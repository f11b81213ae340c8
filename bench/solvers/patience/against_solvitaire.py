#!/usr/bin/env python3
"""Gives the same numbered deals to puzzlelab and to Solvitaire, in turn, on one thread.

Each gets the same CPU seconds for a deal. Speed is compared on the deals that Solvitaire decides.
"""

import argparse
import resource
import statistics
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
GAMES = (
    "klondike klondike-deal-1 canfield black-hole golf simple-simon beleaguered-castle king-albert "
    "fortunes-favor east-haven spanish-patience fan alpha-star trigon"
).split()
# Solvitaire lets single cards go home here, so its verdicts are for another game.
OTHER_RULES = {"simple-simon", "spider", "spiderette", "mrs-mop", "will-o-the-wisp"}


@dataclass
class Tally:
    deals: int = 0
    ours: int = 0
    theirs: int = 0
    our_seconds: float = 0
    their_seconds: float = 0
    lengths: list[int] = field(default_factory=list)
    contradictions: list[int] = field(default_factory=list)

    def add(self, other: "Tally") -> None:
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)

    def row(self, name: str) -> str:
        ratio = self.their_seconds / self.our_seconds if self.our_seconds else 0
        return (
            f"| {name} | {self.deals} | {self.theirs} | {self.ours} | {self.their_seconds:.2f} | "
            f"{self.our_seconds:.3f} | {ratio:.0f} | {statistics.median(self.lengths or [0]):.0f} |"
        )


def run(command: list[str], seconds: int) -> tuple[str, float]:
    """The output, which is empty if the time ran out, and the CPU time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(
        command,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds)),
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode > 0 and not done.stdout:
        sys.exit(f"{' '.join(command)}: {done.stderr.strip()}")
    spent = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return done.stdout if done.returncode >= 0 else "", spent


def compare(game: str, arguments: argparse.Namespace) -> Tally:
    seeds = range(arguments.first, arguments.first + arguments.count)
    tally = Tally(deals=len(seeds))
    decided = {}
    for seed in seeds:
        command = [arguments.solvitaire, "--type", game, "--random", str(seed), "--classify"]
        output, spent = run(command, arguments.seconds)
        verdict = output.split(",")[-1].strip()
        if verdict in ("solved", "unsolvable"):
            decided[seed] = verdict
            tally.theirs += 1
            tally.their_seconds += spent

    def solve(batch: list[int]) -> float:
        command = [arguments.program, "solve", "patience", "--variant", game, "--threads", "1"]
        command += ["--deals", ",".join(map(str, batch)), "--fields", "status,length", "--quiet"]
        output, spent = run(command, arguments.seconds * len(batch))
        for seed, (status, *length) in zip(batch, map(str.split, output.splitlines())):
            tally.ours += status != "unknown"
            if status == "solved":
                tally.lengths.append(int(length[0]))
            if status not in ("unknown", decided.get(seed, status)) and game not in OTHER_RULES:
                tally.contradictions.append(seed)
        return spent

    if decided:
        tally.our_seconds = solve(list(decided))
    for seed in seeds:
        if seed not in decided:
            solve([seed])
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("solvitaire", help="the path of that program")
    parser.add_argument("games", nargs="*", default=GAMES, metavar="GAME")
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--count", type=int, default=30, help="deals of each game")
    parser.add_argument("--seconds", type=int, default=2, help="of CPU for a deal")
    parser.add_argument("--program", default=str(ROOT / "build/puzzlelab"))
    arguments = parser.parse_args()
    print("| game | deals | Solvitaire decides | we decide | its s | our s | ratio | median win |")
    print("|---" * 8 + "|")
    total = Tally()
    for game in arguments.games:
        tally = compare(game, arguments)
        print(tally.row(game), flush=True)
        if tally.contradictions:
            print(f"{game}: the verdicts differ on {tally.contradictions}", file=sys.stderr)
        total.add(tally)
    print(total.row("all"))
    return 1 if total.contradictions else 0


if __name__ == "__main__":
    sys.exit(main())
