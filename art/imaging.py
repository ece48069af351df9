"""Colour, noise and PNG helpers for painting images as arrays of sRGB values from 0 to 1."""

from pathlib import Path
from typing import Any

import numpy as np
import oxipng  # type: ignore[import-not-found, import-untyped, unused-ignore]
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[np.floating[Any]]

TEXTURES = Path(__file__).resolve().parent.parent / "data" / "textures"

# An ordered pattern hides banding as well as random noise does, and compresses far better.
BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


def rgb(code: str) -> Array:
    """The colour of a `#RRGGBB` code."""
    return np.array([channel / 255 for channel in bytes.fromhex(code[1:])])


def smoothstep(start: float, end: float, value: Array) -> Array:
    """Ease from 0 at `start` to 1 at `end`, which may be the smaller of the two."""
    t = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def mix(under: Array, over: Array, amount: Array) -> Array:
    """Blend two colours or images through a one-channel mask."""
    return np.asarray(under + (over - under) * amount[..., None])


def noise(
    rng: np.random.Generator, shape: tuple[int, int], size: float, stretch: float = 1.0
) -> Array:
    """Tiling noise of unit deviation, with blobs about `size` pixels high, `stretch` as wide."""
    rows = np.fft.fftfreq(shape[0])[:, None]
    columns = np.fft.rfftfreq(shape[1])[None, :]
    frequency = np.hypot(rows, columns * stretch) * size * 2
    # A band, not a low pass: blobs as large as the tile are what make a repeat visible.
    spectrum = np.fft.rfft2(rng.standard_normal(shape)) * frequency * np.exp(-(frequency**2))
    field = np.fft.irfft2(spectrum, shape)
    return np.asarray(field / field.std())


def save(image: Array, name: str, dither: bool = False) -> None:
    """Write an RGB or RGBA image to `name` under data/textures."""
    rows, columns = np.indices(image.shape[:2])
    threshold = BAYER[rows % 4, columns % 4][..., None] if dither else 0.5
    path = TEXTURES / name
    path.parent.mkdir(parents=True, exist_ok=True)
    pixels = np.clip(image * 255 + threshold, 0, 255).astype(np.uint8)
    Image.fromarray(pixels).save(path)
    # A fifth smaller than Pillow manages. The pixel format stays, since the engine goes by it.
    oxipng.optimize(
        path,
        level=3,
        deflate=oxipng.Deflaters.libdeflater(12),
        bit_depth_reduction=False,
        color_type_reduction=False,
        grayscale_reduction=False,
        palette_reduction=False,
    )
