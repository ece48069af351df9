"""Sprites that particle systems tint. Clear pixels are white too, so filtering adds no fringe."""

import numpy as np

from art.imaging import Array, noise, smoothstep

SIZE = 64
# Across and down, from -1 to 1.
Y, X = (np.indices((SIZE, SIZE)) + 0.5) * 2 / SIZE - 1


def _white(alpha: Array) -> Array:
    return np.dstack([np.ones((*alpha.shape, 3)), alpha])


def puff() -> Array:
    """Soft lobes of dust round a thicker middle."""
    rng = np.random.default_rng(11)
    clear = 1 - 0.8 * smoothstep(0.62, 0.1, np.hypot(X, Y))
    for angle in np.arange(7) * 2 * np.pi / 7 + rng.uniform(-0.25, 0.25, 7):
        reach, radius = rng.uniform(0.4, 0.56), rng.uniform(0.3, 0.43)
        distance = np.hypot(X - reach * np.cos(angle), Y - reach * np.sin(angle))
        clear *= 1 - rng.uniform(0.5, 0.75) * smoothstep(radius, radius * 0.3, distance)
    return _white((1 - clear) * (0.92 + 0.05 * noise(rng, (SIZE, SIZE), 7)))


def straw() -> Array:
    """Two stalks, each a little bent and tapered. Crossed ones look like asterisks up close."""
    alpha = np.zeros((SIZE, SIZE))
    stalks = ((28, 0.8, 0.3, 0.14), (52, 0.5, -0.42, -0.14))
    for degrees, half_length, offset, bend in stalks:
        cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        along = X * cos + Y * sin
        across = Y * cos - X * sin - offset - bend * along**2
        outside = np.maximum(abs(across) - 0.06 + 0.02 * along, abs(along + across) - half_length)
        alpha = np.maximum(alpha, smoothstep(0.025, -0.025, outside))
    return _white(alpha)


def spark() -> Array:
    """A bright dot in a soft halo."""
    radius = np.hypot(X, Y)
    halo = 0.75 * np.clip(1 - radius / 0.95, 0, 1) ** 2.2
    return _white(halo + (1 - halo) * smoothstep(0.26, 0.1, radius))


def halo() -> Array:
    """The glow round a lamp."""
    radius = np.hypot(*(np.indices((64, 64)) - 31.5)) / 32
    return np.dstack([np.ones((64, 64, 3)), np.clip(1 - radius, 0, 1) ** 3])


def star() -> Array:
    """A four-pointed glint."""
    points = smoothstep(1.0, 0.72, abs(X) ** 0.55 + abs(Y) ** 0.55)
    glow = 0.6 * np.clip(1 - np.hypot(X, Y) / 0.7, 0, 1) ** 2
    return _white(points + (1 - points) * glow)


def ray() -> Array:
    """A sunburst of fourteen rays, long and short by turns."""
    y, x = (np.indices((256, 256)) + 0.5) / 128 - 1
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    reach = 0.88 + 0.1 * np.cos(7 * angle)
    rays = smoothstep(-0.45, 0.75, np.cos(14 * angle)) * smoothstep(1, 0.1, radius / reach)
    # The glow hides the middle, where the rays are finer than a pixel.
    glow = smoothstep(0.4, 0.03, radius)
    return _white(glow + (1 - glow) * 0.85 * rays)


def tongue() -> Array:
    """A teardrop of flame, point upwards."""
    down = np.clip((Y + 0.97) / 1.92, 0, 1)
    half_width = 1.6 * down * np.sqrt(1 - down)
    across = abs(X - 0.14 * (1 - down) * np.sin(7 * down))
    return _white(smoothstep(0, 0.34, half_width - across) * smoothstep(1, 0.82, down))
