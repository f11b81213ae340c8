"""Runs clang-tidy on the given sources, with the flags of build/compile_commands.json.

Most of its time goes to the standard headers, so sources are joined into batches that read them
once. A batch that does not compile as one file is checked again in halves.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMMANDS: dict[str, str] = {
    entry["file"]: entry["command"]
    for entry in json.loads((ROOT / "build/compile_commands.json").read_text())
}
SYSTEM_FOLDERS = sorted(set(re.findall(r"-isystem (\S+)", " ".join(COMMANDS.values()))))
MOST_IN_A_BATCH = 16
# What a file declares at the start of a line: a type, or the name before "(", "{", "[" or "=".
DECLARED = re.compile(
    r"^(?:(?:class|struct|enum class|using) (\w+)\b(?!::)|\w[^\n(={]*?[ &*](\w+)(?:[({\[]| =))",
    re.M,
)


@dataclass
class Batch:
    flags: list[str]
    sources: list[Path] = field(default_factory=list)
    names: set[str] = field(default_factory=set)


def flags_of(source: Path) -> list[str]:
    """Keeps what clang understands: not g++'s own warnings, nor its precompiled headers."""
    words = shlex.split(COMMANDS.get(str(source), ""))
    flags = ["-std=c++20", f"-I{ROOT}", f"-I{ROOT}/build/include", f"-I{ROOT}/build/generated"]
    flags += [word for word in words if re.match(r"-DPUZZLELAB|-m", word)]
    return flags + [f"-isystem{folder}" for folder in SYSTEM_FOLDERS]


def names_in(source: Path) -> set[str]:
    """Those that may clash with another file's. A miss costs time only."""
    text = re.sub(r"^(namespace|TEST|INSTANTIATE).*", "", source.read_text(), flags=re.M)
    return {kind or name for kind, name in DECLARED.findall(text)}


def batches_of(sources: list[Path]) -> list[Batch]:
    batches: list[Batch] = []
    for source in sorted(sources):
        flags, names = flags_of(source), names_in(source)
        fitting = (
            batch
            for batch in batches
            if batch.flags == flags
            and len(batch.sources) < MOST_IN_A_BATCH
            and not batch.names & names
        )
        batch = next(fitting, None)
        if batch is None:
            batch = Batch(flags)
            batches.append(batch)
        batch.sources.append(source)
        batch.names |= names
    return batches


def findings_in(sources: list[Path], flags: list[str]) -> str:
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as joined:
        joined.writelines(f'#include "{source}"  // NOLINT\n' for source in sources)
        joined.flush()
        target = joined.name if len(sources) > 1 else str(sources[0])
        command = [
            "clang-tidy",
            "--quiet",
            f"--config-file={ROOT}/.clang-tidy",
            target,
            "--",
            *flags,
        ]
        done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode == 0:
        return ""
    if len(sources) == 1 or "clang-diagnostic-error" not in done.stdout:
        return done.stdout or done.stderr
    half = len(sources) // 2
    return findings_in(sources[:half], flags) + findings_in(sources[half:], flags)


def main() -> int:
    batches = batches_of([Path(name).resolve() for name in sys.argv[1:]])
    status = 0
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for findings in pool.map(lambda batch: findings_in(batch.sources, batch.flags), batches):
            print(findings, end="", flush=True)
            status = 1 if findings else status
    return status


if __name__ == "__main__":
    sys.exit(main())
