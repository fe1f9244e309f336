"""Renders labelled cells, as they look once a picture has been straightened."""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from glyphs import Mask, fonts, handwritten, pick_font, typeset
from symbols import BLANK, CLASSES, OTHER

SIDE = 32
# Cells are drawn at twice their final size.
CANVAS = 2 * SIDE
UNKNOWN = -1.0
# No letter here could be taken for a symbol of a puzzle.
LETTERS = "RUVWXYhkmnruvwxy#%@+"


@dataclass
class Sample:
    """A cell and what the network should say of it."""

    pixels: NDArray[np.uint8]
    label: int
    # 1 for handwriting, 0 for print, or UNKNOWN.
    handwritten: float
    # The digit's share of the cell's height, or UNKNOWN.
    height: float
    # The contrast of the clues elsewhere in the grid, in grey levels.
    grid_contrast: float


def stamp(
    ink: Mask,
    glyph: Mask,
    centre: tuple[float, float],
    height: float,
    stretch: float = 1,
    slant: float = 0,
    angle: float = 0,
) -> None:
    """Adds a glyph to the ink. Lengths are shares of the cell."""
    rows, columns = glyph.shape
    scale = height * CANVAS / rows
    if scale < 0.6:
        glyph = np.asarray(cv2.GaussianBlur(glyph, (0, 0), 0.35 / scale), np.float32)
    across = min(scale * stretch, 0.85 * CANVAS / columns)
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    linear = turn @ np.array([[across, -slant * scale], [0, scale]])
    offset = np.array(centre) * CANVAS - 0.5 - linear @ ((columns - 1) / 2, (rows - 1) / 2)
    placed = cv2.warpAffine(glyph, np.column_stack([linear, offset]), (CANVAS, CANVAS))
    np.maximum(ink, placed, out=ink)


def near_centre(rng: Random, spread: float) -> tuple[float, float]:
    """A place for a digit."""
    return rng.gauss(0.5, spread), rng.gauss(0.5, spread)


def print_glyph(rng: Random, ink: Mask, glyph: Mask, smallest: float) -> float:
    """Prints a glyph near the middle, and gives its height."""
    height = rng.triangular(smallest, 0.85, smallest + 0.25)
    if rng.random() < 0.2:
        glyph = np.asarray(cv2.dilate(np.pad(glyph, 2), np.ones((3, 3), np.uint8)), np.float32)
    centre = near_centre(rng, rng.uniform(0.01, 0.07) * min(1, height / 0.5))
    stamp(ink, glyph, centre, height, rng.uniform(0.8, 1.2), rng.gauss(0, 0.03), rng.gauss(0, 0.02))
    return height


def write_digit(rng: Random, ink: Mask, digit: int) -> float:
    """Writes a digit by hand, and gives its height."""
    height = rng.triangular(0.3, 0.98, 0.62)
    shape = rng.uniform(0.7, 1.35), rng.gauss(0.05, 0.15), rng.gauss(0, 0.08)
    stamp(ink, handwritten(rng, digit), near_centre(rng, min(0.07, height / 8)), height, *shape)
    return height


def print_notes(rng: Random, ink: Mask) -> None:
    """An app's pencil marks: each in its own place, or in a row."""
    font, height, pitch = pick_font(rng), rng.uniform(0.13, 0.27), rng.uniform(0.25, 0.33)
    digits = rng.sample(range(9), rng.choice((1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 9)))
    x, y = near_centre(rng, 0.02)
    if rng.random() < 0.7:
        # A lone 5 in the middle is told from a small digit by its height, not by its class.
        digits = [0] if digits == [4] else digits
        places = [(x + pitch * (d % 3 - 1), y + pitch * (d // 3 - 1)) for d in digits]
    else:
        digits = sorted(rng.sample(range(9), rng.randint(2, 5)))
        # So is a pair such as 12 from the number.
        digits = [1, 6] if len(digits) == 2 and digits[0] == 0 else digits
        height = min(rng.uniform(0.15, 0.33), 1.1 / len(digits))
        y += rng.choice((-0.3, 0, 0, 0.3))
        places = [(x + (i - (len(digits) - 1) / 2) * height * 0.78, y) for i in range(len(digits))]
    for digit, place in zip(digits, places, strict=True):
        stamp(ink, typeset(font, str(digit + 1)), place, height)


def write_notes(rng: Random, ink: Mask, count: int, largest: float) -> None:
    """Small handwritten digits along the top or the bottom."""
    height = rng.uniform(0.17, largest)
    x = rng.uniform(0.13, max(0.15, 0.95 - count * height * 0.8))
    y = rng.uniform(0.06, 0.14) + height / 2
    y = 1 - y if rng.random() < 0.25 else y
    if count > 1 and height < 0.33 and rng.random() < 0.2:
        y = rng.uniform(0.3, 0.7)
    for _ in range(count):
        glyph = handwritten(rng, rng.randint(1, 9))
        glyph = np.asarray(cv2.dilate(np.pad(glyph, 3), np.ones((4, 4), np.uint8)), np.float32)
        stamp(ink, glyph, (x, y + rng.gauss(0, 0.02)), height, slant=rng.gauss(0.05, 0.15))
        x += height * rng.uniform(0.65, 1)


def other_glyph(rng: Random) -> Mask:
    """What no upright sudoku has: a late letter, a number above 16 or a turned symbol."""
    kind = rng.random()
    if kind < 0.25:
        return typeset(pick_font(rng), rng.choice(LETTERS))
    if kind < 0.35:
        return typeset(pick_font(rng), str(rng.randint(17, 59)))
    turns = rng.randint(1, 3)
    digit = rng.choice("23457" if turns == 2 else "123456789")
    if rng.random() < 0.2:
        digit = rng.choice(("A", "E", "F", "G", "12", "13", "14", "15"))
    glyph = typeset(pick_font(rng), digit)
    side = max(glyph.shape)
    square = np.pad(glyph, [((side - length) // 2,) * 2 for length in glyph.shape])
    return np.ascontiguousarray(np.rot90(square, turns))


def draw_content(rng: Random, ink: Mask, on_paper: bool) -> tuple[int, float, float]:
    """Fills a cell, and gives its class, whether it is handwritten and its height."""
    kind, digit = rng.random(), rng.randint(1, 9)
    if kind < 0.09:
        if on_paper and rng.random() < 0.3:
            stamp(ink, np.ones((3, 3), np.float32), near_centre(rng, 0.2), rng.uniform(0.03, 0.1))
        return BLANK, UNKNOWN, UNKNOWN
    if kind < (0.18 if on_paper else 0.3):
        if on_paper:
            count = rng.choice((1, 1, 2, 2, 2, 3, 4))
            write_notes(rng, ink, count, 0.48 if count == 2 else 0.36)
        else:
            print_notes(rng, ink)
        return BLANK, UNKNOWN, UNKNOWN
    if kind > 0.92:
        print_glyph(rng, ink, other_glyph(rng), 0.3)
        return OTHER, UNKNOWN, UNKNOWN
    if on_paper and kind < 0.64:
        if rng.random() < 0.2:
            write_notes(rng, ink, rng.randint(1, 3), 0.3)
            ink *= rng.uniform(0.3, 1)
        return digit, 1, write_digit(rng, ink, digit)
    if kind > 0.85:
        label = rng.randrange(OTHER + 1, len(CLASSES))
        text = rng.choice("abcdefg") if rng.random() < 0.25 else CLASSES[label]
        height = print_glyph(rng, ink, typeset(pick_font(rng), text), 0.26)
        # A short letter counts as tall as the digits beside it.
        return CLASSES.index(text.upper()), 0, height * (1.35 if text in "ace" else 1)
    if not on_paper and kind < 0.35:
        glyph = typeset(rng.choice(rng.choice(fonts().script)), str(digit))
        return digit, UNKNOWN, print_glyph(rng, ink, glyph, 0.35)
    if rng.random() < 0.02:
        corner = rng.uniform(0.13, 0.2), rng.uniform(0.13, 0.2)
        stamp(ink, typeset(pick_font(rng), str(rng.randint(1, 9))), corner, rng.uniform(0.13, 0.2))
    glyph = typeset(pick_font(rng), str(digit))
    return digit, 0, print_glyph(rng, ink, glyph, 0.33 if on_paper else 0.12)


def draw_frame(rng: Random, on_paper: bool) -> Mask:
    """The grid's lines, a little out of place, and an app's tiles, discs and rings."""
    frame = np.zeros((CANVAS, CANVAS), np.float32)
    spread = rng.uniform(0.5, 4)
    for side in range(4):
        turned = np.rot90(frame, side)
        middle, half = rng.gauss(0, spread), rng.choice((0.6, 1, 1, 1.5, 2, 3, 4))
        cover = np.clip(half + 0.5 - np.abs(np.arange(CANVAS) - middle), 0, 1)
        turned += (cover * rng.uniform(0, 1.3)).astype(np.float32)
        if rng.random() < 0.12:
            turned[:, : max(round(middle), 0)] = rng.uniform(-1.5, 1.5)
    if not on_paper and rng.random() < 0.35:
        x, y = np.abs(np.indices(frame.shape) - np.reshape(near_centre(rng, 0.015), (2, 1, 1)) * 63)
        power = rng.choice((2, 2, 4, 8, 20))
        beyond = (x**power + y**power) ** (1 / power) - rng.uniform(25, 31)
        ring = rng.random() < 0.35
        shape = np.clip(rng.uniform(1, 2.5) - np.abs(beyond) if ring else beyond, 0, 1)
        frame += (shape * rng.uniform(-0.7, 1.2)).astype(np.float32)
    return np.clip(frame, -1.5, 1.5)


def smooth_noise(noise: np.random.Generator, knots: int) -> Mask:
    """A smooth random field of about unit size."""
    field = noise.standard_normal((knots, knots), np.float32)
    return np.asarray(
        cv2.resize(field, (CANVAS, CANVAS), interpolation=cv2.INTER_CUBIC), np.float32
    )


def weather(rng: Random, noise: np.random.Generator, ink: Mask) -> None:
    """What paper adds: uneven ink, the other side showing through, stray strokes and shade."""
    ink *= np.clip(1 + smooth_noise(noise, 8) * rng.uniform(0, 0.22), 0.3, 1.3)
    if rng.random() < 0.3:
        ghost = np.zeros_like(ink)
        glyph = typeset(pick_font(rng), rng.choice(LETTERS + "123456789" * 4))
        erased = rng.random() < 0.3
        glyph = handwritten(rng, rng.randint(1, 9)) if erased else glyph[:, ::-1].copy()
        stamp(ghost, glyph, near_centre(rng, 0.15), rng.uniform(0.3, 0.8))
        ink += cv2.GaussianBlur(ghost, (0, 0), rng.uniform(0.8, 2)) * rng.uniform(0.03, 0.17)
    if rng.random() < 0.12:
        away, along = rng.choice((-1, 1)) * rng.uniform(0.66, 0.8), rng.gauss(0.5, 0.15)
        place = (along, 0.5 + away) if rng.random() < 0.7 else (0.5 + away * 0.85, along)
        stamp(ink, handwritten(rng, rng.randint(1, 9)), place, 0.7)
    if rng.random() < 0.15:
        y, x = np.indices(ink.shape, np.float32) / CANVAS - 0.5
        angle = rng.uniform(0, 2 * np.pi)
        edge = (x * np.cos(angle) + y * np.sin(angle) + rng.gauss(0, 0.2)) * rng.uniform(4, 30)
        ink += (np.exp(-(edge**2)) if rng.random() < 0.4 else np.tanh(edge)) * rng.gauss(0, 0.15)
    ink += smooth_noise(noise, 2) * rng.uniform(0, 0.1)


def capture(
    rng: Random, noise: np.random.Generator, grey: Mask, blur: float, grain: float
) -> NDArray[np.uint8]:
    """What a camera adds: blur, shake, grain, sharpening and JPEG's blocks."""
    seen = cv2.GaussianBlur(grey, (0, 0), blur * rng.uniform(0.7, 1.3), sigmaY=blur)
    side = rng.randint(18, 56)
    seen = cv2.resize(seen, (side, side), interpolation=cv2.INTER_AREA)
    seen = seen + noise.standard_normal(seen.shape, np.float32) * grain
    if rng.random() < 0.25:
        seen = seen + (seen - cv2.GaussianBlur(seen, (0, 0), 1.5)) * rng.uniform(0.3, 1.5)
    seen = np.clip(seen, 0, 255).astype(np.uint8)
    if rng.random() < 0.5:
        _, jpeg = cv2.imencode(".jpg", seen, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(45, 95)])
        seen = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE))
    how = cv2.INTER_AREA if side > SIDE else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(seen, (SIDE, SIDE), interpolation=how), np.uint8)


def render(rng: Random, noise: np.random.Generator) -> Sample:
    """A cell of a newspaper or of an app."""
    on_paper = rng.random() < 0.68
    ink = np.zeros((CANVAS, CANVAS), np.float32)
    label, by_hand, height = draw_content(rng, ink, on_paper)
    pencil = by_hand == 1 or not on_paper
    ink *= rng.uniform(0.3 if pencil else 0.7, 1) if rng.random() < 0.5 else 1
    strength = max(float(ink.max()), 0.6 if label == BLANK else 0.1)
    if on_paper:
        weather(rng, noise, ink)
    ink += draw_frame(rng, on_paper) * np.clip(1 - ink, 0, 1)
    contrast = rng.uniform(35, 110)
    blur, grain = rng.uniform(0.3, 0.9), rng.choice((0, 0, 0.02))
    if on_paper or rng.random() < 0.15:
        most = 0.55 if height == UNKNOWN else height
        blur = rng.triangular(0.3, max(0.5, most * (3.2 if by_hand == 1 else 7.5)), 0.4)
        grain = rng.uniform(0, 0.09) * strength / max(1, blur / 1.3)
    sign = -1 if rng.random() < 0.1 else 1
    grey = 128 + sign * contrast * (0.4 - ink)
    pixels = capture(rng, noise, grey, blur, grain * contrast)
    return Sample(pixels, label, by_hand, height, contrast * min(1, 2 / blur))
