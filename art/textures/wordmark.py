"""The game's name in chiselled capitals. The Q is a target, and its tail is a bolt."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from scipy.ndimage import binary_fill_holes, distance_transform_edt

from art.imaging import Array, mix, rgb, smoothstep
from art.textures.icons.shapes import points

WIDTH, HEIGHT = 1024, 256
SAMPLES = 3
PINE = "#16292B"
TOP = 38
BULL = (116, 112)
# Towards the light, which is above and to the left.
LIGHT = (-0.55, -0.835)

# Outlines run clockwise and holes the other way, so the wood is always to the right of an edge.
LETTERS = {
    "U": [
        "0,0 48,0 41,13 41,102 52,115 72,115 83,102 83,13 76,0 122,0 115,13 115,114 88,144"
        " 35,144 7,114 7,13"
    ],
    "A": [
        "44,0 90,0 130,131 139,144 88,144 94,132 88,112 47,112 41,132 47,144 0,144 9,131 50,13",
        "67,44 54,86 81,86",
    ],
    "R": [
        "0,0 88,0 113,24 113,62 92,83 118,131 130,144 88,144 58,91 41,91 41,131 48,144 0,144"
        " 7,131 7,13",
        "41,27 41,65 70,65 80,55 80,37 70,27",
    ],
    "E": [
        "0,0 104,0 104,40 90,28 41,28 41,57 76,57 86,50 86,92 76,85 41,85 41,116 92,116 107,102"
        " 107,144 0,144 7,131 7,13"
    ],
    "L": ["0,0 48,0 41,13 41,115 86,115 104,96 104,144 0,144 7,131 7,13"],
}
PLACES = [("U", 228), ("A", 350), ("R", 498), ("R", 636), ("E", 774), ("L", 894)]

# Half of each part, along the bolt from its point and out from its middle.
HEAD = "-8,0 36,19 30,0"
SHAFT = "26,0 26,7.5 150,7.5 150,0"
VANES = "96,0 116,23 156,23 140,0"


def _carve(outlines: Sequence[Array], bevel: float) -> tuple[Array, Array]:
    """Where the wood is, and how its facets face the light, from -1 to 1."""
    wood, light = np.zeros((2, HEIGHT * SAMPLES, WIDTH * SAMPLES))
    corners = np.vstack(outlines) * SAMPLES
    (left, top), (right, bottom) = corners.min(0).astype(int), corners.max(0).astype(int) + 1
    y, x = (np.mgrid[top:bottom, left:right] + 0.5) / SAMPLES
    inside, nearest, facing = np.zeros(x.shape, bool), np.full(x.shape, np.inf), np.zeros(x.shape)
    for outline in outlines:
        for (ax, ay), (bx, by) in pairwise([*outline, outline[0]]):
            length = np.hypot(bx - ax, by - ay)
            dx, dy = (bx - ax) / length, (by - ay) / length
            # Stopping short of the ends breaks the tie at a corner, which makes a clean mitre.
            along = np.clip((x - ax) * dx + (y - ay) * dy, 0.01, length - 0.01)
            distance = np.hypot(x - ax - along * dx, y - ay - along * dy)
            facing[distance < nearest] = dy * LIGHT[0] - dx * LIGHT[1]
            nearest = np.minimum(nearest, distance)
            if dy:
                inside ^= ((ay > y) != (by > y)) & (x < ax + (y - ay) * dx / dy)
    wood[top:bottom, left:right] = inside
    light[top:bottom, left:right] = facing * (nearest < bevel)
    return wood, light


def _circle(radius: float, sides: int = 24) -> Array:
    turn = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    return np.asarray(BULL + radius * np.column_stack([np.cos(turn), np.sin(turn)]))


def _bolt_part(half: str) -> Array:
    side = points(half)
    whole = np.vstack([side[side[:, 1] > 0][::-1], side[:1], side[side[:, 1] > 0] * (1, -1)])
    cos, sin = np.cos(np.radians(43)), np.sin(np.radians(43))
    return np.asarray(BULL + np.vstack([whole, side[-1:]]) @ [[cos, sin], [-sin, cos]])


def _lit(colour: Array, light: Array, shade: str) -> Array:
    bright = mix(colour, rgb("#FFFDF2"), 0.75 * np.clip(light, 0, 1) ** 2)
    return mix(bright, rgb(shade), 0.85 * np.clip(-light, 0, 1))


def _grown(mask: Array, by: float) -> Array:
    return np.asarray(distance_transform_edt(mask == 0) <= by * SAMPLES, dtype=np.float64)


def wordmark() -> Array:
    """Cream to gold on a pine plate that follows the letters."""
    depth = np.indices((HEIGHT * SAMPLES, WIDTH * SAMPLES))[0] // SAMPLES
    gilt = mix(rgb("#F5EBD3"), rgb("#F2B632"), smoothstep(20, 165, depth))
    letters = [[points(path) + np.array([x, TOP]) for path in LETTERS[name]] for name, x in PLACES]
    colour, whole = np.zeros_like(gilt) + rgb(PINE), np.zeros(depth.shape)

    def lay(outlines: Sequence[Array], paint: Array, shade: str, bevel: float) -> None:
        wood, light = _carve(outlines, bevel)
        here = wood > 0
        colour[here] = _lit(np.broadcast_to(paint, gilt.shape)[here], light[here], shade)
        whole[here] = 1

    for outlines in [[_circle(98), _circle(63)[::-1]], *letters]:
        lay(outlines, gilt, "#B56A0C", 30)
    lay([_circle(53, 64)], rgb("#D6402F"), "#8E2219", 0)
    lay([_circle(26, 64)], rgb("#F2B632"), "#A8661A", 0)
    for half, paint, shade in (
        (VANES, "#D6402F", "#8E2219"),
        (SHAFT, "#F5EBD3", "#A8661A"),
        (HEAD, "#E6ECEF", "#66788A"),
    ):
        part = [_bolt_part(half)]
        colour[_grown(_carve(part, 0)[0], 4) > 0] = rgb(PINE)
        lay(part, rgb(paint), shade, 0 if half == VANES else 30)
    # The plate is thicker below, which stands the letters out from the picture behind.
    plate = _grown(whole, 10)
    alpha = binary_fill_holes(plate + np.roll(plate, 5 * SAMPLES, axis=0))
    fine = np.dstack([colour, alpha])
    return np.asarray(fine.reshape(HEIGHT, SAMPLES, WIDTH, SAMPLES, 4).mean(axis=(1, 3)))
