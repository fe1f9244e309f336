"""Renders and gathers what the networks learn from. docs/pictures.md has the commands."""

import argparse
from pathlib import Path
from random import Random

import cv2
import numpy as np

import cells
import photos
import scraps


def lone_cells(samples: list[cells.Sample]) -> scraps.Cells:
    """Cells that were drawn without a board, and so are only for the network of large symbols."""
    nothing = np.zeros(len(samples))
    facts = np.array([(s.handwritten, s.height, s.grid_contrast) for s in samples], np.float32)
    pixels, labels = np.stack([s.pixels for s in samples]), np.array([s.label for s in samples])
    return scraps.Cells._make([*[nothing] * 6, pixels, labels, *facts.T])


def main() -> None:
    """Writes photos.npz, scraps.npz and lone.npz."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("straightened", type=Path, help="the benchmark's straightened pictures")
    parser.add_argument("folders", type=Path, nargs="+", help="photos with a labels.tsv")
    parser.add_argument("--scraps", type=int, default=12_000, help="how many boards to draw")
    parser.add_argument("--cells", type=int, default=160_000, help="how many cells to draw alone")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    cv2.setNumThreads(1)
    rng, noise = Random(options.seed), np.random.default_rng(options.seed)
    options.out.mkdir(parents=True, exist_ok=True)

    def save(name: str, found: scraps.Cells) -> None:
        np.savez(options.out / name, *found)

    grids = [photos.grids(folder, options.straightened) for folder in options.folders]
    save("photos", scraps.joined(grid for folder in grids for grid in folder))
    save("scraps", scraps.joined(scraps.render(rng, noise) for _ in range(options.scraps)))
    save("lone", lone_cells([cells.render(rng, noise) for _ in range(options.cells)]))


if __name__ == "__main__":
    main()
