"""Runs the Python blocks of each page in order."""

import re
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```python" in page.read_text()], ids=lambda page: page.stem
)
def test_the_examples_run(page):
    names = {}
    lacking = set()
    for block in re.findall(r"```python\n(.*?)```", page.read_text(), re.S):
        wanted = re.findall(r"^(?:import|from) (\w+)", block, re.M)
        absent = {name for name in wanted if find_spec(name) is None}
        lacking |= absent
        if not absent:
            exec(block, names)
    if lacking:
        pytest.skip(f"some examples need {', '.join(sorted(lacking))}")
