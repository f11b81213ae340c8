"""What is measured: each work's input, our command, its usual peers, and the check of answers."""

import re
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

# A check gets the answers of puzzlelab and of a peer, and says what is wrong, if anything.
Check = Callable[[list[str], list[str]], str | None]
SUDOKU_SETS = {
    "kaggle-sample": 500_000,
    "17clue": 200_000,
    "controlled-bias": 200_000,
    "top1465": 60_000,
    "hardest11plus-sample": 10_000,
    "multi-serg": 200_000,
}
# How many of the 30 reference deals of each game Solvitaire decides in two seconds.
PATIENCE_GAMES = {
    "klondike": 25,
    "klondike-deal-1": 27,
    "canfield": 27,
    "black-hole": 24,
    "golf": 23,
    "simple-simon": 16,
    "beleaguered-castle": 20,
    "king-albert": 19,
    "fortunes-favor": 30,
    "east-haven": 20,
    "spanish-patience": 20,
    "fan": 27,
    "alpha-star": 30,
    "trigon": 30,
}


@dataclass
class Work:
    """Commands are for bash. They may use {input}, {output}, {count}, {data} and {puzzlelab}."""

    name: str
    count: int
    prepare: str  # Prints the input.
    ours: str  # Arguments of puzzlelab.
    check: Check
    peers: dict[str, str | None]  # None where only --peer can supply the command.
    suffix: str = ".txt"  # Of our output. That of `.jsonl` goes through `puzzlelab verify`.
    needs: str = ""  # A file of the reference data.
    values: dict[str, str] = field(default_factory=dict)  # More for the commands to use.


def same_first_words(ours: list[str], theirs: list[str]) -> str | None:
    if len(ours) != len(theirs):
        return f"{len(theirs)} answers for {len(ours)} puzzles"
    for number, (our, their) in enumerate(zip(ours, theirs), 1):
        if our.split()[:1] != their.split()[:1]:
            return f"answer {number} differs"
    return None


def same_unique_solutions(ours: list[str], theirs: list[str]) -> str | None:
    """Where a puzzle has several solutions, a peer may give any, or none."""
    grids = {grid for line in theirs for grid in re.findall("[1-9]{81}", line)}
    if len(theirs) < len(ours):
        return f"{len(theirs)} lines for {len(ours)} puzzles"
    for number, line in enumerate(ours, 1):
        if line.endswith("\t1") and line[:81] not in grids:
            return f"the solution of puzzle {number} is missing"
    return None


def same_solutions_or_counts(ours: list[str], theirs: list[str]) -> str | None:
    """Some solvers give no solution once they count: their lines end in a tab and the count."""
    if not all(re.search(r"\t\d+$", line) for line in theirs):
        return same_unique_solutions(ours, theirs)
    our_counts = [line.split("\t")[-1] for line in ours]
    return same_first_words(our_counts, [line.split("\t")[-1] for line in theirs])


def same_models(ours: list[str], theirs: list[str]) -> str | None:
    numbers = [int(word) for line in theirs if line.startswith("v") for word in line.split()[1:]]
    digits = "".join(str((number - 1) % 9 + 1) for number in numbers if number > 0)
    return same_unique_solutions(ours, re.findall(".{81}", digits))


def as_many_unique_puzzles(program: str) -> Check:
    def check(ours: list[str], theirs: list[str]) -> str | None:
        command = [program, "solve", "sudoku", "--fields", "solutions", "--quiet"]
        for lines in ours, theirs:
            counts = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True)
            if counts.stdout.split() != ["1"] * len(ours):
                return f"not {len(ours)} unique puzzles"
        return None

    return check


def near_ratings(ours: list[str], theirs: list[str]) -> str | None:
    """Raters differ by a few tenths. A peer's line has the puzzle, and then its rating."""
    matches = [re.search(r"\b\d\d?\.\d\b", line[81:]) for line in theirs]
    ratings = [float(match[0]) for match in matches if match]
    if len(ratings) != len(ours):
        return f"{len(ratings)} ratings for {len(ours)} puzzles"
    far = sum(abs(float(our) - their) > 0.55 for our, their in zip(ours, ratings))
    return f"{far} ratings differ by over 0.5" if 10 * far > len(ours) else None


def wins_no_lost_deal(ours: list[str], theirs: list[str]) -> str | None:
    lost = set(re.findall(r'"id":"(\d+)"[^\n]*"unsolvable"', "\n".join(ours)))
    not_won = set(re.findall(r"(?:Unsolved|Intractable) Board No\. (\d+)", "\n".join(theirs)))
    if not any("Finished" in line or "Reached" in line for line in theirs):
        return "it did not finish"
    return f"it wins {lost - not_won}" if lost - not_won else None


def all_lost(ours: list[str], theirs: list[str]) -> str | None:
    proofs = sum("could not solve" in line for line in theirs)
    return None if ours == ["unsolvable"] * proofs else f"{proofs} proofs for {len(ours)} deals"


def same_last_words(ours: list[str], theirs: list[str]) -> str | None:
    return same_first_words(ours, [line.split(",")[-1] for line in theirs])


def no_verdict_contradicted(ours: list[str], theirs: list[str]) -> str | None:
    """A peer's line is `solved`, `unsolvable` or `unknown`, or else black-hole-solve's."""
    words = {"Solved!": "solved", "Unsolved!": "unsolvable"}
    verdicts = [words.get(line, line) for line in theirs]
    verdicts = [word for word in verdicts if word in ("solved", "unsolvable", "unknown")]
    for number, (our, their) in enumerate(zip(ours, verdicts), 1):
        if {our.split()[0], their} == {"solved", "unsolvable"}:
            return f"verdict {number} differs"
    return as_many_answers(ours, verdicts)


def as_many_answers(ours: list[str], theirs: list[str]) -> str | None:
    return None if len(ours) == len(theirs) else f"{len(theirs)} answers for {len(ours)} puzzles"


def sudoku_works(program: str) -> list[Work]:
    solve = "solve sudoku {input} --fields solution,solutions"
    made = "{puzzlelab} generate sudoku --count {count} --seed 1 --fields puzzle"
    qqwing = "qqwing --solve --count-solutions --one-line"
    picosat = "for file in {input}.cnf/*; do picosat $file || [ $? = 10 ]; done"
    works = [
        Work(
            f"sudoku/{name}",
            count,
            "{puzzlelab} split sudoku {data}/{needs} --parts all=1 --format text"
            " --out-dir {input}.d --augment $(({count} / $(wc -l < {data}/{needs}) + 1)) &&"
            " shuf -n {count} --random-source {input}.d/all.txt {input}.d/all.txt",
            solve,
            same_solutions_or_counts,
            {"tdoku": None, "schoku": None},
            needs=f"sudoku/{name}.txt",
        )
        for name, count in SUDOKU_SETS.items()
    ]
    as_cnf = made + " | tee {input}.p && "
    as_cnf += "{puzzlelab} export sudoku {input}.p --as cnf --out-dir {input}.cnf"
    generate = "generate sudoku --count {count} --seed 1 --fields puzzle"
    unique = as_many_unique_puzzles(program)
    return works + [
        Work("sudoku/made", 10_000, made, solve, same_unique_solutions, {"qqwing": qqwing}),
        Work("sudoku/cnf", 300, as_cnf, solve, same_models, {"picosat": picosat}),
        Work(
            "sudoku/rate-high",
            68,
            "shuf -n {count} --random-source {data}/{needs} {data}/{needs} | cut -c 1-81",
            "rate sudoku {input} --fields rating",
            near_ratings,
            {"skfr": None},
            needs="sudoku/se-rated-high.txt",
        ),
        Work("sudoku/generate", 5000, "true", generate, unique, {"tdoku-generate": None}),
        Work(
            "sudoku/generate-few",
            300,
            "true",
            generate,
            unique,
            {"qqwing": "qqwing --generate {count} --one-line"},
        ),
    ]


def variant_works(program: str) -> list[Work]:
    """In Solo's recipes, `du` is its grade unreasonable."""
    return [
        Work(
            f"sudoku/generate-{variant}",
            100,
            "true",
            f"generate sudoku --variant {variant} --count {{count}} --seed 1"
            " --fields constraints,puzzle",
            as_many_unique_puzzles(program),
            {"solo": f"/usr/games/sgt-solo --generate {{count}} {recipe}"},
        )
        for variant, recipe in (("diagonal", "3x3xdu"), ("jigsaw", "9jdu"), ("killer", "3x3kdu"))
    ]


def big_sudoku_works() -> list[Work]:
    """Their peer is another build of puzzlelab."""
    solve = "solve sudoku {input} --fields solutions"
    head = "head -n {count} {data}/{needs}"
    peers: dict[str, str | None] = {"release": None}
    works = [
        Work(f"sudoku/{name}", 20, head, solve, same_first_words, peers, needs=f"sudoku/{name}.txt")
        for name in ("big-16-minimal", "big-25-random46", "big-25-balanced44", "big-25-unique")
    ]
    generate = "generate sudoku --size 25 --clues 0-300 --count {count} --seed 1 --fields solutions"
    unique = "sudoku/big-25-unique.txt"
    return works + [
        Work("sudoku/generate-25", 20, head, generate, same_first_words, peers, needs=unique)
    ]


def card_works() -> list[Work]:
    boards = (
        "head -{count} {data}/{needs} | tee {input}.n && mkdir {input}.d && "
        "{puzzlelab} solve freecell {input}.n --fields puzzle | "
        "tr / '\\n' | split -l 8 - {input}.d/"
    )
    complete = (
        "for file in {input}.d/*; do fc-solve --method soft-dfs -to 01ABCDE $file || true; done"
    )
    deals = "{puzzlelab} generate montecarlo --count {count} --seed 1 --status any --fields puzzle"
    fc_solve = "freecell-solver-range-parallel-solve 1 {count} {count} -l lg"
    numbered = [
        Work(
            f"freecell/{name}",
            count,
            "true",
            f"solve freecell --deals 1-{{count}} {ours}".strip(),
            wins_no_lost_deal,
            {"fc-solve": f"{fc_solve} {theirs}".strip()},
            ".jsonl",
        )
        for name, count, ours, theirs in (
            ("deals", 32_000, "", ""),
            ("2-cells", 500, "--cells 2 --max-nodes 200000", "--freecells-num 2 -mi 200000"),
            ("1-cell", 500, "--cells 1 --max-nodes 200000", "--freecells-num 1 -mi 200000"),
        )
    ]
    return numbered + [
        Work(
            "freecell/lost",
            40,
            boards,
            "solve freecell {input} --fields status",
            all_lost,
            {"fc-solve": complete},
            needs="freecell/unsolvable-4cells-all.txt",
        ),
    ] + [
        Work(
            f"montecarlo/{rule}",
            count,
            deals,
            "solve montecarlo {input} --rule {rule} --fields status,solution",
            same_first_words,
            {"montecarlo-baseline": None},
            values={"rule": rule},
        )
        for rule, count in (("free", 2000), ("stuck", 20_000), ("auto", 20_000))
    ]


def patience_works() -> list[Work]:
    seeds = (
        "grep -E '\"verdict\":\"(solved|unsolvable)' {data}/{needs} | "
        "sed -nE 's/.*\"seed\":([0-9]+).*/\\1/;1,{count}p'"
    )
    solvitaire = "for n in $(<{input}); do solvitaire --type {rule} --random $n --classify; done"
    return [
        Work(
            f"patience/{game}",
            count,
            seeds,
            "solve patience {input} --variant {rule} --fields status,solution",
            # Solvitaire lets single cards go home here, so its verdicts are for another game.
            as_many_answers if game == "simple-simon" else same_last_words,
            {"solvitaire": solvitaire},
            needs=f"patience/{game}.jsonl",
            values={"rule": game},
        )
        for game, count in PATIENCE_GAMES.items()
    ]


def tuned_patience_works() -> list[Work]:
    deals = (
        "{puzzlelab} solve patience --variant {rule} --deals 400001-$((400000 + {count}))"
        " --max-nodes 1 --fields puzzle --quiet || [ $? = 3 ]"
    )
    # A file a deal, as black-hole-solve reads it: its stock is drawn from the start.
    boards = f"({deals})" + (
        " | tee {input}.p && mkdir {input}.d && awk -F ' (stock|hole) ' -v folder={input}.d '{"
        ' file = sprintf("%s/%06d", folder, NR); talon = "Talon:";'
        ' for (at = split($2, stock, " "); at > 0; --at) talon = talon " " stock[at];'
        ' if (NF == 3) print talon > file; gsub("/", "\\n", $1);'
        " print \"Foundations: \" $NF \"\\n\" $1 > file; close(file) }' {input}.p"
    )
    fish = "for file in {input}.d/*; do black-hole-solve --quiet --game %s $file || true; done"
    return [
        Work(
            f"tuned/{game}",
            count,
            prepare,
            "solve patience {input} --variant {rule} --fields status,solution" + budget,
            no_verdict_contradicted,
            {peer: command and fish % command},
            values={"rule": game},
        )
        for game, count, prepare, budget, peer, command in (
            ("klondike", 3000, deals, " --max-nodes 4000000", "lonelybot", None),
            ("black-hole", 150, boards, "", "black-hole-solve", "black_hole --rank-reach-prune"),
            ("golf", 300, boards, "", "black-hole-solve", "golf --queens-on-kings"),
        )
    ]


def all_works(program: Path) -> list[Work]:
    boards = "{puzzlelab} generate tiles --goal first --count {count} --seed 1 --fields puzzle"
    boards += " | tr / ' '"
    tiles = Work(
        "tiles/uniform",
        2000,
        "{puzzlelab} tables build tiles >&2 && " + boards,
        "solve tiles {input} --goal first --fields length,solution",
        same_first_words,
        {"tiles-baseline": None},
    )
    sudoku = sudoku_works(str(program)) + big_sudoku_works() + variant_works(str(program))
    return card_works() + patience_works() + tuned_patience_works() + sudoku + [tiles]
