"""Colours and lettering for drawn boards."""

import colorsys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, ...]
Place = tuple[float, float]

# Boards are drawn with cells of this many pixels, and then shrunk.
CELL = 120


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """A colour on the way from one to another."""
    return tuple(round(x + (y - x) * share) for x, y in zip(a, b, strict=True))


def hue(angle: float, lightness: float, saturation: float) -> Colour:
    """A colour from its hue, as a share of a turn."""
    return tuple(round(255 * c) for c in colorsys.hls_to_rgb(angle % 1, lightness, saturation))


def luma(colour: Colour) -> float:
    """How bright a colour looks."""
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


class Pen:
    """A font at the size that makes its digits `height` of a cell tall."""

    def __init__(self, file: Path, height: float, stretch: float = 1, weight: float = 0) -> None:
        _, top, _, bottom = ImageFont.truetype(file, 100).getbbox("8")
        self.font = ImageFont.truetype(file, 100 * height * CELL / (bottom - top))
        self.height, self.stretch, self.weight = height, stretch, weight * height * CELL
        _, top, _, bottom = self.font.getbbox("8", anchor="ms")
        self.middle = (top + bottom) / 2
        self.masks: dict[str, Image.Image] = {}

    def width(self, text: str) -> float:
        """How far the text advances, in pixels."""
        return self.mask(text).width - self.stretch * self.height * CELL

    def mask(self, text: str) -> Image.Image:
        """The text, in the middle of a margin of half its height."""
        if text not in self.masks:
            tall = self.height * CELL
            mask = Image.new("L", (round(self.font.getlength(text) + tall), round(2 * tall)))
            place = mask.width / 2, mask.height / 2 - self.middle
            ImageDraw.Draw(mask).text(place, text, 255, self.font, "ms", stroke_width=self.weight)
            self.masks[text] = mask.resize((round(mask.width * self.stretch), mask.height))
        return self.masks[text]

    def write(self, draw: ImageDraw.ImageDraw, centre: Place, text: str, colour: Colour) -> None:
        """Writes text around a point."""
        mask = self.mask(text)
        corner = round(centre[0] - mask.width / 2), round(centre[1] - mask.height / 2)
        draw.bitmap(corner, mask, colour)
