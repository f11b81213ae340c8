"""The rules of each game as its page should apply them, written apart from the program.

A model takes a click on any target, legal or not. `expected` is the board that must then show, and
`shown` reads that board from where things lie on the page, never from its inputs."""

import json
from collections.abc import Iterator
from typing import Any

from browsers import Browser, Point

RANKS = "A23456789TJQK"
SUITS = "CDHS"
Record = dict[str, Any]


class Model:
    points: dict[Any, Point]  # Where to click for each target.

    def __init__(self, record: Record, browser: Browser) -> None:
        raise NotImplementedError

    def click(self, target: Any) -> bool:
        """False if the click makes no move and selects nothing."""
        raise NotImplementedError

    def winning_clicks(self, solution: str) -> Iterator[Any]:
        raise NotImplementedError

    def tempting(self) -> list[Any]:
        """Targets that are legal or nearly so."""
        return list(self.points)

    def expected(self) -> Any:
        raise NotImplementedError

    def shown(self, browser: Browser) -> Any:
        raise NotImplementedError

    def is_won(self) -> bool:
        raise NotImplementedError

    def target_at(self, box: dict[str, Any]) -> Any:
        return next(target for target, (x, y) in self.points.items()
                    if abs(x - box["x"]) < 4 and abs(y - box["y"]) < 4)


class FreeCell(Model):
    def __init__(self, record: Record, browser: Browser) -> None:
        text, _, home = record["puzzle"].partition(" home ")
        text, _, cells = text.partition(" cells ")
        self.piles = {name: column.replace("-", "").split()
                      for name, column in zip("1234567890", text.split("/"))}
        self.cells = list("abcdefgijk"[:record["cells"]])
        for name, card in zip(self.cells, cells.split() or "-" * 10):
            self.piles[name] = [] if card == "-" else [card]
        self.piles.update({suit: [] for suit in SUITS})
        for top in home.split():
            self.piles[top[1]] = [rank + top[1] for rank in RANKS[:RANKS.index(top[0]) + 1]]
        self.variant = record["variant"]
        self.held = ""
        outlines = browser.boxes(".outline")
        self.points = {name: (box["x"], box["y"]) for name, box in zip(self.piles, outlines)}
        self.top_row = outlines[-1]["y"]

    def takes(self, place: str) -> bool:
        card, pile = self.piles[self.held][-1], self.piles[place]
        if place in SUITS:
            return card[1] == place and RANKS.index(card[0]) == len(pile)
        if not pile:
            return place in self.cells or card[0] == "K" or self.variant in ("freecell", "bakers")
        if place in self.cells or RANKS.index(card[0]) + 1 != RANKS.index(pile[-1][0]):
            return False
        if self.variant in ("freecell", "forecell"):
            return (card[1] in "DH") != (pile[-1][1] in "DH")
        return bool(card[1] == pile[-1][1])

    def responds(self, place: str) -> bool:
        if self.held:
            return place == self.held or self.takes(place)
        return place not in SUITS and bool(self.piles[place])

    def click(self, target: str) -> bool:
        if not self.responds(target):
            return False
        if self.held:
            self.piles[target].append(self.piles[self.held].pop())
        self.held = "" if self.held else target
        return True

    def winning_clicks(self, solution: str) -> Iterator[str]:
        for move in solution.split():
            yield move[0]
            yield self.piles[move[0]][-1][1] if move[1] == "h" else move[1]

    def expected(self) -> Any:
        responding = [] if self.is_won() else [self.responds(place) for place in self.points]
        return self.piles, self.piles[self.held][-1:] if self.held else [], responding

    def shown(self, browser: Browser) -> Any:
        piles: dict[str, list[str]] = {name: [] for name in self.piles}
        cards = browser.boxes(".card")
        for card in sorted(cards, key=lambda box: (round(box["y"]), int(box["z"]))):
            is_above = abs(card["y"] - self.top_row) < 4
            place = next(name for name, (x, _) in self.points.items()
                         if abs(x - card["x"]) < 4 and is_above != name.isdigit())
            piles[place].append(card["card"])
        held, responding = browser.read(f"""[
            [...document.querySelectorAll('.card')]
                .filter(card => getComputedStyle(card).backgroundColor != 'rgb(255, 254, 249)')
                .map(card => card.dataset.card),
            {json.dumps(list(self.points.values()))}
                .map(([x, y]) => document.elementFromPoint(x, y).tagName == 'LABEL')]""")
        return piles, held, [] if self.is_won() else responding

    def is_won(self) -> bool:
        return all(len(self.piles[suit]) == 13 for suit in SUITS)


class MonteCarlo(Model):
    def __init__(self, record: Record, browser: Browser) -> None:
        self.line: list[str] = record["puzzle"].split()  # The grid, then the stock; "" is a gap.
        self.rule = record["rule"]
        self.held: int | None = None
        self.points = {cell: (box["x"], box["y"])
                       for cell, box in enumerate(browser.boxes(".outline"))}
        self.points["c"] = (self.points[3][0], browser.boxes(".stock")[0]["y"])

    def cells(self) -> list[int]:
        return [cell for cell, card in enumerate(self.line[:25]) if card]

    def twins(self, cell: int) -> list[int]:
        return [other for other in self.cells()
                if other != cell and self.line[other][0] == self.line[cell][0]]

    def partners(self, cell: int) -> list[int]:
        return [other for other in self.twins(cell)
                if abs(other // 5 - cell // 5) <= 1 and abs(other % 5 - cell % 5) <= 1]

    def has_pair(self) -> bool:
        return any(self.partners(cell) for cell in self.cells())

    def may_consolidate(self) -> bool:
        has_gap = "" in self.line and any(self.line[self.line.index(""):])
        return has_gap and not (self.rule == "stuck" and self.has_pair())

    def click(self, target: Any) -> bool:
        held, self.held = self.held, None
        if held is not None and target in self.partners(held):
            self.line[held] = self.line[target] = ""
            if self.rule != "auto":
                return True
        elif held is None and target in self.cells():
            self.held = target
            return True
        elif target != "c" or not self.may_consolidate():
            return False
        self.line = [card for card in self.line if card]
        return True

    def winning_clicks(self, solution: str) -> Iterator[Any]:
        for move in solution.split():
            if move == "c":
                yield move
                continue
            first, second = (int(cell) - 1 for cell in move.split("-"))
            card = self.line[first]
            while card in self.line:  # A wrong click lets go of the first card.
                yield first if self.held is None else second

    def tempting(self) -> list[Any]:
        if self.held is not None:
            return [*self.twins(self.held), self.held, "c"]
        return [cell for cell in self.points if cell not in self.cells() or self.twins(cell)]

    def expected(self) -> Any:
        is_dead = not (self.is_won() or self.has_pair() or self.may_consolidate())
        held = [] if self.held is None else [self.line[self.held]]
        return ({cell: self.line[cell] for cell in self.cells()}, held,
                f"stock {len(self.line[25:])}", self.may_consolidate(), is_dead)

    def shown(self, browser: Browser) -> Any:
        grid = {self.target_at(box): box["card"] for box in browser.boxes(".card") if box["seen"]}
        held, stock = browser.read("""[
            [...document.querySelectorAll('.card')]
                .filter(card => getComputedStyle(card).backgroundColor != 'rgb(255, 254, 250)')
                .map(card => card.dataset.card),
            getComputedStyle(document.querySelector('.stock')).counterReset]""")
        return grid, held, stock, browser.shows(".consolidate"), browser.shows(".dead")

    def is_won(self) -> bool:
        return not any(self.line)


class Tiles(Model):
    def __init__(self, record: Record, browser: Browser) -> None:
        self.tiles: list[str] = record["puzzle"].replace("/", " ").split()
        self.goal: list[str] = record["goal"].replace("/", " ").split()
        self.width = len(record["puzzle"].split("/")[0].split())
        tiles = browser.boxes(".tile")
        xs, ys = (sorted({box[axis] for box in tiles}) for axis in "xy")
        self.points = dict(enumerate((x, y) for y in ys for x in xs))

    def click(self, target: int) -> bool:
        blank = self.tiles.index("0")
        (row, column), (to_row, to_column) = divmod(target, self.width), divmod(blank, self.width)
        if abs(row - to_row) + abs(column - to_column) != 1:
            return False
        self.tiles[blank], self.tiles[target] = self.tiles[target], "0"
        return True

    def winning_clicks(self, solution: str) -> Iterator[int]:
        for move in solution:
            yield self.tiles.index("0") + {"U": -self.width, "D": self.width, "L": -1, "R": 1}[move]

    def expected(self) -> Any:
        return {cell: tile for cell, tile in enumerate(self.tiles) if tile != "0"}

    def shown(self, browser: Browser) -> Any:
        return {self.target_at(box): box["text"].strip() for box in browser.boxes(".tile")}

    def is_won(self) -> bool:
        return self.tiles == self.goal


class Sudoku(Model):
    """A target is a cell's number, a digit as text ("0" erases), or "pencil"."""

    def __init__(self, record: Record, browser: Browser) -> None:
        self.givens: str = record["puzzle"].replace(".", "0")
        self.digits = list(self.givens)
        self.marks: set[tuple[int, int]] = set()
        self.erased: list[int] = []
        self.chosen: int | None = None
        self.has_pencil = False
        self.size = round(len(self.digits) ** 0.5)
        self.keys = [*"123456789"[:self.size], "0"]
        boxes = [box for part in (".cells > label", ".keys > span", ".pencil")
                 for box in browser.boxes(part)]
        targets = [*range(self.size ** 2), *self.keys, "pencil"]
        self.points = {target: (box["x"], box["y"]) for target, box in zip(targets, boxes)}

    def units(self, cell: int) -> set[tuple[str, int, int]]:
        row, column = divmod(cell, self.size)
        high = 3 if self.size == 9 else 2
        return {("row", row, 0), ("column", 0, column),
                ("box", row // high, column // (self.size // high))}

    def clashes(self) -> list[int]:
        return [cell for cell, digit in enumerate(self.digits) if digit != "0" and any(
            other != cell and its == digit and self.units(cell) & self.units(other)
            for other, its in enumerate(self.digits))]

    def click(self, target: Any) -> bool:
        if target == "pencil":
            self.has_pencil = not self.has_pencil
        elif target not in self.keys:
            self.chosen = target
            return self.givens[target] == "0"
        elif self.chosen is None or self.givens[self.chosen] != "0":
            return False
        elif target == "0" == self.digits[self.chosen]:
            self.erase_marks(self.chosen)
        elif self.has_pencil and target != "0":
            self.marks ^= {(self.chosen, int(target))}
        else:
            self.digits[self.chosen] = target
        return True

    def erase_marks(self, cell: int) -> None:
        own = {mark for mark in self.marks if mark[0] == cell}
        if own and self.erased.count(cell) < 3:
            self.erased.append(cell)
            self.marks -= own
        elif own and self.has_pencil:
            self.marks.remove(max(own))

    def winning_clicks(self, solution: str) -> Iterator[Any]:
        for cell, digit in enumerate(solution):
            while self.digits[cell] != digit:
                yield digit if self.chosen == cell else cell

    def tempting(self) -> list[Any]:
        givens = [cell for cell, digit in enumerate(self.givens) if digit != "0"]
        return [*range(self.size), *givens[:self.size], *self.keys, *self.keys, "pencil", "pencil"]

    def expected(self) -> Any:
        marks = sorted(self.marks)
        return [f"digit {digit}" for digit in self.digits], self.clashes(), marks

    def shown(self, browser: Browser) -> Any:
        cells, marks = browser.read("""[
            [...document.querySelectorAll('.cells > label')].map(cell => getComputedStyle(cell))
                .map(style => [style.counterReset, style.color]),
            [...document.querySelectorAll('.marks')].map(cell => [...cell.children]
                .filter(set => set.checkVisibility())
                .map(set => getComputedStyle(set, '::before').content).join(''))]""")
        marks = [(cell, int(mark)) for cell, text in enumerate(marks) for mark in text
                 if mark.isdigit()]
        red = [cell for cell, (_, ink) in enumerate(cells) if ink.startswith("color(srgb 0.8")]
        return [digit for digit, _ in cells], red, marks

    def is_won(self) -> bool:
        return "0" not in self.digits and not self.clashes()


MODELS: dict[str, type[Model]] = {"freecell": FreeCell, "montecarlo": MonteCarlo, "tiles": Tiles,
                                  "sudoku": Sudoku}
