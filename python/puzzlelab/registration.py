"""Registers the environments when Gymnasium is imported, which most users never do."""

import importlib.util
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from . import _native


def register(gymnasium: Any) -> None:
    for game, title in _native.environment_titles().items():
        # The title says where the name has capitals: "Monte Carlo", but "sliding tiles".
        words = "".join(word[:1].upper() + word[1:] for word in title.split())
        name = words if words.lower() == game else game.capitalize()
        if f"puzzlelab/{name}-v0" not in gymnasium.registry:
            gymnasium.register(
                f"puzzlelab/{name}-v0",
                entry_point="puzzlelab.envs:PuzzleEnv",
                vector_entry_point="puzzlelab.envs:PuzzleVectorEnv",
                kwargs={"game": game},
            )


class _AfterImport:
    """A finder that lets the others find Gymnasium, and registers once it has run."""

    def __init__(self) -> None:
        self._is_finding = False

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name != "gymnasium" or self._is_finding:
            return None
        self._is_finding = True
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self._is_finding = False
        if spec is not None and spec.loader is not None:
            run = spec.loader.exec_module

            def run_and_register(module: ModuleType) -> None:
                run(module)
                if module.__name__ == name:
                    register(module)

            setattr(spec.loader, "exec_module", run_and_register)
        return spec


def register_on_import() -> None:
    if sys.modules.get("gymnasium") is not None:
        register(sys.modules["gymnasium"])
    else:
        sys.meta_path.insert(0, _AfterImport())
