"""Unwraps the crossbow and trades its palette colours for a painted texture of its own."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import bpy

# isort: split
# bmesh exists only once bpy is loaded.
import bmesh
import numpy as np
from PIL import Image
from scipy.ndimage import distance_transform_edt, gaussian_filter, zoom
from scipy.spatial import KDTree

from art.models import export, palette
from art.models.crossbow import limb, paint
from art.models.kit import Array, vec
from art.models.palette import Ramp

SIZE = 1024


def _from_blender(points: Array) -> Array:
    return vec(points[..., [0, 2, 1]] * (1, 1, -1))


def _unwrap(body: Any) -> None:
    body.data.uv_layers.active = body.data.uv_layers.new(name="atlas")
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.uv.smart_project(angle_limit=np.radians(60))
    bpy.ops.uv.select_all(action="SELECT")
    bpy.ops.uv.pack_islands(margin_method="FRACTION", margin=0.003, shape_method="AABB")
    bpy.ops.object.mode_set(mode="OBJECT")


def _bake(body: Any, kind: str, size: int, samples: int = 1, margin: int = 0) -> Array:
    """One Cycles pass as RGBA rows, bottom first. Gaps between the islands are 0."""
    image = bpy.data.images.new(kind, size, size, alpha=True, float_buffer=True, is_data=True)
    image.generated_color = (0, 0, 0, 0)
    body.data.materials[0].node_tree.nodes["Image Texture"].image = image
    bpy.context.scene.cycles.samples = samples
    bpy.ops.object.bake(type=kind, margin=margin, use_clear=False, uv_layer="atlas")
    pixels = np.empty(size * size * 4, dtype=np.float32)
    image.pixels.foreach_get(pixels)
    return pixels.reshape(size, size, 4)


def _palette_places(body: Any) -> Array:
    """Each texel's coordinates in the palette, as red and green."""
    tree = body.data.materials[0].node_tree
    source = tree.nodes.new("ShaderNodeUVMap")
    source.uv_map = body.data.uv_layers[0].name
    tree.links.new(source.outputs["UV"], tree.nodes["Material Output"].inputs["Surface"])
    return _bake(body, "EMIT", SIZE)


def _openness(body: Any) -> Array:
    """Ambient occlusion, which is soft enough to bake small."""
    bpy.context.scene.world = bpy.data.worlds.new("occlusion")
    bpy.context.scene.world.light_settings.distance = 0.02
    # The string moves, so it is lifted clear and leaves no shadow on the stock.
    string = body.parent.pose.bones["string"]
    string.location = (0, limb.REST_Z, 0)
    coarse = _bake(body, "AO", SIZE // 2, samples=16, margin=3)[..., 0]
    string.location = (0, 0, 0)
    return vec(zoom(gaussian_filter(coarse, 1.0), 2, order=1))


def _corners(body: Any) -> Any:
    """A search tree of points along the edges that would be worn bright."""
    mesh = bmesh.new()
    mesh.from_mesh(body.data)
    points = [
        np.linspace(edge.verts[0].co, edge.verts[1].co, 2 + int(edge.calc_length() / 0.0005))
        for edge in mesh.edges
        if edge.calc_face_angle_signed(0) > np.radians(38)
    ]
    return KDTree(_from_blender(np.concatenate(points)))


def _ramps(u: Array) -> Any:
    return (u * palette.COLUMNS).astype(int)


def _paint(body: Any) -> Image.Image:
    openness = _openness(body)
    points = _from_blender(_bake(body, "POSITION", SIZE))
    places = _palette_places(body)
    covered = places[..., 1] > 0
    columns = _ramps(places[..., 0])
    corners = _corners(body)
    pixels = np.zeros((SIZE, SIZE, 3), dtype=np.uint8)
    for column, ramp in enumerate(Ramp):
        where = covered & (columns == column)
        if where.any():
            dark, light = palette.uv(ramp, 0)[1], palette.uv(ramp, 1)[1]
            shade = (places[where, 1] - dark) / (light - dark)
            edge = corners.query(points[where], distance_upper_bound=0.002)[0]
            pixels[where] = paint.colours(ramp, shade, points[where], openness[where], edge)
    # Gaps take the nearest island's colour, so that mip levels show no seams.
    nearest = distance_transform_edt(~covered, return_distances=False, return_indices=True)
    return Image.fromarray(pixels[tuple(nearest)][::-1])


def apply(body: Any) -> None:
    """`body` must be the active object."""
    bpy.context.scene.render.engine = "CYCLES"
    # The texture node becomes the bake target. The palette's thin image would squash the islands.
    tree = body.data.materials[0].node_tree
    tree.links.clear()
    tree.nodes["Image Texture"].image = None
    _unwrap(body)
    with TemporaryDirectory() as folder:
        path = Path(folder) / "crossbow.jpg"
        _paint(body).save(path, quality=92, subsampling=0)
        image = bpy.data.images.load(str(path))
        image.pack()

    data = body.data
    data.materials.clear()
    # Half-metal keeps the painted shading visible where there is little to reflect.
    for name, roughness, metallic in (("crossbow_matte", 0.7, 0.0), ("crossbow_metal", 0.45, 0.5)):
        material = export.palette_material(name, roughness, metallic)
        material.node_tree.nodes["Image Texture"].image = image
        data.materials.append(material)
    ramps = list(Ramp)
    for face in data.polygons:
        u = vec(data.uv_layers[0].data[face.loop_start].uv[0])
        face.material_index = int(ramps[_ramps(u)] in paint.METALS)
    data.uv_layers.remove(data.uv_layers[0])
