"""The crossbow, its bolts and its targets."""

from art.textures.icons.shapes import Shape, box, curve, disc, line, ring, solid


def bolt(length: float = 100) -> Shape:
    """Point upwards, about the middle."""
    tip, tail = 48 - length / 2, 48 + length / 2
    head = solid(f"48,{tip + 2} 60,{tip + 26} 48,{tip + 22} 36,{tip + 26}")
    vane = solid(f"48,{tail - 32} 59,{tail - 21} 59,{tail - 4} 48,{tail - 13}", 1.5).paired()
    return head | vane | line(f"48,{tip + 16} 48,{tail - 14}", 8)


def _heavy() -> Shape:
    """A weight, since a thick bolt looks like the standard one when small."""
    return solid("27,39 69,39 81,83 15,83", 5) | ring(48, 23, 15, 8)


def _feather() -> Shape:
    web = solid(curve("48,-3 64,18 66,48 48,76", "48,76 30,48 32,18 48,-3"), 1)
    cuts = line("48,32 48,68", 5) | line("70,28 59,41", 4.5) | line("26,40 37,53", 4.5)
    return ((web - cuts) | line("48,72 48,94", 8)).turned(45)


def _crossbow() -> Shape:
    limbs = line(curve("11,42 27,28 48,23 69,28 85,42"), 10)
    stock = line("48,22 48,70", 11) | line("48,72 48,82", 15) | solid("48,6 56,18 40,18", 1)
    return (limbs | stock | line("11,43 48,67 85,43", 6.5)).scaled(0.96)


def _quiver() -> Shape:
    case = box(30, 54, 66, 92, 11) | box(30, 54, 66, 70, 1) | box(26, 39, 70, 49, 3)
    shaft = line("48,20 48,42", 6) | solid("42,7 48,11 54,7 54,21 48,27 42,21", 1)
    bolts = shaft.moved(0, -3) | shaft.turned(-16).moved(-10, 1).paired()
    return (case | bolts).turned(28).scaled(0.92).moved(-4, 1)


def _scope() -> Shape:
    hairs = line("12,48 84,48", 6) | line("48,12 48,84", 6)
    return ring(48, 48, 40) | hairs | line("36,59.5 60,59.5", 5) | line("41,70 55,70", 5)


def archery() -> dict[str, Shape]:
    speed = line("12,22 46,22", 8) | line("24,74 52,74", 8)
    face = disc(48, 38, 30) - ring(48, 38, 17, 8)
    legs = line("33,60 18,84").paired() | line("48,66 48,84")
    arrows = (line("12,77 48,77", 8) | solid("9,77 22,66 22,88")).paired()
    far = ring(48, 25, 18, 7) | disc(48, 25, 6)
    lane = solid("39,50 57,50 86,86 10,86") - solid("46.5,55 49.5,55 50.5,64 45.5,64", 1)
    lane -= solid("45,72 51,72 53,90 43,90", 1)
    return {
        "standard": bolt(100).turned(45).moved(2, -2),
        "light": _feather(),
        "heavy": _heavy(),
        "match": bolt(96).turned(45).over(bolt(96).turned(-45), 3.5).moved(0, -2),
        "fire": bolt(82).turned(90) | speed,
        "draw": _crossbow(),
        "refill": _quiver(),
        "scope": _scope(),
        "range": ring(48, 48, 40) | ring(48, 48, 24, 8) | disc(48, 48, 9),
        "butt": face | legs,
        "moving": ring(48, 35, 28) | disc(48, 35, 11) | arrows,
        "long": far | lane,
    }
