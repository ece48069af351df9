"""Writes pictures to review the people by: `python -m art.models.people.sheets DIR`.

Clips are shown as the engine plays them, after it has dropped keys.
"""

from argparse import ArgumentParser
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw
from scipy.spatial.transform import Rotation

from art.models.kit import Array
from art.models.people import clips, looks
from art.models.people.figure import Skin
from art.models.people.portraits import portrait
from art.models.people.raster import draw
from art.models.people.skeleton import INDEX
from art.models.people.solve import turned

BACKGROUND = "#9FAE9A"
FRAMES = 10
Rows = list[list[Image.Image]]


def _save(rows: Rows, path: Path) -> None:
    width, height = rows[0][0].size
    sheet = Image.new("RGB", (width * len(rows[0]), height * len(rows)), BACKGROUND)
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            sheet.paste(cell, (x * width, y * height), cell)
    sheet.save(path)


def _view(
    skin: Skin, keys: Array, yaw: float, size: tuple[int, int], label: str = ""
) -> Image.Image:
    picture = draw(skin.posed(clips.matrices(keys)), size, (0, 1.28, 0.08), 2.75, yaw)
    ImageDraw.Draw(picture).text((4, 2), label, "black")
    return picture


def _shadow(skin: Skin, keys: Array, yaw: float) -> Image.Image:
    """A black shape 40 px high, enlarged."""
    shape = Image.new("RGBA", (44, 60), "black")
    shape.putalpha(_view(skin, keys, yaw, shape.size).getchannel("A"))
    return shape.resize((132, 180), Image.Resampling.NEAREST)


def _aimed(keys: Array, pitch: float, yaw: float) -> Array:
    """The pose with its chest turned as the game turns it."""
    result = keys.copy()
    result[INDEX["chest"], 3:] = Rotation.from_matrix(turned((pitch, yaw, 0))).as_quat()
    return result


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    skins = looks.skins()
    cast = list(skins.values())
    played = {name: clips.imported(clips.bake(name)) for name in clips.SCRIPTS}
    idle, aim = played["idle"].at(0), played["aim_drawn"].at(0)

    views = {"front": (idle, 0), "side": (idle, 90), "back": (idle, 180), "aiming": (aim, -130)}
    for view, (keys, yaw) in views.items():
        cells = [_view(skin, keys, yaw, (320, 600), name) for name, skin in skins.items()]
        _save([cells[:6], cells[6:]], folder / f"line_up_{view}.png")
    shadows = [[_shadow(skin, idle, yaw) for skin in cast] for yaw in (0, 90, 215)]
    _save(shadows, folder / "silhouettes.png")
    faces = [portrait(skin, 320) for skin in looks.skins(is_laden=False).values()]
    _save([faces[:4], faces[4:8], faces[8:]], folder / "faces.png")
    moods = [clips.matrices(played[name].at(0.7)) for name in ("cheer", "slump")]
    faces = [
        draw(skin.posed(bones), (320, 320), bones[INDEX["brows"], :3, 3], 0.62, 12, -6)
        for bones in moods
        for skin in cast
    ]
    _save([faces[first : first + 6] for first in range(0, len(faces), 6)], folder / "moods.png")
    extremes = ((45, 50), (-45, 50), (45, -50), (-45, -50))
    rows = [
        [_view(skin, _aimed(aim, *turn), -100, (166, 280)) for skin in cast] for turn in extremes
    ]
    _save(rows, folder / "waists.png")

    for index, (name, clip) in enumerate(played.items()):
        rows = [
            [
                _view(
                    cast[look % len(cast)],
                    clip.at(phase),
                    yaw,
                    (200, 340),
                    f"{phase * clip.times[-1]:.2f} s",
                )
                for phase in np.arange(FRAMES) / FRAMES
            ]
            for look, yaw in ((8, 30), (index, -90), (index + 5, 140))
        ]
        _save(rows, folder / f"clip_{name}.png")


if __name__ == "__main__":
    main()
