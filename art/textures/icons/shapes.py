"""A drawing kit of signed distances, on a square of 96 with y downwards and angles clockwise."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

import numpy as np
from scipy.interpolate import CubicSpline

from art.imaging import Array

SIZE = 96
MIDDLE = SIZE / 2
STROKE = 9

# Points are written as "x,y x,y", which keeps an outline on one line.
Points = str | Array


@dataclass(frozen=True)
class Shape:
    """A distance that is negative inside. `|` joins shapes, `-` cuts and `&` keeps the overlap."""

    distance: Callable[[Array, Array], Array]

    def __or__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.minimum(self.distance(x, y), other.distance(x, y)))

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.maximum(self.distance(x, y), other.distance(x, y)))

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: np.maximum(self.distance(x, y), -other.distance(x, y)))

    def grown(self, by: float) -> "Shape":
        return Shape(lambda x, y: self.distance(x, y) - by)

    def edge(self, width: float = STROKE) -> "Shape":
        """A stroke just inside the outline."""
        return self - self.grown(-width)

    def over(self, other: "Shape", gap: float = 5) -> "Shape":
        """In front of `other`. With one colour, only a gap can tell the two apart."""
        return self | (other - self.grown(gap))

    def moved(self, right: float, down: float) -> "Shape":
        return Shape(lambda x, y: self.distance(x - right, y - down))

    def turned(self, degrees: float) -> "Shape":
        cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        centred = self.moved(-MIDDLE, -MIDDLE)
        turned = Shape(lambda x, y: centred.distance(x * cos + y * sin, y * cos - x * sin))
        return turned.moved(MIDDLE, MIDDLE)

    def scaled(self, by: float) -> "Shape":
        scaled = Shape(lambda x, y: self.distance(x / by, y / by) * by)
        return scaled.moved(MIDDLE * (1 - by), MIDDLE * (1 - by))

    def flipped(self) -> "Shape":
        return Shape(lambda x, y: self.distance(SIZE - x, y))

    def paired(self) -> "Shape":
        """With its mirror image."""
        return self | self.flipped()

    def around(self, count: int) -> "Shape":
        """Repeated about the middle."""
        return join(*(self.turned(360 * step / count) for step in range(count)))

    def cover(self, width: int = SIZE, height: int = SIZE) -> Array:
        """How much of each pixel is inside. Counting samples leaves no seam between parts."""
        samples = 4
        y, x = (np.indices((height * samples, width * samples), np.float32) + 0.5) / samples
        inside = self.distance(x, y) <= 0
        return np.asarray(inside.reshape(height, samples, width, samples).mean(axis=(1, 3)))


def points(path: Points) -> Array:
    if isinstance(path, str):
        return np.array([point.split(",") for point in path.split()], dtype=np.float64)
    return path


def curve(*runs: str) -> Array:
    """A smooth path through each run of points, with a corner between runs."""
    parts = []
    for run in map(points, runs):
        along = np.cumsum([0, *np.hypot(*np.diff(run, axis=0).T) ** 0.5])
        parts.append(CubicSpline(along, run)(np.linspace(0, along[-1], 5 * len(run))))
    return np.vstack(parts)


def join(*shapes: Shape) -> Shape:
    return reduce(Shape.__or__, shapes)


def disc(cx: float, cy: float, radius: float) -> Shape:
    return Shape(lambda x, y: np.hypot(x - cx, y - cy) - radius)


def oval(cx: float, cy: float, across: float, down: float) -> Shape:
    turn = np.linspace(0, 2 * np.pi, 40, endpoint=False)
    return solid(np.column_stack([cx + across * np.cos(turn), cy + down * np.sin(turn)]), 0)


def ring(cx: float, cy: float, radius: float, width: float = STROKE) -> Shape:
    """`radius` reaches the outside of the stroke."""
    return disc(cx, cy, radius).edge(width)


def box(left: float, top: float, right: float, bottom: float, corner: float = 4) -> Shape:
    def distance(x: Array, y: Array) -> Array:
        dx, dy = np.maximum(left - x, x - right) + corner, np.maximum(top - y, y - bottom) + corner
        outside = np.hypot(np.maximum(dx, 0), np.maximum(dy, 0))
        return np.asarray(outside + np.minimum(np.maximum(dx, dy), 0) - corner)

    return Shape(distance)


def line(path: Points, width: float = STROKE) -> Shape:
    """A stroke with round caps and joints."""

    def distance(x: Array, y: Array) -> Array:
        nearest = np.full_like(x, np.inf)
        for (ax, ay), (bx, by) in pairwise(points(path)):
            dx, dy = bx - ax, by - ay
            t = np.clip(((x - ax) * dx + (y - ay) * dy) / max(dx * dx + dy * dy, 1e-9), 0, 1)
            nearest = np.minimum(nearest, (x - ax - t * dx) ** 2 + (y - ay - t * dy) ** 2)
        return np.asarray(np.sqrt(nearest) - width / 2)

    return Shape(distance)


def arc(
    cx: float, cy: float, radius: float, start: float, end: float, width: float = STROKE
) -> Shape:
    """A stroke along a circle, in degrees from its top."""
    turn = np.radians(np.linspace(start, end, 32))
    return line(np.column_stack([cx + radius * np.sin(turn), cy - radius * np.cos(turn)]), width)


def solid(path: Points, corner: float = 2) -> Shape:
    """A filled outline, grown by `corner` to round its points."""
    closed = np.vstack([points(path), points(path)[:1]])

    def distance(x: Array, y: Array) -> Array:
        inside = np.zeros(x.shape, dtype=bool)
        for (ax, ay), (bx, by) in pairwise(closed):
            if ay != by:
                inside ^= ((ay > y) != (by > y)) & (x < ax + (y - ay) * (bx - ax) / (by - ay))
        return np.asarray(np.where(inside, -1, 1) * line(closed, 0).distance(x, y) - corner)

    return Shape(distance)
