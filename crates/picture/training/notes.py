"""Where an app puts a cell's notes."""

from games import Game
from pens import CELL, Pen, Place
from theme import Theme

# The order in which notes fill the rim of a cell, as shares of the area for notes.
RIM = ((0, 0), (1, 0), (0, 1), (1, 1), (0.5, 0), (0.5, 1), (0, 0.5), (1, 0.5), (0.5, 0.5))

Note = tuple[int, Place, Pen]


def arrange(theme: Theme, game: Game, digits: list[int]) -> list[Note]:
    """Each digit, its place in the cell and its pen."""
    match theme.note_style:
        case "fixed" | "keypad":
            return in_fixed_places(theme, len(game.symbols), digits)
        case "centre":
            return in_the_centre(theme, digits)
        case "corners":
            return on_the_rim(theme, digits)
        case "both" if len(digits) <= 6:
            return on_the_rim(theme, digits[::2]) + in_the_centre(theme, digits[1::2])
        case _:
            return in_rows(theme, game, digits)


def in_fixed_places(theme: Theme, size: int, digits: list[int]) -> list[Note]:
    """As on a phone's keys, or with the first row at the bottom as on a keypad."""
    left, top, right, bottom = theme.note_area
    columns = 2 if size == 4 else 3 if size <= 9 else 4
    rows = -(-size // columns)
    notes = []
    for digit in digits:
        row, column = divmod(digit - 1, columns)
        row = rows - 1 - row if theme.note_style == "keypad" else row
        x = left + (right - left) * (column + 0.5) / columns
        notes.append((digit, (x, top + (bottom - top) * (row + 0.5) / rows), theme.note_pen))
    return notes


def in_the_centre(theme: Theme, digits: list[int]) -> list[Note]:
    """On one line, which shrinks to fit."""
    pen, room = theme.note_pen, theme.note_area[2] - theme.note_area[0]
    if pen.width("8") * len(digits) > room:
        pen = Pen(theme.note_font, pen.height * room / pen.width("8") / len(digits), pen.stretch)
    step, y = pen.width("8"), max(CELL / 2, theme.note_area[1] + pen.height * CELL / 2)
    if theme.note_style == "both":
        y = (theme.note_area[1] + theme.note_area[3]) / 2
    start = CELL / 2 - step * (len(digits) - 1) / 2
    return [(digit, (start + step * i, y), pen) for i, digit in enumerate(digits)]


def on_the_rim(theme: Theme, digits: list[int]) -> list[Note]:
    """In the corners first, and then along the sides."""
    left, top, right, bottom = theme.note_area
    half = theme.note_pen.height * CELL / 2 + 2
    width, height = right - left - 2 * half, bottom - top - 2 * half
    places = sorted(RIM[: len(digits)], key=lambda place: place[::-1])
    return [
        (digit, (left + half + x * width, top + half + y * height), theme.note_pen)
        for digit, (x, y) in zip(digits, places, strict=True)
    ]


def in_rows(theme: Theme, game: Game, digits: list[int]) -> list[Note]:
    """From the top left corner, as text that wraps."""
    left, top, right, bottom = theme.note_area
    pen = theme.note_pen
    step = pen.width("D" if len(game.symbols) > 9 else "8") * 1.1
    columns = max(int((right - left) / step), 4 if len(game.symbols) > 9 else 3)
    line = min(pen.height * CELL * 1.4, (bottom - top) / -(-len(digits) // columns))
    return [
        (digit, (left + step * (i % columns + 0.5), top + line * (i // columns + 0.5)), pen)
        for i, digit in enumerate(digits)
    ]
