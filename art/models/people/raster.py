"""Draws a posed figure without perspective, culling back faces as the engine does."""

from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from art.models import palette
from art.models.kit import Array, unit, vec
from art.models.people.figure import Integers, Skin
from art.models.people.solve import turned

KEY, RIM = unit((-0.45, 0.5, 0.75)), unit((0.85, 0.35, -0.4))


@cache
def palette_png() -> bytes:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "palette.png"
        palette.save(path)
        return path.read_bytes()


def _cover(corners: Array, width: int, height: int) -> tuple[Integers, Integers, Array]:
    """Each covered pixel, the nearest triangle there, and the weights of its corners."""
    low = np.clip(np.ceil(corners[..., :2].min(axis=1)), 0, (width, height)).astype(int)
    high = np.clip(np.ceil(corners[..., :2].max(axis=1)), 0, (width, height)).astype(int)
    first, second = (corners[:, i, :2] - corners[:, 0, :2] for i in (1, 2))
    area = first[:, 0] * second[:, 1] - first[:, 1] * second[:, 0]
    counts = (high - low).prod(axis=1) * (area < -1e-9)
    owner = np.repeat(np.arange(len(corners)), counts)
    within = np.arange(len(owner)) - (counts.cumsum() - counts)[owner]
    row, column = np.divmod(within, (high - low)[owner, 0])
    x, y = low[owner, 0] + column, low[owner, 1] + row
    dx, dy = x - corners[owner, 0, 0], y - corners[owner, 0, 1]
    u = (dx * second[owner, 1] - dy * second[owner, 0]) / area[owner]
    v = (dy * first[owner, 0] - dx * first[owner, 1]) / area[owner]
    weights = np.column_stack([1 - u - v, u, v])
    inside = (weights >= -1e-9).all(axis=1)
    pixel, owner, weights = (y * width + x)[inside], owner[inside], weights[inside]
    order = np.argsort(-(weights * corners[owner, :, 2]).sum(axis=1))
    nearest = order[np.unique(pixel[order], return_index=True)[1]]
    return pixel[nearest], owner[nearest], weights[nearest]


def _lit(normals: Array, uvs: Array) -> Array:
    texels = vec(np.asarray(Image.open(BytesIO(palette_png())))) / 255
    column, row = (uvs[:, 0] * texels.shape[1]).astype(int), uvs[:, 1] * len(texels) - 0.5
    above, share = row.astype(int), (row % 1)[:, None]
    paint = texels[above, column] * (1 - share) + texels[above + 1, column] * share
    light = (
        np.maximum(normals @ KEY, 0)[:, None] * vec((0.92, 0.84, 0.7))
        + np.maximum(normals @ RIM, 0)[:, None] * vec((0.4, 0.45, 0.55))
        + (0.8 + 0.25 * normals[:, 1:2]) * vec((0.36, 0.38, 0.44))
    )
    return vec(np.clip(paint * light ** (1 / 2.2), 0, 1))


def draw(
    skin: Skin,
    size: tuple[int, int],
    centre: ArrayLike,
    span: float,
    yaw: float,
    pitch: float = 6,
    samples: int = 2,
) -> Image.Image:
    """An RGBA picture `span` metres high, from `yaw` degrees round towards the figure's left."""
    width, height = size[0] * samples, size[1] * samples
    view = turned((-pitch, yaw, 0))
    points = (skin.points - vec(centre)) @ view * vec((1, -1, 1)) * height / span
    pixel, owner, weights = _cover(
        (points + vec((width, height, 0)) / 2)[skin.triangles], width, height
    )
    corners = skin.triangles[owner]
    normals, uvs = (
        np.einsum("nc,nck->nk", weights, each[corners]) for each in (skin.normals, skin.uvs)
    )
    pixels = np.zeros((height * width, 4), np.uint8)
    pixels[pixel] = np.column_stack([_lit(unit(normals) @ view, uvs), np.ones(len(pixel))]) * 255
    return Image.fromarray(pixels.reshape(height, width, 4)).resize(size, Image.Resampling.BOX)
