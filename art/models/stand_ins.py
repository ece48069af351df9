"""Cheap shapes fitted to the full models, for the middle and the far distance."""

import numpy as np
from numpy.random import default_rng
from scipy.optimize import least_squares
from scipy.spatial import KDTree

from art.models import birch_crowns
from art.models.kit import Array, Face, Mesh, circle, hull, lathe, loft, tube, unit, vec
from art.models.likeness import matched, painted, survey
from art.models.organic import UP, directions
from art.models.palette import Ramp

BEARINGS = directions(default_rng(1), 200, 0)


def _points(*parts: list[Face]) -> Array:
    return np.concatenate([face.points for part in parts for face in part])


def _joined(*meshes: Mesh) -> Mesh:
    return Mesh([face for mesh in meshes for face in mesh.faces])


def _only(full: Mesh, *ramps: Ramp) -> list[Face]:
    return [face for face in full.faces if face.ramp in ramps]


def _lump(points: Array, corners: int, fill: float = 1.0) -> Mesh:
    """A hull of 2 * corners - 4 triangles that reaches about as far as `points` every way.

    `fill` narrows it, since a hull also covers the gaps between leaves.
    """
    reach = (points @ BEARINGS.T).max(axis=0)
    low, high = points.min(axis=0), points.max(axis=0)
    middle = (low + high) / 2
    start = middle + directions(default_rng(1), corners, 0) * (high - low) / 2

    def error(flat: Array) -> Array:
        return vec((flat.reshape(-1, 3) @ BEARINGS.T).max(axis=0) - reach)

    # Without the ceiling, the corners would overshoot to make up for the flats between them.
    ceiling = np.tile((np.inf, high[1], np.inf), corners)
    fit = least_squares(error, start.ravel(), bounds=(-np.inf, ceiling), max_nfev=40)
    return hull(middle + (fit.x.reshape(-1, 3) - middle) * (fill, 1, fill), Ramp.ROCK)


def _crown(leaves: list[Face], corners: int, fill: float) -> Mesh:
    """A ragged, dappled shell of 2 * corners - 4 triangles that follows the masses of leaves."""
    points = np.concatenate([survey(leaves).points, _points(leaves)])
    middle, size = (points.min(axis=0) + points.max(axis=0)) / 2, np.ptp(points, axis=0)
    local = (points - middle) / size
    rays, rng = directions(default_rng(1), corners, 0.06), default_rng(2)
    nearest = KDTree(unit(local)).query(rays, len(points) // (2 * corners))[1]
    reach = np.quantile(np.linalg.norm(local[nearest], axis=2), 0.7, axis=1)
    # Corners that stand out are paler, like the sprays of leaves that they replace.
    proud = rng.uniform(-1, 1, corners)
    places = middle + rays * (reach * (1 + 0.1 * proud) * fill)[:, None] * size
    places[places[:, 1].argmax(), 1] = points[:, 1].max()
    places[:, 1] = np.minimum(places[:, 1], points[:, 1].max())
    cells = [KDTree(rays).query(face.points)[1] for face in hull(rays, Ramp.BUSH).faces]
    shell = Mesh()
    for cell in cells:
        shell.face(places[cell], Ramp.BUSH)
    crown = painted(shell, leaves)
    for face, cell in zip(crown.faces, cells, strict=True):
        face.shades = face.shades + 0.16 * proud[cell]
    return matched(crown, leaves)


def _cone(points: Array, sides: int, spread: float, notch: float, shades: Array) -> Mesh:
    """An open cone over `points`, with every other hem corner drawn in and up by `notch`.

    `shades` are those of the notches, the tips and the apex.
    """
    apex, low = points[points[:, 1].argmax()], np.quantile(points[:, 1], 0.05)
    middle = points.mean(axis=0) * (1, 0, 1)
    radius = np.quantile(np.linalg.norm((points - middle)[:, ::2], axis=1), 0.93) * spread
    inner = np.arange(sides) % 2
    rise = inner * notch * (apex[1] - low)
    # Taking the phase from the height keeps stacked cones from lining up.
    hem = circle(radius * (1 - notch * inner), low + rise, sides, low) + middle
    tones = [np.where(inner, shades[0], shades[1]), np.full(sides, shades[2])]
    mesh = loft([hem, np.tile(apex, (sides, 1))], Ramp.SPRUCE, tones, caps=False)
    for face in mesh.faces:
        outward = unit((face.points - middle) * (1, 0, 1))
        face.normals = unit(outward * (face.points[:, 1:2] < apex[1]) + 0.65 * UP)
    return mesh


def _recoloured(mesh: Mesh, original: list[Face]) -> Mesh:
    for face in mesh.faces:
        face.ramp = original[0].ramp
    return matched(mesh, original)


def _trunk(bark: list[Face], foot: float, top: float, height: float) -> Mesh:
    """Three-sided: six triangles, or three if the radius at the `top` is zero."""
    mesh = lathe([(foot, -0.5), (top, height)], bark[0].ramp, 0.5, sides=3, caps=False)
    for face in mesh.faces:
        face.normals = unit(unit(face.points * (1, 0, 1)) + 0.01 * UP)
    return matched(mesh, bark)


def spruce(full: Mesh, far: bool) -> Mesh:
    tiers, bark = full.parts, _only(full, Ramp.BARK)
    if far:
        groups = [_points(*tiers[i : i + 2]) for i in range(0, len(tiers), 2)]
        sides, spread, notch, shades = [6, 6, 6, 5], 1.01, 0.0, vec((0.55, 0.65, 0.1))
    else:
        groups = [_points(tier) for tier in tiers]
        sides, spread, notch = [14, 14, 12, 12, 10, 8, 8, 6], 1.0, 0.2
        shades = vec((0.36, 0.76, 0.0))
    cones = [
        _cone(points, count, spread, notch, shades + tone)
        for points, count, tone in zip(groups, sides, np.linspace(0, 0.22, len(sides)), strict=True)
    ]
    trunk = _trunk(bark, 0.42, 0, 8) if far else _trunk(bark, 0.4, 0.22, 4.2)
    return _joined(trunk, matched(_joined(*cones), _only(full, Ramp.SPRUCE)))


def pine(full: Mesh, far: bool) -> Mesh:
    pads = [part for part in full.parts if part[0].ramp is Ramp.PINE]
    bark, needles = _only(full, Ramp.BARK), _only(full, Ramp.PINE)
    if far:
        cones = [
            _cone(_points(pad), count, 1.2, 0, vec((0.3, 0.4, 0.8)))
            for pad, count in zip(pads, (4, 4, 4, 4, 4, 3), strict=True)
        ]
        return _joined(_trunk(bark, 0.44, 0, 10.5), _recoloured(_joined(*cones), needles))
    # With no boughs to carry them, the pads reach back to the trunk.
    clouds = [np.vstack([_points(pad), UP * _points(pad)[:, 1].min()]) for pad in pads]
    crown = [painted(_lump(cloud, 9), pad) for cloud, pad in zip(clouds, pads, strict=True)]
    return _joined(_trunk(bark, 0.38, 0.15, 9.6), matched(_joined(*crown), needles))


def birch(full: Mesh, far: bool) -> Mesh:
    leaves = _only(full, Ramp.BIRCH, Ramp.AMBER)
    lumps, corners, sprays, spray_size = (2, 10, 13, 1.5) if far else (4, 10, 30, 1.2)
    crown = birch_crowns.crown(leaves, lumps, corners, sprays, spray_size)
    return _joined(_trunk(_only(full, Ramp.BIRCH_BARK, Ramp.DARK_TIMBER), 0.25, 0.15, 4.5), crown)


def bush(full: Mesh, far: bool) -> Mesh:
    if far:
        return painted(_lump(_points(full.faces), 9, 0.88), full.faces)
    return _crown(full.faces, 26, 1.08)


def rock(full: Mesh, far: bool) -> Mesh:
    if far:
        return painted(_lump(_points(full.faces), 9, 1.04), full.faces)
    corners = {1: 16, 2: 12, 3: 10}[len(full.parts)]
    blocks = [_lump(_points(block), corners) for block in full.parts]
    # Facets are what tells stone from foliage, so they are worth their vertices.
    return painted(_joined(*blocks), full.faces, smooth=False)


def mushrooms(full: Mesh, far: bool) -> Mesh:
    stalks, caps = full.parts[::2], full.parts[1::2]
    cones = [
        _cone(_points(cap), sides, 1.25 if far else 1.15, 0, vec((0.8, 0.8, 0.4)))
        for cap, sides in zip(caps, (5, 4) if far else (7, 7, 7, 7), strict=False)
    ]
    mesh = _recoloured(_joined(*cones), _only(full, Ramp.RUST))
    for stalk, cap in zip(stalks[:1] if far else stalks, caps, strict=False):
        radius = np.ptp(_points(cap)[:, 0]) * 0.2
        top = _points(cap).mean(axis=0) - UP * radius * 0.5
        spike = tube([top - UP * 0.6, top], (0, radius), Ramp.CANVAS, 0.6, sides=3, caps=False)
        mesh.add(matched(spike, stalk))
    return mesh
