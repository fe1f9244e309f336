"""Small boards as the reader sees them once they are straightened, with labels for each cell."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

import camera
import pens
from board import Board, Shown
from camera import Pixels
from cells import SIDE, UNKNOWN
from drawings import KINDS
from games import scrap
from symbols import BLANK, CLASSES, NOTES, OTHER
from theme import Theme

# The side of a straightened cell, and how much of its surroundings is kept, in pixels.
CELL, AROUND = 64, 10
# The cells in a row of a scrap.
SCRAP = 5


class Cells(NamedTuple):
    """Many cells, a field at a time. What is not known is UNKNOWN."""

    # How far each pixel is from its cell's background, and how far strong ink is on that board.
    ink: Pixels
    full_ink: NDArray[np.float32]
    # The outputs of the layout network, in order.
    layout: NDArray[np.float32]
    total: NDArray[np.int64]
    # The place of each note in cells, and whether the board writes numbers with two digits.
    notes: NDArray[np.float32]
    is_wide: NDArray[np.bool_]
    # As in cells.Sample.
    pixels: Pixels
    label: NDArray[np.int64]
    handwritten: NDArray[np.float32]
    height: NDArray[np.float32]
    grid_contrast: NDArray[np.float32]


def joined(parts: Iterable[Cells]) -> Cells:
    """All the cells of the parts."""
    return Cells(*map(np.concatenate, zip(*parts, strict=True)))


def by_cell(straight: Pixels) -> Pixels:
    """The cells of a straightened picture with a margin, in reading order."""
    side = len(straight) // CELL
    inner = straight[AROUND:-AROUND, AROUND:-AROUND].reshape(side, CELL, side, CELL, 3)
    return inner.swapaxes(1, 2).reshape(-1, CELL, CELL, 3)


def ink_of(straight: Pixels) -> tuple[Pixels, float]:
    """Each cell with its surroundings, and the strength of full ink, as src/ink.rs has them."""
    side = len(straight) // CELL
    papers = np.median(by_cell(straight)[:, 8:56:4, 8:56:4], (1, 2)).reshape(side, side, 3)
    paper = papers.astype(np.uint8).repeat(CELL, 0).repeat(CELL, 1)
    paper = cv2.copyMakeBorder(paper, AROUND, AROUND, AROUND, AROUND, cv2.BORDER_REPLICATE)
    squares = cv2.absdiff(straight, paper).astype(np.float32) ** 2
    ink = np.sqrt(cv2.transform(squares, np.full((1, 3), 1 / 3))).astype(np.uint8)
    windows = np.lib.stride_tricks.sliding_window_view(ink, (CELL + 2 * AROUND,) * 2)
    full = max(float(np.quantile(ink[AROUND:-AROUND:3, AROUND:-AROUND:3], 0.99)), 30)
    return windows[::CELL, ::CELL].reshape(side * side, *windows.shape[2:]), full


def greys_of(straight: Pixels) -> tuple[Pixels, float]:
    """Each cell in its clearest channel, and the contrast of clues, as src/patch.rs has them."""
    colours = by_cell(straight).reshape(-1, CELL, 3)
    halved = cv2.resize(colours, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    channels = np.dstack([cv2.cvtColor(halved, cv2.COLOR_RGB2GRAY), halved])
    channels = channels.reshape(-1, SIDE, SIDE, 4)
    clearness = channels[:, 6:26, 6:26].var((1, 2), np.float32) * (2.5, 1, 1, 1) + (150, 0, 0, 0)
    greys = channels[np.arange(len(channels)), :, :, clearness.argmax(1)]
    middles = greys[:, 6:26, 6:26].reshape(len(greys), -1)
    contrasts = np.sort(np.abs(middles - np.median(middles, 1, keepdims=True)))[:, -8]
    return greys, float(np.quantile(contrasts, 0.865))


def label_of(shown: Shown) -> int:
    """The class of a cell. Notes that spell a symbol in the middle are told by their height."""
    places = np.array(list(shown.notes.values()) or [(0, 0)])
    text = "".join(shown.notes)
    if text in CLASSES and np.ptp(places[:, 1]) == 0 and np.ptp(places[:, 0]) < 0.24:
        distance = np.abs(places.mean(0) - 0.5).max()
        if distance < 0.17:
            return CLASSES.index(text) if distance < 0.05 and shown.height > 0.15 else int(UNKNOWN)
    return CLASSES.index(shown.symbol)


def labelled(straight: Pixels, shown: list[Shown], is_wide: bool) -> Cells:
    """Cuts a straightened picture into cells."""
    (ink, full), (greys, contrast) = ink_of(straight), greys_of(straight)
    layout = [
        [*s.cage_lines, *s.bold_lines, *s.diagonals]
        + [s.is_foreign, s.total > 0, bool(s.notes), s.has_written_notes]
        for s in shown
    ]
    notes = [[s.notes.get(symbol, (UNKNOWN, UNKNOWN)) for symbol in NOTES] for s in shown]
    labels = np.array([label_of(s) for s in shown])
    heights = np.array([s.height for s in shown], np.float32)
    return Cells(
        ink,
        np.full(len(shown), full, np.float32),
        np.array(layout, np.float32),
        np.array([s.total for s in shown]),
        np.array(notes, np.float32),
        np.full(len(shown), is_wide),
        greys,
        labels,
        np.array([s.by_hand for s in shown], np.float32),
        np.where(np.isin(labels, (BLANK, OTHER)), np.float32(UNKNOWN), heights),
        np.full(len(shown), contrast, np.float32),
    )


def straightened(rng: Random, noise: np.random.Generator, seen: Pixels) -> Pixels:
    """Enlarges a board to the reader's scale, with the small errors of a fitted grid."""
    length, cell = SCRAP * CELL + 2 * AROUND, len(seen) / (SCRAP + 1)
    if rng.random() < 0.2:
        # The picture is cropped at the border.
        cut = round(cell / 2 - rng.uniform(0, 0.04) * cell)
        seen = np.pad(seen[cut:-cut, cut:-cut], ((cut, cut), (cut, cut), (0, 0)), "edge")
    y, x = (np.indices((length, length), np.float32) + (0.5 - AROUND)) / CELL + 0.5
    error = rng.choice((0.004, 0.01, 0.02, 0.035))
    shifts = noise.standard_normal((4, 4, 2), np.float32) * error
    places = (np.dstack([x, y]) + cv2.resize(shifts, (length, length))) * np.float32(cell) - 0.5
    return np.asarray(cv2.remap(seen, places[..., 0], places[..., 1], cv2.INTER_LINEAR), np.uint8)


def render(rng: Random, noise: np.random.Generator) -> Cells:
    """The cells of one scrap of a book or an app."""
    game, on_paper = scrap(rng, SCRAP), rng.random() < 0.35
    theme = Theme(rng, game, on_paper, is_held_out=False)
    board = Board(rng, theme, game, rng.choice(KINDS) if rng.random() < 0.14 else "")
    is_photo = rng.random() < (0.7 if on_paper else 0.06)
    # Small print that nobody could read teaches nothing.
    smallest = min(
        theme.sum_pen.height if game.cages else 1, theme.note_pen.height if any(game.notes) else 1
    )
    least = max((8.5 if is_photo else 6) / smallest, 28)
    cell = max(rng.triangular(28, 100, 50), least)
    seen = camera.shrunk(rng, np.asarray(board.image), cell / pens.CELL)
    if is_photo:
        seen = camera.photographed(rng, noise, seen, min(cell, 400 * smallest))
    if rng.random() < (0.8 if is_photo else 0.35):
        seen = camera.compressed(seen, rng.randint(50, 95))
    return labelled(straightened(rng, noise, seen), board.shown, "10" in game.symbols)
