"""The environments as Gymnasium sees them."""

import subprocess
import sys
import warnings
from typing import Any

import numpy as np
import pytest

import puzzlelab as pl

gymnasium = pytest.importorskip("gymnasium")
NAMES = [name for name in gymnasium.registry if name.startswith("puzzlelab/")]


@pytest.mark.parametrize("imports", ["puzzlelab, gymnasium", "gymnasium, puzzlelab"])
def test_either_order_of_imports_registers(imports: str) -> None:
    names = ("Sudoku", "Tiles", "FreeCell", "MonteCarlo", "Patience")
    script = f"import {imports}\nfor n in {names}: gymnasium.make(f'puzzlelab/{{n}}-v0').reset()"
    subprocess.run([sys.executable, "-W", "error", "-c", script], check=True)


@pytest.mark.parametrize("name", NAMES)
def test_check_env_has_no_complaint(name: str) -> None:
    from gymnasium.utils.env_checker import check_env

    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(name).unwrapped)


@pytest.mark.parametrize("mode", ["NextStep", "SameStep", "Disabled"])
@pytest.mark.parametrize("name", NAMES)
def test_the_native_vector_plays_as_a_synchronous_one(name: str, mode: str) -> None:
    from gymnasium.utils.env_checker import data_equivalence

    options = {"max_steps": 9, "reward": "progress", "steps_per_puzzle": 0}
    native = gymnasium.make_vec(name, 3, autoreset_mode=mode, **options)
    plain = gymnasium.make_vec(name, 3, "sync", {"autoreset_mode": mode}, **options)
    assert type(native).__name__ == "PuzzleVectorEnv"
    ours: Any = native.reset(seed=5)
    assert data_equivalence(ours, plain.reset(seed=5), exact=True)
    native.action_space.seed(1)
    for step in range(30):
        masks = tuple(ours[-1]["action_mask"]) if step % 4 else None
        actions = native.action_space.sample(masks)
        ours = native.step(actions)
        assert ours[0] in native.observation_space
        theirs = plain.step(actions)
        ended = ours[2] | ours[3]
        for name in ours[-1].get("final_info", {}):
            for info in (ours[-1], theirs[-1]):
                info["final_info"][name] = info["final_info"][name][ended]
        assert data_equivalence(ours, theirs, exact=True)
        if mode == "Disabled" and ended.any():
            ours = native.reset(options={"reset_mask": ended})
            assert np.array_equal(ours[0], plain.reset(options={"reset_mask": ended})[0])


def test_a_reset_takes_a_position() -> None:
    env = gymnasium.make("puzzlelab/Tiles-v0", size="2x2", render_mode="ansi")
    observation, info = env.reset(options={"puzzle": "1 2/0 3"})
    assert observation.tolist() == [[1, 2], [0, 3]]
    assert info["action_mask"].tolist() == [1, 0, 0, 1]
    assert env.render() == env.unwrapped.state.text == pl.State("tiles", "1 2/0 3").text
    assert env.step(1)[4]["illegal"]
    assert env.step(env.unwrapped.action_of("R"))[1:4] == (1, True, False)
