"""Colour, noise and PNG helpers for painting images as arrays of sRGB values from 0 to 1."""

from pathlib import Path
from typing import Any

import numpy as np
import oxipng  # type: ignore[import-not-found, import-untyped, unused-ignore]
from numpy.typing import NDArray
from PIL import Image
from scipy.ndimage import gaussian_gradient_magnitude
from scipy.spatial import KDTree

Array = NDArray[np.floating[Any]]

TEXTURES = Path(__file__).resolve().parent.parent / "data" / "textures"

# From RGB to brightness and two colour differences, which count for less, as they do to the eye.
PERCEIVED = np.array([[0.3, 0.59, 0.11], [0.35, -0.35, 0], [0.12, 0.12, -0.24]]).T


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


def save(image: Array, name: str) -> None:
    """Write an RGB or RGBA image to `name` under data/textures."""
    path = TEXTURES / name
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(_bytes(image)).save(path)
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


def save_indexed(image: Array, name: str, colours: int = 256, dither: bool = False) -> None:
    """Write an RGB image with a palette, in about half the bytes. The engine still reads RGB."""
    palette = _palette(image, colours)
    wanted, offered = image @ PERCEIVED, palette / 255 @ PERCEIVED
    tree = KDTree(offered)
    index = tree.query(wanted)[1]
    if dither:
        # A chequer of two colours hides bands. Larger patterns show through the scope.
        other = tree.query(wanted + 0.8 * (wanted - offered[index]))[1]
        even = np.indices(index.shape).sum(axis=0) % 2 == 0
        index = np.where((offered[index, 0] < offered[other, 0]) == even, index, other)
    picture = Image.fromarray(index.astype(np.uint8))
    picture.putpalette(palette.tobytes())
    path = TEXTURES / name
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.save(path)
    # Grey would reach the engine as another pixel format.
    oxipng.optimize(path, level=4, deflate=oxipng.Deflaters.zopfli(5), grayscale_reduction=False)


def _bytes(image: Array) -> NDArray[np.uint8]:
    return np.asarray(np.clip(image * 255 + 0.5, 0, 255), dtype=np.uint8)


def _palette(image: Array, size: int) -> NDArray[np.uint8]:
    """Up to `size` colours for an RGB image, by k-means, from dark to light."""
    # Smooth areas get the most colours, since bands show there and not on edges.
    slope = gaussian_gradient_magnitude(255 * image @ PERCEIVED[:, 0], 1)
    smoothness = 0.1 + 1 / (1 + (slope / 1.5) ** 2)
    colours, where = np.unique(_bytes(image).reshape(-1, 3), axis=0, return_inverse=True)
    weights = np.bincount(where.ravel(), smoothness.ravel())
    points = colours @ PERCEIVED
    # Starting far apart leaves a colour for small features, such as stars.
    seeds = [weights.argmax()]
    gaps = np.full(len(points), np.inf)
    while len(seeds) < min(size, len(points)):
        gaps = np.minimum(gaps, ((points - points[seeds[-1]]) ** 2).sum(axis=1))
        seeds.append((gaps * weights**0.4).argmax())
    centres = colours[seeds].astype(np.float64)
    for _ in range(30):
        nearest = KDTree(centres @ PERCEIVED).query(points)[1]
        for centre in np.unique(nearest):
            members = nearest == centre
            centres[centre] = np.average(colours[members], axis=0, weights=weights[members])
    return _bytes(centres[np.argsort(centres @ PERCEIVED[:, 0])] / 255)
