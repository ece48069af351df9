"""The brass scope, set behind the nut to leave the string in view."""

from art.models.crossbow.rig import Part
from art.models.crossbow.shapes import ALONG_X, ALONG_Z, mirrored, plate, rivet
from art.models.kit import Mesh, lathe
from art.models.palette import Ramp

HEIGHT = 0.036
SETBACK = 0.022
SIDES = 16
# Radius and z, from inside the eyepiece to inside the hood.
_BODY = [
    (0.0085, -0.160),
    (0.0095, -0.165),
    (0.0115, -0.165),
    (0.0125, -0.163),
    (0.0125, -0.152),
    (0.0105, -0.150),
    (0.0105, -0.141),
    (0.0080, -0.135),
    (0.0080, -0.052),
    (0.0120, -0.036),
    (0.0120, -0.024),
    (0.0135, -0.023),
    (0.0135, -0.016),
    (0.0110, -0.015),
    (0.0105, -0.021),
]


def _collar(radius: float, start: float, end: float, ramp: Ramp, shade: float) -> Mesh:
    inner = radius - 0.0015
    profile = [(inner, start), (radius, start + 0.001), (radius, end - 0.001), (inner, end)]
    return lathe(profile, ramp, shade, SIDES)


def parts() -> list[Part]:
    barrel = lathe(_BODY, Ramp.BRASS, 0.62, SIDES)
    for start, end in ((-0.159, -0.163), (-0.022, -0.018)):
        lens = [(0.0092, start), (0.006, (start + 3 * end) / 4), (0.001, end)]
        barrel.add(lathe(lens, Ramp.BLUE, (0.0, 0.3, 0.9), SIDES))
    barrel.add(_collar(0.0094, -0.134, -0.108, Ramp.TEAL, 0.3))
    mesh = Mesh()
    for z in (-0.080, -0.057):
        barrel.add(_collar(0.0108, z - 0.0045, z + 0.0045, Ramp.STEEL, 0.55))
        side = [(0.010, 0.002), (0.0045, 0.010), (0.003, 0.020), (0.004, 0.029)]
        outline = [(z + d, y) for d, y in side] + [(z - d, y) for d, y in reversed(side)]
        post = plate(outline, -0.001, 0.005, Ramp.STEEL, 0.55)
        mesh.add(mirrored(post.add(rivet((0.005, 0.009, z), 0.0025))))
    dial = lathe(
        [(0.004, 0.006), (0.004, 0.011), (0.0065, 0.0115), (0.0065, 0.015), (0.005, 0.0162)],
        Ramp.BRASS,
        0.75,
        10,
    )
    for turn in ((0, 0, 0), ALONG_X):
        mesh.add(dial, (0, HEIGHT, -0.094), turn)
    mesh.add(barrel, (0, HEIGHT, 0), ALONG_Z)
    return [Part(Mesh().add(mesh, (0, 0, -SETBACK)))]
