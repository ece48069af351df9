"""Flat-bottomed cumulus in front of thin, high streaks."""

import numpy as np
from scipy import ndimage

from art.imaging import Array, mix, noise, rgb, smoothstep
from art.skies.moods import Mood
from art.skies.projection import ELEVATIONS, STRIP, YAWS, direction, separation, turn


def paint(mood: Mood) -> Array:
    """An RGBA strip of the clouds."""
    rng = np.random.default_rng(mood.cloud_seed)
    elevation = ELEVATIONS[:, None]
    away = separation(direction(YAWS, elevation), mood.light)
    shade, light = rgb(mood.cloud[0]), rgb(mood.cloud[1])

    streaks = noise(rng, STRIP, 55, 11) + 0.4 * noise(rng, STRIP, 14, 16)
    cover = 0.3 * smoothstep(0.3, 2.4, streaks) * smoothstep(56, 36, elevation)
    image = np.tile(light, (*STRIP, 1))

    wobble = 0.14 * noise(rng, STRIP, 16, 1.6) + 0.05 * noise(rng, STRIP, 6, 1.5)
    for index in range(mood.cloud_count):
        yaw = (index + rng.uniform(-0.3, 0.3)) * 360 / mood.cloud_count
        base = rng.uniform(27, 38) if index % 2 else rng.uniform(17, 25)
        width = rng.uniform(0.3, 0.48) * base
        if separation(direction(yaw, base + 2), mood.light) < width + 7:
            continue
        near = np.abs(turn(YAWS, yaw)) < 32
        x = turn(YAWS[near], yaw) * np.cos(np.radians(base))
        y = elevation - base + wobble[:, near]
        # Clouds are lit from the side the sun is on, and always partly from above.
        towards = (float(mood.light @ direction(yaw + 90, 0)), 0.8)
        alpha, lit = _cumulus(rng, x, y, width, towards)
        colour = mix(shade, light, lit)
        total = alpha + cover[:, near] * (1 - alpha)
        image[:, near] = mix(image[:, near], colour, alpha / np.maximum(total, 1e-6))
        cover[:, near] = total
    image = mix(image, rgb(mood.glow), 0.55 * np.exp(-away / 24))
    return np.dstack([image, cover * smoothstep(2, 9, away)])


def _cumulus(
    rng: np.random.Generator, x: Array, y: Array, width: float, towards: tuple[float, float]
) -> tuple[Array, Array]:
    """The opacity and lighting of a heap of puffs on the line y = 0, `width` to either side."""
    depth = np.full(y.shape, -2.0)
    crown = rng.uniform(-0.35, 0.35)
    for along in np.linspace(-1, 1, 19) + rng.uniform(-0.05, 0.05, 19):
        heap = np.exp(-(((along - crown) / 0.5) ** 2))
        radius = width * (0.06 + 0.15 * heap) * rng.uniform(0.7, 1.25)
        rise = radius * 0.3 + width * 0.25 * heap * rng.random() ** 1.5
        distance = np.hypot((x - along * width) / (2.3 - heap), y - rise)
        depth = np.maximum(depth, radius - distance)
    belly = np.hypot(x / 6, y - 0.03 * width)
    depth = np.maximum(depth, 0.16 * width - belly)
    alpha = smoothstep(-0.2, 0.3, depth) * smoothstep(-0.7, 0.5, y)
    slope_y, slope_x = np.gradient(ndimage.gaussian_filter(np.maximum(depth, -0.2), 3.5))
    facing = -10 * (slope_x * towards[0] + slope_y * towards[1])
    lit = 0.15 + 0.62 * smoothstep(-0.02, 0.3, y / width) + 0.5 * facing
    return 0.94 * alpha, np.clip(lit, 0, 1)
