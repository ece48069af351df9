"""The eight rivals. Each is named for a bird, and wears something of it."""

import numpy as np

from art.models.kit import Array, Mesh, vec
from art.models.palette import Ramp
from art.models.people import garments, gear
from art.models.people.body import Body, build
from art.models.people.carving import ball, carve, feather, rings, stalk, tint, turn
from art.models.people.face import Face
from art.models.people.figure import Figure
from art.models.people.hair import beard, hair, hood, moustache, plait, wear

WHITE, INK = (Ramp.PETAL, 0.55), (Ramp.BLACK, 0.6)
FORWARD, UP = (0, 0, 1), (0, 1, 0)


def wren(figure: Figure) -> None:
    """A beginner, lost in a cap, scarf and smock that she has yet to grow into."""
    brown, yellow = (Ramp.TIMBER, 0.72), (Ramp.PRIMROSE, 0.45)
    body = Body(
        Ramp.FAIR_SKIN,
        brown,
        brown,
        (Ramp.MOSS, 0.4),
        forearms=brown,
        bracers=yellow,
        gloves=yellow,
        waist=0.125,
        chest=0.155,
        arms=0.85,
        legs=0.78,
    )
    face = Face(
        body.skin,
        (Ramp.RUST, 0.68),
        (Ramp.BUSH, 0.55),
        eyes=1.2,
        slant=-0.007,
        brows=0.006,
        nose=(0.016, 0.014, 0.018),
        mouth=(0.036, 0.012, 0.026),
        freckles=True,
        cock=0.004,
    )
    build(figure, body, face)
    hair(figure, face, (0.085, 0.06, 0.0, -0.08), top=0.13)
    figure.pair(
        "head",
        plait(
            [(0.13, 1.53, -0.06), (0.24, 1.52, -0.08), (0.33, 1.59, -0.08)], 0.04, face.hair, yellow
        ),
    )
    cap = [
        (0.07, 0.15),
        (0.07, 0.186),
        (0.12, 0.184),
        (0.12, 0.172),
        (0.18, 0.135),
        (0.215, 0.06),
        (0.22, 0),
    ]
    wear(figure, turn(cap, [yellow] * 3 + [brown] * 3, 12), -12)
    figure.add("plume", ball((0, 1.825, -0.05), 0.052, yellow, 7))
    garments.scarf(figure, yellow, 1.25)
    figure.add("cape", feather((0.05, 1.39, -0.13), (0.11, 1.06, -0.19), 0.05, yellow, brown))
    garments.skirt(figure, body, brown, yellow, 0.52, 0.075)
    garments.buttons(figure, body, yellow)
    for x in (-1, 0, 1):
        tail = feather(
            (0.02 * x, 0.93, -0.13),
            (0.08 * x, 1.1 - 0.03 * abs(x), -0.38),
            0.04,
            tint(brown, -0.25),
            yellow,
            (0, -0.04, -0.02),
        )
        figure.add("hips", tail)
    gear.quiver(figure, body, yellow)


def jay(figure: Figure) -> None:
    """A show-off, with a crest, puffed sleeves and a tail coat."""
    blue, pink = (Ramp.GENTIAN, 0.42), (Ramp.ROSE, 0.62)
    body = Body(
        Ramp.TAN_SKIN,
        pink,
        blue,
        INK,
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
    for angle, length in ((-32, 0.2), (-6, 0.25), (20, 0.27), (46, 0.25), (72, 0.2)):
        out = vec((0, np.cos(np.radians(angle)), -np.sin(np.radians(angle))))
        start = vec((0, 1.59, 0.01)) + out * 0.14
        end = start + out * length + vec((0, 0, -0.08))
        path = [
            start,
            start + out * length * 0.4,
            start + out * length * 0.75 + vec((0, 0, -0.03)),
            end,
        ]
        figure.add(
            "plume", stalk(path, (0.06, 0.062, 0.04, 0), [blue, tint(blue, 0.3), WHITE], 4, 0.85)
        )
    collar = rings([(1.36, 0.11, 0.09), (1.44, 0.18, 0.16), (1.51, 0.24, 0.21, -0.01)], 6, 170)
    figure.add("torso", carve(collar, blue, closed=False, lining=WHITE))
    figure.add("torso", feather((0, 1.4, 0.09), (0, 1.2, 0.16), 0.05, WHITE, curl=(0, 0.01, 0.03)))
    garments.sash(figure, body, blue, 0.03)
    garments.skirt(figure, body, pink, blue, 0.76, 0.025, 0.03, INK)
    garments.tails(figure, body, blue, INK, 0.42, 0.2)
    gear.quiver(figure, body, tint(blue, 0.4))


def kestrel(figure: Figure) -> None:
    """A lean scout. Her hair and scarf stream behind her."""
    rust, slate = (Ramp.RUST, 0.6), (Ramp.SLATE, 0.55)
    body = Body(
        Ramp.BROWN_SKIN,
        rust,
        slate,
        tint(slate, -0.25),
        forearms=(Ramp.BROWN_SKIN, 0.7),
        bracers=rust,
        waist=0.115,
        chest=0.16,
        arms=0.82,
        legs=0.82,
    )
    face = Face(
        body.skin,
        (Ramp.WALNUT, 0.12),
        (Ramp.AMBER, 0.4),
        jaw=-0.01,
        droop=0.15,
        lashes=True,
        slant=0.007,
        brows=0.007,
        nose=(0.016, 0.02, 0.024),
        mouth=(0.034, 0.008, 0),
        smirk=0.005,
    )
    build(figure, body, face)
    hair(figure, face, (0.11, 0.09, 0.01, -0.08), 0.014, 0.004)
    wear(figure, turn([(0.06, 0.16), (0.062, 0.18), (0.1, 0.168), (0.1, 0.14)], slate, 16), -12)
    path = [
        (0, 1.7, -0.09),
        (0, 1.77, -0.14),
        (0, 1.8, -0.17),
        (0, 1.82, -0.26),
        (0, 1.73, -0.36),
        (0, 1.58, -0.38),
        (0, 1.47, -0.45),
    ]
    paints = [face.hair, rust, *[tint(face.hair, 0.1)] * 4]
    figure.add("plume", stalk(path, (0.05, 0.032, 0.034, 0.064, 0.066, 0.04, 0), paints, 6))
    figure.pair(
        "head",
        feather(
            (0.17, 1.63, 0.03), (0.27, 1.8, -0.16), 0.034, tint(rust, 0.3), INK, across=(0, 1, 1)
        ),
    )
    garments.scarf(figure, slate, 0.95)
    for end in ((0.3, 1.27, -0.36), (0.19, 1.12, -0.34)):
        figure.add(
            "cape", feather((0.03, 1.39, -0.1), end, 0.042, slate, INK, (0, -0.03, 0), (0.5, 1, 0))
        )
    garments.sash(figure, body, (Ramp.LEATHER, 0.25))
    garments.skirt(figure, body, rust, INK, 0.77, 0.005, 0.05)
    gear.quiver(figure, body, tint(rust, 0.35))
    gear.pouch(figure, body)


def goshawk(figure: Figure) -> None:
    """A quarry worker, with a barred vest, bare arms and a pick."""
    grey, ochre, skin = (Ramp.ROCK, 0.12), (Ramp.BIRCH, 0.25), (Ramp.DARK_SKIN, 0.74)
    body = Body(
        skin[0],
        (Ramp.ROCK, 0.85),
        skin,
        grey,
        forearms=skin,
        gloves=ochre,
        boots=(Ramp.DARK_TIMBER, 0.6),
        waist=0.19,
        chest=0.26,
        arms=1.42,
        legs=1.25,
        puff=1.12,
    )
    face = Face(
        body.skin,
        (Ramp.BLACK, 0.6),
        (Ramp.AMBER, 0.35),
        jaw=0.02,
        eyes=0.9,
        droop=0.3,
        slant=0.011,
        brows=0.014,
        nose=(0.032, 0.022, 0.026),
        mouth=(0.036, -0.006, 0),
        blush=0.02,
    )
    build(figure, body, face)
    hair(figure, face, (0.11, 0.1, 0.0, -0.08), 0.008, 0.002, 0.12)
    beard(figure, face, 0.045, 0.95)
    helm = [
        (0.1, 0.13),
        (0.082, 0.205, 0.215),
        (0.095, 0.205, 0.215),
        (0.112, 0.16),
        (0.17, 0.135),
        (0.2, 0.07),
        (0.205, 0),
    ]
    wear(figure, turn(helm, [grey] * 3 + [ochre] * 3), -7)
    garments.bars(figure, body, grey, (1.06, 1.12, 1.18, 1.24))
    yoke = [body.around(1.27), (1.275, 0.3, 0.2), (1.37, 0.3, 0.16), (1.42, 0.09, 0.08)]
    figure.add("torso", turn(yoke, grey, 10))
    garments.sash(figure, body, ochre, 0.03)
    garments.skirt(figure, body, grey, tint(grey, -0.1), 0.74, 0.015, belt=ochre)
    gear.slung(figure, body, gear.pick(), -36)
    gear.quiver(figure, body, ochre)


def eagle(figure: Figure) -> None:
    """The champion, in a feathered mantle and a beaked, winged helm."""
    brown, brass = (Ramp.WALNUT, 0.55), (Ramp.BRASS, 0.72)
    body = Body(
        Ramp.TAN_SKIN,
        brown,
        brown,
        (Ramp.DARK_TIMBER, 0.5),
        forearms=WHITE,
        bracers=brass,
        boots=(Ramp.BRASS, 0.25),
        waist=0.14,
    )
    face = Face(
        body.skin,
        (Ramp.BIRCH_BARK, 0.9),
        (Ramp.BRASS, 0.3),
        droop=0.25,
        lashes=True,
        slant=0.008,
        nose=(0.017, 0.028, 0.032),
        mouth=(0.036, 0.006, 0),
        blush=0.024,
    )
    build(figure, body, face)
    hair(figure, face, (0.11, 0.08, -0.02, -0.14), 0.028, 0.025, 0.13)
    helm = turn(
        [(0.08, 0.15), (0.08, 0.18), (0.112, 0.172), (0.17, 0.125), (0.205, 0)],
        [brass, brass, WHITE, WHITE],
    )
    helm.add(
        stalk(
            [(0, 0.14, 0.1), (0, 0.14, 0.19), (0, 0.115, 0.245), (0, 0.075, 0.255)],
            (0.07, 0.05, 0.026, 0),
            brass,
            4,
            0.7,
        )
    )
    wear(figure, helm, -8)
    for end in ((0.25, 1.97, -0.05), (0.29, 1.89, -0.13), (0.27, 1.78, -0.2)):
        figure.pair(
            "head",
            feather((0.16, 1.66, 0.01), end, 0.04, WHITE, brown, (0.02, 0, 0.01), (-0.4, 0.4, 1)),
        )
    tier, tan = garments.plumage, tint(brown, 0.45)
    figure.add(
        "cape",
        tier(((1.13, 0.2, 0.19), (0.74, 0.33, 0.33)), np.linspace(120, 240, 6), 0.07, brown, WHITE),
    )
    figure.add(
        "torso",
        tier(((1.33, 0.2, 0.14), (0.99, 0.31, 0.28)), np.linspace(125, 235, 5), 0.075, brown, tan),
    )
    figure.add(
        "torso",
        tier(
            ((1.41, 0.13, 0.08), (1.24, 0.39, 0.23)),
            np.linspace(60, 300, 9),
            0.07,
            tint(brown, 0.15),
            tan,
        ),
    )
    figure.add(
        "torso",
        tier(((1.44, 0.06, 0.06), (1.3, 0.24, 0.19)), np.arange(8) * 45.0, 0.056, WHITE, WHITE),
    )
    garments.skirt(figure, body, brown, brass, 0.66, 0.04, 0.05, brass)
    gear.quiver(figure, body, WHITE)


def robin(figure: Figure) -> None:
    """A round baker with a robin's breast, who has brought the bread along."""
    brown, orange = (Ramp.BARK, 0.85), (Ramp.APRICOT, 0.52)
    skin = (Ramp.FAIR_SKIN, 0.66)
    body = Body(
        skin[0],
        brown,
        WHITE,
        tint(brown, -0.4),
        forearms=skin,
        bracers=orange,
        gloves=skin,
        waist=0.235,
        chest=0.205,
        arms=1.2,
        legs=1.15,
    )
    face = Face(
        body.skin,
        (Ramp.TIMBER, 0.4),
        jaw=0.026,
        droop=1,
        slant=-0.007,
        blush=0.04,
        nose=(0.03, 0.025, 0.03),
        mouth=(0.052, 0.016, 0.032),
    )
    build(figure, body, face)
    hair(figure, face, (0.11, 0.08, 0.0, -0.08), 0.024, top=0.13)
    toque = rings(
        [
            (0.09, 0.14),
            (0.09, 0.166),
            (0.16, 0.158),
            (0.19, 0.22),
            (0.26, 0.245),
            (0.32, 0.18),
            (0.34, 0),
        ],
        14,
    )
    toque[3:6, ::2] *= (0.87, 0.98, 0.87)
    wear(figure, carve(toque, [orange] * 2 + [WHITE] * 4, fade=0.4), -10, 7)
    garments.bib(figure, body, orange, 150)
    garments.buttons(figure, body, WHITE)
    garments.scarf(figure, orange)
    garments.skirt(figure, body, brown, orange, 0.67, -0.02, belt=WHITE)
    garments.apron(figure, body, WHITE, 0.65, -0.01)
    gear.slung(figure, body, gear.loaves(), 0, 0.06)
    gear.quiver(figure, body, orange)


def heron(figure: Figure) -> None:
    """Tall, thin and in no hurry."""
    grey, dark = (Ramp.SLATE, 0.85), (Ramp.SLATE, 0.12)
    body = Body(
        Ramp.FAIR_SKIN,
        grey,
        grey,
        (Ramp.STRAW, 0.45),
        forearms=grey,
        bracers=dark,
        gloves=WHITE,
        boots=(Ramp.SLATE, 0.15),
        waist=0.11,
        chest=0.15,
        arms=0.76,
        legs=0.68,
    )
    face = Face(
        body.skin,
        (Ramp.ROCK, 0.45),
        (Ramp.SLATE, 0.4),
        jaw=-0.018,
        droop=0.6,
        slant=-0.008,
        cock=0.003,
        nose=(0.017, 0.02, 0.03),
        mouth=(0.026, 0.004, 0),
        blush=0.02,
    )
    build(figure, body, face)
    hair(figure, face, (0.12, 0.1, -0.02, -0.12), 0.012, 0.02, 0.13)
    nose = [(0, 1.55, 0.15), (0, 1.535, 0.21), (0, 1.515, 0.265), (0, 1.508, 0.278)]
    figure.add("head", stalk(nose, (0.024, 0.018, 0.009, 0), (body.skin, 0.58), smooth=True))
    figure.add("head", feather((0, 1.45, 0.11), (0, 1.31, 0.16), 0.028, face.hair))
    hat = [
        (0.11, 0.12),
        (0.1, 0.205),
        (0.115, 0.205),
        (0.125, 0.145),
        (0.19, 0.132),
        (0.46, 0.105),
        (0.47, 0),
    ]
    wear(figure, turn(hat, [dark, dark, dark, WHITE, tint(dark, 0.25), dark]), -7)
    for end in ((0, 1.62, -0.48), (0, 1.77, -0.46)):
        figure.add("plume", feather((0, 1.74, -0.13), end, 0.02, INK, curl=(0, 0.07, 0), across=UP))
    garments.bib(figure, body, WHITE, 90)
    garments.buttons(figure, body, dark)
    figure.add("torso", turn([(1.36, 0.1), (1.4, 0.078), (1.45, 0.11)], WHITE, 8))
    garments.skirt(figure, body, grey, dark, 0.67, 0.0, belt=dark)
    garments.tails(figure, body, grey, dark, 0.36, 0.1)
    gear.quiver(figure, body, WHITE, on_back=True)
    garments.sash(figure, body, dark, 0.016)


def _spectacles() -> Mesh:
    angles = np.linspace(0, 2 * np.pi, 11)

    def ring(radius: float, z: float) -> Array:
        x, y = 0.06 + radius * np.cos(angles), 1.571 + radius * np.sin(angles)
        return np.column_stack([x, y, 0.19 + z - 0.3 * x])[:-1]

    grid = [ring(0.054, -0.012), ring(0.052, 0.004), ring(0.043, 0.004), ring(0.043, -0.012)]
    return carve(grid, garments.BRASS, smooth=True)


def owl(figure: Figure) -> None:
    """An old night watcher, with a tufted hood, spectacles and a lantern."""
    plum, buff = (Ramp.PLUM, 0.55), (Ramp.CORD, 0.55)
    body = Body(
        Ramp.BROWN_SKIN,
        buff,
        plum,
        tint(plum, -0.3),
        forearms=plum,
        bracers=buff,
        waist=0.18,
        chest=0.19,
        arms=1.05,
    )
    face = Face(
        body.skin,
        WHITE,
        (Ramp.AMBER, 0.8),
        eyes=1.15,
        slant=0.008,
        brows=0.013,
        cock=0.004,
        nose=(0.02, 0.03, 0.036),
        mouth=(0.024, 0.004, 0),
    )
    build(figure, body, face)
    beard(figure, face, 0.12, 0.25)
    moustache(figure, face, 0.075, -0.035, 0.016)
    hood(figure, plum, buff, (0, 0, -0.21))
    tuft = feather(
        (0.1, 1.71, 0.04), (0.25, 1.93, 0.02), 0.065, plum, buff, (0.015, -0.02, 0), (1, -0.6, 0)
    )
    figure.pair("head", _spectacles(), tuft)
    garments.capelet(figure, body, plum, buff)
    garments.cloak(figure, body, tint(plum, -0.1), buff, 0.72, 0.34)
    garments.skirt(figure, body, plum, buff, 0.42, 0.06)
    gear.lantern(figure, body)
    gear.quiver(figure, body, buff)
