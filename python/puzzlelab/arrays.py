"""Puzzles and solutions as NumPy arrays, coded as in `export --as npy`."""

from collections.abc import Callable
from typing import Any

import numpy as np
import numpy.typing as npt

from . import _native
from .errors import InputError
from .options import settings_of

Heuristic = Callable[[npt.NDArray[np.uint8]], npt.ArrayLike]


def solve_array(game: str, puzzles: npt.NDArray[np.uint8], **options: Any) -> dict[str, Any]:
    """Solves each row of a uint8 array, on all threads. Rules and budgets are keywords of `solve`.

    Returns `status` (1 solved, 0 unsolvable, -1 unknown) and `solutions`. Where a solution is
    moves, those of puzzle i are `solutions[offsets[i]:offsets[i + 1]]`.
    """
    if not isinstance(puzzles, np.ndarray) or puzzles.dtype != np.uint8:
        found = getattr(puzzles, "dtype", type(puzzles).__name__)
        raise TypeError(f"the puzzles must be a NumPy array of dtype uint8, not {found}")
    if puzzles.ndim < 2 or 0 in puzzles.shape[1:]:
        raise InputError(
            f"the array needs a row for each puzzle, but has the shape {puzzles.shape}"
        )
    settings = settings_of("solve", game, options)
    status, solutions, shape, offsets = _native.solve_array(
        game, np.ascontiguousarray(puzzles), settings
    )
    solved: dict[str, Any] = {
        "solutions": np.frombuffer(solutions, np.uint8).reshape(-1, *shape),
        "status": np.frombuffer(status, np.int8),
    }
    if memoryview(offsets).nbytes:
        solved["offsets"] = np.frombuffer(offsets, np.int64)
    return solved


def on_bytes(heuristic: Heuristic | None) -> Callable[[bytearray, int], bytes] | None:
    """A heuristic of boards, one a row, as the library calls it."""
    if heuristic is None:
        return None
    rate = heuristic

    def estimate(rows: bytearray, count: int) -> bytes:
        boards = np.frombuffer(rows, np.uint8).reshape(count, -1)
        return np.asarray(rate(boards), np.float64).tobytes()

    return estimate
