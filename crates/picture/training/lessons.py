"""The four networks: the layers of each, what it is shown, and what it should answer."""

from abc import ABC, abstractmethod
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from network import Layer
from scraps import AROUND, CELL, Cells, joined
from symbols import BLANK, CLASSES, NOTES

# The classes of a sum's tens. The last stands for no sum.
TENS = 15


class Pool:
    """Cells to draw from, each with a weight."""

    def __init__(self, cells: Cells, weights: NDArray[np.generic]) -> None:
        self.cells, self.bounds = cells, torch.tensor(weights).double().cumsum(0)

    def draw(self, count: int) -> Cells:
        """Some cells at random."""
        chosen = torch.searchsorted(self.bounds, torch.rand(count).double() * self.bounds[-1])
        return Cells(*(field[chosen.numpy()] for field in self.cells))


def load(folder: Path, name: str) -> Cells:
    """What prepare.py wrote."""
    return Cells(*np.load(folder / f"{name}.npz").values())


def moved(pixels: Tensor, spread: float, shift: float) -> Tensor:
    """Stretches, shears and moves each square a little."""
    noise = torch.randn(len(pixels), 2, 3) * torch.tensor([spread, spread, shift])
    places = functional.affine_grid(torch.eye(2, 3) + noise, list(pixels.shape), False)
    return functional.grid_sample(pixels, places, padding_mode="border", align_corners=False)


def crop(batch: Cells, start: int, side: int) -> Tensor:
    """A square of ink from `start` pixels inside each cell, give or take one."""
    corners = (torch.randint(-1, 2, (len(batch.ink), 2)) + AROUND + start).tolist()
    squares = [
        ink[y : y + side, x : x + side] for ink, (y, x) in zip(batch.ink, corners, strict=True)
    ]
    return torch.tensor(np.stack(squares)).float()[:, None]


def as_print(ink: Tensor, batch: Cells, inner: slice) -> Tensor:
    """Makes the strongest ink of the inner square 1, as `Ink::print` in src/ink.rs does."""
    strongest = ink[:, 0, inner, inner].flatten(1).topk(6).values[:, -1]
    scale = torch.maximum(strongest, 0.15 * torch.tensor(batch.full_ink))
    return varied((ink / scale[:, None, None, None]).clamp(max=1.5))


def varied(ink: Tensor) -> Tensor:
    """A little thinner or bolder, and weaker or stronger."""
    power, gain = (torch.randn(2, len(ink), 1, 1, 1) * 0.13).exp()
    return ink**power * gain.sqrt()


def where_known(logits: Tensor, truth: Tensor) -> Tensor:
    """The cross-entropy of each yes or no, and 0 where the truth is not known."""
    smooth = truth.clamp(0.001, 0.999)
    return functional.binary_cross_entropy_with_logits(logits, smooth, reduction="none") * (
        truth >= 0
    )


class Lesson(ABC):
    """How one network is trained."""

    layers: list[Layer]

    @abstractmethod
    def __init__(self, folder: Path) -> None: ...

    @abstractmethod
    def draw(self) -> tuple[Tensor, Cells]:
        """The inputs of a batch, and its labels."""

    @abstractmethod
    def loss(self, outputs: Tensor, batch: Cells) -> Tensor:
        """How wrong the outputs are."""


class Symbols(Lesson):
    """From 32×32 grey pixels to the class, the logit of handwriting and the log of the height."""

    layers = [
        Layer(1, 16, 5, 2, 2),
        Layer(16, 32, 3, is_pooled=True),
        Layer(32, 64, 3, is_pooled=True),
        Layer(64, 96, 3, is_pooled=True),
        Layer(96, 128, 2, padding=0),
        Layer(128, 48, 1, padding=0),
    ]

    def __init__(self, folder: Path) -> None:
        lone, scraps, photos = (load(folder, name) for name in ("lone", "scraps", "photos"))
        self.lone = Pool(lone, np.ones(len(lone.label)))
        # An empty cell teaches little, and most cells are empty.
        is_empty = (scraps.label == BLANK) & (scraps.layout[:, 10:].max(1) == 0)
        weights = np.where(is_empty, 0.15, np.where(scraps.label == BLANK, 0.4, 1))
        self.scraps = Pool(scraps, weights * (1 + (scraps.label > 10)) * (scraps.label >= 0))
        self.photos = Pool(photos, 1 + (photos.label != BLANK) + 3 * (photos.layout[:, 13] > 0))

    def draw(self) -> tuple[Tensor, Cells]:
        """Makes the background 0 and the ink about 1, as src/patch.rs does."""
        lone, boards = self.lone.draw(64), joined([self.scraps.draw(50), self.photos.draw(14)])
        # A lone cell has nothing in the first six fields.
        batch = joined([Cells._make([*(field[:0] for field in boards[:6]), *lone[6:]]), boards])
        grey = torch.tensor(batch.pixels).float()[:, None]
        grey[-14:] = moved(grey[-14:], 0.06, 0.06)
        grey = grey - grey[:, 0, 3:29, 3:29].flatten(1).median(1).values[:, None, None, None]
        middle = grey[:, 0, 6:26, 6:26].flatten(1)
        contrast = middle.abs().topk(8).values[:, -1]
        scale = torch.maximum(contrast, torch.tensor(batch.grid_contrast) / 2).clamp(min=6)
        sign = torch.where((middle**3).sum(1) < 0, -1.0, 1.0)
        return (grey * (sign / scale)[:, None, None, None]).clamp(-2, 2), batch

    def loss(self, outputs: Tensor, batch: Cells) -> Tensor:
        """The loss of the three answers, each where it is known."""
        outputs, classes, tall = outputs.flatten(1), len(CLASSES), torch.tensor(batch.height)
        label = torch.tensor(batch.label)
        kind = functional.cross_entropy(outputs[:, :classes], label, label_smoothing=0.004)
        hand = where_known(outputs[:, classes], torch.tensor(batch.handwritten))
        height = (outputs[:, classes + 1] - tall.abs().log()).abs() * (tall > 0)
        return kind + 0.5 * (hand + height).mean()


class Layout(Lesson):
    """From a cell and its surroundings to the logits that `scraps.labelled` lists."""

    layers = [
        Layer(1, 16, 4, 2),
        Layer(16, 32, 3, 2),
        Layer(32, 32, 3, 2),
        Layer(32, 48, 3, 2),
        Layer(48, 48, 3, 2),
        Layer(48, 64, 3, padding=0),
        Layer(64, 16, 1, padding=0),
    ]

    def __init__(self, folder: Path) -> None:
        scraps, photos = load(folder, "scraps"), load(folder, "photos")
        self.scraps = Pool(scraps, 1 + 1.5 * scraps.layout[:, 10])
        self.photos = Pool(photos, 1 + 3 * (photos.layout[:, 13] > 0))

    def draw(self) -> tuple[Tensor, Cells]:
        """The square root of the ink, which keeps faint lines in view."""
        batch = joined([self.scraps.draw(58), self.photos.draw(6)])
        ink = crop(batch, -8, CELL + 16) / torch.tensor(batch.full_ink)[:, None, None, None]
        if torch.rand(1) < 0.3:
            # Mirrored in the falling diagonal, where a sum keeps its corner.
            ink = ink.transpose(2, 3)
            batch.layout[:, :8] = batch.layout[:, [3, 2, 1, 0, 7, 6, 5, 4]]
            batch.layout[:, 11:] = np.where(batch.layout[:, 11:].max(1, keepdims=True) > 0, -1, 0)
        return varied(ink.clamp(max=1.5).sqrt()), batch

    def loss(self, outputs: Tensor, batch: Cells) -> Tensor:
        """Other drawings count most, since they are rare."""
        losses = where_known(outputs.flatten(1)[:, :14], torch.tensor(batch.layout))
        return (losses * torch.tensor([1] * 4 + [0.5] * 4 + [1, 1, 2, 1, 1, 1])).sum(1).mean()


class Sums(Lesson):
    """From the top left corner of a cell to the tens and the units of a cage's sum."""

    layers = [
        Layer(1, 16, 5, 2, 2),
        Layer(16, 32, 3, is_pooled=True),
        Layer(32, 48, 3, is_pooled=True),
        Layer(48, 48, 3, is_pooled=True),
        Layer(48, 80, 3, padding=0),
        Layer(80, 32, 1, padding=0),
    ]

    def __init__(self, folder: Path) -> None:
        scraps = load(folder, "scraps")
        is_caged = scraps.layout[:, :4].max(1) > 0
        self.scraps = Pool(scraps, np.where(scraps.total > 0, 1, 0.03 + 0.06 * is_caged))

    def draw(self) -> tuple[Tensor, Cells]:
        """Three quarters of a cell, from an eighth outside it."""
        batch = self.scraps.draw(64)
        ink = crop(batch, -8, 48)
        ink[:32] = moved(ink[:32], 0.04, 0.05)
        return as_print(ink, batch, slice(12, 32)), batch

    def loss(self, outputs: Tensor, batch: Cells) -> Tensor:
        """The units count only where there is a sum."""
        outputs, total = outputs.flatten(1), torch.tensor(batch.total)
        tens, units = (
            torch.where(total > 0, total // 10, TENS - 1),
            torch.where(total > 0, total % 10, -100),
        )
        loss = functional.cross_entropy(outputs[:, :TENS], tens, label_smoothing=0.002)
        return loss + functional.cross_entropy(
            outputs[:, TENS : TENS + 10], units, label_smoothing=0.002
        )


class Notes(Lesson):
    """From a cell to the logit of each note, in each of 8×8 places.

    Two more channels say whether the corner holds a sum, and whether numbers have two digits.
    """

    layers = [
        Layer(3, 16, 5, 2, 2),
        Layer(16, 32, 3, 2),
        Layer(32, 48, 3, is_pooled=True),
        Layer(48, 64, 3),
        Layer(64, 48, 3),
        Layer(48, 32, 1, padding=0),
    ]

    def __init__(self, folder: Path) -> None:
        scraps = load(folder, "scraps")
        is_blank = (scraps.height < 0.33) & (scraps.layout[:, 13] == 0)
        self.scraps = Pool(scraps, np.where(scraps.layout[:, 12] > 0, 1, 0.05 * is_blank))

    def draw(self) -> tuple[Tensor, Cells]:
        """The flag of a sum fades away from its corner."""
        batch = self.scraps.draw(48)
        ink = as_print(crop(batch, 0, CELL), batch, slice(6, 58))
        ramp = (1 - torch.arange(CELL) / 32).clamp(min=0)
        corner = torch.tensor(batch.total > 0)[:, None, None, None] * torch.minimum(
            ramp, ramp[:, None]
        )
        wide = torch.tensor(batch.is_wide)[:, None, None, None] * torch.full_like(ink, 0.5)
        return torch.cat([ink, corner, wide], 1), batch

    def loss(self, outputs: Tensor, batch: Cells) -> Tensor:
        """A note must be found near its place, and nowhere else."""
        logits, places = outputs[:, : len(NOTES)], torch.tensor(batch.notes)
        offsets = ((torch.arange(8) + 0.4) / 8 - places[..., None]).abs()
        distance = torch.maximum(offsets[:, :, 0, None, :], offsets[:, :, 1, :, None])
        near = logits.masked_fill(distance > 0.1, -30).amax((2, 3))
        far = logits.masked_fill(distance < 0.2, -30).flatten(2).logsumexp(2)
        missed = where_known(near, torch.where(places[..., 0] >= 0, 1.0, -1.0))
        return (missed + functional.softplus(far)).sum(1).mean()


LESSONS: dict[str, type[Lesson]] = {
    "symbols": Symbols,
    "layout": Layout,
    "sums": Sums,
    "notes": Notes,
}
