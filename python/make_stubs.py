"""Writes verbs.pyi into a built package: each verb with its declared options as keywords."""

import ast
import importlib
import sys
import types
from pathlib import Path


def spell_out(function: ast.FunctionDef, specs: list[tuple[str, str]], options: str) -> None:
    arguments = function.args
    arguments.kwarg = None
    taken = {argument.arg for argument in arguments.args + arguments.kwonlyargs}
    for name, argument in specs:
        if name not in taken:
            kind = ast.Name("_Value" if argument else "bool | None")
            arguments.kwonlyargs.append(ast.arg(name, kind))
            arguments.kw_defaults.append(ast.Constant(...))
    function.decorator_list = []
    function.body = [ast.Expr(ast.Constant(f"{ast.get_docstring(function)}\n{options}"))]


def main(folder: Path) -> None:
    # Without the package's __init__, which needs NumPy: a build may have none.
    package = sys.modules["puzzlelab"] = types.ModuleType("puzzlelab")
    package.__path__ = [str(folder)]
    native = importlib.import_module("puzzlelab._native")
    options = importlib.import_module("puzzlelab.options")

    stubs = ["import os", "from collections.abc import Sequence"]
    functions = []
    for node in ast.parse((folder / "verbs.py").read_text()).body:
        if isinstance(node, ast.ImportFrom):
            stubs.append(ast.unparse(node))
        elif isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
            if node.args.kwarg:
                declared = native.options(node.name, "")
                specs = [(options.keyword_of(spec[0]), spec[1]) for spec in declared]
                specs += [("game", "NAME"), ("text", "TEXT")] if node.args.vararg else []
                spell_out(node, list(dict(specs).items()), options.describe_options(node.name))
            node.body = node.body[:1]
            functions.append(ast.unparse(node))
    stubs.append(
        "_Value = str | float | os.PathLike[str] | Sequence[Any] | Mapping[str, float] | None"
    )
    (folder / "verbs.pyi").write_text("\n".join(stubs) + "\n\n" + "\n\n".join(functions) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
