"""Seamless ground tiles. Contrast is kept low so that the repeat does not show at a distance."""

import numpy as np

from art.imaging import Array, mix, noise, rgb, smoothstep
from art.textures.tiling import SIZE, TILE, brush, cells, dab


def _wash(rng: np.random.Generator, dark: str, light: str, stretch: float = 1.0) -> Array:
    field = sum(noise(rng, TILE, size, stretch) for size in (70, 32, 14))
    return mix(rgb(dark), rgb(light), smoothstep(-5, 5, np.asarray(field)))


def _averaging(image: Array, code: str) -> Array:
    return np.asarray(image * rgb(code) / image.mean(axis=(0, 1)))


def grass() -> Array:
    """Eight metres of meadow, in swirling strokes with paler tufts."""
    rng = np.random.default_rng(1)
    image = _wash(rng, "#58713C", "#768040")
    flow = 1.1 * noise(rng, TILE, 70)
    image = brush(rng, image, 2500, (12, 5), flow)
    image = brush(rng, image, 8000, (6, 1.5), flow)
    for root in rng.uniform(0, SIZE, (420, 2)):
        lean = flow[int(root[0]), int(root[1])]
        dab(image, root, (5, 3.5), lean, rgb("#4F6B3A"), 0.3)
        for angle in lean + rng.uniform(-0.9, 0.9, 4):
            centre = root + 5 * np.array([np.sin(angle), np.cos(angle)])
            dab(image, centre, (4, 0.9), angle, rgb("#949C50"), rng.uniform(0.15, 0.4))
    return _averaging(image, "#66783E")


def dirt() -> Array:
    """Four metres of trodden earth with small groups of pebbles."""
    rng = np.random.default_rng(2)
    flow = 0.7 * noise(rng, TILE, 90)
    image = brush(rng, _wash(rng, "#8A6E4E", "#A0845E"), 1500, (19, 8), flow)
    image = brush(rng, image, 1500, (6, 2.5), flow)
    for centre in rng.uniform(0, SIZE, (600, 2)):
        colour = rgb("#B8A482" if rng.random() < 0.5 else "#705840")
        dab(image, centre, (rng.uniform(1, 2.2), 1.1), rng.uniform(0, np.pi), colour, 0.35)
    for group in rng.uniform(0, SIZE, (26, 2)):
        for radius in rng.uniform(3.5, 7) * np.array([1, 0.6, 0.45]):
            centre, angle = group + rng.normal(0, 12, 2), rng.uniform(0, np.pi)
            colour = rgb("#A39884") * rng.uniform(0.88, 1.06)
            dab(image, centre + 0.8, (radius + 1.5, radius * 0.7 + 1.5), angle, rgb("#66503C"), 0.4)
            dab(image, centre, (radius, radius * 0.7), angle, colour, 0.95)
            dab(image, centre - radius / 6, (radius * 0.6, radius * 0.4), angle, colour * 1.1, 0.7)
    return image


def rock() -> Array:
    """Twelve metres of chiselled slabs with broken cracks and a little lichen."""
    rng = np.random.default_rng(3)
    image = _wash(rng, "#84838E", "#928E92", stretch=2.5)
    for rows, columns, strength in ((10, 4, 0.6), (22, 7, 0.4)):
        slabs = cells(rng, rows, columns, wobble=1.2)
        tilt = rng.normal(0, 0.03 * rows / SIZE, (rows * columns, 2)) - [0.1 * rows / SIZE, 0]
        tone = rng.normal(0, 0.03, rows * columns)[slabs.index]
        tone += (slabs.offset * tilt[slabs.index]).sum(axis=-1)
        crack = smoothstep(2.5, -1, slabs.border) * smoothstep(-0.6, 1, noise(rng, TILE, 45))
        image = image * (1 + strength * (tone - 0.28 * crack))[..., None]
    image = (image + brush(rng, image, 2200, (13, 3), 0.15 * noise(rng, TILE, 80))) / 2
    lichen = smoothstep(1.5, 2.3, noise(rng, TILE, 30) + 0.5 * noise(rng, TILE, 6))
    return _averaging(mix(image, rgb("#94976E"), 0.3 * lichen), "#8A8794")


def stone() -> Array:
    """Three metres of white flagstones with worn edges and mossy joints."""
    rng = np.random.default_rng(4)
    flags = cells(rng, 6, 5, wobble=0.8)
    image = _wash(rng, "#D9D6CE", "#E6E1D4")
    image = (image + 0.6 * brush(rng, image, 900, (18, 7), noise(rng, TILE, 90))) / 1.6
    tint = rng.normal(1, 0.022, (30, 1)) + rng.normal(0, 0.009, (30, 1)) * [1, 0, -1.4]
    edge = flags.border + 0.3 * noise(rng, TILE, 8)
    bevel = 0.025 * np.exp(-(((edge - 8) / 3) ** 2)) - 0.09 * smoothstep(7, 1, edge)
    image = image * tint[flags.index] * (1 + bevel[..., None])
    joint = mix(rgb("#A9A392"), rgb("#929A70"), smoothstep(0, 1.5, noise(rng, TILE, 40)))
    return _averaging(mix(image, joint, smoothstep(3, 1.4, edge)), "#D9D5CA")


def grid() -> Array:
    """A neutral test tile. Each edge holds half of the border line."""
    at = np.arange(256) + 0.5
    line = np.where(np.abs(at - 128) > 126, 0.16, np.where(np.abs(at % 64 - 32) > 31, 0.04, 0))
    return np.dstack([0.5 + np.maximum.outer(line, line)] * 3)
