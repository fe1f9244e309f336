"""Labelled cells from photos that the benchmark has straightened."""

import csv
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image

from board import Shown
from cells import UNKNOWN
from scraps import AROUND, Cells, labelled


def shown(row: dict[str, str]) -> list[Shown]:
    """Each cell's digit, and whether it is handwritten where the row says so."""
    if "digits" in row:
        return [Shown(symbol=d.strip(".m"), has_written_notes=d == "m") for d in row["digits"]]
    pairs = zip(row["clues"], row["player"] or "." * 81, strict=True)
    return [
        Shown(symbol=max(clue, entry), by_hand=clue == ".") if clue != entry else Shown()
        for clue, entry in pairs
    ]


def grids(folder: Path, straightened: Path) -> Iterator[Cells]:
    """The cells of each of a folder's photos, but for those of held-out.txt."""
    held_out = Path(__file__).with_name("held-out.txt").read_text().split()
    with (folder / "labels.tsv").open() as table:
        rows = [row for row in csv.DictReader(table, delimiter="\t") if row["file"] not in held_out]
    for row in rows:
        picture = np.asarray(Image.open(straightened / f"{row['file']}.png").convert("RGB"))
        padded = np.pad(picture, ((AROUND, AROUND), (AROUND, AROUND), (0, 0)), "reflect")
        cells = labelled(padded, shown(row), is_wide=False)
        # No label says which lines are bold, or whether there are notes beside a digit.
        cells.layout[:, 4:8] = UNKNOWN
        cells.layout[cells.label > 0, 13] = UNKNOWN
        yield cells
