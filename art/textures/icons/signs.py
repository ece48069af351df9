"""Arrows and other signs that picture no object."""

from art.textures.icons.shapes import Shape, arc, box, disc, join, line, ring, solid


def star() -> Shape:
    return solid("48,9 60,32 48,52 36,32", 3).around(5).moved(0, 3)


def signs() -> dict[str, Shape]:
    # A sign of one or two strokes needs them thicker, to weigh as much as the solid icons.
    arrow = line("16,48 80,48", 11) | line("53,20 81,48 53,76", 11)
    chevron = line("35,17 66,48 35,79", 12)
    circling = arc(48, 50, 32, 105, 400, 10) | solid("83,14 83,42 55,42", 3)
    triangle = solid("48,16 83,78 13,78", 6)
    tray = line("13,60 13,83 83,83 83,60")
    rows = [disc(15, y, 7) | line(f"35,{y} 83,{y}", 10) for y in (22, 48, 74)]
    knobs = [
        disc(x, y, 11).over(line(f"12,{y} 84,{y}", 8), 3) for x, y in ((62, 20), (32, 48), (56, 76))
    ]
    squares = [box(x, y, x + 22, y + 22, 5) for x in (8, 37, 66) for y in (8, 37, 66)]
    bars = box(10, 66, 30, 88) | box(38, 56, 58, 88) | box(66, 44, 86, 88)
    rise = line("14,48 36,28 48,37 72,18", 8) | solid("62,10 84,10 81,31")
    return {
        "play": solid("29,17 79,48 29,79", 6),
        "pause": box(20, 13, 41, 83, 6).paired(),
        "quit": arc(48, 52, 32, 42, 318, 10) | line("48,13 48,48", 10),
        "back": arrow.flipped(),
        "next": arrow,
        "retry": circling,
        "reset": circling.flipped() | disc(50, 53, 9),
        "yes": line("15,52 37,74 81,24", 13),
        "no": line("21,21 75,75", 13).paired(),
        "left": chevron.flipped(),
        "right": chevron,
        "up": chevron.turned(-90),
        "down": chevron.turned(90),
        "save": tray | line("48,13 48,46", 11) | solid("28,42 68,42 48,65", 3),
        "jump": line("13,83 83,83") | line("48,34 48,64", 13) | solid("25,37 71,37 48,11", 3),
        "notice": triangle - line("48,35 48,55", 10) - disc(48, 71, 6),
        "star": star(),
        "scores": join(*rows),
        "sliders": join(*knobs),
        "slots": join(*squares),
        "progress": bars | rise,
        "aim": ring(48, 48, 32, 8) | line("48,11 48,29").around(4) | disc(48, 48, 6),
    }
