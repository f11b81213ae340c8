"""What the verbs take as puzzles."""

import itertools
import os
import re
from collections.abc import Mapping
from typing import Any

from . import _native
from .files import is_parquet, read
from .jobs import Input
from .state import State
from .tables import records_in
from .values import text_or_record

_FILE_NAME = re.compile(r"[^\n{]*\.(jsonl?|csv|txt|gz|zst|parquet)", re.IGNORECASE)


def names_file(value: object) -> bool:
    """A path; or a string with one of our extensions, or that is a file's name."""
    if not isinstance(value, str):
        return isinstance(value, os.PathLike)
    if not value.strip(".0123456789"):  # A grid, which need not wait for the disk.
        return False
    return len(value) < 4096 and bool(_FILE_NAME.fullmatch(value) or os.path.isfile(value))


def is_one_puzzle(value: object) -> bool:
    return isinstance(value, (str, Mapping, State)) and not names_file(value)


def item_of(puzzle: Any) -> Any:
    """One puzzle as a record, or as the bytes of its text."""
    puzzle = puzzle.record() if isinstance(puzzle, State) else text_or_record(puzzle)
    return puzzle.encode(errors="surrogatepass") if isinstance(puzzle, str) else puzzle


def input_of(puzzles: Any, text: str | None = None) -> Input:
    if puzzles is None:
        return Input(text=text or "")
    if text is not None:
        raise TypeError("give puzzles or text=, not both")
    puzzles = text_or_record(puzzles)
    if isinstance(puzzles, str) and not names_file(puzzles):
        return Input(text=puzzles)
    items = iter(
        [puzzles] if names_file(puzzles) or is_one_puzzle(puzzles) else records_in(puzzles)
    )
    first = list(itertools.islice(items, 1))
    if not first or not names_file(first[0]):
        return Input(records=map(item_of, itertools.chain(first, items)))
    paths = [os.fspath(path) for path in (*first, *items)]
    if any(map(is_parquet, paths)):
        return Input(records=itertools.chain.from_iterable(map(read, paths)))
    return Input(files=paths)


def game_and_input(arguments: tuple[Any, ...], options: dict[str, Any]) -> tuple[str, Input]:
    """For a verb whose game may be left out, since records name it."""
    game = options.pop("game", None) or ""
    if arguments and isinstance(arguments[0], str) and _native.find_game(arguments[0]):
        game, arguments = arguments[0], arguments[1:]
    puzzles = arguments[0] if len(arguments) == 1 else list(arguments) or None
    text = options.pop("text", None)
    if not game and isinstance(puzzles, str) and not puzzles.lstrip().startswith("{"):
        return game, Input(files=[puzzles])  # Without a game it is no puzzle.
    return game, input_of(puzzles, text)
