"""Renders screenshots or photos for the benchmark, in fonts that training never sees."""

import argparse
import json
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw

import camera
from board import MARGIN, Board
from drawings import KINDS
from games import SYMBOLS, play
from pens import CELL, Pen
from theme import Theme

COLUMNS = ("file", "clues", "player", "marks", "rules", "other")


def surrounded(rng: Random, board: Board) -> Image.Image:
    """The board on a phone, a desktop or a page, with a title and any keypad."""
    theme, grid = board.theme, board.game.side * CELL
    margin = rng.choice((80, 150)) if theme.on_paper else rng.choice((4, 15, 40, 80, 500))
    top = rng.randint(150, 350)
    size = grid + 2 * margin, top + grid + (250 if margin >= 80 else 700)
    screen = Image.new("RGB", size, theme.page)
    screen.paste(board.image, (margin - MARGIN, top - MARGIN))
    draw, pen = ImageDraw.Draw(screen), Pen(theme.note_font, 0.3)
    pen.write(draw, (margin + 260, top - 70), "Hard   No. 143   04:27", theme.ink)
    y, boxed = top + grid + rng.randint(20, 130), rng.random() < 0.6
    for key, symbol in enumerate([] if theme.on_paper else board.game.symbols):
        x = margin + key * CELL
        if boxed:
            draw.rounded_rectangle((x + 4, y, x + CELL - 4, y + CELL), 8, theme.paper, *theme.thin)
        theme.entry_pen.write(draw, (x + CELL / 2, y + CELL / 2), symbol, theme.accent)
    return screen


def captured(rng: Random, noise: np.random.Generator, board: Board) -> Image.Image:
    """A screenshot or a photo, in which small print is at least 8 or 11 pixels tall."""
    theme, game = board.theme, board.game
    heights = [theme.sum_pen.height] * bool(game.cages)
    heights += [shown.height for shown in board.shown if shown.notes]
    least = (11 if theme.on_paper else 8) / min([0.3, *heights])
    cell = min(max(rng.uniform(36, 110), least), CELL)
    seen = camera.shrunk(rng, np.asarray(surrounded(rng, board)), cell / CELL)
    if theme.on_paper:
        sharpness = min(cell, 400 * min([1, *heights]))
        seen = camera.photographed(rng, noise, camera.tilted(rng, noise, seen), sharpness)
    return Image.fromarray(seen)


def labels(board: Board) -> list[str]:
    """The clues, the entries and the notes. A digit whose role is hidden has both roles."""
    game = board.game
    hidden = [game.digit(cell) * board.hides_role(cell) for cell in board.cells]
    clues, entries = (list(map(max, line, hidden)) for line in (game.clues, game.entries))
    digits = range(1, game.side + 1)
    marks = [d * (d in notes and not board.writes_notes) for notes in game.notes for d in digits]
    return ["".join(SYMBOLS[d] for d in line) for line in (clues, entries, marks)]


def main() -> None:
    """Writes a picture of each puzzle, and labels.tsv."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path, help="what `ringdoku solve -f json` printed")
    parser.add_argument("out", type=Path)
    parser.add_argument("--photos", action="store_true", help="of books, instead of screenshots")
    parser.add_argument("--other-rules", action="store_true", help="add thermometers and the like")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    cv2.setNumThreads(1)
    rng, noise = Random(options.seed), np.random.default_rng(options.seed)
    options.out.mkdir(parents=True, exist_ok=True)
    rows = [list(COLUMNS)]
    for index, line in enumerate(options.puzzles.read_text().splitlines()):
        record = json.loads(line)
        game = play(rng, record, is_played=not options.photos or rng.random() < 0.3)
        theme = Theme(rng, game, options.photos, is_held_out=True)
        other = rng.choice(KINDS) if options.other_rules else ""
        board = Board(rng, theme, game, other)
        style = [theme.layout, theme.cue, theme.cage, theme.note_style if any(game.notes) else ""]
        kind = "jpg" if options.photos or rng.random() < 0.3 else "png"
        name = f"{index}-{'-'.join(filter(None, style))}.{kind}"
        captured(rng, noise, board).save(options.out / name, quality=85, compress_level=1)
        rules = json.dumps(record.get("rules", {}))
        rows.append([name, *labels(board), rules, other])
    (options.out / "labels.tsv").write_text("".join("\t".join(row) + "\n" for row in rows))


if __name__ == "__main__":
    main()
