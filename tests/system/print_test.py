"""Reads exported books with Poppler, and pictures with an XML parser."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

PROGRAM = os.environ.get("PUZZLELAB", str(Path(__file__).parents[2] / "build/puzzlelab"))
SVG = "{http://www.w3.org/2000/svg}"


class Print(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def sh(self, command, status=0):
        done = subprocess.run(command.replace("puzzlelab", PROGRAM), shell=True, cwd=self.folder,
                              capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout if status == 0 else done.stderr

    def records(self, name):
        return [json.loads(line) for line in (self.folder / name).read_text().splitlines()]

    def words(self, page):
        """Each word of a page of book.pdf, with its left and right edge and its height."""
        boxes = self.sh(f"pdftotext -bbox -f {page} -l {page} book.pdf -")
        pattern = r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<'
        return [(word, float(left), float(right), float(bottom) - float(top))
                for left, top, right, bottom, word in re.findall(pattern, boxes)]

    def test_a_book_has_chapters_running_numbers_and_answers(self):
        self.sh("puzzlelab generate sudoku --grade hard --count 3 --seed 1 --out hard.jsonl")
        self.sh("puzzlelab generate sudoku --grade easy --count 2 --seed 1 --out easy.jsonl")
        job = "puzzlelab export sudoku hard.jsonl easy.jsonl --as sheet --per-page 1 --title Öl"
        self.sh(f"{job} --out book.pdf && sleep 1 && {job} --threads 1 --out again.pdf")
        self.sh("cmp book.pdf again.pdf")
        self.assertRegex(self.sh("pdfinfo book.pdf"), r"(?s)Title: +Öl\n.*Pages: +6\n.*A4")
        fonts = self.sh("pdffonts book.pdf").splitlines()[2:]
        self.assertTrue(fonts and all(re.search("DejaVu.* yes +yes +yes", font) for font in fonts))
        pages = self.sh("pdftotext -layout book.pdf -").split("\f")
        records = self.records("easy.jsonl") + self.records("hard.jsonl")
        for number, (page, record) in enumerate(zip(pages, records), 1):
            heading, caption, *grid, foot = filter(str.strip, page.splitlines())
            self.assertEqual(heading.split(), ["Öl", record["grade"].title()])
            self.assertEqual([caption.split()[0], foot.strip()], [str(number)] * 2)
            self.assertEqual("".join("".join(grid).split()), record["puzzle"].replace(".", ""))
        self.assertIn("Answers", pages[5])
        for record in records:
            self.assertIn(record["solution"][:9], "".join(pages[5].split()))

    def test_trim_sizes_and_the_inside_margin(self):
        for paper, width, height in (("a5", 420, 595), ("letter", 612, 792), ("6x9", 432, 648),
                                     ("8.5x11", 612, 792)):
            self.sh(f"puzzlelab export sudoku --as pdf --seed 1 --count 8 --paper {paper} "
                    "--chapters none --inside-margin 1in > book.pdf")
            size = re.search(r"size: +([\d.]+) x ([\d.]+)", self.sh("pdfinfo book.pdf"))
            self.assertEqual([round(float(side)) for side in size.groups()], [width, height])
            for page, margins in ((1, (72, 36)), (2, (36, 72))):
                words = self.words(page)
                found = (min(word[1] for word in words), width - max(word[2] for word in words))
                for margin, expected in zip(found, margins):
                    self.assertAlmostEqual(margin, expected, delta=1)

    def test_answers_that_are_moves_say_how_to_read_them(self):
        self.sh("puzzlelab export tiles --size 3 --as pdf --seed 1 --count 1 > book.pdf")
        puzzles, answers, _ = self.sh("pdftotext book.pdf -").split("\f")
        self.assertIn("moves the blank", answers)
        self.assertNotIn("moves the blank", puzzles)

    def test_every_game_has_pictures_and_books(self):
        kinds = ("diagonal,killer jigsaw thermo,arrow kropki xv whispers,renban sandwich "
                 "antiknight antiking nonconsecutive evenodd")
        jobs = [f"sudoku --variant {kind}" for kind in kinds.split()]
        jobs += ["sudoku --size 16", "tiles --size 3", "freecell", "montecarlo", "patience",
                 "patience --variant golf"]
        for job in jobs:
            game = job.split()[0]
            self.sh(f"puzzlelab generate {job} --count 2 --seed 1 --force --out in.jsonl")
            self.sh(f"rm -rf out && puzzlelab export {game} in.jsonl --as svg --out-dir out")
            pictures = {(self.folder / "out" / f"{record['id']}.svg").read_text()
                        for record in self.records("in.jsonl")}
            self.assertEqual(len(pictures), 2, job)
            self.assertEqual(ElementTree.fromstring(pictures.pop()).tag, SVG + "svg")
            self.sh(f"puzzlelab export {game} in.jsonl --as sheet --force --out book.pdf")
            self.assertIn("Answers", self.sh("pdftotext book.pdf -"), job)

    def test_a_picture_hides_face_down_cards_and_lists_what_it_cannot_draw(self):
        root = ElementTree.fromstring(self.sh("puzzlelab export patience --deals 1 --as svg"))
        faces = [text for text in root.iter(SVG + "text") if re.fullmatch(".+[♣♦♥♠]", text.text)]
        self.assertEqual(len(faces), 7)
        picture = self.sh("echo .Sum~7~R1C1~R9C9 | puzzlelab export sudoku --as svg")
        self.assertIn("r1c1 r9c9", " ".join(ElementTree.fromstring(picture).itertext()))

    def test_what_cannot_be_written_is_refused(self):
        for options, words in (("--as sheet --out a.docx", ".html or .pdf"),
                               ("--as page --out a.pdf", "must end in .html"),
                               ("--as svg --out a.png", "must end in .svg"),
                               ("--as sheet --out a.pdf --inside-margin 20", "with its unit"),
                               ("--as sheet --out a.pdf --title 数独", "lacks a character")):
            grid = "1234341221434..."
            self.assertIn(words, self.sh(f"echo {grid} | puzzlelab export sudoku - {options}", 2))
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
