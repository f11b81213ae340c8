"""Puzzles as tasks for language models, with the interface of reasoning-gym's datasets."""

import functools
import json
import operator
import os
import random
import threading
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, overload

from . import _native
from .errors import InputError, UsageError
from .options import Settings, file_stamps, settings_of
from .values import text_or_record

Task = dict[str, Any]

_MOST_TASKS = 2**56 - 1


def judge(reply: object, task: Mapping[str, Any]) -> tuple[float, str]:
    """The reply's score, and why it is not 1. The task needs `metadata`, and for a Sudoku's partial
    credit `answer`. A reply is a text, or a list of chat messages whose last is the model's.
    """
    record = text_or_record({"metadata": task.get("metadata"), "answer": task.get("answer")})
    if not isinstance(record, Mapping) or not record.get("puzzle"):
        raise InputError("the task has no `metadata` with a `puzzle`")
    return _native.judge(record, _text_of(reply).encode(errors="replace"))


def _text_of(reply: object) -> str:
    if isinstance(reply, (list, tuple)) and reply and isinstance(reply[-1], Mapping):
        reply = reply[-1]
    if isinstance(reply, Mapping):
        reply = reply.get("content") if reply.get("role", "assistant") == "assistant" else None
        if isinstance(reply, list):
            return "".join(part.get("text") or "" for part in reply if isinstance(part, Mapping))
    return reply if isinstance(reply, str) else ""


def score_answer(answer: object, entry: Mapping[str, Any]) -> float:
    """1 for any valid solution, at most 0.5 for one that is partly right, and else 0."""
    return judge(answer, entry)[0]


def reward(
    completions: Sequence[object],
    metadata: Sequence[Mapping[str, Any] | str],
    answer: Sequence[str | None] | None = None,
    **columns: Any,
) -> list[float]:
    """A reward function for TRL's trainers, on a dataset of `Tasks.rows()`, of any mix of games."""
    answers = [None] * len(metadata) if answer is None else answer
    return [
        score_answer(completion, {"metadata": own, "answer": solution})
        for completion, own, solution in zip(completions, metadata, answers, strict=True)
    ]


# A maker keeps its tables from task to task. No two threads share one, nor do two processes.
@functools.lru_cache(maxsize=64)
def _maker(
    process: int, thread: int, game: str, seed: int, settings: Settings, files: object
) -> _native.TaskMaker:
    return _native.TaskMaker(game, seed, dict(settings))


class Tasks(Sequence[Task]):
    """`size` tasks, each made on demand from the seed and its index alone.

    A task has `id`, `question`, `answer` and `metadata`. The keywords are those of `generate`, such
    as grade={"easy": 0.5, "hard": 0.5}; its `size` is `board_size` here.
    """

    score_answer = staticmethod(score_answer)
    judge = staticmethod(judge)
    reward = staticmethod(reward)

    def __init__(
        self,
        game: str,
        size: int = 500,
        seed: int | None = None,
        *,
        board_size: int | str | None = None,
        **options: Any,
    ) -> None:
        if isinstance(size, str):
            raise UsageError(f"size is the number of tasks: give board_size={size!r}")
        self.size = operator.index(size)
        self.seed = random.SystemRandom().getrandbits(32) if seed is None else operator.index(seed)
        if not 0 <= self.size <= _MOST_TASKS or not 0 <= self.seed < 2**64:
            raise UsageError("size must be from 0 to 2**56 - 1, and seed from 0 to 2**64 - 1")
        if board_size is not None:
            options["size"] = board_size
        self.game = _native.find_game(game) or game
        self._settings = tuple(settings_of("generate", game, options).items())
        self._files = file_stamps(self._settings)
        self._own_maker()  # Wrong options are refused now.

    def _own_maker(self) -> _native.TaskMaker:
        thread = threading.get_ident()
        return _maker(os.getpid(), thread, self.game, self.seed, self._settings, self._files)

    def __len__(self) -> int:
        return self.size

    @overload
    def __getitem__(self, index: int) -> Task: ...

    @overload
    def __getitem__(self, index: slice) -> list[Task]: ...

    def __getitem__(self, index: int | slice) -> Task | list[Task]:
        if isinstance(index, slice):
            return [self[each] for each in range(self.size)[index]]
        place = operator.index(index)
        if not -self.size <= place < self.size:
            raise IndexError(f"there is no task {place} among {self.size}")
        task: Task = json.loads(self._own_maker().make(place % self.size))
        return task

    def rows(self, chat: bool = False) -> Iterator[dict[str, Any]]:
        """Each task as TRL takes it: with `prompt`, a text or a chat, in place of `question`."""
        for task in self:
            question = task.pop("question")
            yield {"prompt": [{"role": "user", "content": question}] if chat else question, **task}

    def __repr__(self) -> str:
        own = "".join(
            f", {'board_size' if name == 'size' else name.replace('-', '_')}={value!r}"
            for name, value in self._settings
        )
        return f"Tasks({self.game!r}, size={self.size}, seed={self.seed}{own})"
