"""Writes hands.glb."""

from typing import Any

import bpy
import numpy as np
from scipy.spatial.transform import Rotation

from art.models import export
from art.models.crossbow import stock
from art.models.hands import arm, holds
from art.models.hands.glove import back_seams, glove, placed, thumb_seam
from art.models.hands.holds import Hold, aim
from art.models.hands.surface import Surface
from art.models.kit import Array, Mesh, vec

# Both leave the picture at the widest field of view.
LEFT_ARM = 0.80
RIGHT_ARM = 0.30
# Low enough to hide the bolt's tip there too.
QUIVER = vec((0.20, -0.38, -0.15))
SHADOW = 0.62


def _node(name: str, at: Array, axes: Array, mesh: Mesh | None = None) -> Any:
    if mesh:
        node = export.to_object(mesh, name, bpy.data.materials["palette"], weld=True)
    else:
        node = bpy.data.objects.new(name, None)
        bpy.context.scene.collection.objects.link(node)
    x, y, z, w = Rotation.from_matrix(axes).as_quat(canonical=True)
    node.location = export.to_blender(at)
    node.rotation_mode = "QUATERNION"
    node.rotation_quaternion = (w, *export.to_blender(vec((x, y, z))))
    return node


def _shaded(mesh: Mesh, *neighbours: Mesh) -> Mesh:
    crowd = Mesh([face for each in (mesh, *neighbours) for face in each.faces])
    Surface(crowd).shade(mesh, SHADOW)
    return mesh


def _left_hand(name: str, hold: Hold, mesh: Mesh) -> None:
    local = placed(mesh, hold.axes.T, -hold.origin @ hold.axes)
    hand = _node(f"left_hand_{name}", hold.origin, hold.axes, local)
    _node(f"wrist_{name}", (hold.wrist - hold.origin) @ hold.axes, np.eye(3)).parent = hand


def main() -> None:
    export.reset()
    export.palette_material()
    wood = stock.parts()[0].mesh

    rest, crank, bolt = holds.stock(), holds.crank(), holds.bolt()
    _left_hand("stock", rest, _shaded(glove(rest, [thumb_seam(rest)]), wood))
    _left_hand("crank", crank, _shaded(glove(crank, back_seams(crank))))
    _left_hand("bolt", bolt, _shaded(glove(bolt, back_seams(bolt))))
    _node("left_arm", rest.wrist, aim(rest.wrist - rest.elbow), _shaded(arm.forearm(LEFT_ARM)))
    _node("left_elbow", holds.ELBOW, np.eye(3))
    _node("quiver", QUIVER, aim((-0.20, 0.15, 0.97), (0.5, 1, 0)) @ bolt.axes)

    grip = holds.trigger()
    forearm = placed(arm.forearm(RIGHT_ARM, True), aim(grip.wrist - grip.elbow), grip.wrist)
    right = _shaded(glove(grip, [thumb_seam(grip)], is_plain=True).add(forearm), wood)
    _node("right_hand", grip.origin, np.eye(3), Mesh().add(right, scale=(-1, 1, 1)))
    export.write_scene(export.MODELS / "hands.glb")


if __name__ == "__main__":
    main()
