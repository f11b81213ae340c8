"""Plays the exported pages in a real browser, by mouse coordinates, with JavaScript off.

The browser is Chromium, or Firefox with PUZZLELAB_BROWSER=firefox."""

import copy
import json
import os
import random
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from browsers import Browser, Chromium, Firefox
from page_models import MODELS, Model, Record

PROGRAM = os.environ.get("PUZZLELAB", str(Path(__file__).parents[2] / "build/puzzlelab"))
IN_FIREFOX = os.environ.get("PUZZLELAB_BROWSER") == "firefox"


def run(*arguments: str, text: str = "") -> str:
    return subprocess.run([PROGRAM, *arguments, "--quiet"], input=text, stdout=subprocess.PIPE,
                          text=True, check=True).stdout


def generate(game: str, *options: str, count: int = 2) -> list[Record]:
    lines = run("generate", game, "--seed", "1", "--count", str(count), "--format", "jsonl",
                *options)
    return [json.loads(line) for line in lines.splitlines()]


def export(folder: Path, records: list[Record], *options: str) -> Path:
    with tempfile.NamedTemporaryFile("w", suffix=".jsonl", dir=folder) as file:
        file.writelines(json.dumps(record) + "\n" for record in records)
        file.flush()
        page = Path(file.name).with_suffix(".html")
        run("export", records[0]["game"], file.name, "--out", str(page), *options)
    return page


class Pages(unittest.TestCase):
    browser: Browser
    folder: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        cls.browser = (Firefox if IN_FIREFOX else Chromium)(cls.folder / "profile")
        cls.addClassCleanup(cls.browser.close)

    def setUp(self) -> None:
        self.random = random.Random(1)
        if isinstance(self.browser, Chromium):
            self.browser.resize(1100, 900)
            self.browser.prefer()

    def chromium(self) -> Chromium:
        if not isinstance(self.browser, Chromium):
            self.skipTest("needs Chromium")
        return self.browser

    def start(self, records: list[Record]) -> Model:
        """Opens a page of the records, and chooses the last."""
        self.browser.open(export(self.folder, records, "--as", "page"))
        self.assertFalse(self.browser.shows(".old-browser"))
        if len(records) > 1:
            records.sort(key=lambda record: int(record["id"]))
            self.browser.press("body > label")
            self.browser.press("nav label:last-child")
        return self.model_of(records[-1])

    def model_of(self, record: Record) -> Model:
        model = MODELS[record["game"]](record, self.browser)
        self.compare(model, "the start")
        return model

    def compare(self, model: Model, when: Any) -> None:
        self.assertEqual(model.shown(self.browser), model.expected(), when)
        self.assertEqual(self.browser.shows(".win"), model.is_won(), when)

    def click(self, model: Model, target: Any) -> bool:
        is_legal = model.click(target)
        self.browser.click(model.points[target])
        self.browser.settle()
        self.compare(model, f"after a click on {target}")
        return is_legal

    def wander(self, model: Model, clicks: int) -> None:
        legal = sum(self.click(model, self.random.choice(model.tempting())) for _ in range(clicks))
        self.assertTrue(0 < legal < clicks, "both legal and illegal clicks were to be tried")

    def win(self, model: Model, record: Record) -> None:
        refused = 0
        for target in model.winning_clicks(record["solution"]):
            self.click(model, target)
            wrong = self.random.choice(model.tempting())
            is_due = self.random.random() < 0.4 and not model.is_won()
            if is_due and not copy.deepcopy(model).click(wrong):
                self.click(model, wrong)
                refused += 1
        self.assertTrue(model.is_won())
        self.assertGreater(refused, 0)

    def play_through(self, records: list[Record]) -> None:
        self.wander(self.start(records), 30)
        self.assertFalse(self.browser.shows("#random, body > label"),
                         "the deal can be changed in mid-game")
        self.browser.press("#restart")
        self.win(self.model_of(records[-1]), records[-1])
        self.browser.press("#restart")
        self.model_of(records[-1])

    def test_freecell_is_won(self) -> None:
        self.play_through(generate("freecell"))

    def test_montecarlo_is_won(self) -> None:
        self.play_through(generate("montecarlo"))

    def test_tiles_are_won(self) -> None:
        self.play_through(generate("tiles", "--length", "24"))

    def test_sudoku_is_won(self) -> None:
        self.play_through(generate("sudoku"))

    def test_other_rules_hold(self) -> None:
        self.wander(self.start(generate("freecell", "--variant", "eightoff")), 30)
        self.wander(self.start(generate("montecarlo", "--rule", "auto")), 30)
        for game, *options in (("montecarlo", "--rule", "stuck"), ("sudoku", "--size", "6"),
                               ("tiles", "--size", "2x4", "--goal", "spiral")):
            [record] = generate(game, *options, count=1)
            self.win(self.start([record]), record)

    def test_a_position_in_mid_game_where_only_kings_start_columns(self) -> None:
        board = "JC KC/QC KD/-/-/QD KH/-/-/-/-/- cells KS - - - home TC JD QH QS"
        record = json.loads(run("solve", "freecell", "--variant", "seahaven", "--format", "jsonl",
                                text=board))
        self.wander(self.start([record]), 25)
        self.browser.press("#restart")
        self.win(self.model_of(record), record)

    def test_montecarlo_says_when_it_is_dead(self) -> None:
        model: Any = self.start(generate("montecarlo", "--rule", "auto", count=1))
        while pairs := [(a, b) for a in model.cells() for b in model.partners(a)]:
            for cell in pairs[-1]:
                self.click(model, cell)
        self.assertTrue(self.browser.shows(".dead"))

    def test_random_picks_deals_and_the_solution_unfolds(self) -> None:
        records = generate("tiles", "--size", "3", count=100)
        self.start(records)
        picked = []
        for turn in range(10):
            # Evenly spaced clicks could fall in step with the roll.
            self.browser.press("#random", seconds_down=0.05 + 0.02 * turn)
            [caption] = (box["text"] for box in self.browser.boxes("summary b") if box["seen"])
            picked.append(int(caption.split()[1]))
        self.assertGreater(len(set(picked)), 4)
        self.model_of(records[picked[-1] - 1])
        self.browser.press("summary")
        model: Any = self.model_of(records[picked[-1] - 1])
        for step in self.browser.boxes("[open] li"):
            self.click(model, model.tiles.index(step["text"]))
        self.assertTrue(model.is_won())

    def test_tiles_slide(self) -> None:
        self.chromium().prefer(motion=True)
        [record] = generate("tiles", "--size", "3", count=1)
        model = self.start([record])
        self.chromium().call("Animation.setPlaybackRate", playbackRate=0)
        self.addCleanup(self.chromium().call, "Animation.setPlaybackRate", playbackRate=1)
        self.browser.click(model.points[next(model.winning_clicks(record["solution"]))])
        self.assertEqual(self.browser.read("document.forms[0].getAnimations({subtree: true})"
                                           ".flatMap(it => it.transitionProperty ?? [])"),
                         ["translate"])

    def test_a_phone_fits_each_page_and_plays_by_touch(self) -> None:
        self.chromium().resize(360, 740, is_phone=True)
        for game in MODELS:
            records = generate(game, *(["--length", "20"] if game == "tiles" else []))
            model = self.start(records)
            self.assertEqual(self.browser.read("document.documentElement.scrollWidth"), 360, game)
            for _, target in zip(range(4), model.winning_clicks(records[-1]["solution"])):
                self.click(model, target)

    def test_the_list_is_sorted_whole_marked_and_can_be_closed(self) -> None:
        records = generate("montecarlo", count=4)
        for record, name in zip(records, ("4298257375", "42982", "7", "18446744073709551615")):
            record["id"] = name
        self.chromium().resize(360, 740)
        self.browser.open(export(self.folder, records, "--as", "page"))
        self.browser.press("body > label")
        entries = self.browser.read("""[...document.querySelectorAll('nav label')].map(e => [
            e.textContent, e.scrollWidth <= e.clientWidth, getComputedStyle(e).outlineStyle])""")
        self.assertEqual(entries, [["7", True, "none"], ["42982", True, "none"],
                                   ["4298257375", True, "solid"],
                                   ["18446744073709551615", True, "none"]])
        self.browser.press("body > label")
        self.model_of(records[0])
        self.browser.press("body > label")
        self.browser.press("nav label:nth-child(2)")
        self.model_of(records[1])

    def test_stray_keys_and_double_clicks_lose_nothing(self) -> None:
        browser = self.chromium()
        for game in MODELS:
            records = generate(game, *(["--length", "20"] if game == "tiles" else []), count=9)
            model = self.start(records)
            for _, target in zip(range(2), model.winning_clicks(records[-1]["solution"])):
                self.click(model, target)
            self.assertNotRegex(browser.spoken(), "You won|No move", game)
            browser.type("Tab", "Enter")
            browser.read("scrollTo(0, 0)")
            self.compare(model, game)
            [restart] = browser.boxes("#restart")
            for _ in range(2):
                browser.click((restart["x"], restart["y"]))
            browser.settle()
            self.model_of(records[-1])

    def test_the_eraser_takes_pencil_marks(self) -> None:
        [record] = generate("sudoku", count=1)
        model: Any = self.start([record])
        for target in (record["puzzle"].index("."), "pencil", *"120" * 3, *"1200", "5"):
            self.click(model, target)
            self.assertTrue(model.marks or target not in ("1", "2"))
        self.assertEqual([digit for _, digit in model.marks], [5])
        self.browser.press("#restart")
        self.model_of(record)

    def test_a_solution_is_numbered_and_leaves_the_board_in_view(self) -> None:
        browser = self.chromium()
        for game in MODELS:
            page = export(self.folder, generate(game), "--as", "page")
            for width, height in ((1100, 800), (360, 740)):
                browser.resize(width, height)
                browser.open(page)
                browser.press("summary")
                [board], [steps] = browser.boxes(".board"), browser.boxes("[open] ol")
                pieces = browser.boxes(".card, .tile, .keys, .stock")
                lowest = max(piece["y"] + piece["height"] / 2 for piece in pieces)
                self.assertLessEqual(lowest, height, (game, width))
                self.assertTrue(any(abs(board[at] - steps[at]) >= (board[size] + steps[size]) / 2
                                    for at, size in (("x", "width"), ("y", "height"))), game)
            if game in ("freecell", "montecarlo"):
                self.assertRegex(browser.boxes("[open] li")[0]["text"], "^[0-9AJQK]+[♣♦♥♠] ")

    def test_what_is_chosen_shows_in_forced_colours(self) -> None:
        browser = self.chromium()
        browser.prefer(forced_colours=True)
        outlined = """[...document.querySelectorAll('.card, .cells > label')]
            .map(e => getComputedStyle(e))
            .filter(it => it.outlineStyle == 'solid' && parseFloat(it.outlineWidth) > 1).length"""
        for game in ("freecell", "montecarlo", "sudoku"):
            [record] = generate(game, count=1)
            browser.open(export(self.folder, [record], "--as", "page"))
            model = MODELS[game](record, browser)
            self.assertEqual(browser.read(outlined), 0, game)
            browser.click(model.points[next(model.winning_clicks(record["solution"]))])
            self.assertEqual(browser.read(outlined), 1, game)

    def test_tiles_are_won_by_keyboard(self) -> None:
        browser = self.chromium()
        records = generate("tiles", "--size", "3", "--length", "12")
        browser.open(export(self.folder, records, "--as", "page"))
        browser.type("Tab", "ArrowRight")
        model: Any = self.model_of(records[1])
        for target in model.winning_clicks(records[1]["solution"]):
            browser.tab_to(f"[title='{model.tiles[target]}']")
            browser.type(self.random.choice(["ArrowLeft", "ArrowRight"]))
            model.click(target)
            self.compare(model, target)
        self.assertIn("You won", browser.spoken())

    def test_sudoku_is_won_by_keyboard(self) -> None:
        browser = self.chromium()
        [record] = generate("sudoku", "--size", "4", count=1)
        model = self.start([record])
        browser.tab_to("[name=cell]")
        browser.type(" ")
        for given, digit in zip(record["puzzle"], record["solution"]):
            presses = ["ArrowRight"] * (int(digit) if given == "." else 1)
            browser.type("Tab", *presses, "Shift+Tab", "ArrowRight")
        for target in model.winning_clicks(record["solution"]):
            model.click(target)
        browser.settle()
        self.compare(model, "the end")

    def test_montecarlo_is_won_by_keyboard(self) -> None:
        browser = self.chromium()
        [record] = generate("montecarlo", "--rule", "stuck", count=1)
        model: Any = self.start([record])
        for target in model.winning_clicks(record["solution"]):
            usable = browser.read("""[...document.querySelectorAll('form input')]
                .filter(e => e.checkVisibility()).map(e => e.title)""")
            held = [] if model.held is None else [model.line[model.held]]
            cards = [model.line[cell] for cell in
                     (model.partners(model.held) if held else model.cells())]
            self.assertEqual(len(usable), len(cards) + len(held) + model.may_consolidate(), usable)
            name = "Consolidate" if target == "c" else model.line[target]
            # A focus that is set, since Tab is slow on so large a page; the next lines try Tab.
            browser.read(f"""[...document.querySelectorAll('form input')]
                .find(e => e.title.includes('{name}') && e.checkVisibility()).focus()""")
            if held:
                browser.type("Tab", "Shift+Tab")
            browser.type(" ")
            model.click(target)
        browser.settle()
        self.compare(model, "the end")
        self.assertTrue(model.is_won())

    def test_labels_stay_text(self) -> None:
        records = generate("sudoku")
        label = '</style><img src=x>"&amp; {{title}} /* */'
        records[0].update(id=label, grade=label)
        for form, heading, caption in (("page", "h1", "summary"), ("sheet", "text", "text")):
            self.browser.open(export(self.folder, records, "--as", form, "--title", label))
            self.assertEqual(self.browser.boxes("img"), [])
            self.assertEqual(self.browser.boxes(heading)[0]["text"], label)
            self.assertIn(2, [box["text"].count(label) for box in self.browser.boxes(caption)])

    def test_sheets_print_on_whole_pages(self) -> None:
        records = generate("sudoku", count=7)
        for per_page, paper, width in ((1, "a4", 595), (2, "letter", 612), (4, "a4", 595),
                                       (6, "letter", 612), (6, "a4", 595)):
            self.browser.open(export(self.folder, records, "--as", "sheet", "--paper", paper,
                                     "--per-page", str(per_page)))
            widths = re.findall(rb"/MediaBox \[0 0 ([\d.]+)", self.chromium().printed())
            self.assertEqual([round(float(found)) for found in widths],
                             [width] * (-(-7 // per_page) + 2))
        digits = self.browser.boxes("section text[font-size]:not([text-anchor])")
        self.assertEqual("".join(box["text"] for box in digits),
                         "".join(record[field].replace(".", "") for field in ("puzzle", "solution")
                                 for record in records))


if __name__ == "__main__":
    unittest.main()
