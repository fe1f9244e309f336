"""Draws a game in a theme, and keeps what each cell shows."""

from dataclasses import dataclass, field
from random import Random

import numpy as np
from PIL import Image, ImageDraw

import notes
from cells import UNKNOWN
from drawings import Drawings
from games import STEPS, Game, neighbours
from glyphs import handwritten
from pens import CELL, Colour, Place, mix
from theme import Theme

MARGIN = CELL // 2


@dataclass
class Shown:
    """What is drawn in and around one cell. Sides go clockwise from the top."""

    cage_lines: list[float] = field(default_factory=lambda: [0.0] * 4)
    bold_lines: list[float] = field(default_factory=lambda: [0.0] * 4)
    # The falling and the rising diagonal.
    diagonals: list[float] = field(default_factory=lambda: [0.0] * 2)
    is_foreign: bool = False
    total: int = 0
    # The place of each printed note, in cells.
    notes: dict[str, Place] = field(default_factory=dict)
    has_written_notes: bool = False
    symbol: str = ""
    height: float = UNKNOWN
    by_hand: float = UNKNOWN


class Board:
    """The picture has a margin of half a cell."""

    def __init__(self, rng: Random, theme: Theme, game: Game, drawings: str = "") -> None:
        self.rng, self.theme, self.game = rng, theme, game
        self.cells = range(game.side**2)
        self.shown = [Shown() for _ in self.cells]
        self.image = Image.new("RGB", ((game.side + 1) * CELL,) * 2, theme.page)
        self.draw = ImageDraw.Draw(self.image)
        self.selected = rng.choice(self.cells)
        self.owners = game.cage_map()
        self.writes_notes = theme.on_paper and rng.random() < 0.6
        self.pencil = mix(theme.paper, rng.choice((theme.ink, theme.accent)), rng.uniform(0.5, 1))
        self.papers = self.backgrounds()
        self.fill_cells()
        extra = Drawings(rng, self.draw, theme, game)
        if drawings in ("thermometers", "arrows", "lines", "parity"):
            extra.add(drawings)
        self.rule_diagonals()
        self.rule_grid()
        self.outline_cages()
        if drawings and not extra.cells:
            extra.add(drawings)
        for cell in self.cells:
            self.shown[cell].is_foreign = cell in extra.cells
            self.write_digit(cell)
            self.write_notes(cell)
        self.write_sums()

    def corner(self, cell: int) -> tuple[int, int]:
        """The top left corner of a cell."""
        return MARGIN + cell % self.game.side * CELL, MARGIN + cell // self.game.side * CELL

    def beside(self, groups: list[int], cell: int, dx: int, dy: int) -> bool:
        """Whether the cell at this step is in the same group."""
        side = self.game.side
        x, y = cell % side + dx, cell // side + dy
        return 0 <= x < side and 0 <= y < side and groups[y * side + x] == groups[cell]

    def colouring(self, groups: list[int]) -> list[Colour]:
        """A colour for each cell, so that groups that touch differ where the palette allows."""
        chosen: dict[int, Colour] = {-1: self.theme.paper}
        for group in sorted(set(groups) - {-1}):
            members = [cell for cell in self.cells if groups[cell] == group]
            taken = {chosen.get(groups[n]) for m in members for n in neighbours(m, self.game.side)}
            free = [colour for colour in self.theme.palette if colour not in taken]
            chosen[group] = self.rng.choice(free or [self.theme.paper])
        return [chosen[group] for group in groups]

    def is_lit(self, cell: int) -> bool:
        """Whether the cell has the digit of the selected one."""
        return self.game.digit(cell) == self.game.digit(self.selected) != 0

    def backgrounds(self) -> list[Colour]:
        """The colour of each cell."""
        theme, game, side = self.theme, self.game, self.game.side
        papers = [theme.paper for _ in self.cells]
        if theme.coloured_regions or theme.coloured_cages or theme.cage == "blobs":
            papers = self.colouring(game.regions if theme.coloured_regions else self.owners)
        at_row, at_column = divmod(self.selected, side)
        for cell in self.cells:
            row, column = divmod(cell, side)
            on_diagonal = game.diagonals and column in (row, side - 1 - row)
            if (game.windows and row % 4 and column % 4) or (
                on_diagonal and theme.diagonal == "shade"
            ):
                papers[cell] = mix(papers[cell], theme.ink, 0.2) if game.is_jigsaw else theme.shade
            if theme.cue == "shade" and game.clues[cell]:
                papers[cell] = mix(papers[cell], theme.ink, 0.14)
            if theme.chequered and sum(divmod(game.regions[cell], side)) % 2:
                papers[cell] = mix(papers[cell], theme.ink, 0.09)
            is_peer = row == at_row or column == at_column
            if "units" in theme.highlights and (
                is_peer or game.regions[cell] == game.regions[self.selected]
            ):
                papers[cell] = mix(papers[cell], theme.accent, 0.12)
            if "shade" in theme.highlights and self.is_lit(cell):
                papers[cell] = mix(papers[cell], theme.accent, 0.25)
        if self.is_inverted(self.selected):
            papers[self.selected] = theme.accent
        elif theme.highlights and "ring" not in theme.highlights:
            papers[self.selected] = mix(papers[self.selected], theme.accent, 0.3)
        return papers

    def is_inverted(self, cell: int) -> bool:
        """Whether the cell is selected, and has the colours of ink and paper swapped."""
        return cell == self.selected and "solid" in self.theme.highlights

    def hides_role(self, cell: int) -> bool:
        """Whether a highlight makes the cell look the same for a clue as for an entry."""
        highlights, cue = self.theme.highlights if self.is_lit(cell) else [], self.theme.cue
        if self.is_inverted(cell) and cue in ("ink", "grey", "shade"):
            return True
        hidden = {
            "ink": {"ink"},
            "grey": {"ink"},
            "weight": {"bold"},
            "ink+weight": {"ink", "bold"},
        }
        return cue in hidden and hidden[cue] <= set(highlights)

    def fill_cells(self) -> None:
        """Squares, tiles, or a blob of colour for each cage."""
        theme = self.theme
        for cell in self.cells:
            x, y = self.corner(cell)
            gaps = [
                theme.gap / 2 + theme.region_gap * (not self.beside(self.game.regions, cell, *step))
                for step in STEPS
            ]
            if theme.cage == "blobs":
                self.draw.rectangle((x, y, x + CELL, y + CELL), theme.paper)
                gaps = [theme.inset * (not self.beside(self.owners, cell, *step)) for step in STEPS]
            box = x + gaps[3], y + gaps[0], x + CELL - gaps[1], y + CELL - gaps[2]
            self.draw.rounded_rectangle(box, min(theme.rounding, 46), self.papers[cell])
            if theme.cue == "disc" and self.game.clues[cell]:
                disc = mix(self.papers[cell], theme.ink, 0.16)
                self.draw.circle((x + CELL / 2, y + CELL / 2), 0.42 * CELL, disc)

    def stroke(
        self, start: Place, end: Place, line: tuple[Colour, int], dashes: Place | None = None
    ) -> None:
        """A straight line, solid or with the length of a dash and of a gap."""
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        length = float(np.hypot(dx, dy))
        dash, gap = dashes or (length, 1)
        for along in np.arange(0, length, dash + gap).tolist():
            a, b = along / length, min((along + dash - 1) / length, 1)
            self.draw.line((x + a * dx, y + a * dy, x + b * dx, y + b * dy), *line)

    def side(self, cell: int, index: int, inset: float, ends: Place) -> tuple[Place, Place]:
        """A cell's side, moved inwards, and shortened at each end, going clockwise."""
        (dx, dy), (x, y), half = STEPS[index], self.corner(cell), CELL / 2
        x0, y0 = x + half + dx * (half - inset), y + half + dy * (half - inset)
        before, after = half - ends[0], half - ends[1]
        start, end = sorted(
            [(x0 + dy * before, y0 - dx * before), (x0 - dy * after, y0 + dx * after)]
        )
        return start, end

    def rule_diagonals(self) -> None:
        """The two long diagonals, if they are drawn as lines."""
        side, theme = self.game.side, self.theme
        if not self.game.diagonals or theme.diagonal == "shade":
            return
        near, far = MARGIN, MARGIN + side * CELL
        dashes = (14.0, 9.0) if theme.diagonal == "dashed" else None
        self.stroke((near, near), (far, far), theme.diagonal_line, dashes)
        self.stroke((near, far), (far, near), theme.diagonal_line, dashes)
        for row in range(side):
            self.shown[row * side + row].diagonals[0] = 1
            self.shown[row * side + side - 1 - row].diagonals[1] = 1

    def rule_grid(self) -> None:
        """The thin lines, the bold ones, and the ring around the selected cell."""
        theme, whole = self.theme, [0 for _ in self.cells]
        groups = self.owners if theme.cage == "solid-on-grid" else self.game.regions
        has_bold = theme.has_borders or theme.cage == "solid-on-grid"
        bold = []
        for cell in self.cells:
            for index, step in enumerate(STEPS):
                is_outer = not self.beside(whole, cell, *step)
                is_bold = is_outer or (has_bold and not self.beside(groups, cell, *step))
                is_hidden = is_outer or (theme.gap and theme.region_gap < 4)
                self.shown[cell].bold_lines[index] = UNKNOWN if is_hidden else is_bold
                if theme.gap or (theme.layout != "lines" if is_outer else index in (1, 2)):
                    continue
                if is_bold:
                    bold.append(self.side(cell, index, 0, (-theme.thick[1] / 2,) * 2))
                elif theme.cage != "dashed-on-grid" or self.beside(self.owners, cell, *step):
                    short = 0.17 * CELL if theme.layout == "dashes" else 0
                    self.stroke(*self.side(cell, index, 0, (short, short)), theme.thin)
        for start, end in bold:
            self.stroke(start, end, theme.thick)
        if "ring" in theme.highlights:
            x, y = self.corner(self.selected)
            box, width = (x, y, x + CELL, y + CELL), self.rng.randint(4, 9)
            self.draw.rounded_rectangle(box, theme.rounding, None, theme.accent, width)

    def outline_cages(self) -> None:
        """Each side of each cage."""
        theme, owners = self.theme, self.owners
        if theme.cage in ("", "coloured", "solid-on-grid"):
            return
        dashes = None if theme.cage == "solid" else theme.dashes
        for cell in self.cells:
            for index, (dx, dy) in enumerate(STEPS):
                if self.beside(owners, cell, dx, dy):
                    continue
                is_caged = owners[cell] >= 0
                self.shown[cell].cage_lines[index] = is_caged if theme.inset else 1
                if not theme.inset and self.shown[cell].bold_lines[index]:
                    self.shown[cell].cage_lines[index] = UNKNOWN
                if not is_caged or theme.cage == "blobs":
                    continue
                ends = []
                for ex, ey in ((dy, -dx), (-dy, dx)):
                    turns_out = self.beside(owners, cell, dx + ex, dy + ey) and theme.joins_corners
                    runs_on = self.beside(owners, cell, ex, ey)
                    ends.append(-theme.inset * turns_out if runs_on else theme.inset)
                line = self.side(cell, index, theme.inset, (ends[0], ends[1]))
                self.stroke(*line, theme.cage_line, dashes)

    def write_sums(self) -> None:
        """Each in the top left corner of its cage."""
        theme, pen = self.theme, self.theme.sum_pen
        for total, cells in self.game.cages:
            if not total:
                continue
            cell = min(cells, key=lambda c: c % self.game.side) if theme.sum_by_column else cells[0]
            x, y = (a + b for a, b in zip(self.corner(cell), theme.sum_corner, strict=True))
            width, height = pen.width(str(total)), pen.height * CELL
            if theme.sum_clears:
                left, top = (
                    max(a - 3, b + 3) for a, b in zip((x, y), self.corner(cell), strict=True)
                )
                self.draw.rectangle((left, top, x + width + 2, y + height + 3), self.papers[cell])
            ink = theme.paper if self.is_inverted(cell) else theme.sum_ink
            pen.write(self.draw, (x + width / 2, y + height / 2), str(total), ink)
            self.shown[cell].total = total

    def scribble(self, digit: int, centre: Place, height: float) -> None:
        """A digit in the player's hand."""
        ink = handwritten(self.rng, digit)
        mask = Image.fromarray((ink * 255).astype(np.uint8))
        tall = round(height * CELL)
        mask = mask.resize((max(min(round(tall * mask.width / mask.height), tall), 2), tall))
        corner = round(centre[0] - mask.width / 2), round(centre[1] - tall / 2)
        self.draw.bitmap(corner, mask, self.pencil)

    def spelling(self, digit: int) -> str:
        """How the theme writes a digit."""
        symbol = self.game.symbols[digit - 1]
        return symbol.lower() if self.theme.is_lower_case else symbol

    def write_digit(self, cell: int) -> None:
        """The clue or the entry."""
        theme, game, rng, shown = self.theme, self.game, self.rng, self.shown[cell]
        if not (digit := game.digit(cell)):
            return
        x, y = (length + CELL / 2 for length in self.corner(cell))
        shown.symbol, pen, ink = game.symbols[digit - 1], theme.clue_pen, theme.ink
        if (
            game.entries[cell]
            and theme.cue == "hand"
            and shown.symbol in ["1", "2", "3", "4", "5", "6", "7", "8", "9"]
        ):
            shown.height, shown.by_hand = rng.uniform(0.45, 0.75), 1
            self.scribble(int(shown.symbol), (rng.gauss(x, 5), rng.gauss(y + 3, 5)), shown.height)
            return
        if game.entries[cell]:
            pen = theme.entry_pen
            if "ink" in theme.cue or theme.cue == "hand":
                ink = theme.error if cell in game.mistakes else theme.accent
            ink = mix(ink, theme.paper, 0.42) if theme.cue == "grey" else ink
        if self.is_lit(cell):
            ink = mix(theme.accent, theme.error, 0.5) if "ink" in theme.highlights else ink
            pen = theme.bold_pen if "bold" in theme.highlights else pen
        ink = theme.paper if self.is_inverted(cell) else ink
        pen.write(self.draw, (x, y + theme.drop), self.spelling(digit), ink)
        shown.height, shown.by_hand = pen.height, UNKNOWN if theme.is_script else 0

    def write_notes(self, cell: int) -> None:
        """Printed, or on paper often by hand."""
        theme, game, rng, shown = self.theme, self.game, self.rng, self.shown[cell]
        (x, y), digits = self.corner(cell), game.notes[cell]
        if digits and self.writes_notes:
            shown.has_written_notes, height = True, rng.uniform(0.17, 0.32)
            left = x + rng.uniform(0.15, 0.4 if len(digits) < 3 else 0.2) * CELL
            top = y + theme.note_area[1] + height * CELL / 2 + rng.choice((2, 5, 8, 35))
            for index, digit in enumerate(digits[:4]):
                place = left + index * min(height * 0.85, 0.22) * CELL, rng.gauss(top, 3)
                self.scribble(min(digit, 9), place, height * rng.uniform(0.85, 1.15))
            return
        for digit, (u, v), pen in notes.arrange(theme, game, digits) if digits else []:
            ink = theme.paper if self.is_inverted(cell) else theme.note_ink
            if "notes" in theme.highlights and digit == self.selected % len(game.symbols) + 1:
                ink, half = theme.accent, pen.height * CELL * 0.66
                if theme.note_style == "fixed" and not self.is_inverted(cell):
                    box = x + u - half, y + v - half, x + u + half, y + v + half
                    is_solid = "bold" in theme.highlights
                    fill = theme.accent if is_solid else mix(theme.paper, theme.accent, 0.3)
                    self.draw.rounded_rectangle(box, half * (self.selected % 3) / 2.1, fill)
                    ink = theme.paper if is_solid else theme.ink
                ink = theme.paper if self.is_inverted(cell) else ink
            pen.write(self.draw, (x + u, y + v), self.spelling(digit), ink)
            shown.notes[game.symbols[digit - 1]] = u / CELL, v / CELL
            shown.height = pen.height
