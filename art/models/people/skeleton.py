"""The bones. Prefabs are matched to their names, order and parents, so those must stay.

Hands hang from the crossbow and feet from the root, so that errors along a limb cannot move them.
A cuff or a boot lies along its limb but hangs from the hand or foot, and the cloth above it
stretches to take up the error. `torso` holds the twist of the shoulders, which leaves `chest`
square to the shot for the game to turn.
"""

from art.models.kit import Array, vec

# The figure's left is +X.
SIDES = {"left": 1, "right": -1}
WAIST = 1.04
SHOULDER = vec((0.205, 1.30, 0))
ELBOW = vec((0.205, 1.04, 0))
WRIST = vec((0.205, 0.79, 0))
HIP = vec((0.095, 0.76, 0))
KNEE = vec((0.095, 0.43, 0))
ANKLE = vec((0.095, 0.10, 0))
FACE = vec((0, 1.575, 0.01))
BOW = vec((-0.16, 0.82, 0.10))

# These are measured from the crossbow's origin, which is in the groove at the nut.
LIMB_ROOT = vec((0.03, 0.0, 0.40))
LIMB_TIP = vec((0.32, 0.012, 0.315))
STRING = vec((0, 0.012, 0.315))
CRANK = vec((0.04, -0.045, 0.02))
KNOB = vec((0.07, 0.085, 0))
GRIP = vec((0, -0.115, -0.06))
FORE_STOCK = vec((0, -0.036, 0.19))


def _bones() -> list[tuple[str, str | None, Array]]:
    bones: list[tuple[str, str | None, Array]] = [
        ("root", None, vec((0, 0, 0))),
        ("hips", "root", vec((0, 0.82, 0))),
        ("chest", "hips", vec((0, WAIST, 0))),
        ("torso", "chest", vec((0, WAIST, 0))),
        ("cape", "torso", vec((0, 1.34, -0.08))),
        ("head", "torso", vec((0, 1.42, 0))),
        ("brows", "head", FACE),
        ("lids", "head", FACE),
        ("smile", "head", FACE),
        ("plume", "head", vec((0, 1.70, -0.08))),
        ("bow", "chest", BOW),
        ("string", "bow", BOW + STRING),
        ("bolt", "string", BOW + STRING),
        ("crank", "bow", BOW + CRANK),
    ]
    for side, sign in SIDES.items():
        flip = vec((sign, 1, 1))
        bones += [
            (f"limb_{side}", "bow", BOW + LIMB_ROOT * flip),
            (f"arm_{side}", "torso", SHOULDER * flip),
            (f"forearm_{side}", f"arm_{side}", ELBOW * flip),
            (f"hand_{side}", "bow", WRIST * flip),
            (f"cuff_{side}", f"hand_{side}", WRIST * flip),
            (f"thigh_{side}", "hips", HIP * flip),
            (f"shin_{side}", f"thigh_{side}", KNEE * flip),
            (f"foot_{side}", "root", ANKLE * flip),
            (f"boot_{side}", f"foot_{side}", ANKLE * flip),
        ]
    return bones


PARENT = {name: parent for name, parent, _ in _bones()}
REST = {name: place for name, _, place in _bones()}
INDEX = {name: index for index, name in enumerate(REST)}


def offset(bone: str) -> Array:
    """Where a bone rests, from its parent."""
    parent = PARENT[bone]
    return REST[bone] - REST[parent] if parent else REST[bone]
