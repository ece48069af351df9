"""Head and shoulders, for the game's menus."""

import numpy as np
from PIL import Image

from art.models.kit import vec
from art.models.people.figure import Skin
from art.models.people.pose import Pose
from art.models.people.raster import draw
from art.models.people.skeleton import INDEX
from art.models.people.solve import solve

SIZE = 160
# The crossbow hangs below the frame.
SITTING = Pose(
    head=(-2, 6, -3),
    bow_at=(-0.25, 0.85, 0.12),
    bow_turn=(60, 0, 0),
    free=1,
    hand=(0.3, 0.76, 0.05),
)


def portrait(skin: Skin, size: int = SIZE, pose: Pose = SITTING) -> Image.Image:
    bones = solve(pose)
    posed = skin.posed(vec([bones[name] for name in INDEX]))
    # A tall hat widens the frame only so far, since the face matters more.
    top = float(np.clip(posed.points[:, 1].max() + 0.025, 1.88, 2.08))
    bottom = 1.24
    return draw(posed, (size, size), (0, (top + bottom) / 2, 0), top - bottom, 28, 3, 640 // size)
