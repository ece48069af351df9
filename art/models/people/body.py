"""The jointed body that every look shares, in its own build and paint."""

from dataclasses import dataclass

import numpy as np

from art.models.kit import Array, Mesh, vec
from art.models.palette import Ramp
from art.models.people.carving import Paint, ball, carve, disc, put, rings, stalk, tint, turn
from art.models.people.face import Face, head, masks
from art.models.people.figure import Figure
from art.models.people.skeleton import ANKLE, ELBOW, HIP, KNEE, SHOULDER, WAIST, WRIST
from art.models.people.weapon import crossbow

LEATHER, LINEN, PEG = (Ramp.LEATHER, 0.62), (Ramp.CANVAS, 0.72), (Ramp.CUT_WOOD, 0.7)


@dataclass
class Body:
    skin: Ramp
    coat: Paint
    sleeves: Paint
    hose: Paint
    # The defaults are what the player sees of their own arms.
    forearms: Paint = LINEN
    bracers: Paint = (Ramp.LEATHER, 0.4)
    gloves: Paint = LEATHER
    boots: Paint = (Ramp.LEATHER, 0.45)
    # The radius of the ball of the waist, and half the width of the chest.
    waist: float = 0.15
    chest: float = 0.185
    arms: float = 1.0
    legs: float = 1.0
    puff: float = 1.0

    def profile(self) -> list[tuple[float, float, float]]:
        """Height, half width and half depth. It starts as a ball, so that it may turn any way."""
        waist, chest = self.waist, self.chest
        depth = max(0.5 * waist + 0.37 * chest, 0.88 * waist)
        globe = [(WAIST - waist * np.sin(a), waist * np.cos(a)) for a in (1.45, 0.95, 0.47, 0)]
        return [
            *((y, radius, radius) for y, radius in globe),
            (1.15, (waist + chest) / 2 + 0.006, (waist + depth) / 2 + 0.006),
            (1.27, max(chest, 0.175), depth * 0.94),
            (1.35, max(chest * 0.88, 0.178), depth * 0.7),
            (1.395, 0.05, 0.05),
        ]

    def around(self, y: float, gap: float = 0.0) -> tuple[float, float, float]:
        """A row for `rings` that lies `gap` outside the trunk."""
        heights, widths, depths = vec(self.profile()).T
        width, depth = (float(np.interp(y, heights, size)) + gap for size in (widths, depths))
        return y, width, depth

    def on(self, y: float, degrees: float, gap: float = 0.0) -> Array:
        """A point on the trunk, at an angle from the front towards the left."""
        _, width, depth = self.around(y, gap)
        return vec((width * np.sin(np.radians(degrees)), y, depth * np.cos(np.radians(degrees))))


def _mitten(paint: Paint) -> list[Mesh]:
    """The left hand, hanging with its palm to -X and its fingers curled."""
    path = [(0, 0.02, 0), (0, -0.01, 0), (0.008, -0.055, 0), (0.002, -0.098, 0), (-0.028, -0.12, 0)]
    path += [(-0.062, -0.108, 0), (-0.074, -0.088, 0)]
    widths = (0.03, 0.038, 0.056, 0.06, 0.054, 0.04, 0)
    thumb = [(-0.004, -0.025, 0.025), (-0.034, -0.036, 0.048), (-0.062, -0.052, 0.044)]
    return [
        stalk(path, widths, paint, 8, 0.6, (0, 0, 1)),
        stalk([*thumb, (-0.074, -0.066, 0.034)], (0.026, 0.024, 0.019, 0), paint, 5, smooth=True),
    ]


def _shoe(paint: Paint) -> Mesh:
    sole = tint(paint, -0.32)
    profile = [(0, 0, 0, 0.04), (0, 0.07, 0.137, 0.045), (0.026, 0.074, 0.142, 0.045)]
    profile += [(0.07, 0.068, 0.128, 0.042), (0.1, 0.056, 0.082, 0.012), (0.14, 0.04, 0.04, 0)]
    grid = rings(profile, 8)
    # A clog is broadest across the toes.
    grid[..., 0] *= 1 + 1.3 * grid[..., 2]
    return carve(grid, [sole, sole, paint, paint, paint])


def _shared(figure: Figure, body: Body) -> None:
    """Parts of one shape in every look. They come first, so that the file holds them once."""
    crossbow(figure)
    figure.pair("hand_{}", *(put(part, WRIST) for part in _mitten(body.gloves)))
    rim = tint(body.bracers, 0.25)
    cuff = [(-0.004, 0.03), (0, 0.047), (0.07, 0.054), (0.1, 0.064), (0.1, 0.03)]
    figure.pair("cuff_{}", put(turn(cuff, [body.bracers] * 2 + [rim] * 2, 7), WRIST))
    figure.pair("foot_{}", put(_shoe(body.boots), ANKLE * (1, 0, 1)))
    rim = tint(body.boots, 0.3)
    boot = [
        (-0.03, 0.05),
        (0.02, 0.057),
        (0.11, 0.064),
        (0.105, 0.076),
        (0.17, 0.084),
        (0.16, 0.03),
    ]
    figure.pair("boot_{}", put(turn(boot, [body.boots] * 3 + [rim] * 2, 8), ANKLE))


def _stout(mesh: Mesh, at: Array, girth: float, last: float = 1.0) -> Mesh:
    """Thicken a limb by `girth`, and by `last` more at its top.

    Its normals stay as they were, so that the file holds them once for all builds.
    """
    for face in mesh.faces:
        scale = np.interp(face.points[:, 1], (-0.2, -0.02), (girth, girth * last))
        face.points = at + face.points * np.column_stack([scale, np.ones_like(scale), scale])
    return mesh


def _arms(figure: Figure, body: Body) -> None:
    girth = body.arms
    upper = [(-0.25, 0.02), (-0.228, 0.054), (-0.02, 0.07), (0.046, 0.052), (0.07, 0)]
    sleeve = turn(upper, body.sleeves, 7).add(disc((0.067, -0.01, 0), 0.02, PEG, (0, 90, 0)))
    figure.pair("arm_{}", _stout(sleeve, SHOULDER, girth, body.puff))
    lower = turn([(-0.19, 0.046), (-0.05, 0.057), (-0.015, 0.044)], body.forearms, 7, True)
    lower.add(ball((0, 0, 0), 0.054, tint(body.sleeves, -0.18)))
    lower.add(disc((0.055, 0, 0), 0.019, PEG, (0, 90, 0)))
    figure.pair(
        lambda point: "cuff_{}" if point[1] < ELBOW[1] - 0.15 else "forearm_{}",
        _stout(lower, ELBOW, min(girth, 1), max(girth, 1)),
    )


def _legs(figure: Figure, body: Body) -> None:
    thigh = turn([(-0.32, 0.02), (-0.295, 0.069), (-0.08, 0.09), (0.07, 0.06)], body.hose, 7)
    figure.pair("thigh_{}", _stout(thigh, HIP, body.legs))
    shin = turn([(-0.21, 0.052), (-0.06, 0.066), (-0.02, 0.054)], body.hose, 7, True)
    shin.add(ball((0, 0, 0), 0.066, tint(body.hose, -0.16)))
    shin.add(disc((0.066, 0, 0), 0.022, PEG, (0, 90, 0)))
    figure.pair(
        lambda point: "boot_{}" if point[1] < KNEE[1] - 0.15 else "shin_{}",
        _stout(shin, KNEE, min(body.legs, 1), max(body.legs, 1)),
    )


def build(figure: Figure, body: Body, face: Face) -> None:
    _shared(figure, body)
    masks(figure, face)
    figure.add("head", ball((0, 1.41, -0.005), (0.062, 0.075, 0.062), (body.skin, 0.6)))
    _arms(figure, body)
    _legs(figure, body)
    head(figure, face)
    figure.add("torso", carve(rings(body.profile(), 12), body.coat, fade=0.3))
