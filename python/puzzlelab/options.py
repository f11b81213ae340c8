"""Keywords as the program's options."""

import functools
import json
import os
import textwrap
from collections.abc import Mapping
from keyword import iskeyword
from typing import Any

from . import _native
from .errors import UsageError

Settings = tuple[tuple[str, str], ...]


def keyword_of(option: str) -> str:
    name = option.replace("-", "_")
    return name + "_" if iskeyword(name) else name


@functools.lru_cache(maxsize=None)
def _declared(verb: str, game: str) -> dict[str, tuple[str, str]]:
    specs = _native.options(verb, game)
    return {keyword_of(name): (name, argument) for name, argument, _, _ in specs}


def _text_of(value: Any, separator: str = ",") -> str:
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, range) and value.step == 1 and value:
        return f"{value[0]}-{value[-1]}"
    if isinstance(value, Mapping):
        if any(isinstance(member, Mapping) for member in value.values()):
            return json.dumps(value)
        return ",".join(f"{name}={share}" for name, share in value.items())
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, (list, tuple, range)):
        return separator.join(_text_of(each) for each in value)
    return str(value)


def settings_of(verb: str, game: str, options: Mapping[str, Any]) -> dict[str, str]:
    """The keywords as the library's settings. None leaves an option out."""
    declared = _declared(verb, game)
    settings = {}
    for keyword, value in options.items():
        name, argument = declared.get(keyword_of(keyword), ("", ""))
        if not name:
            hint = _native.did_you_mean(keyword, list(declared))
            raise UsageError(f"{verb} {game}".rstrip() + f" has no keyword {keyword!r}{hint}")
        if value is None:
            continue
        if argument == "FILE" and not isinstance(value, (str, os.PathLike)):
            raise UsageError(f"{keyword} takes a file's name, not a {type(value).__name__}")
        if argument:
            settings[name] = _text_of(value, "\n" if argument.endswith("...") else ",")
        elif value not in (True, False):
            raise UsageError(f"{keyword} takes True or False, not {value!r}")
        elif value:
            settings[name] = "true"
    return settings


def file_stamps(settings: Settings) -> tuple[object, ...]:
    """For a cache's key: it changes when a file that the settings name does."""
    names = [value for _, value in settings if not value.isdigit()]  # A number need not wait.
    files = [os.stat(name) for name in names if os.path.isfile(name)]
    return tuple((file.st_ino, file.st_size, file.st_ctime_ns) for file in files)


def describe_options(verb: str) -> str:
    """For a docstring: the verb's options, and then those that each game adds."""
    by_game = {game: _native.options(verb, game) for game in _native.games(verb) or [""]}
    first = next(iter(by_game.values()))
    shared = [spec for spec in first if all(spec in specs for specs in by_game.values())]
    groups = {"Keywords": shared} | {
        f"Keywords of {game}": [spec for spec in specs if spec not in shared]
        for game, specs in by_game.items()
    }
    lines = []
    for heading, specs in groups.items():
        lines += ["", f"{heading}:"] if specs else []
        for name, argument, default, words in specs:
            usual = f" (default: {default})" if default else ""
            lines.append(f"{keyword_of(name)}={argument or True}: {words}{usual}")
    return "\n".join(
        line if line.endswith(":") else textwrap.indent(line, "    ") for line in lines
    )
