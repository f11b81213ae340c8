"""The program's verbs. Their options are keywords, with underscores for dashes."""

import functools
import json
import tempfile
import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from . import _native
from .arrays import Heuristic, on_bytes
from .errors import InputError, UsageError
from .files import RecordFile, is_parquet
from .inputs import game_and_input, input_of, is_one_puzzle, item_of
from .jobs import Input, Job
from .options import Settings, describe_options, file_stamps, settings_of
from .progress import Progress
from .reports import Report
from .tables import RecordList
from .values import text_or_record

_Verb = TypeVar("_Verb", bound=Callable[..., Any])


def _verb(function: _Verb) -> _Verb:
    name = function.__name__
    summary = _native.summary(name)
    own = "\n".join(line.strip() for line in (function.__doc__ or "").splitlines())
    function.__doc__ = f"{summary[0].upper()}{summary[1:]}.\n\n{own}\n{describe_options(name)}"
    return function


def _job(verb: str, game: str, source: Input, progress: Progress, options: dict[str, Any]) -> Job:
    if options.get("out") is not None and is_parquet(options["out"]):
        raise UsageError("out= writes JSON Lines, CSV or text; write() writes Parquet")
    return Job(verb, game, settings_of(verb, game, options), source, progress)


def _records(job: Job, stream: bool = False) -> Any:
    if stream and not {"out", "format"} & job.settings.keys():
        return iter(job)
    if stream:
        raise UsageError("stream=True gives dicts, so it goes with neither out= nor format=")
    records: RecordList | RecordFile = RecordList(job)
    if "out" in job.settings:
        records = RecordFile(job.settings["out"])
    elif "format" in job.settings:
        return job.result["output"].decode(errors="replace")
    records.game, records.counts, records.notes = (
        job.game,
        job.result["counts"],
        job.result["notes"],
    )
    return records


def _only(records: Any) -> Any:
    if not isinstance(records, list):
        return records
    if len(records) != 1:
        raise InputError(f"the text gives {len(records)} records, not one: pass it as text=")
    if records[0].get("status") == "invalid":
        raise InputError(records[0].get("error", "the puzzle is invalid"))
    return records[0]


def _report(job: Job) -> Any:
    records = RecordList(job)
    if not job.result["report"]:  # A trace, say.
        return job.result["output"].decode(errors="replace")
    return Report(job.result["report"], records)


# A solver keeps its tables from call to call. Each thread has its own, so Ctrl-C stops only one.
@functools.lru_cache(maxsize=16)
def _solver(thread: int, game: str, settings: Settings, files: object) -> _native.Solver:
    return _native.Solver(game, dict(settings))


def games() -> list[str]:
    """The names of the games."""
    return _native.games()


def schema(game: str) -> list[dict[str, str]]:
    """The `name`, `type` and `meaning` of each field that the game's records may have."""
    job = Job("schema", game, {"format": "json"}, Input())
    return list(json.loads(job.finish()["output"])["fields"])


@_verb
def solve(
    game: str,
    puzzles: Any = None,
    *,
    text: str | None = None,
    heuristic: Heuristic | str | None = None,
    stream: bool = False,
    progress: Progress = None,
    **options: Any,
) -> Any:
    """One text, record or State gives one dict, and raises InputError if it is bad.
    Paths, a list, a table, or many puzzles in `text` give a list of dicts; with `stream` an
    iterator; and with `out` the file. `progress` is a bool, or a callable of (done, total).
    A callable `heuristic` takes a uint8 array of boards, one a row, and gives an estimate for each.
    """
    if isinstance(heuristic, str):
        options["heuristic"], heuristic = heuristic, None
    is_one = text is None and not stream and is_one_puzzle(puzzles)
    if is_one and heuristic is None and "out" not in options and "format" not in options:
        settings = tuple(settings_of("solve", game, options).items()) if options else ()
        files = file_stamps(settings) if settings else ()
        solver = _solver(threading.get_ident(), game, settings, files)
        if isinstance(puzzles, str):
            return solver.solve_text(puzzles.encode(errors="surrogatepass"))
        item = item_of(puzzles)
        return solver.solve_text(item) if isinstance(item, bytes) else solver.solve_record(item)
    job = _job("solve", game, input_of(puzzles, text), progress, options)
    job.heuristic = on_bytes(heuristic)
    return _only(_records(job)) if is_one else _records(job, stream)


@_verb
def generate(game: str, *, stream: bool = False, progress: Progress = None, **options: Any) -> Any:
    """Gives a list of dicts; with `stream` an iterator; and with `out` the file."""
    return _records(_job("generate", game, Input(), progress, options), stream)


@_verb
def rate(
    game: str,
    puzzles: Any = None,
    *,
    text: str | None = None,
    stream: bool = False,
    progress: Progress = None,
    **options: Any,
) -> Any:
    """Takes and gives what `solve` does."""
    records = _records(_job("rate", game, input_of(puzzles, text), progress, options), stream)
    return _only(records) if is_one_puzzle(puzzles) else records


@_verb
def verify(*records: Any, stream: bool = False, progress: Progress = None, **options: Any) -> Any:
    """One record gives its `outcome` (confirmed, unchecked, undecided or wrong), the `reason`,
    and a finding for each of its `claims`. Files or many records give the program's record of
    each check, or with `answers` of each score.
    """
    record = text_or_record(records[0]) if len(records) == 1 else None
    if isinstance(record, Mapping) and not {"answers", "out", "format"} & options.keys():
        record = {"game": options.pop("game", None), **record}
        return _native.verify(record, settings_of("verify", record["game"] or "", options))
    return _records(_job("verify", *game_and_input(records, options), progress, options), stream)


@_verb
def report(*records: Any, progress: Progress = None, **options: Any) -> Report:
    """Takes files, records or a table."""
    made: Report = _report(_job("report", *game_and_input(records, options), progress, options))
    return made


@_verb
def dedupe(*puzzles: Any, stream: bool = False, progress: Progress = None, **options: Any) -> Any:
    """Takes files, records or a table, after the game if they name none."""
    return _records(_job("dedupe", *game_and_input(puzzles, options), progress, options), stream)


@_verb
def split(*puzzles: Any, progress: Progress = None, **options: Any) -> dict[str, Any]:
    """Takes what `dedupe` does. Gives each part by name: its file in `out_dir`, or else a list."""
    game, source = game_and_input(puzzles, options)
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.pop("out_dir", None)
        job = _job("split", game, source, progress, {"out_dir": folder or scratch, **options})
        job.finish()
        usual = next(spec[2] for spec in _native.options("split", game) if spec[0] == "parts")
        parts = job.settings.get("counts") or job.settings.get("parts") or str(usual)
        names = [part.partition("=")[0].strip() for part in parts.split(",") if part]
        extension = job.settings.get("format", "jsonl").lower().replace("text", "txt")
        files = {
            name: RecordFile(Path(folder or scratch, f"{name}.{extension}"), game) for name in names
        }
        return dict(files) if folder else {name: RecordList(file) for name, file in files.items()}


@_verb
def compare(
    game: str,
    puzzles: Any = None,
    *,
    runs: Mapping[str, Mapping[str, Any]],
    text: str | None = None,
    progress: Progress = None,
    **options: Any,
) -> Report:
    """`runs` gives each run's name and its own keywords of `solve`, the baseline first."""
    job = _job("compare", game, input_of(puzzles, text), progress, options)
    job.runs = [(name, settings_of("solve", game, own)) for name, own in runs.items()]
    made: Report = _report(job)
    return made


@_verb
def restarts(
    game: str,
    puzzles: Any = None,
    *,
    text: str | None = None,
    progress: Progress = None,
    **options: Any,
) -> Any:
    """Gives a Report, or with `trace` a text."""
    return _report(_job("restarts", game, input_of(puzzles, text), progress, options))


@_verb
def export(
    game: str,
    puzzles: Any = None,
    *,
    text: str | None = None,
    progress: Progress = None,
    **options: Any,
) -> bytes:
    """`as_` names the form. Gives what goes to neither `out` nor `out_dir`."""
    return bytes(
        _job("export", game, input_of(puzzles, text), progress, options).finish()["output"]
    )


@_verb
def graph(game: str, **options: Any) -> str:
    """Gives what does not go to `out`."""
    return str(_job("graph", game, Input(), None, options).finish()["output"].decode())


@_verb
def merge(*files: Any, **options: Any) -> Any:
    """Gives the file `out`."""
    if options.get("out") is None:
        raise UsageError("merge needs out=")
    return _records(_job("merge", *game_and_input(files, options), None, options))
