"""Head and shoulders, for the game's menus."""

import numpy as np
from PIL import Image

from art.models.kit import vec
from art.models.people.figure import HEAD, Skin
from art.models.people.pose import Pose
from art.models.people.raster import draw
from art.models.people.skeleton import INDEX
from art.models.people.solve import solve, turned

SIZE = 160
YAW, FOOT = 28, 1.25
# The crossbow hangs below the frame.
SITTING = Pose(
    head=(-2, 6, -3),
    bow_at=(-0.25, 0.85, 0.12),
    bow_turn=(60, 0, 0),
    free=1,
    hand=(0.3, 0.76, 0.05),
)


def portrait(skin: Skin, size: int = SIZE) -> Image.Image:
    bones = solve(SITTING)
    posed = skin.posed(vec([bones[name] for name in INDEX]))
    across = turned((0, YAW, 0))[:, 0]
    head = posed.points[np.isin(skin.bones[:, 0], HEAD)]
    left, right = (head @ across).min(), (head @ across).max()
    # The frame holds all of the hat, and its foot always cuts the shoulders.
    span = max(0.64, head[:, 1].max() + 0.04 - FOOT, right - left + 0.04)
    middle = np.clip(0, right + 0.02 - span / 2, left - 0.02 + span / 2)
    centre = across * middle + vec((0, FOOT + span / 2, 0))
    return draw(posed, (size, size), centre, span, YAW, 3, 640 // size)
