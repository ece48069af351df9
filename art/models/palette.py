"""The texture that colours every model: one dark-to-light ramp for each substance."""

from enum import Enum
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageColor

# Every model carries its own copy, so the texture is kept small.
COLUMN = 4
COLUMNS = 64
LENGTH = 16
PADDING = 8
HEIGHT = LENGTH + 2 * PADDING


class Ramp(Enum):
    """Evenly spaced sRGB stops, from shade 0 to shade 1."""

    WALNUT = "#2A1810 #56341F #8A5A36"
    STEEL = "#1E2228 #454C57 #8A94A0"
    BRASS = "#5E4420 #A8813A #DDBE72"
    CORD = "#6B583C #B39C70 #E2D2A8"
    LEATHER = "#2E1B14 #633A24 #96603A"
    RED = "#8E271F #D6402F #E45A40"
    CREAM = "#B5A88C #F5EBD3 #FAF3E2"
    GOLD = "#B07A1C #F2B632 #F8CC58"
    BLACK = "#121216 #26262C #45444A"
    BLUE = "#24567F #3A8CC4 #66AAD6"
    STRAW = "#7C5F30 #BE9E58 #E4CC8C"
    TIMBER = "#3E2A1E #7A5236 #AA7E52"
    DARK_TIMBER = "#1E1714 #3A2A21 #5C4432"
    CUT_WOOD = "#80583A #B88E5C #DCBC88"
    SHINGLE = "#352F30 #5E514A #8C7C6A"
    CANVAS = "#7C705A #BCAE8E #DDD2B4"
    TEAL = "#1E4048 #35707A #62A0A0"
    BARK = "#2C221D #54402F #86603E"
    BIRCH_BARK = "#5C564E #BDB6A6 #E2DCCB"
    ROCK = "#4C4B58 #8A8794 #B4AEAC"
    MOSS = "#3A4C30 #66783E #96A050"
    GRASS = "#66783E #869048 #B5B35C"
    SPRUCE = "#172C2B #2F5148 #5E8458"
    PINE = "#1E332B #3F6040 #7E9650"
    BIRCH = "#7A5A28 #C28A34 #D9A441 #E8C662"
    AMBER = "#6A4226 #B06E2E #D9A441"
    BUSH = "#283E2C #4F6B3A #8FA050"
    PETAL = "#A8AE98 #DEDFD2 #F2F0E8"
    LILAC = "#5C4A86 #9478BE #C6AEE0"
    GENTIAN = "#34468A #5878C4 #90ACE4"
    PRIMROSE = "#A89A48 #DED27A #F0E8A8"
    RUST = "#542C1E #9A5230 #C8844A"
    LIMESTONE = "#7E786C #BDB5A2 #DDD7C6"
    BRONZE = "#5A2E18 #A8602E #DC9A62"
    SILVER = "#566070 #AEB8C4 #EEF2F6"
    # Skin runs from lip through blush to plain and pale, so that a cheek can fade out.
    FAIR_SKIN = "#8E463C #DE8872 #E4B490 #F0CCA8"
    TAN_SKIN = "#74382A #C46E50 #C8925E #DAAA76"
    BROWN_SKIN = "#54261E #A4543C #A06A42 #B88254"
    DARK_SKIN = "#381814 #7E4030 #744A32 #8E6040"
    ROSE = "#70404A #B87A7C #DCAAA0"
    PLUM = "#2A1E38 #563C66 #8A6894"
    SLATE = "#28323F #566A80 #98AABA"
    MADDER = "#44201F #843A36 #B46050"
    APRICOT = "#8A4424 #CC7238 #E8A060"


_COLUMN_OF = {ramp: column for column, ramp in enumerate(Ramp)}


def uv(ramp: Ramp, shade: float) -> tuple[float, float]:
    """Where a shade from 0 to 1 lies in the texture, with v running upwards as in Blender."""
    row = PADDING + 0.5 + min(max(shade, 0.0), 1.0) * (LENGTH - 1)
    return (_COLUMN_OF[ramp] + 0.5) / COLUMNS, row / HEIGHT


def colour(ramp: Ramp, shades: ArrayLike) -> NDArray[np.float64]:
    """The sRGB colour of each shade, from 0 to 255."""
    stops = np.array([ImageColor.getrgb(stop) for stop in ramp.value.split()])
    places, wanted = np.linspace(0, 1, len(stops)), np.asarray(shades, dtype=np.float64)
    return np.stack([np.interp(wanted, places, channel) for channel in stops.T], axis=1)


def save(path: Path) -> None:
    """Write the palette as a PNG."""
    pixels = np.full((HEIGHT, COLUMNS * COLUMN, 3), 96, dtype=np.uint8)
    shades = (np.arange(HEIGHT)[::-1] - PADDING) / (LENGTH - 1)
    for ramp, column in _COLUMN_OF.items():
        pixels[:, column * COLUMN : (column + 1) * COLUMN] = colour(ramp, shades).round()[:, None]
    Image.fromarray(pixels).save(path, optimize=True)
