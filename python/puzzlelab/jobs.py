"""Runs a verb of the library, and hands on its records as they come."""

import dataclasses
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from . import _native
from .errors import InputError, InputWarning
from .progress import Meter, Progress
from .values import Record


@dataclasses.dataclass
class Input:
    """Files, records or a text: one of them at most."""

    files: Sequence[str] = ()
    records: Iterable[Mapping[str, Any]] = ()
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
        try:
            while (records := job.take()) is not None:
                meter.show(*job.progress())
                yield from records
            self.result = job.result()
        finally:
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
