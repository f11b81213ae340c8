"""Gymnasium's interfaces to `Environments`. `gymnasium.make` and `make_vec` lead here."""

# Its classes are Any where it is not installed.
# mypy: disallow-subclassing-any=False

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .environments import Environments, Info, Observations
from .errors import UsageError
from .state import State

_METADATA: dict[str, Any] = {"render_modes": ["ansi", "human", "rgb_array"], "render_fps": 4}


def _checked_mode(mode: str | None) -> str | None:
    if mode not in (None, *_METADATA["render_modes"]):
        raise UsageError(f"render_mode is ansi, human or rgb_array, not {mode!r}")
    return mode


def _rendered(state: State, mode: str | None) -> Any:
    if mode == "human":
        print(state.text)
        return None
    return state.image() if mode == "rgb_array" else state.text


def _checked_options(options: dict[str, Any] | None, known: str) -> Any:
    for name in options or {}:
        if name != known:
            raise UsageError(f"reset takes the option {known!r}, not {name!r}")
    return (options or {}).get(known)


def _observation_space(games: Environments) -> Box:
    return Box(0, games.highest, games.observation_shape, np.uint8)


class PuzzleEnv(gymnasium.Env[Observations, np.int64]):
    """One game at a time. It takes the keywords of `Environments`."""

    metadata = _METADATA

    def __init__(self, game: str, render_mode: str | None = None, **options: Any) -> None:
        self.render_mode = _checked_mode(render_mode)
        self.games = Environments(game, 1, autoreset=False, **options)
        self.observation_space = _observation_space(self.games)
        self.action_space = Discrete(self.games.actions)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Info]:
        """`options={"puzzle": ...}` starts from a text, a record or a State."""
        super().reset(seed=seed)
        puzzle = _checked_options(options, "puzzle")
        observations, info = self.games.reset(seed, puzzles=None if puzzle is None else [puzzle])
        return observations[0], self._shown(info)

    def step(self, action: int | np.integer[Any]) -> tuple[Observations, float, bool, bool, Info]:
        seen, rewards, terminated, truncated, info = self.games.step(np.array([action]))
        return seen[0], rewards.item(), terminated.item(), truncated.item(), self._shown(info)

    def render(self) -> Any:
        return None if self.render_mode is None else _rendered(self.state, self.render_mode)

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, as MaskablePPO asks for it."""
        return self.games.action_masks().ravel().astype(np.bool_)

    @property
    def state(self) -> State:
        """The whole position, hidden cards too."""
        return self.games.state(0)

    def move_of(self, action: int) -> str:
        return self.games.move_of(action)

    def action_of(self, move: str) -> int:
        return self.games.action_of(move)

    def _shown(self, info: Info) -> Info:
        if self.render_mode == "human":
            self.render()
        return {name: rows[0] if rows.ndim > 1 else rows.item() for name, rows in info.items()}


class PuzzleVectorEnv(VectorEnv[Observations, Any, NDArray[Any]]):
    """Games that step together in C++. It takes the keywords of `Environments`."""

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        **options: Any,
    ) -> None:
        self._mode = AutoresetMode(autoreset_mode)
        self.metadata = {**_METADATA, "autoreset_mode": self._mode}
        self.render_mode = _checked_mode(render_mode)
        options.setdefault("max_steps", max_episode_steps)
        autoreset = self._mode == AutoresetMode.NEXT_STEP
        self.games = Environments(game, num_envs, autoreset=autoreset, **options)
        self.num_envs = num_envs
        self.single_observation_space = _observation_space(self.games)
        self.single_action_space = Discrete(self.games.actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observations, Info]:
        """`options={"reset_mask": ...}` resets only some."""
        if isinstance(seed, int):
            super().reset(seed=seed)
        observations, info = self.games.reset(seed, only=_checked_options(options, "reset_mask"))
        return observations, self._shown(info)

    def step(
        self, actions: Any
    ) -> tuple[Observations, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        observations, rewards, terminated, truncated, info = self.games.step(actions)
        if self._mode == AutoresetMode.SAME_STEP and (ended := terminated | truncated).any():
            final = np.full(self.num_envs, None, object)
            for index in np.flatnonzero(ended):
                final[index] = observations[index]
            last = {**info, **{f"_{name}": ended for name in info}}
            observations, info = self.games.reset(only=ended)
            info["illegal"] = last["illegal"] & ~ended
            extra: Info = {"final_obs": final, "final_info": last}
            extra |= {f"_{name}": ended for name in extra}
            return observations, rewards, terminated, truncated, self._shown(info) | extra
        return observations, rewards, terminated, truncated, self._shown(info)

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode is None:
            return None
        return tuple(_rendered(self.games.state(i), self.render_mode) for i in range(self.num_envs))

    def action_masks(self) -> NDArray[np.bool_]:
        return self.games.action_masks().astype(np.bool_)

    def _shown(self, info: Info) -> Info:
        if self.render_mode == "human":
            self.render()
        everyone = np.ones(self.num_envs, np.bool_)
        return {**info, **{f"_{name}": everyone for name in info}}
