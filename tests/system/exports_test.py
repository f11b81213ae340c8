"""Gives each export to a real consumer: NumPy, pandas, a SAT solver, a STRIPS interpreter."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy as np
import pandas as pd
from strips import Task

CARDS = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
PLACES = "1234567890abcdefgijkh"


def puzzlelab(arguments):
    command = [os.environ["PUZZLELAB"], *arguments.split(), "--quiet"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def make(arguments):
    puzzlelab(arguments + " --force --out made.jsonl")
    return [json.loads(line) for line in Path("made.jsonl").read_text().splitlines()]


def digits(row):
    return "".join(".123456789"[digit] for digit in row)


class Exports(unittest.TestCase):
    def setUp(self):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.enterContext(tempfile.TemporaryDirectory()))

    def arrays(self, game):
        """Yields each puzzle's array and its moves."""
        puzzlelab(f"export {game} made.jsonl --as npy --out-dir a")
        moves = np.split(np.load("a/solutions.npy"), np.load("a/offsets.npy")[1:-1])
        return zip(np.load("a/puzzles.npy"), moves, strict=True)

    def task(self, record):
        return Task(Path("p/domain.pddl").read_text(), Path(f"p/{record['id']}.pddl").read_text())

    def test_bare_sudokus_are_solved_on_the_way_into_arrays(self):
        records = make("generate sudoku --count 20 --seed 1")
        Path("bare.txt").write_text("\n".join(record["puzzle"] for record in records))
        puzzlelab("export sudoku bare.txt --as npy --out s.npy")
        for name, field in ("s.npy", "puzzle"), ("s.solutions.npy", "solution"):
            self.assertEqual([digits(row) for row in np.load(name)], [r[field] for r in records])
        self.assertEqual(json.loads(Path("s.arrays.json").read_text())["count"], 20)

    def test_tile_arrays(self):
        records = make("generate tiles --size 2x3 --count 9 --seed 1")
        for record, (board, moves) in zip(records, self.arrays("tiles"), strict=True):
            self.assertEqual("/".join(" ".join(map(str, row)) for row in board), record["puzzle"])
            self.assertEqual("".join("UDLR"[move] for move in moves), record["solution"])

    def test_freecell_arrays(self):
        records = make("solve freecell --deals 11981-11983")
        for record, (cards, moves) in zip(records, self.arrays("freecell"), strict=True):
            columns = [column.split() for column in record["puzzle"].split("/")]
            self.assertEqual([columns[place][depth] for place, depth in cards], CARDS)
            text = " ".join(PLACES[source] + PLACES[target] for source, target in moves)
            self.assertEqual(text, record.get("solution", ""))
        self.assertEqual(list(np.load("a/status.npy")), [1, 0, 1])

    def test_monte_carlo_arrays(self):
        records = make("generate montecarlo --count 5 --seed 1")
        for record, (deal, moves) in zip(records, self.arrays("montecarlo"), strict=True):
            self.assertEqual(" ".join(CARDS[card] for card in deal), record["puzzle"])
            self.assertEqual(
                " ".join(f"{a}-{b}" if a else "c" for a, b in moves), record["solution"]
            )

    def test_hrm_layout(self):
        make("generate sudoku --count 50 --seed 2 --grade medium")
        puzzlelab(
            "split made.jsonl --parts train=.8,test=.2 --out-dir ."
            " --augment 4 --augment-only train"
        )
        puzzlelab("export sudoku train.jsonl test.jsonl --as npy --layout hrm --out-dir h")
        for part, group in ("train", 5), ("test", 1):
            records = pd.read_json(f"{part}.jsonl", lines=True, dtype=False)
            table = pd.read_csv(f"h/{part}.csv", dtype={"answer": str})
            self.assertEqual(list(table), ["source", "question", "answer", "rating"])
            self.assertEqual(list(table.rating), list((10 * records.rating).round()))
            array = {
                path.stem[5:]: np.load(path, mmap_mode="r")
                for path in Path("h", part).glob("*.npy")
            }
            self.assertEqual([digits(row - 1) for row in array["inputs"]], list(table.question))
            self.assertEqual([digits(row - 1) for row in array["labels"]], list(records.solution))
            count = len(records)
            self.assertEqual(list(array["puzzle_identifiers"]), [0] * count)
            self.assertEqual(list(array["puzzle_indices"]), list(range(count + 1)))
            self.assertEqual(list(array["group_indices"]), list(range(0, count + 1, group)))
            self.assertEqual(
                (array["inputs"].dtype, array["group_indices"].dtype), (np.uint8, np.int32)
            )
            about = json.loads(Path("h", part, "dataset.json").read_text())
            self.assertEqual((about["total_groups"], about["vocab_size"]), (count // group, 11))

    def test_a_sat_solver_finds_our_solution_and_no_other(self):
        for size in 6, 9:
            records = make(f"generate sudoku --size {size} --count 3 --seed 3")
            puzzlelab("export sudoku made.jsonl --as cnf --out-dir c --force")
            for record in records:
                command = ["picosat", "--all", f"c/{record['id']}.cnf"]
                lines = subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
                self.assertIn("s SOLUTIONS 1", lines)
                model = [int(word) for line in lines if line[0] == "v" for word in line.split()[1:]]
                solution = digits((number - 1) % size + 1 for number in model if number > 0)
                self.assertEqual(solution, record["solution"])

    def test_a_variants_formula_has_one_model(self):
        for kinds in "killer", "jigsaw,thermo,renban", "arrow,sandwich", "antiknight,whispers,xv":
            (record,) = make(f"generate sudoku --variant {kinds} --size 6 --seed 3")
            puzzlelab("export sudoku made.jsonl --as cnf --out-dir c --force")
            ran = subprocess.run(["picosat", "--all", "c/1.cnf"], capture_output=True, text=True)
            lines = ran.stdout.splitlines()
            self.assertIn("s SOLUTIONS 1", lines)
            model = [int(word) for line in lines if line[0] == "v" for word in line.split()[1:]]
            solution = digits((number - 1) % 6 + 1 for number in model if 0 < number <= 6**3)
            self.assertEqual(solution, record["solution"])

    def test_a_formula_without_the_solution_is_unsatisfiable_only_if_it_is_unique(self):
        (record,) = make("generate sudoku --seed 3")
        puzzle = record["puzzle"]
        clue = next(cell for cell, symbol in enumerate(puzzle) if symbol != ".")
        # The puzzle is minimal, so with a clue less it has several solutions.
        Path("two.txt").write_text(f"{puzzle}\n{puzzle[:clue]}.{puzzle[clue + 1:]}\n")
        puzzlelab("export sudoku two.txt --as cnf --exclude-solution --out-dir c")
        for name, verdict in (1, "s UNSATISFIABLE"), (2, "s SATISFIABLE"):
            ran = subprocess.run(["picosat", f"c/{name}.cnf"], capture_output=True, text=True)
            self.assertIn(verdict, ran.stdout.splitlines())

    def test_shortest_tile_plans_are_as_long_as_our_solutions(self):
        records = make("generate tiles --size 2x3 --count 5 --seed 4 --goal first")
        puzzlelab("export tiles made.jsonl --as pddl --out-dir p")
        for record in records:
            self.assertEqual(self.task(record).shortest_length(), record["length"])

    def test_freecell_solutions_replay_through_the_domain(self):
        for variant in "freecell", "seahaven":
            (record,) = make(f"generate freecell --seed 5 --variant {variant}")
            puzzlelab("export freecell made.jsonl --as pddl --out-dir p --force")
            task = self.task(record)
            state = task.start
            for move in record["solution"].split():
                self.assertFalse(task.goal <= state)
                (state,) = [
                    after
                    for _, bound, after in task.successors(state)
                    if place_of(bound["?c"], state) + place_of(bound["?c"], after) == move
                ]
            self.assertTrue(task.goal <= state)

    def test_the_freecell_domain_wins_exactly_what_can_be_won(self):
        Path("b").write_text(
            "QH KH/QS KS/QC KC/KD QD home JC JD JH JS\n" "QH KH/QS KS/QC KC/QD KD home JC JD JH JS"
        )
        records = make("solve freecell b --columns 4 --cells 0 --optimal")
        puzzlelab("export freecell made.jsonl --as pddl --out-dir p")
        self.assertEqual([record["status"] for record in records], ["solved", "unsolvable"])
        for record in records:
            self.assertEqual(self.task(record).shortest_length(), record.get("length"))


def place_of(thing, state):
    below = {fact[1]: fact[2] for fact in state if fact[0] in ("on", "in")}
    if thing not in below:
        return "h"
    while thing in below:
        thing = below[thing]
    return thing[-1]


if __name__ == "__main__":
    unittest.main()
