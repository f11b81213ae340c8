"""Makes the pictures in this folder from the built program. It needs the packages of the system
tests, and python3-pil.

usage: /usr/bin/python3 docs/pictures/make.py"""

import io
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import pyte
from PIL import Image, ImageDraw, ImageFont

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parents[1] / "tests/system"))
from browsers import Chromium  # noqa: E402
from page_models import MODELS  # noqa: E402
from terminal import ARROWS, PROGRAM, Terminal  # noqa: E402

FONTS = "/usr/share/fonts/truetype/dejavu/"
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 18, 6
TEXT, FAINT, GROUND = "#dcdfe4", "#7f8793", "#16191f"


def draw_terminal(terminal: Terminal) -> Any:
    rows, columns = terminal.screen.lines, terminal.screen.columns
    size = (columns * CELL_WIDTH + 2 * MARGIN, rows * CELL_HEIGHT + 2 * MARGIN)
    image = Image.new("RGB", size, GROUND)
    pen = ImageDraw.Draw(image)
    fonts = [ImageFont.truetype(f"{FONTS}DejaVuSansMono{cut}.ttf", 15) for cut in ("", "-Bold")]
    for row in range(rows):
        for column in range(columns):
            cell = terminal.screen.buffer[row][column]
            text = (FAINT if cell.italics else TEXT) if cell.fg == "default" else f"#{cell.fg}"
            ground = GROUND if cell.bg == "default" else f"#{cell.bg}"
            if cell.reverse:
                text, ground = ground, text
            x, y = MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT
            right, bottom = x + CELL_WIDTH - 1, y + CELL_HEIGHT - 1
            pen.rectangle((x, y, right, bottom), ground)
            pen.text((x, y), cell.data, text, fonts[cell.bold])
            if cell.underscore:
                pen.line((x, bottom, right, bottom), text)
    return image


def screen(folder: Path, arguments: str, keys: str) -> Any:
    terminal = Terminal(folder, *arguments.split())
    terminal.send("", "q quit")
    terminal.send(keys)
    time.sleep(2)
    terminal.send("")
    terminal.close()
    return draw_terminal(terminal)


def export(folder: Path, game: str, *options: str) -> Path:
    page = folder / f"{game}-{options[1]}.html"
    subprocess.check_call([PROGRAM, "export", game, "--seed", "1", "--out", str(page), *options])
    return page


def page(browser: Chromium, folder: Path, game: str, clicks: int, *more: Any) -> Any:
    record = json.loads(subprocess.check_output(
        [PROGRAM, "generate", game, "--seed", "1", "--format", "jsonl", "--quiet"]))
    browser.open(export(folder, game, "--as", "page"))
    model = MODELS[game](record, browser)
    for _, target in zip(range(clicks), model.winning_clicks(record["solution"])):
        model.click(target)
        browser.click(model.points[target])
    for target in more:
        browser.click(model.points[target])
    return Image.open(io.BytesIO(browser.picture()))


def book_pages(folder: Path) -> list[Any]:
    sets: list[str] = []
    for options in ("--grade easy", "--variant killer", "--variant thermo,kropki"):
        sets.append(str(folder / f"{len(sets)}.jsonl"))
        subprocess.check_call([PROGRAM, "generate", "sudoku", "--seed", "1", "--out", sets[-1],
                               "--count", "1" if "variant" in options else "2", *options.split()])
    subprocess.check_call([PROGRAM, "export", *sets, "--as", "sheet", "--paper", "6x9",
                           "--per-page", "2", "--out", folder / "book.pdf"])
    subprocess.check_call(["pdftoppm", "-r", "75", "-png", folder / "book.pdf", folder / "book"])
    return [Image.open(path) for path in sorted(folder.glob("book-*.png"))]


def save(name: str, images: list[Any], across: int) -> None:
    width, height = (side + 8 for side in images[0].size)
    whole = Image.new("RGB", (across * width - 8, len(images) // across * height - 8), "white")
    for index, image in enumerate(images):
        whole.paste(image, (index % across * width, index // across * height))
    whole.quantize(256, Image.MAXCOVERAGE, kmeans=2, dither=0).save(HERE / name, optimize=True)


def main() -> None:
    pyte.graphics.TEXT[2] = "+italics"  # The emulator has no faint text of its own.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        save("screens.png", [screen(folder, "freecell --deals 617", "hh" * 14 + "h"),
                             screen(folder, "sudoku --seed 1", "hh" * 9 + "fh"),
                             screen(folder, "montecarlo --seed 1", "hh" * 3 + ARROWS["down"] + " "),
                             screen(folder, "tiles --seed 1", "hh" * 36 + "h")], 2)
        browser = Chromium(folder / "profile")
        try:
            browser.prefer()
            browser.resize(360, 660)
            marks_and_a_clash = ("pencil", "2", "3", "pencil", 40, "9")
            save("pages.png", [page(browser, folder, "freecell", 47),
                               page(browser, folder, "montecarlo", 5),
                               page(browser, folder, "tiles", 38),
                               page(browser, folder, "sudoku", 21, *marks_and_a_clash)], 4)
        finally:
            browser.close()
        save("sheet.png", book_pages(folder), 3)


if __name__ == "__main__":
    main()
