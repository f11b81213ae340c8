"""Games that step together in C++, for learners. envs.py gives them Gymnasium's interfaces."""

import operator
import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from .errors import InputError, UsageError
from .files import read
from .inputs import is_one_puzzle, names_file
from .options import keyword_of, settings_of
from .state import State
from .tables import records_in

Observations = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Info = dict[str, Any]
Step = tuple[Observations, NDArray[np.float64], Flags, Flags, Info]
Puzzle = str | Mapping[str, Any] | State

_OWN_KEYWORDS = ["puzzles", "reward", "max_steps", "steps_per_puzzle", "render_mode"]


def _whole(name: str, value: Any, least: int) -> int:
    if not isinstance(value, (int, np.integer)) or not least <= value < 2**63:
        raise UsageError(f"{name} takes a whole number from {least}, not {value!r}")
    return int(value)


def _keywords(verb: str, game: str) -> list[str]:
    return [keyword_of(name) for name, *_ in _native.options(verb, game)]


class Environments:
    """`count` episodes of one game, with `reset` and `step` as in a Gymnasium vector environment.

    They begin with `puzzles`, or else with those that `generate` makes under the other keywords.
    `reward` is "win", 1 for the winning move, or "progress", a move's share of the work. With
    `autoreset`, the step after an episode's last starts the next. That gets a new puzzle if there
    have been `steps_per_puzzle` steps for each, and otherwise a recent one again.
    """

    def __init__(
        self,
        game: str,
        count: int = 1,
        *,
        puzzles: Any = None,
        reward: str = "win",
        max_steps: int | None = None,
        autoreset: bool = True,
        steps_per_puzzle: int | None = None,
        **options: Any,
    ) -> None:
        if reward not in ("win", "progress"):
            raise UsageError(f"reward is 'win' or 'progress', not {reward!r}")
        verb = "generate" if puzzles is None else "solve"
        known = _keywords(verb, game)
        for keyword in options.keys() - known:
            hint = _native.did_you_mean(keyword, known + _OWN_KEYWORDS)
            given = "" if puzzles is None else " of given puzzles"
            raise UsageError(f"an environment{given} has no keyword {keyword!r}{hint}")
        self.game = _native.find_game(game)
        self.count = _whole("count", count, 1)
        self._rules = {name: options[name] for name in options.keys() & _keywords("solve", game)}
        if steps_per_puzzle is None and (puzzles is not None or count == 1):
            steps_per_puzzle = 0
        if is_one_puzzle(puzzles):
            puzzles = [puzzles]
        elif names_file(puzzles):
            puzzles = read(puzzles)
        self._all = _native.Environments(
            game,
            settings_of(verb, game, options),
            None if puzzles is None else self._positions(records_in(puzzles)),
            self.count,
            0 if max_steps is None else _whole("max_steps", max_steps, 1),
            reward == "progress",
            bool(autoreset),
            None if steps_per_puzzle is None else _whole("steps_per_puzzle", steps_per_puzzle, 0),
        )
        shape, self.highest, self.actions = self._all.spaces()
        self.observation_shape = tuple(shape)
        self._is_seeded = np.zeros(self.count, np.bool_)

    def reset(
        self,
        seed: int | Sequence[int | None] | None = None,
        *,
        only: ArrayLike | None = None,
        puzzles: Sequence[Puzzle] | None = None,
    ) -> tuple[Observations, Info]:
        """Environment i takes `seed + i`. `only` masks those that reset, on any `puzzles`."""
        chosen = np.ones(self.count, np.bool_) if only is None else np.asarray(only)
        if chosen.shape != (self.count,) or chosen.dtype != np.bool_:
            raise UsageError(f"a mask of environments is {self.count} booleans")
        indices = np.flatnonzero(chosen).tolist()
        if puzzles is not None and len(puzzles) != len(indices):
            raise UsageError(f"there are {len(puzzles)} puzzles for {len(indices)} environments")
        if isinstance(seed, Sequence) and len(seed) != self.count:
            raise UsageError(f"there are {len(seed)} seeds for {self.count} environments")
        seeds = [self._seed_of(index, seed) for index in indices]
        self._all.reset(seeds, indices, self._positions(puzzles or ()), only is None)
        self._is_seeded |= chosen
        observations, _, _, _, info = self._frame(None)
        return observations, info

    def step(self, actions: ArrayLike) -> Step:
        """Observations, rewards, terminated, truncated and info, in new arrays."""
        numbers = np.asarray(actions)
        if numbers.shape != (self.count,) or numbers.dtype.kind not in "iu":
            raise UsageError(
                f"the actions are whole numbers of shape ({self.count},), "
                f"not {numbers.dtype} of shape {numbers.shape}"
            )
        return self._frame(np.ascontiguousarray(numbers, np.int64))

    def action_masks(self) -> NDArray[np.int8]:
        masks: NDArray[np.int8] = self._frame(None)[-1]["action_mask"]
        return masks

    def state(self, index: int = 0) -> State:
        """The whole position, hidden cards too."""
        return State(self._all.position(range(self.count)[index]))

    def move_of(self, action: int, index: int = 0) -> str:
        """The action's text, as in `State.legal_moves`."""
        return self._all.move_text(range(self.count)[index], _whole("action", action, 0))

    def action_of(self, move: str, index: int = 0) -> int:
        """The number of a move that is legal now."""
        for action in np.flatnonzero(self.action_masks()[index]):
            if self.move_of(int(action), index) == move:
                return int(action)
        self.state(index).apply(move)  # It knows the cause.
        raise InputError(f"{move!r} is not spelled as in legal_moves()")

    def _frame(self, actions: NDArray[np.int64] | None) -> Step:
        observations = np.empty((self.count, *self.observation_shape), np.uint8)
        masks = np.empty((self.count, self.actions), np.int8)
        rewards = np.empty(self.count, np.float64)
        flags = np.empty((4, self.count), np.bool_)
        self._all.step(actions, observations, masks, rewards, flags)
        info = {"action_mask": masks, "is_success": flags[2], "illegal": flags[3]}
        return observations, rewards, flags[0], flags[1], info

    def _seed_of(self, index: int, seed: int | Sequence[int | None] | None) -> int | None:
        own, offset = (seed[index], 0) if isinstance(seed, Sequence) else (seed, index)
        if own is None:
            return None if self._is_seeded[index] else secrets.randbits(64)
        return (operator.index(own) + offset) % 2**64

    def _positions(self, puzzles: Iterable[Puzzle]) -> list[_native.Position]:
        records = (each.record() if isinstance(each, State) else each for each in puzzles)
        return [State(self.game, each, **self._rules)._position for each in records]
