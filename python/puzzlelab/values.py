"""Records, and the values of NumPy, pandas and Arrow inside them."""

import json
import numbers
from collections.abc import Mapping
from typing import Any

Record = dict[str, Any]


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if type(value).__name__ in ("NAType", "NaTType"):  # Without importing pandas.
        return None
    if isinstance(value, numbers.Number):  # A Decimal, from DuckDB.
        return float(str(value))
    raise TypeError(f"a record cannot hold a {type(value).__name__}")


def json_of(value: object) -> str | None:
    """Compact JSON, or None for a missing value."""
    text = json.dumps(value, default=_plain, separators=(",", ":"), ensure_ascii=False)
    return None if text in ("null", "NaN", "Infinity", "-Infinity") else text


def text_or_record(puzzle: Any) -> Any:
    """A task as its puzzle's record, and a nested dict that is no record as its JSON."""
    if not isinstance(puzzle, Mapping) or "puzzle" in puzzle:
        return puzzle
    metadata = puzzle.get("metadata")
    if isinstance(metadata, str) and metadata.startswith("{"):
        metadata = json.loads(metadata)
    if isinstance(metadata, Mapping) and "puzzle" in metadata:
        return {
            **metadata,
            "id": puzzle.get("id", metadata.get("id")),
            "solution": puzzle.get("answer"),
        }
    is_nested = any(isinstance(value, (list, tuple, Mapping)) for value in puzzle.values())
    return json_of(puzzle) if is_nested and not {"game", "status"} & puzzle.keys() else puzzle
