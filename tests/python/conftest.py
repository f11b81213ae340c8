import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def program():
    """Runs the command line, and gives the JSON lines that it prints."""

    def run(arguments):
        path = os.environ.get("PUZZLELAB", ROOT / "build/puzzlelab")
        done = subprocess.run([path, *arguments.split(), "--quiet"], capture_output=True, text=True)
        assert done.returncode in (0, 3), done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run
