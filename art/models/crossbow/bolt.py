"""The bolt, with its tip at the origin and its tail towards -Z."""

from art.models.kit import Mesh, hull, lathe
from art.models.palette import Ramp

LENGTH = 0.42
RADIUS = 0.006


def _vane() -> Mesh:
    """Red with a slanted cream bar, standing on +Y."""
    # Each rib is its foot's z, its top's z and its height.
    ribs = [
        (-0.400, -0.408, 0.026),
        (-0.372, -0.384, 0.029),
        (-0.352, -0.364, 0.026),
        (-0.300, -0.322, 0.014),
    ]
    vane = Mesh()
    for i, ramp in enumerate((Ramp.RED, Ramp.CREAM, Ramp.RED)):
        points = [
            point
            for foot, top, height in ribs[i : i + 2]
            for point in ((-0.0016, 0.004, foot), (0.0016, 0.004, foot), (0, height, top))
        ]
        vane.add(hull(points, ramp, 0.6))
    return vane


def bolt() -> Mesh:
    shaft = lathe([(RADIUS, -0.408), (RADIUS, -0.06)], Ramp.CUT_WOOD, (0.5, 0.9), 8, caps=False)
    turned = [
        shaft,
        lathe([(0.0056, -LENGTH), (0.007, -0.406)], Ramp.CREAM, 0.6, 8),
        lathe([(0.0068, -0.298), (0.0068, -0.280)], Ramp.RED, 0.5, 8),
        lathe([(0.007, -0.066), (0.0042, -0.038)], Ramp.STEEL, (0.4, 0.7), 8),
    ]
    mesh = Mesh()
    for part in turned:
        mesh.add(part, turn=(90, 0, 0))
    barbs = [(x, 0, -0.040) for x in (-0.015, 0.015)]
    ridge = [(0, y, -0.034) for y in (-0.0055, 0.0055)]
    mesh.add(hull([(0, 0, 0), (0, 0, -0.052), *barbs, *ridge], Ramp.STEEL, 0.95))
    # One vane points down into the groove, so that the other two clear the rails.
    for angle in (60, 180, 300):
        mesh.add(_vane(), turn=(0, 0, angle))
    return mesh
