"""Hands meshes to Blender, which writes them as glTF."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import bpy
import numpy as np

from art.models import glb, palette
from art.models.kit import Array, Mesh, vec

MODELS = Path(__file__).resolve().parents[2] / "data" / "models"


def to_blender(points: Array) -> Array:
    """Turn glTF axes (+Y up) into Blender's (+Z up)."""
    return vec(points[..., [0, 2, 1]] * (1, -1, 1))


def reset() -> None:
    """Start from an empty Blender scene."""
    bpy.ops.wm.read_factory_settings(use_empty=True)


def palette_material(name: str = "palette", roughness: float = 0.9, metallic: float = 0.0) -> Any:
    """A back-face-culled Blender material coloured by the palette."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "palette.png"
        palette.save(path)
        image = bpy.data.images.load(str(path))
        image.pack()
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    material.use_backface_culling = True
    tree = material.node_tree
    texture = tree.nodes.new("ShaderNodeTexImage")
    texture.image = image
    texture.extension = "EXTEND"
    inputs = tree.nodes["Principled BSDF"].inputs
    inputs["Roughness"].default_value = roughness
    inputs["Metallic"].default_value = metallic
    tree.links.new(texture.outputs["Color"], inputs["Base Color"])
    return material


def _corners(mesh: Mesh) -> tuple[Array, list[list[int]]]:
    """One row of position, normal and UV for each face corner, and the rows of each face."""
    rows = [
        (*point, *normal, *palette.uv(face.ramp, shade))
        for face in mesh.faces
        for point, normal, shade in zip(face.points, face.normals, face.shades, strict=True)
    ]
    indices = iter(range(len(rows)))
    return vec(rows), [[next(indices) for _ in face.points] for face in mesh.faces]


def _welded(rows: Array, polygons: list[list[int]]) -> tuple[Array, list[list[int]]]:
    """Merge equal corners."""
    _, first, merged = np.unique(rows.round(5), axis=0, return_index=True, return_inverse=True)
    kept, seen = first.tolist(), set()
    shared = [merged[polygon].tolist() for polygon in polygons]
    for polygon in shared:
        # Blender drops a face with all the vertices of another, so a back face keeps one apart.
        if frozenset(polygon) in seen:
            kept.append(kept[polygon[0]])
            polygon[0] = len(kept) - 1
        seen.add(frozenset(polygon))
    return rows[kept], shared


def to_object(mesh: Mesh, name: str, material: Any, weld: bool = False) -> Any:
    """Link `mesh` into the Blender scene. Without `weld`, each face corner is a vertex."""
    rows, polygons = _welded(*_corners(mesh)) if weld else _corners(mesh)
    points, normals, uvs = rows[:, :3], rows[:, 3:6], rows[np.concatenate(polygons), 6:]
    data = bpy.data.meshes.new(name)
    data.from_pydata(to_blender(points).tolist(), [], polygons, shade_flat=False)
    data.uv_layers.new().data.foreach_set("uv", np.ravel(uvs))
    if weld:
        # Split normals are rounded corner by corner, which would part the vertices again.
        attribute = data.attributes.new("custom_normal", "FLOAT_VECTOR", "POINT")
        attribute.data.foreach_set("vector", to_blender(normals).ravel())
    else:
        data.normals_split_custom_set(to_blender(normals).tolist())
    data.materials.append(material)
    result = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(result)
    return result


def write_scene(path: Path) -> None:
    """Write the whole Blender scene as a .glb."""
    path.parent.mkdir(parents=True, exist_ok=True)
    bpy.ops.export_scene.gltf(filepath=str(path), export_format="GLB", export_vertex_color="NONE")
    glb.finish(path)


def write(mesh: Mesh, path: Path, is_metal: bool = False) -> None:
    """Write a .glb of one node and one material, named after the file."""
    reset()
    material = palette_material(roughness=0.35, metallic=0.8) if is_metal else palette_material()
    to_object(mesh, path.stem, material, weld=True)
    write_scene(path)
