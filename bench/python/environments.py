"""Steps a second of the vector environments, beside Gymnasium's SyncVectorEnv on CartPole-v1.

Only `step` is timed, with its masks and resets. The actions are random legal ones.
"""

import argparse
import time
from typing import Any

import gymnasium
import numpy as np

import puzzlelab  # noqa: F401  It registers the environments.


def steps_a_second(envs: Any, steps: int) -> float:
    random = np.random.default_rng(1)
    _, info = envs.reset(seed=1)
    spent = 0.0
    for _ in range(steps):
        mask = info.get("action_mask", np.ones((envs.num_envs, 2), np.int8))
        actions = (mask * random.integers(1, 1 << 15, mask.shape, np.int16)).argmax(axis=1)
        start = time.thread_time()
        info = envs.step(actions)[-1]
        spent += time.thread_time() - start
    return float(steps * envs.num_envs / spent)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--envs", type=int, default=1024)
    parser.add_argument("--steps", type=int, default=1200)
    given = parser.parse_args()

    cart_pole = gymnasium.make_vec("CartPole-v1", given.envs, vectorization_mode="sync")
    peer = steps_a_second(cart_pole, max(1, given.steps // 12))
    print(f"{'CartPole-v1':26}{peer:14,.0f} steps/s")
    for name in [name for name in gymnasium.registry if name.startswith("puzzlelab/")]:
        ours = steps_a_second(gymnasium.make_vec(name, given.envs), given.steps)
        target = 100 if name == "puzzlelab/Tiles-v0" else 20
        print(f"{name:26}{ours:14,.0f} steps/s {ours / peer:6.0f} times (target {target})")


if __name__ == "__main__":
    main()
