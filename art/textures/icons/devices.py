"""Controls, machines and household things."""

from art.textures.icons.shapes import Shape, arc, box, curve, disc, join, line, ring, solid


def _gamepad() -> Shape:
    body = box(14, 22, 82, 62, 16) | line("26,38 19,65", 25).paired()
    pad = line("21,43 39,43", 7) | line("30,34 30,52", 7)
    return body - pad - disc(61, 48, 5.5) - disc(72, 38, 5.5)


def _keyboard() -> Shape:
    keys = [box(x, y, x + 10, y + 9, 2) for x in (16, 34, 52, 70) for y in (28, 43)]
    return box(7, 19, 89, 77, 9) - join(*keys) - box(26, 59, 70, 68, 3)


def _film() -> Shape:
    holes = [box(14, y, 23, y + 11, 2) for y in (22, 42.5, 63)]
    return box(8, 14, 88, 82, 8) - join(*holes).paired() - solid("38,33 62,48 38,63")


def _camera() -> Shape:
    body = box(8, 27, 88, 82, 9) | solid("30,30 37,17 59,17 66,30", 3)
    return body - ring(48, 53, 20, 8)


def _satchel() -> Shape:
    flap = box(9, 30, 87, 57, 10)
    clasp = box(41, 48, 55, 70)
    handle = box(29, 10, 67, 48, 14).edge(8) & box(0, 0, 96, 34)
    return clasp.over(flap.over(box(13, 40, 83, 87, 10)), 4.5) | handle


def _bin() -> Shape:
    can = solid("24,37 72,37 68,84 28,84", 4) - line("39,46 40,74", 7).paired()
    return can | line("16,23 80,23") | line("36,21 39,12 57,12 60,21", 8)


def _stopwatch() -> Shape:
    crown = line("38,11 58,11", 8) | line("48,12 48,24") | line("70,31 77,24", 10)
    return (disc(48, 55, 33) | crown) - line("48,56 61,39", 8) - disc(48, 56, 7)


def _bell() -> Shape:
    side = curve("48,18 32,24 26,42 23,57 15,68", "15,68 48,68")
    return (solid(side, 3).paired() | disc(48, 14, 6)).over(disc(48, 77, 11))


def _bulb() -> Shape:
    glass = disc(48, 36, 28) | solid("28,52 68,52 59,66 37,66")
    return (glass - arc(48, 36, 16, -85, -10, 7)) | line("38,77 58,77", 8) | line("44,85 52,85", 8)


def _trophy() -> Shape:
    cup = solid(curve("27,12 28,34 35,50 48,57 61,50 68,34 69,12"), 3)
    handle = line(curve("26,20 12,20", "12,20 16,37 30,46"), 7).paired()
    return cup | handle | line("48,56 48,76", 11) | solid("33,76 63,76 68,85 28,85", 3)


def devices() -> dict[str, Shape]:
    teeth = solid("43,10 53,10 56,24 40,24").around(8)
    folder = solid("12,20 33,20 41,29 74,29 74,76 12,76", 4)
    flap = solid("27,47 86,47 75,77 14,77", 3)
    speaker = solid("11,37 25,37 44,19 44,77 25,59 11,59", 3)
    view = solid("14,76 14,66 35,43 51,61 62,52 82,70 82,76", 1) | disc(64, 35, 7)
    needle = solid("72,37 53,68 43,58", 1).flipped() | disc(48, 63, 10)
    house = solid("48,12 85,46 75,46 75,83 21,83 21,46 11,46", 3) | box(63, 14, 75, 40, 2)
    return {
        "settings": (disc(48, 48, 30) | teeth) - disc(48, 48, 13),
        "controls": _gamepad(),
        "keyboard": _keyboard(),
        "replays": _film(),
        "view": _camera(),
        "kit": _satchel(),
        "delete": _bin(),
        "gallery": _stopwatch(),
        "bell": _bell(),
        "hint": _bulb(),
        "challenges": _trophy(),
        "open": flap.over(folder),
        "sound": speaker | arc(46, 48, 19, 50, 130, 8) | arc(46, 48, 37, 42, 138, 8),
        "picture": box(8, 14, 88, 82, 9).edge(8) | view,
        "slow": needle.over(arc(48, 57, 36, -122, 122, 10), 4),
        "title": house - box(38, 55, 58, 100, 9),
        "unstick": (ring(48, 48, 40, 22) - box(39, 14, 57, 24, 1).around(4)).turned(45),
    }
