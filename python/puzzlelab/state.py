"""A position of any game."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from .errors import UsageError
from .options import settings_of
from .values import Record, text_or_record


class State:
    """A position with its rules. It never changes: `apply` gives a new one.

    State("tiles", "8 6 7/2 5 4/3 0 1"), State("freecell", deals=617, cells=3) and State(record)
    each make one. Moves are text, as in a record's `solution`.
    """

    __slots__ = ("_position",)

    def __init__(
        self, game: str | Mapping[str, Any], puzzle: str | Mapping[str, Any] = "", **rules: Any
    ) -> None:
        puzzle = text_or_record(game if isinstance(game, Mapping) else puzzle)
        if isinstance(game, Mapping):
            if isinstance(puzzle, str) or "game" not in puzzle:
                raise UsageError("the record names no game: give State(game, record)")
            game = str(puzzle["game"])
        text = puzzle if isinstance(puzzle, str) else _native.json(puzzle)
        self._position = _native.Position(game, text, settings_of("solve", game, rules))

    @property
    def game(self) -> str:
        return self._position.game()

    @property
    def puzzle(self) -> str:
        """The position as a record's `puzzle`, hidden cards and all."""
        return self._position.text()

    @property
    def text(self) -> str:
        """What a player sees, in lines of ASCII."""
        return self._position.picture()

    @property
    def won(self) -> bool:
        return self._position.is_won()

    def image(self, side: int = 384) -> NDArray[np.uint8]:
        """What a player sees, as red, green and blue: (side, side, 3)."""
        return np.frombuffer(self._position.pixels(side), np.uint8).reshape(side, side, 3)

    def _repr_svg_(self) -> str:
        return self._position.svg()

    def legal_moves(self) -> list[str]:
        return self._position.legal_moves()

    def observation(self) -> NDArray[np.uint8]:
        """What the game's environment shows: no hidden card."""
        values, shape = _native.observe(self._position)
        return np.array(values, np.uint8).reshape(shape)

    def apply(self, move: str) -> "State":
        """The position after a legal move. Any other raises InputError with the cause."""
        if not isinstance(move, str):
            raise TypeError(f"a move is text, such as those of legal_moves(), not {move!r}")
        after = object.__new__(type(self))
        after._position = self._position.after(move.encode(errors="surrogatepass"))
        return after

    def moves_of(self, solution: str) -> list[str]:
        """A record's `solution`, cut into moves for `apply`."""
        return self._position.moves_of(solution)

    def record(self) -> Record:
        """`game`, `puzzle` and the rules."""
        return self._position.record()

    def label(self, **options: Any) -> dict[str, Any]:
        """`winnable`, `distance` and `best_move`, with the keywords of `solve`.

        `winnable` is None if the budget ran out. `distance` is the length of a win, and
        `best_move` its first move; `optimal` tells whether it is proved that none is shorter.
        """
        from .verbs import solve  # It takes states in turn.

        record = solve(self.game, self, **options)
        is_won = record["status"] == "solved"
        moves = self.moves_of(record.get("solution", "")) if is_won else []
        return {
            "winnable": None if record["status"] == "unknown" else is_won,
            "distance": record.get("length", len(moves)) if is_won else None,
            "best_move": moves[0] if moves else None,
            # A solution with no `length` fills each cell once, as every other does.
            "optimal": is_won and record.get("optimal", "length" not in record),
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self.record() == other.record()

    def __hash__(self) -> int:
        return hash(self.puzzle)

    def __copy__(self) -> "State":
        return self

    def __deepcopy__(self, memo: object) -> "State":
        return self

    def __reduce__(self) -> tuple[type["State"], tuple[Record]]:
        return type(self), (self.record(),)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"State({self.record()!r})"
