"""The interface's icons. They are white, so that the game can tint them."""

import numpy as np

from art.imaging import Array
from art.textures.icons.archery import archery
from art.textures.icons.devices import devices
from art.textures.icons.figures import figures
from art.textures.icons.outdoors import outdoors
from art.textures.icons.shapes import SIZE
from art.textures.icons.signs import signs


def paint() -> dict[str, Array]:
    """Every icon, by its name."""
    shapes = signs() | devices() | figures() | archery() | outdoors()
    white = np.ones((SIZE, SIZE, 3))
    return {name: np.dstack([white, shape.cover()]) for name, shape in shapes.items()}
