"""Blending, stitching and shading, which all need to know where a surface lies."""

from collections.abc import Iterable

import bpy
import numpy as np
from mathutils.bvhtree import BVHTree
from numpy.typing import ArrayLike
from scipy.interpolate import make_interp_spline

from art.models.kit import Array, Mesh, hull, unit, vec
from art.models.palette import Ramp

# A centre and a radius.
Ball = tuple[Array, float]
STITCH_PITCH = 0.0074
SHADOW_REACH = 0.03


def _directions(count: int) -> Array:
    """Evenly spread over a sphere."""
    y = 1 - (2 * np.arange(count) + 1) / count
    angles, radii = np.arange(count) * np.pi * (3 - np.sqrt(5)), np.sqrt(1 - y * y)
    return np.column_stack([radii * np.cos(angles), y, radii * np.sin(angles)])


def _soup(mesh: Mesh) -> tuple[list[list[float]], list[list[int]]]:
    points = np.concatenate([face.points for face in mesh.faces])
    indices = iter(range(len(points)))
    return points.tolist(), [[next(indices) for _ in face.points] for face in mesh.faces]


def blend(masses: Iterable[list[Ball]], triangles: int, ramp: Ramp, shade: float) -> Mesh:
    """One smooth skin over several masses, each stretched round its balls."""
    whole = Mesh()
    for balls in masses:
        whole.add(hull(np.concatenate([at + r * _directions(90) for at, r in balls]), ramp))
    points, polygons = _soup(whole)
    data = bpy.data.meshes.new("blend")
    data.from_pydata(points, [], polygons)
    body = bpy.data.objects.new("blend", data)
    bpy.context.scene.collection.objects.link(body)
    body.modifiers.new("join", "REMESH").voxel_size = 0.0015
    body.modifiers.new("soften", "SMOOTH").iterations = 14
    dense = body.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
    ratio = triangles / (2 * len(dense.polygons))
    tree = BVHTree.FromObject(body, bpy.context.evaluated_depsgraph_get())
    body.modifiers.new("thin", "DECIMATE").ratio = ratio
    result = body.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
    places = vec([vertex.co for vertex in result.vertices])
    # The dense skin's normals hide the uneven triangles of the thinned one.
    patches = (tree.find_nearest_range(place.tolist(), 0.003) for place in places)
    normals = vec([vec([hit[1] for hit in patch]).sum(axis=0) for patch in patches])
    mesh = Mesh()
    for corners in (list(polygon.vertices) for polygon in result.polygons):
        mesh.face(places[corners], ramp, shade, normals[corners])
    bpy.data.objects.remove(body)
    return mesh


class Surface:
    def __init__(self, mesh: Mesh) -> None:
        self._tree = BVHTree.FromPolygons(*_soup(mesh))

    def nearest(self, point: Array) -> tuple[Array, Array]:
        """The closest point, and the normal there."""
        place, normal, _, _ = self._tree.find_nearest(point.tolist())
        return vec(place), vec(normal)

    def _under(self, guide: ArrayLike, pitch: float) -> tuple[Array, Array]:
        """Evenly spaced points and normals under a curve through the points of `guide`."""
        knots = vec(guide)
        spline = make_interp_spline(np.linspace(0, 1, len(knots)), knots, min(len(knots) - 1, 2))
        path = vec([self.nearest(point)[0] for point in spline(np.linspace(0, 1, 60))])
        run = np.append(0, np.cumsum(np.linalg.norm(np.diff(path, axis=0), axis=1)))
        steps = np.linspace(0, run[-1], round(run[-1] / pitch) + 1)
        even = np.column_stack([np.interp(steps, run, column) for column in path.T])
        found = vec([self.nearest(point) for point in even])
        return found[:, 0], found[:, 1]

    def stitches(self, guide: ArrayLike, has_welt: bool = False) -> Mesh:
        """A running stitch. A dark welt under it keeps it in sight from further off."""
        points, normals = self._under(guide, STITCH_PITCH)
        across = unit(np.cross(normals, np.gradient(points, axis=0)))
        points = points + normals * 0.0007
        mesh = Mesh()
        for i in range(len(points) - 1):
            normal, along = normals[i] + normals[i + 1], (points[i + 1] - points[i]) * 0.36
            middle, side = points[i : i + 2].mean(axis=0) + normal * 0.0003, across[i] * 0.0010
            mesh.face(middle + vec([-along, -side, along, side]), Ramp.CORD, 0.8, normal)
            if has_welt:
                rows, signs = [i, i, i + 1, i + 1], vec((1, -1, -1, 1))[:, None]
                corners = points[rows] + across[rows] * signs * 0.0016
                mesh.face(corners, Ramp.LEATHER, 0.72, normals[rows])
        return mesh

    def shade(self, mesh: Mesh, depth: float) -> None:
        """Darken `mesh` where this surface crowds it. The hands are too small for shadow maps."""
        rays = _directions(120)
        known: dict[bytes, float] = {}
        for face in mesh.faces:
            cover = []
            for point, normal in zip(face.points, face.normals, strict=True):
                key = np.append(point, normal).round(5).tobytes()
                if key not in known:
                    start, out = (point + normal * 0.0008).tolist(), rays[rays @ normal > 0.15]
                    hits = [self._tree.ray_cast(start, ray, SHADOW_REACH)[0] for ray in out]
                    known[key] = float(np.mean([hit is not None for hit in hits]))
                cover.append(known[key])
            face.shades = face.shades - depth * vec(cover)
