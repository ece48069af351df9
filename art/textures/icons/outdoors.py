"""The valley, its landmarks and its weather."""

from art.textures.icons.shapes import Shape, arc, box, curve, disc, join, line, solid


def conifer() -> Shape:
    tiers = ("48,10 66,33 30,33", "48,24 73,53 23,53", "48,40 81,73 15,73")
    return join(*map(solid, tiers)) | box(41, 70, 55, 89, 3)


def _mountains() -> Shape:
    peaks = solid("11,79 37,17 57,56 67,40 85,79", 3)
    return peaks - line("17,45 29,53 38,43 46,52 53,42", 5.5)


def _tower() -> Shape:
    roof = solid("48,9 77,26 19,26")
    cabin = box(26, 24, 70, 55, 3) - box(35, 30, 61, 42, 2)
    legs = (line("33,54 24,84", 8) | line("34,57 69,80", 5.5)).paired()
    return roof | cabin | legs


def _tent() -> Shape:
    cloth = solid("48,24 84,81 12,81", 3) - solid("48,52 62,90 34,90", 0)
    return cloth | line("48,26 57,12", 7).paired()


def _sky() -> Shape:
    rays = join(*(line("48,11 48,18", 8).turned(turn) for turn in (40, 0, -45, -90, -130)))
    sun = (disc(48, 48, 21) | rays).scaled(0.9).moved(-3, -3)
    moon = disc(64, 64, 25) - disc(77, 54, 18)
    return moon.over(sun, 5)


def _wind() -> Shape:
    upper = line("12,34 44,34", 8) | arc(44, 23, 11, -70, 180, 8)
    middle = line("12,50 72,50", 8) | arc(72, 38, 12, -50, 180, 8)
    lower = line("20,66 54,66", 8) | arc(54, 75.5, 9.5, 0, 240, 8)
    return upper | middle | lower


def outdoors() -> dict[str, Shape]:
    pennant = solid(curve("30,13 52,20 81,31", "81,31 54,41 30,51"))
    pin = disc(48, 37, 29) | solid("26,53 70,53 48,86")
    return {
        "levels": _mountains(),
        "leave": conifer(),
        "lookout": _tower(),
        "camp": _tent(),
        "sky": _sky(),
        "wind": _wind(),
        "field": pennant | line("29,12 29,82") | line("16,84 44,84"),
        "place": pin - disc(48, 37, 12),
    }
