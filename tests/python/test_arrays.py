import numpy as np
import pytest

import puzzlelab as pl


@pytest.mark.parametrize(
    "game, options",
    [("sudoku", {}), ("sudoku", {"size": 12}), ("tiles", {"size": "2x4"})]
    + [(game, {}) for game in pl.games() if game not in ("sudoku", "tiles")],
)
def test_arrays_are_those_of_export(game, options):
    solved = pl.solve(game, pl.generate(game, count=5, seed=3, **options))
    pl.export(game, solved, as_="npy", out_dir="arrays")
    arrays = pl.solve_array(game, np.load("arrays/puzzles.npy"))
    assert ("offsets" in arrays) == (game != "sudoku")
    for name, array in arrays.items():
        exported = np.load(f"arrays/{name}.npy")
        assert array.dtype == exported.dtype and np.array_equal(array, exported)


def test_many_grids_stay_in_order_in_any_layout():
    made = pl.generate("sudoku", count=3000, seed=1)
    grids, solutions = (
        np.array([[int(c) for c in p[field].replace(".", "0")] for p in made], np.uint8)
        for field in ("puzzle", "solution")
    )
    grids[1500, :2] = 5
    solutions[1500] = 0
    solved = pl.solve_array("sudoku", grids, threads=3)
    assert np.array_equal(solved["solutions"], solutions)
    assert np.flatnonzero(solved["status"] != 1).tolist() == [1500]
    turned = pl.solve_array("sudoku", grids.reshape(-1, 9, 9).transpose(0, 2, 1))["solutions"]
    assert np.array_equal(turned.transpose(0, 2, 1).reshape(-1, 81), solutions)
    assert pl.solve_array("sudoku", grids[:0])["solutions"].shape == (0, 81)


@pytest.mark.parametrize(
    "game, array, error, words",
    [
        ("sudoku", np.zeros((2, 81)), TypeError, "uint8, not float64"),
        ("sudoku", [[0] * 81], TypeError, "not list"),
        ("sudoku", np.zeros(81, np.uint8), ValueError, "shape"),
        ("sudoku", np.zeros((2, 80), np.uint8), ValueError, "shape"),
        ("sudoku", np.zeros((2, 3, 27), np.uint8), ValueError, "shape"),
        ("sudoku", np.array([[0] * 81, [10] * 81], np.uint8), ValueError, "row 1: a cell holds 10"),
        ("tiles", np.ones((1, 3, 3), np.uint8), ValueError, "row 0"),
    ],
)
def test_a_wrong_array_is_refused(game, array, error, words):
    with pytest.raises(error, match=words):
        pl.solve_array(game, array)


@pytest.mark.parametrize("game", pl.games())
def test_random_bytes_are_refused(game):
    pl.export(
        game,
        pl.generate(
            game, count=1, seed=1, quiet=True, **({"size": "3x3"} if game == "tiles" else {})
        ),
        as_="npy",
        out_dir="a",
    )
    shape = np.load("a/puzzles.npy").shape
    for seed in range(20):
        noise = np.random.default_rng(seed).integers(0, 30 + 10 * seed, shape, np.uint8)
        with pytest.raises(pl.InputError):
            pl.solve_array(game, noise)
