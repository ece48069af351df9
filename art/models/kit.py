"""Mesh building, in metres and glTF axes (+Y up).

Each shape function returns a `Mesh`, which `Mesh.add` places in a larger one.
`art.models.export` writes the result.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.spatial import ConvexHull
from scipy.spatial.transform import Rotation

from art.models.palette import Ramp

Array = NDArray[np.floating[Any]]
# A place on a ramp: one value, or a function of position.
Shade = float | Callable[[Array], float]


def vec(value: ArrayLike) -> Array:
    return np.asarray(value, dtype=np.float64)


def unit(value: ArrayLike) -> Array:
    """Normalise along the last axis."""
    array = vec(value)
    return vec(array / np.maximum(np.linalg.norm(array, axis=-1, keepdims=True), 1e-12))


def fade(low: float, high: float, start: float = 0.0, end: float = 1.0, axis: int = 1) -> Shade:
    """A shade that runs from `start` at coordinate `low` to `end` at `high`."""
    return lambda point: float(np.interp(point[axis], (low, high), (start, end)))


def area_normal(points: Array) -> Array:
    """A polygon's normal, as long as twice its area."""
    centred = points - points[0]
    return vec(np.cross(centred[:-1], centred[1:]).sum(axis=0))


@dataclass
class Face:
    """A convex polygon, anticlockwise from outside, with a normal and a shade at each corner."""

    points: Array
    normals: Array
    shades: Array
    ramp: Ramp


@dataclass
class Mesh:
    faces: list[Face] = field(default_factory=list)
    # The faces that each `add` placed, so that stand-ins can be fitted piece by piece.
    parts: list[list[Face]] = field(default_factory=list)

    def face(
        self,
        points: ArrayLike,
        ramp: Ramp,
        shade: Shade | ArrayLike = 0.5,
        normals: ArrayLike | None = None,
        both_sides: bool = False,
    ) -> None:
        """Add a polygon. Given `normals` light both of its sides; otherwise it is flat."""
        corners = vec(points)
        shades = [shade(point) for point in corners] if callable(shade) else shade
        values = np.broadcast_to(vec(shades), len(corners))
        facing = unit(area_normal(corners) if normals is None else normals)
        facing = np.broadcast_to(facing, corners.shape)
        self.faces.append(Face(corners, facing, values, ramp))
        if both_sides:
            back = -facing if normals is None else facing[::-1]
            self.faces.append(Face(corners[::-1], back, values[::-1], ramp))

    def add(
        self,
        part: "Mesh",
        at: ArrayLike = (0, 0, 0),
        turn: ArrayLike = (0, 0, 0),
        scale: ArrayLike = 1.0,
    ) -> "Mesh":
        """Add `part` scaled (negative mirrors), turned in degrees about X, Y, then Z, and moved."""
        matrix = Rotation.from_euler("xyz", turn, degrees=True).as_matrix() * vec(scale)
        normal_matrix = np.linalg.inv(matrix)
        order = 1 if np.linalg.det(matrix) > 0 else -1
        placed = [
            replace(
                face,
                points=(face.points @ matrix.T + vec(at))[::order],
                normals=unit(face.normals @ normal_matrix)[::order],
                shades=face.shades[::order],
            )
            for face in part.faces
        ]
        self.faces += placed
        self.parts.append(placed)
        return self

    def triangles(self) -> int:
        return sum(len(face.points) - 2 for face in self.faces)


def loft(
    rings: Iterable[ArrayLike],
    ramp: Ramp,
    shade: Shade | ArrayLike = 0.5,
    smooth: bool = True,
    caps: bool = True,
) -> Mesh:
    """Skin rings of equal length, each anticlockwise when seen from the next.

    A ring may shrink to a point. `shade` may also be one value a ring, or one a ring point.
    """
    grid = vec([vec(ring) for ring in rings])
    count, sides = grid.shape[:2]
    shades = vec([[shade(point) for point in ring] for ring in grid] if callable(shade) else shade)
    shades = np.broadcast_to(shades[:, None] if shades.ndim == 1 else shades, (count, sides))
    normals = np.zeros_like(grid)
    cells = []
    for i, j in np.ndindex(count - 1, sides):
        k = (j + 1) % sides
        rows, columns = np.array([i, i, i + 1, i + 1]), np.array([j, k, k, j])
        corners = grid[rows, columns]
        normals[rows, columns] += area_normal(corners)
        distinct = np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1) > 1e-9
        if distinct.sum() > 2:
            cells.append((rows[distinct], columns[distinct]))
    mesh = Mesh()
    for cell in cells:
        mesh.face(grid[cell], ramp, shades[cell], normals[cell] if smooth else None)
    for end, order in ((0, -1), (-1, 1)):
        if caps and np.linalg.norm(area_normal(grid[end])) > 1e-12:
            mesh.face(grid[end, ::order], ramp, shades[end, ::order])
    return mesh


def circle(radius: ArrayLike, y: ArrayLike, sides: int, phase: float = 0.0) -> Array:
    """A ring about +Y for `loft`. Radius and height may vary by point; `phase` is in sides."""
    angles = (np.arange(sides) + phase) * 2 * np.pi / sides
    x, z = vec(radius) * np.sin(angles), vec(radius) * np.cos(angles)
    return np.stack([x, np.broadcast_to(vec(y), sides), z], axis=1)


def lathe(
    profile: Iterable[tuple[float, float]],
    ramp: Ramp,
    shade: Shade | ArrayLike = 0.5,
    sides: int = 12,
    smooth: bool = True,
    caps: bool = True,
) -> Mesh:
    """Spin (radius, y) pairs, listed from the bottom up, about +Y."""
    return loft((circle(radius, y, sides) for radius, y in profile), ramp, shade, smooth, caps)


def _across(along: Array, up: ArrayLike) -> Array:
    """A unit vector square to both arguments, or just to `along` if they are parallel."""
    across = np.cross(vec(up), along)
    return unit(across if np.linalg.norm(across) > 1e-6 else np.cross(along, (0, 0, 1)))


def tube(
    path: ArrayLike,
    radius: ArrayLike,
    ramp: Ramp,
    shade: Shade | ArrayLike = 0.5,
    sides: int = 6,
    smooth: bool = True,
    caps: bool = True,
) -> Mesh:
    """A round bar along `path`, with one radius or one for each point."""
    points = vec(path)
    tangents = unit(np.gradient(points, axis=0))
    across = _across(tangents[0], (0, 1, 0))
    angles = np.arange(sides)[:, None] * 2 * np.pi / sides
    rings = []
    radii = np.broadcast_to(vec(radius), len(points))
    for point, along, size in zip(points, tangents, radii, strict=True):
        # Carrying the frame along keeps the tube from twisting.
        across = unit(across - along * (across @ along))
        spokes = np.cos(angles) * across + np.sin(angles) * np.cross(along, across)
        rings.append(point + size * spokes)
    return loft(rings, ramp, shade, smooth, caps)


def plank(
    start: ArrayLike,
    end: ArrayLike,
    width: float,
    thickness: float,
    ramp: Ramp = Ramp.TIMBER,
    shade: float | tuple[float, float] = 0.5,
    up: ArrayLike = (0, 1, 0),
    bevel: float | None = None,
    taper: float = 1.0,
) -> Mesh:
    """A board whose broad side faces `up`, with pale worn edges: 28 triangles, 12 unbevelled.

    Two shades are those of its two ends. `taper` scales the far end.
    """
    first, last = vec(start), vec(end)
    along = unit(last - first)
    across = _across(along, up)
    axes = np.stack([across, np.cross(along, across)])
    w, t = width / 2, thickness / 2
    b = min(w, t) * 0.35 if bevel is None else bevel
    half = vec([(w, b - t), (w, t - b), (w - b, t), (b - w, t)] if b else [(w, -t), (w, t)])
    section = np.concatenate([half, -half]) @ axes
    rings = [first + section, last + section * taper]
    mesh = loft(rings, ramp, np.broadcast_to(vec(shade), 2), smooth=False)
    if b:
        for face in mesh.faces[1:8:2]:
            face.shades = face.shades + 0.16
    return mesh


def hull(points: ArrayLike, ramp: Ramp, shade: Shade = 0.5) -> Mesh:
    """The flat-shaded convex hull of a cloud of points."""
    cloud = vec(points)
    shell = ConvexHull(cloud)
    mesh = Mesh()
    for corners, plane in zip(cloud[shell.simplices], shell.equations, strict=True):
        mesh.face(corners if area_normal(corners) @ plane[:3] > 0 else corners[::-1], ramp, shade)
    return mesh
