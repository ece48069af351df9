"""The shapes that the figures are cut from."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from art.models.kit import Array, Mesh, unit, vec
from art.models.palette import Ramp

Paint = tuple[Ramp, float]
CREASE = np.cos(np.radians(50))
# Neighbouring knife cuts take the paint a little differently.
GRAIN = np.random.default_rng(7).uniform(-0.04, 0.04, 32)


def tint(paint: Paint, change: float) -> Paint:
    return paint[0], paint[1] + change


def carve(
    rings: ArrayLike,
    paint: Paint | list[Paint],
    fade: float = 0.14,
    closed: bool = True,
    smooth: bool = False,
    lining: Paint | None = None,
) -> Mesh:
    """Skin rings as `kit.loft` does, in long facets that are round along their length.

    Those need half the vertices of flat ones. A list has a paint for each band.
    The paint lightens by `fade` from the first ring to the last.
    """
    grid = vec(rings)
    if closed:
        grid = np.concatenate([grid, grid[:, :1]], axis=1)
    flat = unit(np.cross(grid[1:, 1:] - grid[:-1, :-1], grid[1:, :-1] - grid[:-1, 1:]))
    bands, sides = flat.shape[:2]
    paints = paint if isinstance(paint, list) else [paint] * bands
    ends = np.stack([flat, flat])
    soft = ((flat[1:] * flat[:-1]).sum(axis=2, keepdims=True) > CREASE) | smooth
    ends[0, 1:] = np.where(soft, flat[1:] + flat[:-1], flat[1:])
    ends[1, :-1] = np.where(soft, flat[1:] + flat[:-1], flat[:-1])
    before = ends + np.roll(ends, 1, axis=2) * smooth
    after = ends + np.roll(ends, -1, axis=2) * smooth
    mesh = Mesh()
    for i, j in np.ndindex(bands, sides):
        rows = np.array([i, i, i + 1, i + 1])
        corners = grid[rows, [j, j + 1, j + 1, j]]
        kept = np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1) > 1e-6
        if kept.sum() < 3:
            continue
        normals = vec([before[0, i, j], after[0, i, j], after[1, i, j], before[1, i, j]])[kept]
        ramp, shade = paints[i]
        shades = shade + fade * (rows[kept] / bands - 0.5) + (0 if smooth else GRAIN[j])
        mesh.face(corners[kept], ramp, shades, normals)
        if lining:
            mesh.face(corners[kept][::-1], *lining, -normals[::-1])
    return mesh


def rings(profile: Sequence[Sequence[float]], sides: int = 10, arc: float = 360) -> Array:
    """Rings about +Y from rows of height and radius, then perhaps depth and a shift along Z.

    An `arc` of under 360 degrees is centred on the back.
    """
    if arc < 360:
        angles = np.pi + np.radians(np.linspace(-arc, arc, sides + 1) / 2)
    else:
        angles = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    result = []
    for y, width, *more in profile:
        depth, shift = more[0] if more else width, more[1] if len(more) > 1 else 0
        x, z = width * np.sin(angles), depth * np.cos(angles) + shift
        result.append(np.column_stack([x, np.full_like(x, y), z]))
    return vec(result)


def turn(
    profile: Sequence[Sequence[float]],
    paint: Paint | list[Paint],
    sides: int = 10,
    smooth: bool = False,
) -> Mesh:
    return carve(rings(profile, sides), paint, smooth=smooth)


def put(mesh: Mesh, at: ArrayLike, turn: ArrayLike = (0, 0, 0), scale: ArrayLike = 1.0) -> Mesh:
    return Mesh().add(mesh, at, turn, scale)


def ball(at: ArrayLike, size: ArrayLike, paint: Paint, sides: int = 6, bands: int = 4) -> Mesh:
    angles = np.linspace(0, np.pi, bands + 1)
    return put(turn([(-np.cos(a), np.sin(a)) for a in angles], paint, sides, True), at, scale=size)


def stalk(
    path: ArrayLike,
    radii: ArrayLike,
    paint: Paint | list[Paint],
    sides: int = 5,
    flat: float = 1.0,
    across: ArrayLike = (1, 0, 0),
    smooth: bool = False,
) -> Mesh:
    """A bar along `path`, as wide as `radii` towards `across`, and `flat` times as thick."""
    points = vec(path)
    along = unit(np.gradient(points, axis=0))
    wide = unit(vec(across) - along * (along @ vec(across))[:, None])
    angles = np.arange(sides)[:, None, None] * 2 * np.pi / sides
    spokes = np.cos(angles) * wide + np.sin(angles) * np.cross(along, wide) * flat
    sizes = np.broadcast_to(vec(radii), len(points))[:, None]
    return carve((points + spokes * sizes).swapaxes(0, 1), paint, smooth=smooth)


def feather(
    start: ArrayLike,
    end: ArrayLike,
    width: float,
    paint: Paint,
    tip: Paint | None = None,
    curl: ArrayLike = (0, 0, 0),
    across: ArrayLike = (1, 0, 0),
) -> Mesh:
    """A leaf shape with a ridge down each face. `curl` pushes its middle aside."""
    steps = vec((0, 0.4, 0.78, 1))[:, None]
    path = vec(start) + (vec(end) - vec(start)) * steps + vec(curl) * 4 * steps * (1 - steps)
    widths = vec((0.3, 1, 0.8, 0)) * width
    return stalk(path, widths, [paint, paint, tip or paint], 4, 0.35, across)


def disc(at: ArrayLike, radius: float, paint: Paint, turn: ArrayLike = (0, 0, 0)) -> Mesh:
    """A low stud that faces +Z until it is turned."""
    stud = carve(rings([(-0.3, 1), (0.45, 0)], 6), paint, fade=0.3, smooth=True)
    return put(put(stud, (0, 0, 0), (90, 0, 0), radius), at, turn)


def block(at: ArrayLike, size: ArrayLike, paint: Paint, taper: float = 0.85) -> Mesh:
    """A box that narrows towards the top. `size` is half of each side."""
    root = np.sqrt(2)
    profile = [(-1, 0), (-1, root), (1, root * taper), (1, 0)]
    return put(turn(profile, paint, 4), at, scale=size)
