"""What a screen, a camera and a file do to a drawn board."""

from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]


def shrunk(rng: Random, pixels: Pixels, share: float) -> Pixels:
    """Smaller, with a soft or a sharp filter."""
    how = cv2.INTER_LINEAR if share > 0.6 and rng.random() < 0.3 else cv2.INTER_AREA
    return np.asarray(cv2.resize(pixels, None, fx=share, fy=share, interpolation=how), np.uint8)


def compressed(pixels: Pixels, quality: int) -> Pixels:
    """After being a JPEG."""
    _, jpeg = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR), np.uint8)


def field(noise: np.random.Generator, knots: int, pixels: Pixels) -> NDArray[np.float32]:
    """A smooth random field of about unit size, as large as the picture."""
    values = noise.standard_normal((knots, knots), np.float32)
    size = pixels.shape[1], pixels.shape[0]
    return np.asarray(cv2.resize(values, size, interpolation=cv2.INTER_CUBIC), np.float32)


def photographed(rng: Random, noise: np.random.Generator, pixels: Pixels, cell: float) -> Pixels:
    """With the back of the page, uneven light, a shadow, blur and grain. `cell` is in pixels."""
    light: NDArray[np.floating] = 1 + field(noise, 3, pixels) * rng.uniform(0.01, 0.1)
    if rng.random() < 0.3:
        light *= 1 - rng.uniform(0.05, 0.2) * np.tanh(field(noise, 2, pixels) * rng.uniform(3, 25))
    if rng.random() < 0.25:
        back = cv2.blur(np.roll(pixels[:, ::-1, 1], rng.randrange(60), (0, 1)), (3, 3))
        light *= 1 - (1 - back / np.float32(255)) * rng.uniform(0.02, 0.1)
    tint = np.array([rng.uniform(0.88, 1) for _ in "rgb"], np.float32) * rng.uniform(0.5, 0.9)
    seen = (pixels + np.float32(rng.uniform(5, 60))) * (light[..., None] * tint * 0.9)
    blur = max(rng.triangular(0.004, 0.028, 0.008) * cell, 0.4)
    seen = cv2.GaussianBlur(seen, (0, 0), blur * rng.uniform(0.75, 1.25), sigmaY=blur)
    seen += noise.standard_normal(light.shape, np.float32)[..., None] * rng.uniform(0.5, 4.5)
    if rng.random() < 0.3:
        seen += (seen - cv2.GaussianBlur(seen, (0, 0), 1.5)) * rng.uniform(0.3, 1.2)
    return np.asarray(np.clip(seen, 0, 255), np.uint8)


def tilted(rng: Random, noise: np.random.Generator, pixels: Pixels) -> Pixels:
    """A page on a table, in perspective and a little curled."""
    height, width = pixels.shape[:2]
    corners = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    angle, middle = rng.gauss(0, 0.08), corners.mean(0)
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    moved = (corners - middle) @ turn + 1.2 * middle + noise.normal(0, 0.03 * width, (4, 2))
    back = cv2.getPerspectiveTransform(moved.astype(np.float32), corners)
    y, x = np.indices((round(1.2 * height), round(1.2 * width)), np.float32)
    places = cv2.perspectiveTransform(np.dstack([x, y]), back)
    places[..., 1] += np.sin(x / width * rng.uniform(2, 6)) * rng.uniform(0, 0.008) * width
    table = [rng.randint(40, 200) for _ in "rgb"]
    seen = cv2.remap(pixels, places[..., 0], places[..., 1], cv2.INTER_LINEAR, borderValue=table)
    return np.asarray(seen, np.uint8)
