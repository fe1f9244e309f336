"""What a board shows: a puzzle, its rules and a player's work."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any

from symbols import ALPHABETS

SYMBOLS = ".123456789ABCDEFG"
BOX_ROWS = {4: 2, 6: 2, 8: 2, 9: 3, 12: 3, 16: 4}
# Up, right, down and left, as steps in x and y.
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))


@dataclass
class Game:
    """Each list has an item for each cell, and a blank is 0."""

    side: int
    # How each digit is written. A scrap for training has more digits than cells in a row.
    symbols: list[str]
    regions: list[int]
    clues: list[int]
    entries: list[int]
    notes: list[list[int]]
    is_jigsaw: bool = False
    # Each cage's sum, or 0, and its cells in reading order.
    cages: list[tuple[int, list[int]]] = field(default_factory=list)
    diagonals: bool = False
    windows: bool = False
    mistakes: set[int] = field(default_factory=set)

    def digit(self, cell: int) -> int:
        """The clue or the entry."""
        return self.clues[cell] or self.entries[cell]

    def cage_map(self) -> list[int]:
        """The index of each cell's cage, or -1."""
        owners = {cell: index for index, (_, cells) in enumerate(self.cages) for cell in cells}
        return [owners.get(cell, -1) for cell in range(self.side**2)]


def neighbours(cell: int, side: int) -> Iterator[int]:
    """The cells that share a side with this one."""
    y, x = divmod(cell, side)
    for dx, dy in STEPS:
        if 0 <= x + dx < side and 0 <= y + dy < side:
            yield cell + dy * side + dx


def boxes(side: int, rows: int, columns: int, shift: int = 0) -> list[int]:
    """The box of each cell."""
    places = (divmod(cell, side) for cell in range(side**2))
    return [(y + shift) // rows * side + (x + shift) // columns for y, x in places]


def patches(rng: Random, side: int, sizes: tuple[int, ...]) -> list[list[int]]:
    """Cuts a grid into connected pieces of about these sizes."""
    free, pieces = set(range(side**2)), []
    for start in rng.sample(range(side**2), side**2):
        if start not in free:
            continue
        piece = [start]
        free.remove(start)
        for _ in range(rng.choice(sizes) - 1):
            if around := [n for cell in piece for n in neighbours(cell, side) if n in free]:
                piece.append(rng.choice(around))
                free.remove(piece[-1])
        pieces.append(sorted(piece))
    return pieces


def scrap(rng: Random, side: int) -> Game:
    """A small board of random symbols for training, which needs no solution."""
    symbols = ALPHABETS[0][: rng.choice((4, 6, 9, 9, 9, 9, 9, 9, 9, 9))]
    if rng.random() < 0.27:
        symbols = rng.choices(ALPHABETS, (5, 4, 1.5, 1))[0][: rng.choice((12, 16, 16))]
    cells, digits = range(side**2), range(1, len(symbols) + 1)
    filled, noted = rng.choice((0, 0.15, 0.3, 0.4, 0.6)), rng.choice((0, 0, 0.4, 0.9, 1, 1))
    shown = [rng.choice(digits) if rng.random() < filled else 0 for _ in cells]
    clues = [digit if rng.random() < 0.6 else 0 for digit in shown]
    game = Game(
        side,
        symbols,
        boxes(side, rng.choice((2, 3, 3)), rng.choice((3, 3, 4)), rng.randrange(3)),
        clues,
        [digit - clue for digit, clue in zip(shown, clues, strict=True)],
        [some_notes(rng, len(symbols)) if not d and rng.random() < noted else [] for d in shown],
        diagonals=rng.random() < 0.2,
        windows=rng.random() < 0.08,
    )
    if rng.random() < 0.25:
        game.is_jigsaw = True
        for index, piece in enumerate(patches(rng, side, (6, 9))):
            for cell in piece:
                game.regions[cell] = index
    if rng.random() < 0.5:
        kept, most = rng.choice((1, 1, 1, 1, 1, 0.5)), 136 if len(symbols) > 9 else 45
        for piece in patches(rng, side, (1, 2, 2, 2, 3, 3, 4, 6)):
            total = rng.randint(1, rng.choice((19, 29, 45, most)))
            if rng.random() < kept:
                game.cages.append((total if rng.random() < 0.98 else 0, piece))
    return game


def some_notes(rng: Random, size: int) -> list[int]:
    """A few digits, or now and then nearly all."""
    count = rng.choice((1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, size))
    return sorted(rng.sample(range(1, size + 1), min(count, size)))


def play(rng: Random, record: dict[str, Any], is_played: bool) -> Game:
    """A puzzle as `ringdoku solve -f json` prints it, with some entries, slips and notes."""
    rules = record.get("rules", {})
    side = rules.get("size", 9)
    solution = [SYMBOLS.index(symbol) for symbol in record["solution"]]
    spare = 0 if "cages" in rules else rng.choice((0, 0.1, 0.25))
    given = [symbol != "." or rng.random() < spare for symbol in record["puzzle"]]
    progress = rng.choice((0, 0.05, 0.2, 0.5, 0.9)) if is_played else 0
    slips, noted = rng.choice((0, 0, 0.1)), rng.choice((0, 0.2, 0.9, 1)) if is_played else 0
    written = [rng.randint(1, side) if rng.random() < slips else digit for digit in solution]
    entries = [
        digit if not is_clue and rng.random() < progress else 0
        for digit, is_clue in zip(written, given, strict=True)
    ]
    regions = [SYMBOLS.index(symbol) for symbol in rules.get("regions", "")]
    return Game(
        side,
        (rng.choices(ALPHABETS, (5, 4, 1.5, 0))[0] if side > 9 else ALPHABETS[0])[:side],
        regions or boxes(side, BOX_ROWS[side], side // BOX_ROWS[side]),
        [digit * is_clue for digit, is_clue in zip(solution, given, strict=True)],
        entries,
        [
            some_notes(rng, side) if not (is_clue or entry) and rng.random() < noted else []
            for is_clue, entry in zip(given, entries, strict=True)
        ],
        bool(regions),
        [(cage.get("sum", 0), sorted(cage["cells"])) for cage in rules.get("cages", [])],
        rules.get("diagonals", False),
        rules.get("windows", False),
        {cell for cell, entry in enumerate(entries) if entry not in (0, solution[cell])},
    )
