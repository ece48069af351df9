"""Clothes that several looks wear."""

import numpy as np

from art.models.kit import Array, Mesh, vec
from art.models.palette import Ramp
from art.models.people.body import Body
from art.models.people.carving import Paint, block, carve, disc, feather, put, rings, tint, turn
from art.models.people.figure import Figure

BELT = 0.965
BRASS, WHITE, BLACK = (Ramp.BRASS, 0.7), (Ramp.PETAL, 0.55), (Ramp.BLACK, 0.6)


def _with_legs(point: Array) -> str:
    """A hem goes halfway with the nearer thigh, so that it swings with the stride."""
    if point[1] > 0.81 or abs(point[0]) < 0.001:
        return "hips"
    return "hips thigh_left" if point[0] > 0 else "hips thigh_right"


def swinging(point: Array) -> str:
    """A cloak's hem goes halfway with the hips, so that it still hangs when the chest bends."""
    return "cape hips" if point[1] < 0.95 else "cape" if point[1] < 1.16 else "torso"


def _seat(body: Body) -> float:
    return max(body.waist + 0.025, 0.112 + 0.09 * body.legs)


def skirt(
    figure: Figure,
    body: Body,
    paint: Paint,
    trim: Paint,
    hem: float = 0.68,
    flare: float = 0.03,
    dags: float = 0.0,
    belt: Paint = (Ramp.LEATHER, 0.3),
) -> None:
    """The coat below the waist, and the belt whose rim is the socket of the waist's ball."""
    waist, seat = body.waist, _seat(body)
    wide = seat + flare
    profile = [(hem + 0.03, 0), (hem, wide, wide * 0.9), (hem + 0.04, wide - 0.004, wide * 0.885)]
    grid = rings([*profile, (0.83, seat, max(seat * 0.88, waist + 0.015)), (BELT, waist)], 12)
    grid[1:3, ::2, 1] -= dags
    figure.add(_with_legs, carve(grid, [tint(paint, -0.4), trim, paint, paint], fade=-0.1))
    band = [
        (BELT - 0.035, waist + 0.017),
        (BELT + 0.025, waist + 0.012),
        (BELT + 0.03, waist - 0.03),
    ]
    buckle = block((0, BELT - 0.004, waist + 0.012), (0.032, 0.032, 0.01), BRASS, 1)
    figure.add("hips", turn(band, belt, 12, True), buckle)


def tails(figure: Figure, body: Body, paint: Paint, tip: Paint, hem: float, sweep: float) -> None:
    """A coat cut like a bird's tail."""
    for x, drop in ((-1, 0.06), (0, 0), (1, 0.06)):
        start = (0.06 * x, BELT - 0.02, -body.waist + 0.012 * abs(x))
        end = (0.15 * x, hem + drop, -body.waist - sweep)
        figure.add("hips", feather(start, end, 0.07, paint, tip, (0, 0.02, -0.04)))


def apron(figure: Figure, body: Body, paint: Paint, hem: float, flare: float) -> None:
    """It hangs in front of a skirt of the same `flare`, and is tied in a bow behind."""
    seat = _seat(body) + 0.012
    profile = [
        (hem, seat + flare, (seat + flare) * 0.92),
        (0.83, seat, max(seat * 0.9, body.waist + 0.03)),
    ]
    cloth = carve(rings([*profile, (BELT - 0.03, body.waist + 0.016)], 3, 90), paint, closed=False)
    figure.add(_with_legs, put(cloth, (0, 0, 0), (0, 180, 0)))
    knot = vec((0, BELT, -body.waist - 0.022))
    for end, width in (((0.11, 0.03, -0.02), 0.032), ((0.06, -0.17, -0.05), 0.02)):
        figure.pair("hips", feather(knot, knot + vec(end), width, paint, across=(0.5, 0.8, 0)))


def bib(figure: Figure, body: Body, paint: Paint | list[Paint], arc: float = 90) -> None:
    """A breast of another colour. It follows the waist's ball down behind the belt."""
    grid = rings([body.around(row[0], 0.005) for row in body.profile()[1:]], round(arc / 30), arc)
    figure.add("torso", put(carve(grid, paint, closed=False), (0, 0, 0), (0, 180, 0)))


def bars(figure: Figure, body: Body, paint: Paint, heights: tuple[float, ...]) -> None:
    """Chevrons across a bib, like those on a hawk's breast."""
    for y in heights:
        grid = [
            [body.on(y + dy + abs(angle) / 1200, angle, 0.011) for angle in (-40, -15, 0, 15, 40)]
            for dy in (-0.01, 0.01)
        ]
        figure.add("torso", carve(grid, paint, closed=False, smooth=True))


def buttons(figure: Figure, body: Body, paint: Paint = BRASS) -> None:
    figure.add("torso", *(disc(body.on(y, 0, 0.004), 0.016, paint) for y in (1.09, 1.17, 1.25)))


def sash(figure: Figure, body: Body, paint: Paint, half: float = 0.022) -> None:
    """A strap from the left shoulder to the right side."""
    angles = (np.arange(12) + 0.5) * 30
    grid = [
        [body.on(1.2 + 0.135 * np.sin(np.radians(a)) + dy, a, 0.016) for a in angles]
        for dy in (-half, half)
    ]
    figure.add("torso", carve(grid, paint))


def scarf(figure: Figure, paint: Paint, girth: float = 1.0) -> None:
    profile = [
        (1.335, 0.1, 0.1, 0.015),
        (1.375, 0.128 * girth, 0.124 * girth),
        (1.425, 0.11 * girth),
    ]
    figure.add("torso", turn([*profile, (1.43, 0.05)], paint, 9))


def capelet(figure: Figure, body: Body, paint: Paint, trim: Paint, dags: float = 0.04) -> None:
    """A collar that covers the shoulders, and leaves the arms room below it."""
    wide, deep = 0.23 + 0.07 * body.arms, body.around(1.25, 0.035)[2]
    profile = [(1.3, 0.1), (1.27, wide, deep), (1.295, wide - 0.003, deep - 0.004)]
    grid = rings([*profile, (1.38, wide * 0.86, deep * 0.78), (1.43, 0.07)], 16)
    # Square shoulders leave room for the tops of the arms.
    grid[1:4, :, 2] *= 1 + 1.1 * (grid[1:2, :, 0] / wide) ** 6
    grid[1:3, ::2, 1] -= dags
    grid[1:3, :, 1] -= 0.06 * (1 - (grid[1:3, :, 0] / wide) ** 2)
    figure.add("torso", carve(grid, [tint(paint, -0.35), trim, paint, paint]))


def cloak(figure: Figure, body: Body, paint: Paint, trim: Paint, hem: float, wide: float) -> None:
    """It hangs behind the arms, in folds."""
    deep = body.waist + 0.12
    profile = [(hem, wide, deep, -0.03), (hem + 0.05, wide - 0.004, deep - 0.006, -0.03)]
    profile += [(1.2, 0.25, body.around(1.2, 0.02)[2], -0.04), (1.34, 0.22, 0.12, -0.03)]
    grid = rings([*profile, (1.41, 0.08, 0.07, -0.01)], 8, 160)
    grid[:2, 1::2] = grid[:2, 1::2] * (1.04, 1, 1.12) - (0, 0.04, 0)
    paints = [trim, paint, paint, paint]
    figure.add(swinging, carve(grid, paints, closed=False, lining=tint(trim, -0.15)))


def plumage(
    rows: tuple[tuple[float, float, float], tuple[float, float, float]],
    angles: Array,
    width: float,
    paint: Paint,
    tip: Paint,
) -> Mesh:
    """A tier of feathers that hang from one ring to another."""
    mesh = Mesh()
    for angle in np.radians(angles):
        sin, cos = np.sin(angle), np.cos(angle)
        start, end = (vec((wide * sin, y, deep * cos)) for y, wide, deep in rows)
        across, out = vec((cos, 0, -sin)) * width, vec((sin, 0.5, cos)) * width
        belly = start + (end - start) * 0.68 + out * 0.25
        ridge = belly + out * 0.3
        for side in (1, -1):
            edge = belly + across * side
            mesh.face([start + across * side * 0.5, start + out * 0.2, ridge, edge][::side], *paint)
            mesh.face([edge, ridge, end][::side], *tip)
        mesh.face([start, belly + across, end, belly - across], *tint(paint, -0.25))
    return mesh
