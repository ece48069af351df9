"""A plain likeness of the player's crossbow. Thin parts are thickened so as not to shimmer."""

from art.models.kit import Array, Mesh, vec
from art.models.palette import Ramp
from art.models.people.carving import ball, block, carve, put, stalk
from art.models.people.figure import Figure
from art.models.people.skeleton import BOW, CRANK, GRIP, KNOB, LIMB_ROOT, LIMB_TIP, STRING

WALNUT, STEEL, BRASS = (Ramp.WALNUT, 0.75), (Ramp.STEEL, 0.42), (Ramp.BRASS, 0.62)
CORD, WRAP = (Ramp.CORD, 0.75), (Ramp.TEAL, 0.4)


def _stock() -> Mesh:
    # Each section's place along the stock, its top and bottom, and half its width.
    sections = [
        (-0.27, -0.09, -0.09, 0.0),
        (-0.27, -0.025, -0.155, 0.028),
        (-0.245, -0.022, -0.15, 0.028),
        (-0.11, -0.012, -0.075, 0.022),
        (-0.02, 0.0, -0.08, 0.03),
        (0.13, 0.0, -0.066, 0.028),
        (0.27, 0.0, -0.06, 0.028),
        (0.45, 0.0, -0.052, 0.025),
        (0.45, -0.025, -0.025, 0.0),
    ]
    grid = []
    for z, top, bottom, half in sections:
        side = [(half * 0.5, bottom), (half, (top + bottom) / 2), (half * 0.7, top)]
        grid.append([(x, y, z) for x, y in side] + [(-x, y, z) for x, y in side[::-1]])
    return carve(grid, [BRASS, BRASS, WALNUT, WALNUT, WALNUT, WRAP, WALNUT, BRASS], fade=0)


def _string_end(point: Array) -> str:
    reach = point[0] - BOW[0]
    return "string" if abs(reach) < 0.1 else "limb_left" if reach > 0 else "limb_right"


def crossbow(figure: Figure) -> None:
    def add(bone: str, *meshes: Mesh, side: int = 1) -> None:
        figure.add(bone, *(put(mesh, BOW, scale=(side, 1, 1)) for mesh in meshes))

    grip = [GRIP + vec(step) for step in ((0, 0.06, 0.02), (0, -0.055, -0.015), (0, -0.07, -0.02))]
    stirrup = [(x, -0.025, z) for x, z in ((0.02, 0.44), (0.06, 0.52), (0, 0.55))]
    stirrup += [(-x, y, z) for x, y, z in stirrup[1::-1]]
    add(
        "bow",
        _stock(),
        stalk(grip, (0.02, 0.026, 0), WALNUT, smooth=True),
        stalk(stirrup, 0.01, STEEL, 4, across=(0, 1, 0), smooth=True),
        block((0, -0.024, 0.4), (0.042, 0.036, 0.026), CORD, 0.9),
        block((0, 0.008, -0.025), (0.016, 0.018, 0.02), BRASS, 0.6),
    )
    knob = CRANK + KNOB
    arm = [CRANK - vec((0.015, 0, 0)), CRANK + vec((0.012, 0.01, 0)), knob - vec((0.04, 0, 0))]
    add(
        "crank",
        stalk(arm, (0.024, 0.014, 0.011), BRASS, 4, across=(0, 0, 1), smooth=True),
        ball(knob - vec((0.015, 0, 0)), (0.034, 0.018, 0.018), WALNUT, 5, 3),
    )
    shaft = [STRING + vec((0, 0, z)) for z in (0, 0.025, 0.085, 0.09, 0.27, 0.275, 0.33)]
    vane, wood = (Ramp.MADDER, 0.8), (Ramp.CUT_WOOD, 0.7)
    paints = [vane, vane, vane, wood, STEEL, STEEL]
    add("bolt", stalk(shaft, (0, 0.024, 0.014, 0.008, 0.008, 0.016, 0), paints, 4, smooth=True))
    for side, sign in (("left", 1), ("right", -1)):
        spine = [LIMB_ROOT + vec((-0.02, -0.02, 0)), vec((0.17, -0.01, 0.378)), LIMB_TIP]
        limb = stalk(spine, (0.028, 0.024, 0.015), STEEL, 4, 0.5, (0, 1, 0))
        add(f"limb_{side}", limb, ball(LIMB_TIP, 0.022, BRASS, 4, 3), side=sign)
        string = stalk([STRING, LIMB_TIP], 0.007, CORD, 4, across=(0, 1, 0), smooth=True)
        figure.add(_string_end, put(string, BOW, scale=(sign, 1, 1)))
