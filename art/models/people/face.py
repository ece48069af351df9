"""The head, and the face painted on it. Heights are measured from the middle of the head."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from art.models.kit import Array, Mesh, unit, vec
from art.models.palette import Ramp
from art.models.people.carving import Paint, ball, carve, put, rings, stalk
from art.models.people.figure import Figure
from art.models.people.skeleton import FACE

HEIGHTS = vec((-0.175, -0.162, -0.13, -0.08, -0.02, 0.05, 0.11, 0.155, 0.175))
RADII = vec((0, 0.062, 0.112, 0.146, 0.16, 0.158, 0.132, 0.078, 0))
JOWLS = vec((0, 0.8, 1, 0.55, 0.15, 0, 0, 0, 0))
# Metres between coats of paint, which keeps them from flickering.
LAYER = 0.0011
PLAIN, BLUSH = 0.7, 0.36
INK, WHITE = (Ramp.BLACK, 0.25), (Ramp.PETAL, 0.9)


@dataclass
class Face:
    skin: Ramp
    hair: Paint
    iris: Paint = (Ramp.WALNUT, 0.35)
    # Metres added to the width of the jaw.
    jaw: float = 0.0
    eyes: float = 1.0
    # How much of the eye the lid covers. At 1 the eyes are shut with laughter.
    droop: float = 0.0
    lashes: bool = False
    # Metres by which the outer end of a brow is above the inner, and the left above the right.
    slant: float = -0.004
    cock: float = 0.0
    brows: float = 0.008
    nose: tuple[float, float, float] = (0.022, 0.022, 0.026)
    # Half the mouth's width, the rise of its corners, and how far it is open.
    mouth: tuple[float, float, float] = (0.04, 0.012, 0.0)
    smirk: float = 0.0
    blush: float = 0.03
    freckles: bool = False

    def radius(self, y: ArrayLike) -> Array:
        return vec(np.interp(vec(y), HEIGHTS, RADII + self.jaw * JOWLS))

    def on(self, spots: ArrayLike, lift: float = 0.0) -> Array:
        """Points on the front of the head, from their x and y."""
        x, y = vec(spots).T
        z = np.sqrt(np.maximum(self.radius(y) ** 2 - x**2, 0))
        points = np.stack([x, y, z], axis=-1)
        return vec(FACE + points + unit(points) * lift)


def _paint(mesh: Mesh, points: Array, ramp: Ramp, shade: ArrayLike) -> None:
    # One rule for the normals of the head and of its paint hides the edge between them.
    x, y, z = (points - FACE).T
    level = unit(np.column_stack([x, z]).round(6)) * np.interp(y, HEIGHTS, RADII)[:, None]
    mesh.face(points, ramp, shade, np.column_stack([level[:, 0], 0.6 * y, level[:, 1]]))


def _dab(
    face: Face, at: ArrayLike, size: ArrayLike, paint: Paint, layer: int, rim: float | None = None
) -> Mesh:
    """An oval of paint, which fades to the shade `rim` if there is one."""
    count = 10 if vec(size).max() > 0.01 else 5
    angles = np.arange(count + 1) * 2 * np.pi / count
    edge = vec(at) + np.column_stack([np.cos(angles), np.sin(angles)]) * vec(size)
    mesh, (ramp, shade) = Mesh(), paint
    for i in range(count):
        points = face.on([vec(at), edge[i], edge[i + 1]], LAYER * layer)
        _paint(mesh, points, ramp, (shade, rim or shade, rim or shade))
    return mesh


def _band(face: Face, x: Array, low: Array, high: Array, paint: Paint, layer: int) -> Mesh:
    """Paint between two curves."""
    mesh = Mesh()
    for i in range(len(x) - 1):
        spots = [(x[i], low[i]), (x[i + 1], low[i + 1]), (x[i + 1], high[i + 1]), (x[i], high[i])]
        _paint(mesh, face.on(spots, LAYER * layer), *paint)
    return mesh


def _eyes(figure: Figure, face: Face) -> None:
    x, y, wide, tall = 0.062, -0.004, 0.027 * face.eyes, 0.029 * face.eyes
    across = np.linspace(-1, 1, 5)
    arch = 1 - across**2
    if face.droop >= 1:
        low = vec(y - 0.008 + 0.02 * arch)
        figure.pair("head", _band(face, x + across * wide, low, low + 0.006 + 0.005 * arch, INK, 2))
        # Laughing eyes must open to grieve.
        eye = [
            _dab(face, (x, y), (wide + 0.004, tall), WHITE, 5),
            _dab(face, (x - 0.004, y - 0.004), (wide * 0.6, tall * 0.7), INK, 7),
        ]
        figure.add_mask(eye, grief=1)
        return
    figure.pair(
        "head",
        _dab(face, (x, y), (wide, tall), WHITE, 1),
        _dab(face, (x - 0.004, y), (wide * 0.68, tall * 0.8), face.iris, 2),
        _dab(face, (x - 0.004, y), (wide * 0.4, tall * 0.5), INK, 3),
    )
    for glint in (x - 0.011, -x - 0.003):
        figure.add("head", _dab(face, (glint, y + 0.006), (0.006, 0.006), WHITE, 4))
    # The lid is a strip of skin whose lower edge is drawn down over the eye.
    xs = x + across * (wide + 0.003)
    edge = y + tall * (0.3 + 0.62 * arch) * (1 - face.droop * 1.15) + across * face.slant * 0.35
    top = np.full(5, y + tall + 0.008)
    lid = _band(face, xs, edge + 0.002, top, (face.skin, PLAIN - 0.03), 5)
    figure.pair(lambda point: "head" if point[1] > FACE[1] + top[0] - 0.001 else "lids", lid)
    flick = vec((0, 0, 0, 0.002, 0.012)) * face.lashes
    figure.pair("lids", _band(face, xs + flick, edge - 0.002 + flick, edge + 0.005 + flick, INK, 6))


def _brows(figure: Figure, face: Face) -> None:
    along = np.linspace(-1, 1, 5)
    for side, lift in (("left", face.cock), ("right", 0)):
        y = 0.046 + lift + face.slant * along + 0.008 * (1 - along**2)
        path = face.on(np.column_stack([0.064 + 0.038 * along, y]), 0.007)
        widths = vec((0, 1.1, 1.1, 0.85, 0)) * face.brows
        figure.add("brows", stalk(path, widths, face.hair, 4, 0.6, (0, 1, 0), True), side=side)


def _mouth(figure: Figure, face: Face) -> None:
    half, rise, gape = face.mouth
    along = np.linspace(-1, 1, 7)
    x, belly = along * half, np.sqrt(1 - along**2)
    line = -0.094 + rise * along**2 + face.smirk * along
    top = line + 0.002 + gape * 0.25 * belly
    low = line - 0.002 - (0.005 + gape * 0.75) * belly
    parts = [_band(face, x, low, top, (Ramp.MADDER, 0.05) if gape else (face.skin, 0), 2)]
    if gape:
        teeth = slice(1, 6)
        parts.append(_band(face, x[teeth], top[teeth] - 0.01, top[teeth] - 0.001, WHITE, 3))
    if gape > 0.022:
        tongue = low + 0.002 + vec((0, 0, 0.007, 0.012, 0.007, 0, 0))
        parts.append(_band(face, x[2:5], low[2:5] + 0.002, tongue[2:5], (Ramp.ROSE, 0.5), 3))
    figure.add("head", *parts)


def _stroke(face: Face, columns: ArrayLike, paint: Paint, layer: int) -> Mesh:
    """A band from rows of x, bottom and top, in millimetres."""
    x, low, high = vec(columns) / 1000
    mesh = _band(face, x, low, high, paint, layer)
    # With the normals of a plain jaw, the file holds them once for all looks.
    plain = _band(replace(face, jaw=0), x, low, high, paint, layer)
    for cell, model in zip(mesh.faces, plain.faces, strict=True):
        cell.normals = model.normals
    return mesh


def masks(figure: Figure, face: Face) -> None:
    """Joy and grief are painted over the everyday face, since three bones cannot bend it so far."""
    skin, dark = (face.skin, PLAIN), (Ramp.MADDER, 0.05)
    # In one piece it would be too flat to clear the eye.
    above = ((24, 64, 110), (0, 0, 0), (36, 42, 36))
    below = ((24, 64, 110), (-36, -42, -30), (0, 0, 0))
    arch = ((32, 48, 74, 94), (-14, 3, 3, -16), (-8, 16, 16, -10))
    grin = ((-60, -36, 0, 36, 60), (-70, -116, -129, -116, -70), (-66, -77, -80, -77, -66))
    teeth = ((-44, 0, 44), (-87, -96, -87), (-77, -82, -77))
    figure.add_mask(
        [
            _stroke(face, above, skin, 9),
            _stroke(face, below, skin, 9),
            _stroke(face, arch, INK, 12),
        ],
        _stroke(face, grin, dark, 8),
        _stroke(face, teeth, WHITE, 11),
        joy=1,
    )
    lid = ((26, 62, 112), (22, 7, -20), (40, 42, 36))
    lash = ((30, 62, 98), (16, 2, -18), (22, 10, -10))
    brow = ((20, 56, 104), (60, 39, 22), (78, 56, 29))
    lips = ((-62, -22, 22, 62), (-112, -126, -126, -112), (-66, -68, -68, -66))
    frown = ((-42, -24, 0, 24, 42), (-118, -106, -102, -106, -118), (-112, -93, -87, -93, -112))
    strokes = ((lid, skin, 10), (lash, INK, 12), (brow, face.hair, 13))
    figure.add_mask(
        [_stroke(face, *each) for each in strokes],
        _stroke(face, lips, skin, 8),
        _stroke(face, frown, dark, 11),
        grief=1,
    )


def head(figure: Figure, face: Face) -> None:
    skull = Mesh()
    profile = list(zip(HEIGHTS, face.radius(HEIGHTS), strict=True))
    for cell in carve(rings(profile, 16) + FACE, (face.skin, PLAIN)).faces:
        _paint(skull, cell.points, face.skin, PLAIN)
    nose = put(
        ball((0, 0, 0), face.nose, (face.skin, 0.56)), face.on((0, -0.042), 0.004), (12, 0, 0)
    )
    figure.add("head", skull, nose)
    ear = put(ball((0, 0, 0), (0.016, 0.036, 0.026), (face.skin, 0.58), 5, 3), FACE, (0, -25, 0))
    cheek = _dab(face, (0.094, -0.058), (face.blush, face.blush * 0.8), (face.skin, BLUSH), 2, 0.66)
    figure.pair("head", put(ear, (0.162, -0.025, -0.005)), cheek)
    _brows(figure, face)
    _eyes(figure, face)
    _mouth(figure, face)
    if face.freckles:
        for spot in ((0.058, -0.05), (0.078, -0.058), (0.092, -0.046)):
            figure.pair("head", _dab(face, spot, (0.004, 0.004), (face.skin, 0.15), 3))
