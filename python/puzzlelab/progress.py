"""How far a job has come."""

import sys
import time
from collections.abc import Callable

Progress = bool | Callable[[int, int], object] | None


class Meter:
    """Tells a callable, or after a second writes a line where a person is watching."""

    def __init__(self, progress: Progress) -> None:
        if progress is None:
            progress = "ipykernel" in sys.modules or bool(sys.stderr and sys.stderr.isatty())
        self._progress = progress
        self._start = time.monotonic()
        self._due = 1.0
        self._width = 0

    def show(self, done: int, total: int) -> None:
        seconds = time.monotonic() - self._start
        if callable(self._progress):
            self._progress(done, total)
        elif self._progress and seconds >= self._due:
            self._due = seconds + 0.25
            of = f" of {total:,} ({min(done / total, 1):.0%})" if total else ""
            self._write(f"{done:,}{of} in {seconds:.0f} s")

    def clear(self) -> None:
        if self._width:
            self._write("")

    def _write(self, line: str) -> None:
        print(f"\r{line:{self._width}}\r", end="", file=sys.stderr, flush=True)
        self._width = len(line)
