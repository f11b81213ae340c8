"""Solve, generate and study Sudoku, sliding tiles and card solitaires."""

from . import _native
from .arrays import solve_array
from .environments import Environments
from .errors import Error, InputError, InputWarning, RunError, UsageError
from .files import RecordFile, read, write
from .registration import register_on_import
from .reports import Report
from .state import State
from .tables import RecordList
from .verbs import (
    compare,
    dedupe,
    export,
    games,
    generate,
    graph,
    merge,
    rate,
    report,
    restarts,
    schema,
    solve,
    split,
    verify,
)

__version__ = _native.version
__all__ = [
    "Environments",
    "Error",
    "InputError",
    "InputWarning",
    "RecordFile",
    "RecordList",
    "Report",
    "RunError",
    "State",
    "UsageError",
    "compare",
    "dedupe",
    "export",
    "games",
    "generate",
    "graph",
    "merge",
    "rate",
    "read",
    "report",
    "restarts",
    "schema",
    "solve",
    "solve_array",
    "split",
    "verify",
    "write",
]

register_on_import()
