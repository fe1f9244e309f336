"""How an imaginary app or book draws its boards. Widths are in pixels, and heights in cells."""

from pathlib import Path
from random import Random

from games import Game
from glyphs import fonts, is_slanted, pick_font
from pens import CELL, Pen, hue, luma, mix

CAGE_STYLES = {
    "dashed": 10,
    "dotted": 3,
    "solid": 2.5,
    "dashed-on-grid": 1.5,
    "solid-on-grid": 1,
    "coloured": 2.5,
    "blobs": 0.7,
}
NOTE_STYLES = {"fixed": 10, "keypad": 1, "centre": 3, "corners": 1.5, "rows": 2.5, "both": 1}


def weighted(rng: Random, choices: dict[str, float]) -> str:
    """One of the names, by its weight."""
    return rng.choices(list(choices), list(choices.values()))[0]


def family(rng: Random, is_held_out: bool) -> tuple[Path, Path]:
    """A regular font and its bold, which are the same if the family has none."""
    if not is_held_out:
        font = pick_font(rng)
        bold = font.with_name(font.name.replace("Regular", "Bold"))
        return font, bold if bold.exists() else font
    upright = [file for file in rng.choice(fonts().held_out) if not is_slanted(file)]
    regular = next(file for file in upright if file.stem.endswith(("-Regular", "-Sans")))
    return regular, next((file for file in upright if file.stem.endswith("-Bold")), regular)


class Theme:
    """Every choice of style for one board."""

    def __init__(self, rng: Random, game: Game, on_paper: bool, is_held_out: bool) -> None:
        self.on_paper = on_paper
        self.choose_colours(rng)
        self.choose_lines(rng, game)
        self.choose_cages(rng, game)
        self.choose_lettering(rng, game, is_held_out)

    def choose_colours(self, rng: Random) -> None:
        """The paper, the inks and the highlights."""
        dark, tint = not self.on_paper and rng.random() < 0.35, rng.random()
        lightness = rng.uniform(0, 0.22) if dark else min(rng.uniform(0.9, 1.08), 1)
        self.paper = hue(tint, lightness, rng.random() / 2)
        lightness = rng.uniform(0.75, 1) if dark else max(rng.uniform(-0.1, 0.27), 0)
        self.ink = hue(tint, lightness, rng.random() / 3)
        self.accent = hue(rng.uniform(0.08, 0.8), 0.65 if dark else 0.4, rng.uniform(0.5, 1))
        while abs(luma(self.accent) - luma(self.paper)) < 85:
            self.accent = mix(self.accent, self.ink, 0.1)
        self.error = hue(0, 0.65 if dark else 0.5, 0.85)
        far = rng.choice((self.accent, self.ink))
        self.page = rng.choice((self.paper, self.paper, mix(self.paper, far, rng.random())))
        self.page = self.paper if self.on_paper else self.page
        depth, start, colour = rng.uniform(0.08, 0.3), rng.random(), rng.uniform(0.3, 1)
        count = rng.choice((4, 5, 6, 9))
        self.palette = [
            hue(start + i / count, 0.1 + depth if dark else 0.97 - depth, colour / (1 + dark))
            for i in range(count)
        ]
        self.shade = mix(self.paper, rng.choice((self.ink, self.accent)), rng.uniform(0.1, 0.3))
        kinds = ("units", "shade", "ink", "solid", "ring", "notes", "bold")
        self.highlights = [] if self.on_paper else rng.sample(kinds, rng.randint(0, 3))

    def choose_lines(self, rng: Random, game: Game) -> None:
        """The grid, the regions and the diagonals."""
        layouts = {"lines": 7, "open": 1, "dashes": 0.7, "tiles": 2}
        is_ruled = self.on_paper or (game.cages and rng.random() < 0.8)
        self.layout = "lines" if is_ruled else weighted(rng, layouts)
        strength = rng.uniform(0.3, 1.2) if self.on_paper else rng.uniform(0.1, 0.8)
        thin = rng.choice((1, 2, 2, 3, 3, 4))
        self.thin = mix(self.paper, self.ink, min(strength, 1)), thin
        thick = max(round(thin * rng.uniform(1.8 if strength > 0.4 else 1.2, 3.2)), 3)
        ink = self.accent if rng.random() < 0.1 else self.ink
        self.thick = mix(self.paper, ink, min(strength + rng.uniform(0.3, 1), 1)), thick
        self.gap = rng.randint(3, 12) if self.layout == "tiles" else 0
        self.rounding = rng.choice((0, 8, 20, 20, 55)) if self.gap and not game.cages else 0
        self.region_gap = rng.randint(2, 6) if self.gap and rng.random() < 0.7 else 0
        if self.gap:
            self.page = mix(self.paper, rng.choice((self.ink, self.accent)), rng.uniform(0.12, 0.7))
        self.coloured_regions = game.is_jigsaw and not game.cages and rng.random() < 0.5
        self.has_borders = not (self.coloured_regions and rng.random() < 0.5)
        if self.gap and game.is_jigsaw and not self.coloured_regions:
            self.region_gap = rng.randint(4, 7)
        self.chequered = not (game.is_jigsaw or game.windows) and rng.random() < 0.13
        self.diagonal = weighted(rng, {"line": 4, "dashed": 1, "shade": 0 if game.windows else 3})
        ink = mix(self.paper, rng.choice((self.ink, self.accent)), rng.uniform(0.25, 0.9))
        self.diagonal_line = ink, rng.choice((1, 2, 2, 3, 4, 6))

    def choose_cages(self, rng: Random, game: Game) -> None:
        """The outlines of cages, and where their sums go."""
        self.cage = weighted(rng, CAGE_STYLES) if game.cages else ""
        has_shades = game.windows or (game.diagonals and self.diagonal == "shade")
        if self.cage in ("coloured", "blobs", "solid-on-grid") and (has_shades or game.is_jigsaw):
            self.cage = "dashed"
        if self.cage in ("solid-on-grid", "dashed-on-grid", "blobs") and self.gap:
            self.cage = "solid"
        is_tinted = self.cage in ("dashed", "solid") and not has_shades and rng.random() < 0.15
        self.coloured_cages = self.cage == "coloured" or is_tinted
        if self.cage == "dashed-on-grid" and (has_shades or game.is_jigsaw):
            self.cage = "dotted"
        if self.cage.endswith("on-grid"):
            self.coloured_cages = False
            self.chequered, self.has_borders = True, False
        if self.coloured_cages or self.cage == "blobs" or (game.diagonals and has_shades):
            self.chequered = False
        on_grid = self.cage.endswith("on-grid")
        least = self.thick[1] / 2 + self.gap / 2 + self.region_gap + 1.5
        self.inset = 0 if on_grid else max(rng.triangular(4, 17, 9), least)
        ink = rng.choice((self.ink, self.ink, self.ink, self.accent))
        width = rng.choice((3, 4, 5)) if on_grid else rng.choice((1, 2, 2, 2, 3, 3, 4))
        self.cage_line = mix(self.paper, ink, min(rng.uniform(0.45, 1.4), 1)), width
        dash = width * rng.uniform(1, 1.6) if self.cage == "dotted" else rng.uniform(5, 16)
        self.dashes = max(dash, 2), max(dash * rng.uniform(0.4, 1.3), 2.5)
        self.joins_corners = rng.random() < 0.8
        self.sum_corner = [max(self.inset + rng.uniform(-8, 7), rng.uniform(-2, 7)) for _ in "xy"]
        self.sum_clears = rng.random() < 0.75 or min(self.sum_corner) < self.inset + 2
        self.sum_by_column = rng.random() < 0.12
        self.sum_ink = mix(self.paper, rng.choice((self.ink, ink)), min(rng.uniform(0.6, 1.5), 1))

    def choose_lettering(self, rng: Random, game: Game, is_held_out: bool) -> None:
        """The clues, entries, sums and notes."""
        regular, bold = family(rng, is_held_out)
        self.is_script = self.on_paper and rng.random() < 0.1
        if self.is_script:
            scripts = fonts().held_out_script if is_held_out else fonts().script
            regular = bold = rng.choice(rng.choice(scripts))
        # What sets an entry apart from a clue.
        cues = {"ink": 6, "ink+weight": 2, "grey": 1, "weight": 1, "shade": 1, "disc": 0.7}
        is_shaded = self.coloured_cages or self.coloured_regions or game.windows or game.diagonals
        self.cue = "ink" if is_shaded or game.cages else weighted(rng, cues)
        self.cue = "hand" if self.on_paper else self.cue
        self.chequered &= self.cue != "shade"
        is_wide = "10" in game.symbols
        self.is_lower_case = "H" not in game.symbols and rng.random() < 0.3
        height = rng.uniform(0.34, 0.5 if is_wide or game.cages else 0.68)
        is_tiny = not (self.on_paper or any(game.notes)) and rng.random() < 0.2
        height = rng.uniform(0.22, 0.34) if is_tiny else height
        stretch = 1 if is_held_out else rng.uniform(0.85, 1.12)
        heavy = Pen(bold, height, stretch, 0.04 if bold == regular else 0)
        plain, is_heavy = Pen(regular, height, stretch), rng.random() < 0.25
        self.clue_pen = heavy if is_heavy or "weight" in self.cue else plain
        self.entry_pen = heavy if is_heavy and "weight" not in self.cue else plain
        italic = regular.with_name(regular.name.replace("Regular", "Italic"))
        if italic.exists() and rng.random() < 0.15:
            self.entry_pen = Pen(italic, height, stretch)
        self.bold_pen = heavy
        self.drop = rng.gauss(0, 0.02 * CELL) + (rng.uniform(0, 8) if game.cages else 0)
        small = regular if is_held_out or rng.random() < 0.7 else pick_font(rng)
        font = bold if rng.random() < 0.35 else small
        self.sum_pen = Pen(font, rng.triangular(0.11, 0.27, 0.16), stretch)
        self.note_style = weighted(rng, NOTE_STYLES)
        if len(game.symbols) > 9:
            self.note_style = "fixed" if is_wide or rng.random() < 0.7 else "rows"
        # The square or oblong that notes keep to: left, top, right and bottom.
        edge = max(rng.uniform(2, 12), self.inset + rng.uniform(0, 4), self.rounding / 3)
        below_sum = self.sum_corner[1] + self.sum_pen.height * CELL + rng.uniform(1, 5)
        top = max(below_sum, edge) if game.cages else edge
        left = edge + (rng.uniform(0, 14) if game.cages else 0)
        self.note_area = left, top, CELL - edge, CELL - edge
        rows = 4 if len(game.symbols) > 12 else 3
        height = (CELL - edge - top) / rows / CELL * rng.uniform(0.58, 0.86)
        height = min(height, (CELL - edge - left) / CELL / 7) if is_wide else height
        self.note_font = bold if rng.random() < 0.15 else small
        self.note_pen = Pen(self.note_font, max(height, 0.1), stretch)
        ink = rng.choice((self.ink, self.ink, self.accent))
        self.note_ink = mix(self.paper, ink, min(rng.uniform(0.45, 1.2), 1))
