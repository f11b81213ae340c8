"""Files of records."""

import os
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from . import _native
from .errors import UsageError
from .jobs import Input, Job
from .tables import RecordList, Tabular, optional, records_in
from .values import Record

PathName = str | os.PathLike[str]


def is_parquet(path: PathName) -> bool:
    return Path(path).suffix.lower() == ".parquet"


class RecordFile(Tabular):
    """A file's records. Each pass reads it again, in flat memory. Verbs take it as input."""

    def __init__(self, path: PathName, game: str = "") -> None:
        self.path = Path(path)
        self.game = game

    def __fspath__(self) -> str:
        return str(self.path)

    def __repr__(self) -> str:
        return f"RecordFile({str(self.path)!r})"

    def __iter__(self) -> Iterator[Record]:
        if not is_parquet(self.path):
            return iter(Job("read", self.game, {}, Input(files=[str(self.path)])))
        batches = optional("pyarrow.parquet").ParquetFile(self.path).iter_batches(4096)
        return (_native.typed(row) for batch in batches for row in batch.to_pylist())

    def _records(self) -> Iterable[Record]:
        return self


def read(path: PathName) -> RecordFile:
    """Opens JSON Lines or CSV, plain or compressed, or Parquet.

    The result can be iterated, and has `to_pandas()` and `to_arrow()`. Fields have the types of
    their game's schema. A damaged record raises InputError after the good ones before it.
    """
    if not os.path.exists(path):
        raise FileNotFoundError(f"{os.fspath(path)}: cannot open: no such file")
    is_plain = os.path.isfile(path) and not is_parquet(path)
    return RecordFile(path, _native.game_in_file(os.fspath(path)) if is_plain else "")


def write(path: PathName, records: Any) -> None:
    """Writes dicts, a DataFrame, an Arrow table, a DuckDB relation or a Hugging Face dataset.

    The extension picks the format: .jsonl or .csv, each also with .gz or .zst, or .parquet.
    A file that exists is replaced, once the new one is whole.
    """
    if isinstance(records, (str, os.PathLike)) and not isinstance(path, (str, os.PathLike)):
        path, records = records, path  # As pyarrow has them.
    rows = records_in(records)
    if not is_parquet(path):
        if not {".jsonl", ".csv"} & {suffix.lower() for suffix in Path(path).suffixes}:
            raise UsageError(f"{os.fspath(path)}: the name must end in .jsonl, .csv or .parquet")
        _native.write(os.fspath(path), iter(rows))
        return
    table = RecordList(map(_native.typed, rows)).to_arrow()
    with tempfile.TemporaryDirectory(dir=Path(path).parent) as folder:
        draft = Path(folder, "draft")
        optional("pyarrow.parquet").write_table(table, draft)
        draft.replace(Path(path))
