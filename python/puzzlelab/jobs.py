"""Runs a verb of the library, and hands on its records as they come."""

import atexit
import dataclasses
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from . import _native
from .errors import InputError, InputWarning
from .progress import Meter, Progress
from .values import Record

_running: set[_native.Job] = set()


@atexit.register
def _stop_jobs() -> None:
    """A job's threads may call Python, so they must end before it does."""
    while _running:
        _running.pop().close()


@dataclasses.dataclass
class Input:
    """Files, records or a text: one of them at most. Bytes among records are a puzzle's text."""

    files: Sequence[str] = ()
    records: Iterable[Mapping[str, Any] | bytes] = ()
    text: str = ""


@dataclasses.dataclass
class Job:
    verb: str
    game: str
    settings: dict[str, str]
    source: Input
    progress: Progress = False
    runs: Sequence[tuple[str, dict[str, str]]] = ()
    heuristic: Callable[[bytearray, int], bytes] | None = None
    result: dict[str, Any] = dataclasses.field(default_factory=dict)  # Once it has ended.

    def __iter__(self) -> Iterator[Record]:
        source = self.source
        job = _native.Job(
            self.verb,
            self.game,
            self.settings,
            source.files,
            source.records,
            source.text,
            self.runs,
            self.heuristic,
        )
        meter = Meter(
            False if self.progress is None and "quiet" in self.settings else self.progress
        )
        _running.add(job)
        try:
            while (records := job.take()) is not None:
                meter.show(*job.progress())
                yield from records
            if job not in _running:  # A daemon thread must not take part of a job for all of it.
                raise SystemExit
            self.result = job.result()
        finally:
            _running.discard(job)
            job.close()
            meter.clear()
        self._tell_of_faults()

    def finish(self) -> dict[str, Any]:
        for _ in self:
            pass
        return self.result

    def _tell_of_faults(self) -> None:
        errors, counts = self.result["errors"], self.result["counts"]
        if errors and not counts and not self.result["report"]:
            raise InputError("\n".join(errors))
        notes = [note for note in self.result["notes"] if note.startswith("Warning: ")]
        if errors or notes:
            warnings.warn("\n".join(errors + notes), InputWarning, stacklevel=4)
