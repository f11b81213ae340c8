"""Runs puzzlelab and its peers in turn, on one thread, and compares their CPU time."""

import argparse
import fnmatch
import os
import platform
import re
import resource
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from works import Work, all_works

ROOT = Path(__file__).resolve().parents[2]


class Failure(Exception):
    pass


def cpu_seconds(command: str, source: Path, sink: Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with source.open() as stdin, sink.open("w") as stdout:
        done = subprocess.run(
            ["bash", "-eo", "pipefail", "-c", command],
            stdin=stdin,
            stdout=stdout,
            stderr=subprocess.PIPE,
            text=True,
        )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode != 0:
        raise Failure(f"status {done.returncode} from {command}: {done.stderr.strip()[-300:]}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


class Bench:
    """One work, with its input in a scratch folder."""

    def __init__(self, work: Work, arguments: argparse.Namespace, folder: Path) -> None:
        self.work = work
        self.folder = folder
        self.count = max(1, round(work.count * arguments.scale))
        self.input = folder / "in"
        self.values = {
            "input": self.input,
            "count": self.count,
            "data": arguments.data,
            "puzzlelab": arguments.program,
            "needs": work.needs,
            **work.values,
        }
        cpu_seconds(self.expand(work.prepare, self.input), Path(os.devnull), self.input)

    def expand(self, command: str, output: Path) -> str:
        for name, value in {**self.values, "output": output}.items():
            command = command.replace(f"{{{name}}}", shlex.quote(str(value)))
        return command

    def run(self, command: str, name: str) -> tuple[float, list[str]]:
        output = self.folder / name
        output.unlink(missing_ok=True)
        sink = Path(os.devnull) if "{output}" in command else output
        seconds = cpu_seconds(self.expand(command, output), self.input, sink)
        if not output.exists():
            raise Failure("it wrote no output")
        return seconds, output.read_text(errors="replace").splitlines()

    def run_ours(self) -> tuple[float, list[str]]:
        name = "ours" + self.work.suffix
        command = f"{{puzzlelab}} {self.work.ours} --threads 1 --quiet --force --out {{output}}"
        result = self.run(command + " || [ $? = 3 ]", name)  # Some puzzle is `unknown`.
        if self.work.suffix == ".jsonl":
            self.run(f"{{puzzlelab}} verify {shlex.quote(str(self.folder / name))}", "verified")
        return result

    def compare(self, command: str, rounds: int) -> str:
        times = []
        for _ in range(rounds):
            ours, our_answers = self.run_ours()
            theirs, their_answers = self.run(command, "theirs")
            if fault := self.work.check(our_answers, their_answers):
                raise Failure(fault)
            times.append((ours, theirs))
        ratios = [theirs / ours for ours, theirs in times]
        ours, theirs = (1e6 * statistics.median(column) / self.count for column in zip(*times))
        return (
            f"{self.count:,} | {ours:,.2f} | {theirs:,.2f} | {statistics.median(ratios):.2f} "
            f"({min(ratios):.2f} to {max(ratios):.2f})"
        )


def is_installed(command: str) -> bool:
    return shutil.which(command.split("; do ")[-1].split()[0]) is not None


def peers_of(work: Work, given: dict[str, str], usual_names: set[str]) -> dict[str, str | None]:
    """A usual peer's name applies to its own works, and any other name to all that were chosen."""
    peers = {
        name: command if command and is_installed(command) else None
        for name, command in work.peers.items()
    }
    return peers | {
        name: command for name, command in given.items() if name in peers or name not in usual_names
    }


def describe_machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (
        f"{model[1] if model else platform.machine()}, {len(os.sched_getaffinity(0))} cores, "
        f"load {os.getloadavg()[0]:.1f}, vector path {os.environ.get('PUZZLELAB_ISA', 'best')}"
    )


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("works", nargs="*", metavar="WORK", help="such as sudoku or freecell/deals")
    parser.add_argument(
        "--peer",
        action="append",
        default=[],
        metavar="NAME=COMMAND",
        help="may use {input}, {output}, {count} and {rule}; or else it reads "
        "standard input and writes standard output",
    )
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--scale", type=float, default=1, help="of the number of puzzles")
    parser.add_argument("--data", type=Path, default=ROOT.parent / "shared/data")
    parser.add_argument("--program", type=Path, default=ROOT / "build/puzzlelab")
    arguments = parser.parse_args()
    if arguments.rounds < 1 or not all("=" in peer for peer in arguments.peer):
        parser.error("--rounds must be positive, and --peer takes NAME=COMMAND")
    names = [work.name for work in all_works(arguments.program)]
    patterns = [f"{name}/*" if "/" not in name else name for name in arguments.works or ["*"]]
    if not all(fnmatch.filter(names, pattern) for pattern in patterns):
        parser.error("the works are " + ", ".join(names))
    arguments.works = {name for pattern in patterns for name in fnmatch.filter(names, pattern)}
    return arguments


def main() -> int:
    arguments = parse_arguments()
    given = dict(peer.split("=", 1) for peer in arguments.peer)
    works = all_works(arguments.program)
    usual_names = {name for work in works for name in work.peers}
    print(f"{describe_machine()}. Microseconds of CPU a puzzle, median of {arguments.rounds}.\n")
    print("| work | peer | puzzles | puzzlelab | peer | ratio (range) |\n|---|---|---|---|---|---|")
    status = 0
    for work in (work for work in works if work.name in arguments.works):
        with tempfile.TemporaryDirectory() as folder:
            bench = None
            for name, command in peers_of(work, given, usual_names).items():
                if command is None:
                    result = "| | | not measured: no such peer here"
                elif work.needs and not (arguments.data / work.needs).exists():
                    result = f"| | | not measured: no {work.needs}"
                else:
                    try:
                        bench = bench or Bench(work, arguments, Path(folder))
                        result = bench.compare(command, arguments.rounds)
                    except Failure as failure:
                        result, status = f"| | | FAILED: {failure}", 1
                print(f"| {work.name} | {name} | {result} |", flush=True)
    return status


if __name__ == "__main__":
    sys.exit(main())
