"""Opens each kind of report in Chromium, at the widths of a phone, a tablet and a desktop."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from browsers import Chromium

PROGRAM = os.environ.get("PUZZLELAB", str(Path(__file__).parents[2] / "build/puzzlelab"))
PAGES = r"""
set -e
for n in 2 3 4; do $P solve freecell --deals 1-40 --cells $n --stats --out c$n.jsonl; done
$P solve montecarlo --deals 1-200 --player greedy --out greedy.jsonl
$P report c3.jsonl --out one.html
$P report c?.jsonl greedy.jsonl --out groups.html
$P export tiles --as prompts --count 30 --seed 1 --grade easy,medium,hard --out tasks.jsonl
(sed '1~3s/"answer":"./"answer":"/' tasks.jsonl; sed '1~2s/.","meta/","meta/' tasks.jsonl) >replies
$P verify tasks.jsonl --answers replies --out scores.jsonl || true
$P report scores.jsonl --out accuracy.html
$P restarts montecarlo --runs 34 --max-nodes 20000 --out policies.html
$P restarts sudoku --size 4 --attempts 3000 --out bias.html
$P restarts sudoku --compare --attempts 50 --out methods.html
$P restarts sudoku --trace --out trace.html
$P compare tiles tasks.jsonl --out runs.html --heuristic manhattan --run ida='--algorithm ida' \
  --run a-run-whose-name-is-longer-than-any-axis-has-room-for='--algorithm xdp --weight 1.5,3'
"""

FAULTS = """(() => {
    const faults = [], width = document.documentElement.clientWidth;
    const box = element => element.getBoundingClientRect();
    for (const element of document.querySelectorAll("td, th, dd, p, li, h2, figure")) {
        if (box(element).right > width + 0.5 || element.scrollWidth > element.clientWidth + 1)
            faults.push("cut: " + element.textContent.slice(0, 50));
    }
    for (const chart of document.querySelectorAll(".chart")) {
        const frame = box(chart), texts = [...chart.querySelectorAll("text")];
        texts.forEach((text, index) => {
            const a = box(text);
            if (a.left < frame.left - 1 || a.right > frame.right + 1 || a.top < frame.top - 1 ||
                a.bottom > frame.bottom + 1) faults.push("clipped: " + text.textContent);
            for (const other of texts.slice(0, index)) {
                const b = box(other);
                if (a.left < b.right && b.left < a.right && a.top + 2 < b.bottom &&
                    b.top + 2 < a.bottom)
                    faults.push(`collide: ${text.textContent}, ${other.textContent}`);
            }
        });
    }
    return faults;
})()"""


def make_pages(folder: Path) -> list[Path]:
    subprocess.run(["bash", "-c", PAGES], cwd=folder, env={**os.environ, "P": PROGRAM},
                   stderr=subprocess.DEVNULL, check=True)
    return sorted(folder.glob("*.html"))


class Reports(unittest.TestCase):
    def test_each_opens_with_its_finding_and_nothing_is_cut_or_collides(self) -> None:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            pages = make_pages(Path(scratch))
            self.assertEqual(len(pages), 8)
            browser = Chromium(Path(scratch, "profile"))
            try:
                for page in pages:
                    browser.open(page)
                    opening = browser.read("document.querySelector('h1 + p').textContent")
                    self.assertRegex(opening, "^This .*(Sudoku|FreeCell|Monte Carlo|sliding tiles)")
                    for width in (320, 375, 500, 768, 1200):
                        browser.resize(width, 900)
                        with self.subTest(page=page.name, width=width):
                            self.assertEqual(browser.read(FAULTS), [])
            finally:
                browser.close()


if __name__ == "__main__":
    unittest.main()
