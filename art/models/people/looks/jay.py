"""A show-off, with a crest, puffed sleeves and a tail coat."""

from art.models.palette import Ramp
from art.models.people import garments, gear
from art.models.people.body import Body, build
from art.models.people.carving import carve, feather, rings, stalk, tint
from art.models.people.face import Face
from art.models.people.figure import Figure
from art.models.people.garments import BLACK, WHITE
from art.models.people.hair import hair, moustache


def dress(figure: Figure) -> None:
    blue, pink = (Ramp.GENTIAN, 0.42), (Ramp.ROSE, 0.62)
    body = Body(
        Ramp.TAN_SKIN,
        pink,
        blue,
        BLACK,
        forearms=pink,
        bracers=blue,
        gloves=WHITE,
        boots=(Ramp.GENTIAN, 0.1),
        waist=0.125,
        chest=0.19,
        legs=0.85,
        puff=1.45,
    )
    face = Face(
        body.skin,
        (Ramp.BLACK, 0.5),
        (Ramp.GENTIAN, 0.3),
        jaw=-0.006,
        droop=0.35,
        cock=0.014,
        slant=0.004,
        nose=(0.017, 0.026, 0.032),
        mouth=(0.042, 0.008, 0.014),
        smirk=0.007,
    )
    build(figure, body, face)
    hair(figure, face, (0.115, 0.1, -0.01, -0.09), 0.016, 0.006)
    moustache(figure, face, 0.08, 0.03, 0.008)
    # Each lock rises from the brow and is swept back over the one before.
    for x, rise, reach in ((0, 0.24, 0.3), (0.05, 0.15, 0.34), (-0.05, 0.15, 0.34), (0, 0.06, 0.4)):
        steps = [(1.7, 0.08), (1.71 + rise * 0.35, 0.14), (1.73 + rise * 0.7, 0.02)]
        steps += [(1.69 + rise, -reach * 0.5), (1.68 + rise * 1.4, -reach)]
        path = [(x * (0.6 + 0.5 * i), y, z) for i, (y, z) in enumerate(steps)]
        paints = [blue, blue, tint(blue, 0.3), WHITE]
        figure.add("plume", stalk(path, (0.03, 0.058, 0.062, 0.042, 0), paints, 4, 0.8))
    collar = rings([(1.36, 0.11, 0.09), (1.44, 0.18, 0.16), (1.51, 0.24, 0.21, -0.01)], 6, 170)
    figure.add("torso", carve(collar, blue, closed=False, lining=WHITE))
    figure.add("torso", feather((0, 1.4, 0.09), (0, 1.2, 0.16), 0.05, WHITE, curl=(0, 0.01, 0.03)))
    garments.sash(figure, body, blue, 0.03)
    garments.skirt(figure, body, pink, blue, 0.76, 0.025, 0.03, BLACK)
    garments.tails(figure, body, blue, BLACK, 0.42, 0.2)
    gear.quiver(figure, body, tint(blue, 0.4))
