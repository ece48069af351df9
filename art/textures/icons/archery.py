"""The crossbow, its bolts and its targets."""

from art.textures.icons.shapes import Shape, box, curve, disc, line, ring, solid


def bolt(length: float = 100) -> Shape:
    """Point upwards, about the middle."""
    tip, tail = 48 - length / 2, 48 + length / 2
    head = solid(f"48,{tip + 2} 60,{tip + 26} 48,{tip + 22} 36,{tip + 26}")
    vane = solid(f"48,{tail - 32} 59,{tail - 21} 59,{tail - 4} 48,{tail - 13}", 1.5).paired()
    return head | vane | line(f"48,{tip + 16} 48,{tail - 14}", 8)


def _heavy() -> Shape:
    head = solid("48,-1 71,40 48,33 25,40", 3)
    vane = solid("48,60 63,72 63,89 48,82").paired()
    return (head | vane | line("48,30 48,78", 17)).turned(45)


def _feather() -> Shape:
    web = solid(curve("48,-3 64,18 66,48 48,76", "48,76 30,48 32,18 48,-3"), 1)
    cuts = line("48,32 48,68", 5) | line("70,28 59,41", 4.5) | line("26,40 37,53", 4.5)
    return ((web - cuts) | line("48,72 48,94", 8)).turned(45)


def _crossbow() -> Shape:
    limbs = line(curve("11,42 27,28 48,23 69,28 85,42"), 10)
    stock = line("48,22 48,70", 11) | line("48,72 48,82", 15) | solid("48,6 56,18 40,18", 1)
    return limbs | stock | line("11,43 48,67 85,43", 5)


def _quiver() -> Shape:
    case = box(30, 54, 66, 92, 11) | box(30, 54, 66, 70, 1) | box(26, 39, 70, 49, 3)
    shaft = line("48,20 48,42", 6) | solid("42,7 48,11 54,7 54,21 48,27 42,21", 1)
    bolts = shaft.moved(0, -3) | shaft.turned(-16).moved(-10, 1).paired()
    return (case | bolts).turned(24)


def _scope() -> Shape:
    hairs = line("12,48 84,48", 4.5) | line("48,12 48,84", 4.5)
    return ring(48, 48, 41) | hairs | line("37,60 59,60", 4.5) | line("41,70 55,70", 4.5)


def archery() -> dict[str, Shape]:
    speed = line("10,22 44,22", 7) | line("22,74 52,74", 7)
    face = ring(48, 38, 30, 10) | disc(48, 38, 12)
    legs = line("33,66 23,84").paired() | line("48,68 48,82")
    arrows = solid("6,48 17,35 17,61").paired()
    far = ring(48, 26, 19, 7) | disc(48, 26, 6)
    lane = line("35,52 12,84").paired() | line("48,56 48,61", 6) | line("48,74 48,84", 8)
    return {
        "standard": bolt(104).turned(45),
        "light": _feather(),
        "heavy": _heavy(),
        "match": bolt(102).turned(45).over(bolt(102).turned(-45), 3.5),
        "fire": bolt(86).turned(90) | speed,
        "draw": _crossbow(),
        "refill": _quiver(),
        "scope": _scope(),
        "range": ring(48, 48, 40) | ring(48, 48, 24, 8) | disc(48, 48, 9),
        "butt": face | (legs - disc(48, 38, 26)),
        "moving": ring(48, 48, 24) | disc(48, 48, 8) | arrows,
        "long": far | lane,
    }
