"""Records as pandas frames and Arrow tables, with the types of their schema."""

import importlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from . import _native
from .values import Record, json_of

_FITTING: dict[str, set[type]] = {"string": {str}, "boolean": {bool}, "number": {int, float}}


def optional(module: str) -> Any:
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        raise ImportError(f"this needs the package {module.partition('.')[0]}") from error


def _columns(records: Iterable[Record], game: str) -> Iterator[tuple[str, str, list[Any]]]:
    """Each field that any record has: its name, its declared type if any, and its values."""
    columns: dict[str, list[Any]] = {}
    count = 0
    for count, record in enumerate(records, 1):
        for name, value in record.items():
            values = columns.setdefault(name, [])
            if len(values) < count - 1:
                values += [None] * (count - 1 - len(values))
            values.append(value)
    types: dict[str, str] = {}
    for named in dict.fromkeys([game, *columns.get("game", ())]):
        if isinstance(named, str) and _native.find_game(named):
            types = types | _native.fields(named) | types
    for name in [
        *(name for name in types if name in columns),
        *(n for n in columns if n not in types),
    ]:
        values = columns[name] + [None] * (count - len(columns[name]))
        yield name, _type_of(values, types.get(name, "")), values


def _type_of(values: list[Any], declared: str) -> str:
    kinds = {type(value) for value in values} - {type(None)}
    if kinds == {int} and declared != "number":
        whole = [value for value in values if value is not None]
        if -(2**63) <= min(whole) and max(whole) < 2**63:
            return "integer"
        return "unsigned" if min(whole) >= 0 and max(whole) < 2**64 else "mixed"
    for name, fitting in _FITTING.items():
        if kinds.issubset(fitting):
            return name
    return "nested" if kinds <= {list, dict} else "mixed"


class Tabular:
    """Records that can become a table. An absent field is a missing value there."""

    game = ""  # For records that name none.
    counts: Mapping[str, int] = {}  # Of the job that made them: "solved", "unknown" and so on.
    notes: Iterable[str] = ()  # What the program would have told, such as a seed that it picked.

    def _records(self) -> Iterable[Record]:
        raise NotImplementedError

    def to_pandas(self) -> Any:
        """A DataFrame, in which integers and booleans stay so beside missing values."""
        pandas = optional("pandas")
        dtypes = {
            "string": "string",
            "integer": "Int64",
            "unsigned": "UInt64",
            "number": "float64",
            "boolean": "boolean",
        }
        return pandas.DataFrame(
            {
                name: pandas.Series(values, dtype=dtypes.get(kind, object))
                for name, kind, values in _columns(self._records(), self.game)
            }
        )

    def to_arrow(self) -> Any:
        """A pyarrow Table. A column that mixes kinds of values holds them as text."""
        arrow = optional("pyarrow")
        types = {
            "string": arrow.string(),
            "integer": arrow.int64(),
            "unsigned": arrow.uint64(),
            "number": arrow.float64(),
            "boolean": arrow.bool_(),
        }
        table = {}
        for name, kind, values in _columns(self._records(), self.game):
            if kind == "mixed":
                values = [each if isinstance(each, str) else json_of(each) for each in values]
            table[name] = arrow.array(values, types.get(kind))
        return arrow.table(table)


class RecordList(list[Record], Tabular):
    """A list of dicts, with `counts`, `notes`, `to_pandas()` and `to_arrow()`."""

    def _records(self) -> Iterable[Record]:
        return self


def records_in(table: Any) -> Iterable[Any]:
    """The rows of a DataFrame, an Arrow table or a DuckDB relation; or else the argument."""
    if hasattr(table, "itertuples"):
        return (dict(zip(table.columns, row)) for row in table.itertuples(index=False, name=None))
    if hasattr(table, "to_batches"):
        return (row for batch in table.to_batches(4096) for row in batch.to_pylist())
    if hasattr(table, "fetchall") and hasattr(table, "columns"):
        return (dict(zip(table.columns, row)) for row in table.fetchall())
    if isinstance(table, (str, bytes)) or not isinstance(table, Iterable):
        raise TypeError(f"records are dicts or a table, not {type(table).__name__}")
    return [table] if isinstance(table, Mapping) else table
