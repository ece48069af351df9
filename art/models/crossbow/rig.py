"""The skeleton, and the skinning of parts to it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import bpy
import numpy as np

from art.models import export
from art.models.crossbow import limb
from art.models.kit import Array, Mesh, vec

NUT = (0.0, -0.010, -0.006)
TRIGGER = (0.0, -0.052, -0.045)
CRANK = (0.030, -0.034, -0.072)
# The shooter's left is +X.
SIDES = {"left": 1, "right": -1}


@dataclass
class Part:
    mesh: Mesh
    # One bone, or the weight of each bone at a point.
    bones: str | Callable[[Array], dict[str, float]] = "root"


def limb_bones(side: str) -> list[str]:
    return [f"limb_{side}_{number + 1}" for number in range(len(limb.JOINTS))]


def armature() -> Any:
    centre = (0, limb.STRING_HEIGHT, limb.REST_Z)
    bones: list[tuple[str, str | None, Array]] = [
        ("root", None, vec((0, 0, 0))),
        ("string", "root", vec(centre)),
        ("bolt_socket", "string", vec(centre)),
        ("nut", "root", vec(NUT)),
        ("trigger", "root", vec(TRIGGER)),
        ("crank", "root", vec(CRANK)),
    ]
    for side, sign in SIDES.items():
        names = limb_bones(side)
        heads = [limb.spine(joint) * (sign, 1, 1) for joint in limb.JOINTS]
        bones += zip(names, ["root", *names[:-1]], heads, strict=True)

    result = bpy.data.objects.new("crossbow_rig", bpy.data.armatures.new("crossbow_rig"))
    bpy.context.scene.collection.objects.link(result)
    bpy.context.view_layer.objects.active = result
    bpy.ops.object.mode_set(mode="EDIT")
    for name, parent, head in bones:
        bone = result.data.edit_bones.new(name)
        # An upright bone has glTF's axes, and so no rotation at rest.
        bone.head, bone.tail = export.to_blender(np.stack([head, head + vec((0, 0.02, 0))]))
        bone.parent = result.data.edit_bones[parent] if parent else None
    bpy.ops.object.mode_set(mode="OBJECT")
    return result


def skin(parts: list[Part], skeleton: Any) -> Any:
    """Join `parts` into one welded Blender object that follows `skeleton`."""
    whole = Mesh([face for part in parts for face in part.mesh.faces])
    body = export.to_object(whole, "crossbow_body", export.palette_material())
    groups = {bone.name: body.vertex_groups.new(name=bone.name) for bone in skeleton.data.bones}
    corners = ((part.bones, p) for part in parts for face in part.mesh.faces for p in face.points)
    for index, (bones, point) in enumerate(corners):
        for name, weight in (bones(point) if callable(bones) else {bones: 1.0}).items():
            if weight > 0:
                groups[name].add([index], weight, "REPLACE")

    bpy.context.view_layer.objects.active = body
    body.select_set(True)
    skeleton.select_set(False)
    bpy.ops.mesh.customdata_custom_splitnormals_clear()
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.mesh.select_all(action="SELECT")
    bpy.ops.mesh.remove_doubles(threshold=1e-6)
    bpy.ops.mesh.normals_make_consistent()
    bpy.ops.object.mode_set(mode="OBJECT")
    # Cord is round however few its sides; everything else keeps its creases.
    body.data.set_sharp_from_angle(angle=np.radians(65))
    # Broad faces stay flat, and chamfers take up the curve.
    weighted = body.modifiers.new("normals", "WEIGHTED_NORMAL")
    weighted.keep_sharp = True
    bpy.ops.object.modifier_apply(modifier=weighted.name)

    body.parent = skeleton
    body.modifiers.new("skin", "ARMATURE").object = skeleton
    return body
