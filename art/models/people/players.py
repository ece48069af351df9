"""The four looks that a player may choose. All keep `Body`'s gloves, bracers and linen sleeves."""

import numpy as np

from art.models.palette import Ramp
from art.models.people import garments, gear
from art.models.people.body import LINEN, Body, build
from art.models.people.carving import ball, carve, feather, rings, stalk, tint, turn
from art.models.people.face import Face
from art.models.people.figure import Figure
from art.models.people.hair import beard, hair, hood, moustache, plait, wear


def forester(figure: Figure) -> None:
    green, tan = (Ramp.PINE, 0.55), (Ramp.CUT_WOOD, 0.4)
    body = Body(Ramp.FAIR_SKIN, green, green, (Ramp.BARK, 0.6), waist=0.155, chest=0.2, arms=1.05)
    face = Face(
        body.skin,
        (Ramp.RUST, 0.5),
        (Ramp.PINE, 0.6),
        jaw=0.006,
        brows=0.01,
        slant=0,
        nose=(0.023, 0.025, 0.03),
        mouth=(0.038, 0.01, 0.012),
    )
    build(figure, body, face)
    hair(figure, face, (0.11, 0.09, 0.0, -0.1), top=0.13)
    beard(figure, face, 0.035, 0.55)
    moustache(figure, face, 0.065, -0.012, 0.012)
    profile = [(0.1, 0.13), (0.085, 0.178, 0.2), (0.15, 0.195, 0.215), (0.12, 0.155, 0.17)]
    hat = rings([*profile, (0.21, 0.105, 0.135, -0.02), (0.31, 0, 0, -0.1)], 10)
    # The brim is turned up behind, and drawn to a beak in front.
    hat[1:3, (0, -1)] = hat[1:3, (0, -1)] * (0.25, 0, 1.5) + [[(0, 0.085, 0)], [(0, 0.1, 0)]]
    wear(figure, carve(hat, [tint(green, -0.3), tint(green, 0.25), green, green, green]))
    quill = feather(
        (0.16, 1.7, 0.02), (0.24, 1.96, -0.24), 0.04, tan, LINEN, (0, 0.04, 0.02), (0, 1, 1)
    )
    figure.add("plume", quill)
    garments.capelet(figure, body, tan, tint(tan, -0.2), 0.05)
    garments.buttons(figure, body)
    garments.skirt(figure, body, green, tan, 0.7, dags=0.045)
    gear.quiver(figure, body, LINEN, on_back=True)
    gear.pouch(figure, body)


def miller(figure: Figure) -> None:
    blue, white = (Ramp.BLUE, 0.22), (Ramp.PETAL, 0.55)
    body = Body(Ramp.FAIR_SKIN, blue, LINEN, white, waist=0.145, chest=0.18, puff=1.2, legs=0.9)
    face = Face(
        body.skin,
        (Ramp.STRAW, 0.55),
        (Ramp.BLUE, 0.3),
        jaw=0.006,
        lashes=True,
        eyes=1.05,
        brows=0.007,
        nose=(0.018, 0.017, 0.021),
        mouth=(0.04, 0.014, 0.016),
        blush=0.035,
    )
    build(figure, body, face)
    hair(figure, face, (0.105, 0.055, -0.02, -0.1), 0.02, 0.006)
    scarf = [(0.03, 0.17), (0.03, 0.196), (0.065, 0.196), (0.15, 0.16), (0.205, 0.08), (0.215, 0)]
    wear(figure, turn(scarf, [white, white, blue, blue, blue], 12), -36)
    knot = (0, 1.77, 0.0)
    figure.pair(
        "plume", feather(knot, (0.15, 1.9, -0.02), 0.048, blue, white, (0.01, -0.01, 0), (1, -1, 0))
    )
    figure.pair("head", ball((0.168, 1.52, -0.03), (0.05, 0.068, 0.068), face.hair, 7))
    garments.bib(figure, body, white)
    garments.buttons(figure, body, blue)
    garments.sash(figure, body, (Ramp.LEATHER, 0.5), 0.016)
    garments.skirt(figure, body, blue, white, 0.42, 0.12, belt=white)
    garments.apron(figure, body, white, 0.5, 0.11)
    gear.slung(figure, body, gear.sack(), -22, 0.07)
    gear.quiver(figure, body, white)


def shepherd(figure: Figure) -> None:
    fleece, olive, straw = (Ramp.LIMESTONE, 0.85), (Ramp.MOSS, 0.62), (Ramp.STRAW, 0.68)
    body = Body(Ramp.DARK_SKIN, fleece, olive, tint(olive, -0.35), waist=0.15, chest=0.19)
    face = Face(
        body.skin,
        (Ramp.BLACK, 0.4),
        eyes=1.08,
        nose=(0.026, 0.019, 0.023),
        mouth=(0.046, 0.014, 0.02),
    )
    build(figure, body, face)
    hair(figure, face, (0.1, 0.085, 0.01, -0.08), 0.03, 0.008, 0.13)
    hat = [
        (0.11, 0.12),
        (0.085, 0.32),
        (0.098, 0.32),
        (0.135, 0.155),
        (0.17, 0.145),
        (0.23, 0.11),
        (0.25, 0),
    ]
    wear(figure, turn(hat, [straw, straw, straw, tint(olive, -0.2), straw, straw], 12), -15, -4)
    for y, count, size in ((1.35, 8, 0.066), (1.25, 5, 0.06), (1.14, 4, 0.056)):
        spread = 150 if y > 1.3 else 12 * count
        for angle in np.linspace(180 - spread, 180 + spread, count):
            curl = tint(fleece, figure.rng.uniform(-0.15, 0.1))
            figure.add("torso", ball(body.on(y, angle, -0.014), size, curl, 5, 3))
    garments.bib(figure, body, olive, 30)
    garments.skirt(figure, body, fleece, tint(fleece, -0.2), 0.74, 0.025, 0.025)
    gear.slung(figure, body, gear.crook(), 34, 0.055)
    gear.quiver(figure, body, olive)
    gear.pouch(figure, body)


def wanderer(figure: Figure) -> None:
    teal, madder = (Ramp.TEAL, 0.5), (Ramp.MADDER, 0.58)
    body = Body(
        Ramp.TAN_SKIN,
        teal,
        teal,
        (Ramp.SHINGLE, 0.4),
        waist=0.135,
        chest=0.175,
        arms=0.92,
        legs=0.92,
    )
    face = Face(
        body.skin,
        (Ramp.BLACK, 0.5),
        lashes=True,
        droop=0.15,
        jaw=-0.003,
        brows=0.007,
        slant=0.001,
        nose=(0.018, 0.02, 0.024),
        mouth=(0.036, 0.012, 0),
    )
    build(figure, body, face)
    hair(figure, face, (0.1, 0.06, -0.06, -0.06), 0.012, 0.012, 0.15)
    hood(figure, madder, tint(madder, 0.35), (0, 0.1, -0.2))
    path = [(0, 1.68, -0.02), (0, 1.8, -0.09), (0, 1.88, -0.19), (0, 1.86, -0.3), (0, 1.76, -0.35)]
    peak = stalk(path, (0.15, 0.1, 0.055, 0.03, 0.008), madder, 7)
    figure.add(
        lambda point: "plume" if point[2] < -0.19 else "head", peak, ball(path[-1], 0.028, teal)
    )
    figure.add(
        "torso",
        plait([(0.1, 1.45, 0.08), (0.13, 1.33, 0.17), (0.12, 1.18, 0.18)], 0.03, face.hair, teal),
    )
    garments.capelet(figure, body, madder, tint(madder, 0.35), 0)
    garments.skirt(figure, body, teal, madder, 0.58, 0.05)
    gear.slung(figure, body, gear.pack(LINEN), 0, 0.085)
    gear.quiver(figure, body, madder)
