"""Images with transparency: the HUD's, the editor's button, the icon and the wood chip."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw
from scipy.ndimage import distance_transform_edt

from art.imaging import Array, mix, noise, rgb, smoothstep
from art.textures.icons.shapes import Shape, box, disc, join

Outline = Sequence[tuple[float, float]]
Box = tuple[float, float, float, float]

SCOPE_SIZE = 1024
SCOPE_HOLE = 470
SCOPE_RIM = 12
TREE_TIERS = [(0, 22, 14), (10, 37, 20), (22, 52, 27)]


def _coverage(size: tuple[int, int], outlines: Sequence[Outline]) -> Array:
    """Anti-aliased polygons on a canvas of the given width and height."""
    scale = 16
    canvas = Image.new("L", (size[0] * scale, size[1] * scale))
    for outline in outlines:
        ImageDraw.Draw(canvas).polygon([(x * scale, y * scale) for x, y in outline], fill=255)
    return np.asarray(canvas.reduce(scale), dtype=np.float64) / 255


def scope() -> Array:
    """A clear eyepiece in a brass rim, black outside so that it can be padded to any screen."""
    y, x = np.indices((SCOPE_SIZE, SCOPE_SIZE)) - (SCOPE_SIZE - 1) / 2
    radius = np.hypot(x, y)
    across = (radius - SCOPE_HOLE) / SCOPE_RIM
    sheen = ((x + y) / radius) ** 2 / 2
    profile = np.sin(np.pi * np.clip(across, 0, 1))
    brass = mix(rgb("#2A1E0E"), rgb("#9A7838"), profile * (0.35 + 0.65 * sheen**2))
    inside = smoothstep(-0.08, 0.08, across)
    colour = brass * (inside * smoothstep(1.08, 0.92, across))[..., None]
    vignette = 0.7 * np.clip((radius - 350) / (SCOPE_HOLE - 350), 0, 1) ** 3
    return np.dstack([colour, vignette + (1 - vignette) * inside])


def bolt() -> Array:
    """A bolt, point upwards. Transparent pixels are cream too, so that filtering adds no fringe."""
    head_and_shaft = [(0, 2), (8, 22), (2.5, 27), (2.5, 94), (0, 94)]
    vane = [(4, 59), (11.5, 70), (11.5, 91), (4, 85)]
    outlines = [
        [(16 + side * x, y) for x, y in half] for half in (head_and_shaft, vane) for side in (-1, 1)
    ]
    return np.dstack([np.tile(rgb("#F5EBD3"), (96, 32, 1)), _coverage((32, 96), outlines)])


def chip() -> Array:
    """A white splinter with faint grain, to be tinted by its particle system."""
    upper = [(4, 37), (15, 24), (37, 17), (56, 18), (48, 25), (61, 27)]
    lower = [(51, 34), (55, 39), (33, 46), (12, 47), (18, 40)]
    grain = 1 - 0.12 * smoothstep(0, 2, noise(np.random.default_rng(5), (64, 64), 3, 12))
    return np.dstack([grain, grain, grain, _coverage((64, 64), [upper + lower])])


def tree() -> Array:
    """The editor's button for the foliage brush."""
    tiers = [[(32, top), (32 + half, foot), (32 - half, foot)] for top, foot, half in TREE_TIERS]
    cover = _coverage((64, 64), [*tiers, [(28, 50), (36, 50), (36, 63), (28, 63)]])
    return np.dstack([np.ones((64, 64, 3)), cover])


def _outlined(size: tuple[int, int], bars: Sequence[Box], colour: str, edge: str) -> Array:
    """Bars with an edge, so that they show against their own colour too."""

    def cover(grow: float) -> Array:
        boxes = [(x - grow, y - grow, x + w + grow, y + h + grow) for x, y, w, h in bars]
        return _coverage(size, [[(a, b), (c, b), (c, d), (a, d)] for a, b, c, d in boxes])

    return np.dstack([mix(rgb(edge), rgb(colour), cover(0)), np.maximum(cover(0), 0.8 * cover(3))])


def _sight(size: int, core: Shape, edge: float) -> Array:
    """Red in cream in near-black, so that one of them shows on any ground."""
    red, cream, dark = (core.grown(edge * step).cover(size, size) for step in range(3))
    colour = mix(mix(rgb("#0B1213"), rgb("#FFF6E4"), cream), rgb("#FF2A1E"), red)
    return np.dstack([colour, dark])


def reticle() -> Array:
    """Four ticks, far enough out to leave a distant face clear. The dot is a widget of its own."""
    ticks = [(7, 57, 18, 6), (95, 57, 18, 6), (57, 7, 6, 18), (57, 95, 6, 18)]
    return _sight(120, join(*(box(x, y, x + w, y + h, 0) for x, y, w, h in ticks)), 2.75)


def dot() -> Array:
    """The reticle's centre."""
    return _sight(32, disc(16, 16, 7), 4)


def mark() -> Array:
    """One of the scope's distance marks."""
    return _outlined((120, 18), [(6, 6, 108, 6)], "#F5EBD3", "#000000")


def blank() -> Array:
    """For a plain box that takes one draw, where a border takes two."""
    return np.ones((4, 4, 4))


def _badge(size: int, outline: Outline, colour: str, edge: float) -> Array:
    """A shape with a dark edge `edge` pixels wide, to show against sky and trees alike."""
    scale = 4
    fine = _coverage((size * scale,) * 2, [[(x * scale, y * scale) for x, y in outline]])
    grown = distance_transform_edt(fine < 0.5) <= edge * scale
    inner, outer = (m.reshape(size, scale, size, scale).mean(axis=(1, 3)) for m in (fine, grown))
    # The edge's colour runs on a little, for filtering. Beyond that, clear pixels match the fill.
    clear = distance_transform_edt(outer == 0) > 2
    return np.dstack([mix(rgb("#3A2A21"), rgb(colour), np.maximum(inner, clear)), outer])


def wind() -> Array:
    """An arrow, point upwards, that stays inside its square however it is turned."""
    arrow = [(48, 8), (79, 47), (60, 44), (60, 86), (36, 86), (36, 44), (17, 47)]
    return _badge(96, arrow, "#F5EBD3", 5)


def waypoint() -> Array:
    """A chevron, point downwards."""
    return _badge(64, [(7, 12), (32, 29), (57, 12), (57, 31), (32, 54), (7, 31)], "#F2B632", 4)


def icon() -> Array:
    """The program's icon: a bolt in the gold of a target's face."""
    size = 256
    radius = np.hypot(*(np.indices((size, size)) - (size - 1) / 2))
    picture = np.zeros((size, size, 3)) + rgb("#3A2A21")
    for reach, colour in ((116, "#F5EBD3"), (92, "#3A8CC4"), (66, "#D6402F"), (36, "#F2B632")):
        picture = mix(picture, rgb(colour), smoothstep(reach + 0.7, reach - 0.7, radius))
    alpha = smoothstep(124.7, 123.3, radius)
    # Along the bolt from its point, and out from its middle.
    parts = (
        ([(-6, 0), (2, 9), (94, 9), (116, 34), (152, 34), (146, 0)], "#2A1810"),
        ([(98, 0), (98, 6), (118, 28), (145, 28), (140, 0)], "#F5EBD3"),
        ([(2, 0), (6, 4), (140, 4), (140, 0)], "#AA7E52"),
    )
    for half, colour in parts:
        outline = [*half, *((along, -out) for along, out in reversed(half))]
        turned = [(128 + (u + v) / 1.5, 128 + (v - u) / 1.5) for u, v in outline]
        cover = _coverage((size, size), [turned])
        picture, alpha = mix(picture, rgb(colour), cover), np.maximum(alpha, cover)
    return np.dstack([picture, alpha])


def home_icon(size: int) -> Array:
    """The icon on pine. Even the vanes are inside the circle of 80% that a phone's mask spares."""
    emblem = icon()
    flat = mix(rgb("#16292B"), emblem[..., :3], emblem[..., 3])
    margin = round(size * 0.157)
    inner = (size - 2 * margin,) * 2
    picture = np.zeros((size, size, 3)) + rgb("#16292B")
    for channel in range(3):
        plane = Image.fromarray(flat[..., channel].astype(np.float32))
        picture[margin:-margin, margin:-margin, channel] = plane.resize(
            inner, Image.Resampling.BICUBIC
        )
    return picture
