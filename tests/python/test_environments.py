"""The environments without Gymnasium, and a heuristic in Python."""

import copy
import os
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import pytest

import puzzlelab as pl

BOARD = "8 6 7/2 5 4/3 0 1"


def play(games: pl.Environments, steps: int = 60) -> bytes:
    random = np.random.default_rng(0)
    seen = b""
    for _ in range(steps):
        masks = games.action_masks()
        observations, _, _, _, _ = games.step((masks * random.random(masks.shape)).argmax(axis=1))
        seen += observations.tobytes()
    return seen


def seeded_play(seed: int) -> bytes:
    games = pl.Environments("sudoku", 8, size=6, steps_per_puzzle=50)
    games.reset(seed)
    return play(games)


def test_play_depends_on_the_seed_alone() -> None:
    games = pl.Environments("sudoku", 8, size=6, steps_per_puzzle=50)
    games.reset(9)
    play(games)
    games.reset(1)
    assert play(games) == seeded_play(1) != seeded_play(2)


def test_a_copy_plays_on_by_itself() -> None:
    games = pl.Environments("montecarlo", 4)
    games.reset(1)
    play(games, 5)
    assert play(copy.deepcopy(games)) == play(games)


def test_difficulty_options_reach_the_generator() -> None:
    games = pl.Environments("tiles", 5, size="3x3", length=7)
    games.reset(1)
    assert [pl.solve("tiles", games.state(i).puzzle)["length"] for i in range(5)] == [7] * 5
    games = pl.Environments("sudoku", grade="hard")
    games.reset(1)
    assert pl.rate("sudoku", games.state().puzzle)["grade"] == "hard"


def test_a_solution_wins_a_given_puzzle() -> None:
    games = pl.Environments("tiles", puzzles=[BOARD])
    observations, _ = games.reset()
    assert (observations[0] == pl.State("tiles", BOARD).observation()).all()
    moves = pl.solve("tiles", BOARD)["solution"]
    rewards = [games.step([games.action_of(move)])[1][0] for move in moves]
    assert rewards == [0] * 30 + [1]
    assert (games.step([0])[0] == observations).all()


def test_the_stock_is_hidden() -> None:
    deal = pl.generate("montecarlo", count=1, seed=1)[0]["puzzle"]
    *cards, last_but_one, last = deal.split(" ")
    other = " ".join([*cards, last, last_but_one])
    first, second = (pl.State("montecarlo", text) for text in (deal, other))
    assert first.puzzle != second.puzzle
    assert (first.observation() == second.observation()).all()


@pytest.mark.parametrize("actions", [[0, 4], [-1, 0], [0], [[0, 0]], [0.5, 1.0], ["U", "D"]])
def test_what_is_no_action_moves_nothing(actions: Any) -> None:
    games = pl.Environments("tiles", 2)
    games.reset(1)
    before = games.state(0).puzzle
    with pytest.raises((ValueError, TypeError)):
        games.step(actions)
    assert games.state(0).puzzle == before


@pytest.mark.parametrize(
    "options, message",
    [
        ({"lenght": 3}, "length"),
        ({"reward": "dense"}, "win"),
        ({"count": 0}, "from 1"),
        ({"max_steps": 0}, "max_steps"),
        ({"out": "file"}, "out"),
        ({"puzzles": []}, "empty"),
        ({"puzzles": [BOARD, "1 2/0 3"]}, "another size"),
    ],
)
def test_wrong_keywords_are_named(options: dict[str, Any], message: str) -> None:
    with pytest.raises((ValueError, TypeError), match=message):
        pl.Environments("tiles", **options)


def test_threads_and_a_fork_may_step() -> None:
    games = pl.Environments("sudoku", 8, size=6)
    games.reset(1)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: play(games), range(4)))
        assert set(pool.map(seeded_play, [1] * 4)) == {seeded_play(1)}
    expected = play(copy.deepcopy(games))
    child = os.fork()
    if child == 0:
        os._exit(int(play(games) != expected))
    assert os.waitpid(child, 0)[1] == 0


def test_a_python_heuristic_solves_and_proves_nothing() -> None:
    sizes = []

    def manhattan(boards: Any) -> Any:
        sizes.append(len(boards))
        tiles = boards.reshape(len(boards), 9).astype(int)
        cell, home = np.arange(9), tiles - 1
        return ((abs(cell // 3 - home // 3) + abs(cell % 3 - home % 3)) * (tiles > 0)).sum(axis=1)

    solved = pl.solve("tiles", BOARD, heuristic=manhattan, batch=500)
    assert (solved["length"], solved["optimal"]) == (31, False)
    assert 500 < max(sizes) <= 1500
    for options in ({"optimal": True}, {"algorithm": "ida"}):
        with pytest.raises(ValueError, match="own heuristic"):
            pl.solve("tiles", BOARD, heuristic=manhattan, **options)
    with pytest.raises(ZeroDivisionError):
        pl.solve("tiles", [BOARD] * 9, heuristic=lambda boards: 1 // 0)


def test_the_ids_that_gymnasium_gets() -> None:
    class Registry:
        registry: list[str] = []

        def register(self, name: str, **_: object) -> None:
            self.registry.append(name)

    pl.registration.register(Registry())
    names = ("Sudoku", "Tiles", "FreeCell", "MonteCarlo", "Patience")
    assert Registry.registry == [f"puzzlelab/{name}-v0" for name in names]


def test_puzzles_may_be_a_files_name_or_a_table():
    pytest.importorskip("pandas")
    boards = pl.generate("tiles", size="3x3", count=3, seed=1, out="boards.jsonl")
    expected = pl.Environments("tiles", 8, puzzles=list(boards)).reset(1)[0]
    for puzzles in ("boards.jsonl", boards, boards.to_pandas()):
        assert (pl.Environments("tiles", 8, puzzles=puzzles).reset(1)[0] == expected).all()
