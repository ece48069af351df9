"""Writes archer.glb and the portraits."""

import numpy as np

from art import imaging
from art.models.people import checks, clips, gltf, looks
from art.models.people.portraits import portrait

MODEL = imaging.TEXTURES.parent / "models" / "people" / "archer.glb"
MOST_BYTES = 1_200_000


def main() -> None:
    baked = {name: clips.bake(name) for name in clips.SCRIPTS}
    checks.check(baked)
    skins = looks.skins()
    for name, skin in skins.items():
        print(f"{name}: {len(skin.triangles)} triangles, {len(skin.points)} vertices")
    model = gltf.encode(skins, baked)
    print(f"{MODEL.name}: {len(model)} of {MOST_BYTES} bytes")
    if len(model) > MOST_BYTES:
        raise SystemExit("Refused: the model is too large")
    MODEL.parent.mkdir(parents=True, exist_ok=True)
    MODEL.write_bytes(model)
    for name, skin in looks.skins(is_laden=False).items():
        # Steps of three levels do not show, and make the files smaller.
        imaging.save((np.asarray(portrait(skin)) / 3).round() / 85, f"portraits/{name}.png")


if __name__ == "__main__":
    main()
