"""Medals. Each has its own emblem and rim, so that colour is not all that tells them apart."""

import numpy as np

from art.imaging import Array, mix, rgb
from art.textures.icons.outdoors import conifer
from art.textures.icons.shapes import Shape, box, disc, ring, solid
from art.textures.icons.signs import star

SIZE = 128
EDGE = "#101D1F"


def _cover(shape: Shape) -> Array:
    """Medals are drawn about the icons' middle, and then hung below their ribbon."""
    return shape.moved(16, 28).cover(SIZE, SIZE)


def _medal(rim: Shape, emblem: Shape, metal: tuple[str, str, str, str], cloth: str) -> Array:
    light, middle, shade, ink = metal
    strap = solid("11,-21 38,-21 62,20 35,20", 1)
    stripe = solid("21,-22 28,-22 52,20 45,20", 0)
    lower_right = box(48, -48, 144, 144, 0).turned(45)
    layers = [
        (strap.flipped(), cloth),
        (stripe.flipped(), "#F5EBD3"),
        (strap.grown(3), EDGE),
        (strap, cloth),
        (stripe, "#F5EBD3"),
        (rim.grown(4), EDGE),
        (rim, light),
        (rim & lower_right, middle),
        (disc(48, 48, 35), shade),
        (disc(48, 48, 35) & disc(50, 50, 34), middle),
        (emblem.moved(1.5, 1.5), light),
        (emblem, ink),
    ]
    colour = np.zeros((SIZE, SIZE, 3)) + rgb(EDGE)
    for shape, code in layers:
        colour = mix(colour, rgb(code), _cover(shape))
    return np.dstack([colour, _cover((rim | strap.paired()).grown(4))])


def bronze() -> Array:
    """A conifer in a plain rim."""
    metal = ("#E8A771", "#C47A42", "#8F4F27", "#572C15")
    return _medal(disc(48, 48, 43), conifer().scaled(0.62).moved(0, -2), metal, "#4F8A56")


def silver() -> Array:
    """A target in an eight-sided rim."""
    rim = solid("30.5,6 65.5,6 48,54").around(8)
    metal = ("#F7FAFC", "#C2CDD6", "#8494A3", "#41505F")
    return _medal(rim, ring(48, 48, 23, 8) | disc(48, 48, 8), metal, "#3A8CC4")


def gold() -> Array:
    """A star in a scalloped rim."""
    rim = disc(48, 48, 40) | disc(48, 9.5, 8.5).around(14)
    metal = ("#FFE593", "#F2B632", "#BD7D14", "#7A4A08")
    return _medal(rim, star().moved(0, -3).scaled(0.66), metal, "#D6402F")
