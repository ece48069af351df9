"""Writes crossbow.glb and bolt.glb."""

import bpy

from art.models import export, glb
from art.models.crossbow import bow, clips, mechanism, rig, scope, stock, texture
from art.models.crossbow.bolt import bolt


def main() -> None:
    export.write(bolt(), export.MODELS / "bolt.glb")

    export.reset()
    armature = rig.armature()
    body = rig.skin([*stock.parts(), *bow.parts(), *mechanism.parts(), *scope.parts()], armature)
    texture.apply(body)
    clips.record(armature)
    bpy.ops.export_scene.gltf(
        filepath=str(export.MODELS / "crossbow.glb"),
        export_format="GLB",
        export_vertex_color="NONE",
        # Fyrox blends only the channels that both clips have, so constant ones must stay.
        export_optimize_animation_size=False,
        # Sampling would add scale channels.
        export_force_sampling=False,
    )
    glb.finish(export.MODELS / "crossbow.glb")


if __name__ == "__main__":
    main()
