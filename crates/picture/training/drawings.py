"""The drawings of rules that the reader does not know, and must not pass over."""

from itertools import pairwise
from math import atan2, cos, sin
from random import Random

from PIL import ImageDraw

from games import Game, neighbours
from pens import CELL, Pen, Place, hue, mix
from theme import Theme

ALONG_PATHS = ("thermometers", "arrows", "lines")
ON_SIDES = ("dots", "letters", "signs", "bars")
KINDS = (*ALONG_PATHS, *ALONG_PATHS, *ON_SIDES, "dots", "parity", "quadruples")


class Drawings:
    """Draws some of one kind, and keeps the cells that they touch."""

    def __init__(self, rng: Random, draw: ImageDraw.ImageDraw, theme: Theme, game: Game) -> None:
        self.rng, self.draw, self.theme, self.game = rng, draw, theme, game
        self.cells: set[int] = set()
        self.grey = mix(theme.paper, theme.ink, rng.uniform(0.15, 0.5))
        # From 0 for small and thin to 1 for large and thick.
        self.bulk = rng.random()

    def centre(self, cell: int) -> Place:
        """The middle of a cell, on a board with a margin of half a cell."""
        return (cell % self.game.side + 1) * CELL, (cell // self.game.side + 1) * CELL

    def add(self, kind: str) -> None:
        """Scatters them over the board."""
        cells, side = self.game.side**2, self.game.side
        count = self.rng.randint(side // 2, side) * (1 if kind in ALONG_PATHS else 2)
        for cell in self.rng.sample(range(cells), count):
            if cell in self.cells:
                continue
            if kind in ALONG_PATHS:
                self.along(kind, self.path(cell))
            elif kind in ON_SIDES:
                self.between(kind, cell, self.rng.choice(list(neighbours(cell, side))))
            elif kind == "parity" and not self.game.digit(cell):
                self.parity(cell)
            elif kind == "quadruples" and cell % side < side - 1 and cell < cells - side:
                self.quadruple(cell)

    def path(self, start: int) -> list[int]:
        """A short walk that may cut corners."""
        path, side = [start], self.game.side
        for _ in range(self.rng.randint(2, 5)):
            y, x = divmod(path[-1], side)
            steps = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
            steps += 2 * [(0, 1), (1, 0), (0, -1), (-1, 0)]
            inside = [(x + dx, y + dy) for dx, dy in steps if 0 <= x + dx < side > y + dy >= 0]
            free = [v * side + u for u, v in inside if v * side + u not in {*path, *self.cells}]
            path += [self.rng.choice(free)] if free else []
        return path

    def along(self, kind: str, path: list[int]) -> None:
        """A thermometer, an arrow or a coloured line."""
        if len(path) < 2:
            return
        self.cells.update(path)
        points, theme = [self.centre(cell) for cell in path], self.theme
        if kind == "thermometers":
            self.draw.line(points, self.grey, round(18 + 26 * self.bulk), "curve")
            self.draw.circle(points[-1], 9 + 13 * self.bulk, self.grey)
            self.draw.circle(points[0], 36 + 14 * self.bulk, self.grey)
        elif kind == "lines":
            colour = mix(theme.paper, hue(self.rng.random(), 0.5, 0.8), self.rng.uniform(0.35, 1))
            self.draw.line(points, colour, round(8 + 26 * self.bulk), "curve")
        else:
            ink, width = mix(self.grey, theme.ink, 0.3), round(3 + 5 * self.bulk)
            self.draw.line(points, ink, width, "curve")
            self.draw.circle(points[0], 42 + 9 * self.bulk, theme.paper, ink, width)
            (x0, y0), (x, y) = list(pairwise(points))[-1]
            for turn in (-0.7, 0.7):
                angle = atan2(y0 - y, x0 - x) + turn
                self.draw.line((x, y, x + 28 * cos(angle), y + 28 * sin(angle)), ink, width)

    def between(self, kind: str, cell: int, other: int) -> None:
        """A mark on the side that two cells share."""
        self.cells.update((cell, other))
        (x0, y0), (x1, y1), theme = self.centre(cell), self.centre(other), self.theme
        x, y, dx, dy = (x0 + x1) / 2, (y0 + y1) / 2, (x1 - x0) / CELL, (y1 - y0) / CELL
        size = 9 + 9 * self.bulk
        if kind == "dots":
            self.draw.circle((x, y), size, self.rng.choice((theme.paper, theme.ink)), theme.ink, 3)
        elif kind == "letters":
            self.draw.circle((x, y), size, theme.paper)
            pen = Pen(theme.note_font, 0.18 + 0.12 * self.bulk)
            pen.write(self.draw, (x, y), self.rng.choice("XV"), theme.ink)
        elif kind == "signs":
            arms = [(x - size * (dx / 2 + s * dy), y - size * (dy / 2 + s * dx)) for s in (-1, 1)]
            self.draw.line([arms[0], (x + dx * size / 2, y + dy * size / 2), arms[1]], theme.ink, 4)
        else:
            across, down = (0.6 * size, 36) if dx else (36, 0.6 * size)
            fill = self.grey if self.bulk > 0.5 else theme.paper
            self.draw.rectangle((x - across, y - down, x + across, y + down), fill, theme.ink, 2)

    def parity(self, cell: int) -> None:
        """A disc for an odd digit, or a square for an even one."""
        self.cells.add(cell)
        (x, y), half = self.centre(cell), 34 + 12 * self.bulk
        shape = self.rng.choice((self.draw.ellipse, self.draw.rectangle))
        shape((x - half, y - half, x + half, y + half), self.grey)

    def quadruple(self, cell: int) -> None:
        """A circle with digits, where four cells meet."""
        self.cells.update((cell, cell + 1, cell + self.game.side, cell + self.game.side + 1))
        x, y = (length + CELL / 2 for length in self.centre(cell))
        self.draw.circle((x, y), 26 + 10 * self.bulk, self.theme.paper, self.theme.ink, 3)
        text = str(self.rng.randint(12, 89))
        Pen(self.theme.note_font, 0.16).write(self.draw, (x, y), text, self.theme.ink)
