"""People, parts of them, and creatures."""

from art.textures.icons.shapes import Shape, arc, box, curve, disc, join, line, oval, ring, solid


def _friends() -> Shape:
    front = disc(35, 31, 16) | (box(8, 53, 62, 110, 22) & box(8, 40, 62, 83))
    behind = disc(68, 34, 13) | (box(48, 54, 89, 110, 19) & box(40, 40, 89, 83))
    return front.over(behind)


def _ghost() -> Shape:
    hem = solid("19,42 77,42 77,85 63,74 48,85 33,74 19,85", 3)
    return (disc(48, 40, 32) | hem) - oval(36, 41, 6.5, 9).paired()


def _archer() -> Shape:
    cap = solid(curve("17,37 31,29", "31,29 37,14", "37,14 48,16 57,14", "57,14 64,30 72,37"))
    feather = solid(curve("61,30 68,15 85,8", "85,8 79,23 61,30"), 1)
    shoulders = box(14, 70, 80, 120, 20) & box(14, 60, 80, 89)
    face = disc(47, 47, 19) & box(0, 43, 96, 96, 0)
    return cap | feather | face.over(shoulders, 4)


def _hand() -> Shape:
    fingers = ("30,50 28,23", "44,48 44,14", "58,48 60,17", "71,54 76,30")
    palm = solid(curve("27,50 29,70 40,83 54,85 68,77 74,52"), 3)
    hand = join(*(line(finger, 11) for finger in fingers)) | palm | line("32,76 11,53", 12)
    return hand.moved(3, 0)


def _tap() -> Shape:
    fingers = line("42,30 42,64", 14) | line("55,53 55,64", 13) | line("66,57 66,66", 13)
    palm = box(36, 58, 81, 89, 12) | line("43,81 23,63", 13)
    return fingers | palm | arc(42, 30, 19, -105, 105, 7)


def _lungs() -> Shape:
    lobe = solid(curve("35,27 22,36 12,58 11,82", "11,82 25,80 36,71", "36,71 37,50 35,27"), 3)
    return (lobe | line("48,12 48,41 33,53", 8)).paired()


def _footprints() -> Shape:
    boot = (oval(48, 35, 14, 23) & box(0, 0, 96, 53)) | (disc(48, 62, 11) & box(0, 59, 96, 96))
    return boot.turned(-9).moved(-19, 15) | boot.turned(9).moved(19, -4)


def _tortoise() -> Shape:
    shell = oval(40, 59, 31, 37) & box(8, 0, 72, 61)
    plates = line("16,34 31,46 49,46 64,34", 4.5) | line("31,46 26,64", 4.5)
    plates |= line("49,46 54,64", 4.5)
    head = (disc(80, 46, 10.5) | line("79,48 70,58", 12)) - disc(83, 44, 2.5)
    legs = line("23,62 21,72", 14) | line("56,62 58,72", 14)
    return (shell - plates).over(head | legs, 4).moved(-2, -2)


def figures() -> dict[str, Shape]:
    eye = solid(curve("9,48 26,28 48,21 70,28 87,48", "87,48 70,68 48,75 26,68 9,48"))
    return {
        "friend": _friends(),
        "race": _ghost(),
        "archer": _archer(),
        "interact": _hand(),
        "touch": _tap(),
        "steady": _lungs(),
        "walk": _footprints(),
        "assisted": _tortoise(),
        "watch": eye - ring(48, 48, 20, 9),
    }
