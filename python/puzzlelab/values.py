"""Values of NumPy, pandas and Arrow inside a record."""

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
