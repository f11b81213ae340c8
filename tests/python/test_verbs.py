import json
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import puzzlelab as pl

HARDEST_8 = "8 6 7/2 5 4/3 0 1"
SMALL = {"tiles": {"size": "3x3"}}


def made(game, count=4, **options):
    return pl.generate(game, count=count, seed=7, **SMALL.get(game, {}), **options)


@pytest.mark.parametrize("game", pl.games())
def test_records_are_the_programs(game, program):
    size = "--size 3x3" if game == "tiles" else ""
    puzzles = made(game)
    assert puzzles == program(f"generate {game} --count 4 --seed 7 {size} --format jsonl")
    pl.write("in.jsonl", puzzles)
    solved = program(f"solve {game} in.jsonl --format jsonl")
    assert pl.solve(game, puzzles) == pl.solve(game, "in.jsonl") == solved
    assert [pl.solve(game, puzzle) for puzzle in puzzles] == solved
    assert pl.rate(game, puzzles[0]) == program(f"rate {game} in.jsonl --format jsonl")[0]
    assert pl.verify(puzzles[0])["outcome"] == "confirmed"


def test_out_gives_the_programs_file_and_manifest(program):
    file = pl.solve("freecell", deals=range(1, 21), cells=3, out=Path("a.jsonl"))
    program("solve freecell --deals 1-20 --cells 3 --out b.jsonl")
    for suffix in ("", ".manifest.json"):
        assert Path(f"a.jsonl{suffix}").read_bytes() == Path(f"b.jsonl{suffix}").read_bytes()
    assert sum(file.counts.values()) == len(list(file)) == 20


def test_one_text_gives_one_dict_however_it_is_written():
    assert pl.solve("tiles", HARDEST_8)["length"] == 31
    grid = made("sudoku")[0]["puzzle"]
    (whole,) = pl.solve("sudoku", text=grid)
    rows = "\n".join(grid[start:][:9] for start in range(0, 81, 9))
    for text in (grid, grid.replace(".", "0"), rows, grid + "\r\n"):
        assert pl.solve("sudoku", text) == whole
    assert pl.solve("sudoku", grid, fields=["id", "status"]) == {"id": "1", "status": "solved"}
    assert pl.solve("freecell", "11982")["status"] == "unsolvable"


def test_a_bad_puzzle_among_many_is_a_record():
    records = pl.solve("tiles", [HARDEST_8, "1 1/2 0", HARDEST_8])
    assert [record["status"] for record in records] == ["solved", "invalid", "solved"]


@pytest.mark.parametrize(
    "call, error, words",
    [
        (lambda: pl.solve("tiles", HARDEST_8, max_node=5), TypeError, "max_nodes"),
        (lambda: pl.solve("sudoko", "1"), pl.UsageError, "did you mean"),
        (lambda: pl.solve("sudoku", "1" * 80), pl.InputError, "80"),
        (lambda: pl.solve("sudoku", ""), pl.InputError, "0 puzzles"),
        (lambda: pl.solve("sudoku", "\udcff" * 81), pl.InputError, "."),
        (lambda: pl.solve("sudoku", "x" * 10**6), pl.InputError, "."),
        (lambda: pl.solve("sudoku", "absent.txt"), pl.UsageError, "cannot open"),
        (lambda: pl.solve("sudoku", 5), TypeError, "not int"),
        (lambda: pl.solve("sudoku", [5]), TypeError, "not int"),
        (lambda: pl.solve("freecell", deals=1, cells=99), pl.UsageError, "cells"),
        (lambda: pl.generate("sudoku", full="no"), pl.UsageError, "True or False"),
        (lambda: pl.report("absent"), pl.UsageError, "no such file"),
    ],
)
def test_faults_are_exceptions(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_verify_refutes_a_wrong_record():
    record = made("sudoku")[0]
    assert pl.verify(record, deep=True)["claims"]["solutions"] == "confirmed"
    wrong = record | {"solution": record["solution"][::-1]}
    assert pl.verify(wrong)["outcome"] == "wrong"
    assert pl.verify([record, wrong])[1]["outcome"] == "wrong"


def test_reports_come_in_every_form():
    report = pl.report(pl.solve("freecell", deals="1-30", cells=2))
    assert len(report["groups"]) == 1 and "30" in str(report)
    assert report._repr_html_().startswith("<iframe") and "<style" not in report._repr_html_()
    runs = {"ida": {"algorithm": "ida"}, "astar": {"algorithm": "astar"}}
    compared = pl.compare("tiles", made("tiles"), runs=runs)
    assert len(compared.records) == 8 and "astar" in json.dumps(compared.data)


def test_dedupe_and_split():
    puzzles = made("sudoku", 40)
    assert pl.dedupe(puzzles + puzzles) == puzzles
    assert len(pl.dedupe("sudoku", [puzzles[0]["puzzle"]] * 3)) == 1
    parts = pl.split(puzzles, parts={"train": 0.5, "test": 0.5})
    assert sorted(p["puzzle"] for part in parts.values() for p in part) == sorted(
        p["puzzle"] for p in puzzles
    )
    files = pl.split(puzzles, parts={"train": 0.5, "test": 0.5}, out_dir="parts", format="csv")
    assert {name: list(file) for name, file in files.items()} == parts


def test_a_stream_makes_little_more_than_is_taken():
    seen = []
    stream = pl.generate(
        "sudoku", count=10**9, seed=7, stream=True, progress=lambda *at: seen.append(at)
    )
    assert next(stream) == made("sudoku")[0]
    stream.close()
    assert seen and seen[-1][0] < 10**6


FAR = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"  # Eighty moves: hours of this search.


@pytest.mark.parametrize("puzzles", [FAR, [FAR]])
def test_ctrl_c_stops_a_search_that_has_let_go_of_the_interpreter(puzzles):
    threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
    start = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        pl.solve("tiles", puzzles, algorithm="ida", heuristic="manhattan", max_nodes=10**15)
    assert time.monotonic() - start < 60
    assert (
        pl.solve("tiles", HARDEST_8, algorithm="ida", heuristic="manhattan", max_nodes=10**15)[
            "length"
        ]
        == 31
    )


def some_of_everything(seed):
    puzzles = pl.generate("sudoku", count=30, seed=seed)
    return puzzles, pl.solve("sudoku", puzzles[0]["puzzle"]), pl.solve("freecell", deals="1-4")


def test_threads_and_forks_get_the_same_records():
    expected = [some_of_everything(seed) for seed in range(6)]
    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(some_of_everything, range(6))) == expected
    running = pl.generate("sudoku", count=10**9, seed=1, stream=True)
    next(running)
    with multiprocessing.get_context("fork").Pool(2) as forks:
        assert forks.map_async(some_of_everything, range(6)).get(120) == expected
    running.close()


def test_docstrings_and_stubs_have_the_declared_options():
    stubs = Path(pl.__file__).with_name("verbs.pyi").read_text()
    assert "max_nodes=N" in pl.solve.__doc__ and "Keywords of freecell" in pl.solve.__doc__
    assert "max_nodes: _Value" in stubs and "deep: bool" in stubs
    assert {"name": "id", "type": "string"}.items() <= pl.schema("tiles")[1].items()


def test_nested_dicts_are_json() -> None:
    rules = {"max rank": 3, "tableau piles": {"count": 4, "build policy": "same-suit"}}
    by_words = pl.solve("patience", deals=1, rules="ranks=3 piles=4 build=same-suit")
    assert pl.solve("patience", deals=1, rules=rules) == by_words


def test_a_nested_dict_that_is_no_record_is_a_puzzles_json():
    rules = "klondike ranks=2 piles=2 stock=5 spaces=any"
    deal = {"tableau piles": [["2H"], ["Ac", "2S"]], "stock": ["AH", "2C", "AD", "AS", "2D"]}
    solved = pl.solve("patience", json.dumps(deal), rules=rules)
    assert solved["status"] == "solved" and pl.solve("patience", deal, rules=rules) == solved
    assert pl.solve("patience", [deal], rules=rules) == [solved]
    assert pl.State("patience", deal, rules=rules) == pl.State(solved)
    with pytest.raises(pl.InputError, match="no field 'puzzle'"):
        pl.solve("sudoku", {"quiz": "." * 81})


@pytest.mark.parametrize(
    "game, text",
    [
        ("freecell", "617"),
        ("patience", "2"),
        ("sudoku", "Grid 07\n1..4\n.41.\n.14.\n4..1"),
        ("tiles", "a: 1 2 0 3"),
        ("tiles", "Start:\n1 2\n0 3\nGoal:\n0 2\n1 3"),
    ],
)
def test_a_text_in_a_list_is_read_as_it_is_alone(game, text):
    first, second = pl.solve(game, [text, "no puzzle"])
    assert first == pl.solve(game, text)
    assert (second["id"], second["status"]) == ("2", "invalid")


def test_a_rule_file_that_has_changed_is_read_again():
    for ranks in (2, 13):
        Path("rules.json").write_text(json.dumps({"max rank": ranks}))
        solved = pl.solve("patience", "1", rules="rules.json", max_nodes=1)
        assert len(solved["puzzle"].replace("/", " ").replace(".", "").split()) == 4 * ranks


def test_an_option_for_a_file_takes_no_records():
    with pytest.raises(pl.UsageError, match="answers takes a file's name"):
        pl.verify(made("tiles"), answers=[{"id": "1", "response": "U"}])


@pytest.mark.parametrize(
    "last_words",
    [
        "left = pl.solve('tiles', [BOARD] * 9000, heuristic=zero, stream=True); next(left)",
        "forever(lambda: pl.solve('tiles', BOARD))",
        "forever(lambda: pl.generate('sudoku', count=10**7, seed=1, threads=1))",
        "games = pl.Environments('tiles', 9); games.reset(); forever(lambda: games.step([0] * 9))",
    ],
)
def test_python_may_exit_while_work_goes_on(last_words):
    script = f"""
import threading, time
import puzzlelab as pl
BOARD = "1 2 3/4 0 6/7 5 8"
def zero(boards):
    return [0] * len(boards)
def forever(work):
    threading.Thread(target=lambda: [work() for _ in range(10**9)], daemon=True).start()
    time.sleep(0.1)
{last_words}
"""
    path = {"PYTHONPATH": str(Path(pl.__file__).parents[1])}
    done = subprocess.run(
        [sys.executable, "-c", script], env=os.environ | path, capture_output=True, timeout=120
    )
    assert (done.returncode, done.stderr) == (0, b"")
