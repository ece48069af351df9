"""Gathers carved parts into one skinned mesh."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from art.models import palette
from art.models.kit import Array, Mesh, vec
from art.models.people.skeleton import INDEX, REST, SIDES

# One bone, or the bone at a point. No vertex has two, so the parts stay as stiff as wood.
Binding = str | Callable[[Array], str]
Integers = NDArray[np.integer[Any]]


@dataclass
class Skin:
    points: Array
    normals: Array
    uvs: Array
    bones: Integers
    triangles: Integers

    def posed(self, matrices: Array) -> "Skin":
        own = matrices[self.bones]
        local = self.points - vec(list(REST.values()))[self.bones]
        points = np.einsum("nij,nj->ni", own[:, :3, :3], local) + own[:, :3, 3]
        normals = np.einsum("nij,nj->ni", own[:, :3, :3], self.normals)
        return Skin(points, normals, self.uvs, self.bones, self.triangles)


class Figure:
    def __init__(self, rng: Generator) -> None:
        self.rng = rng
        self._rows: list[tuple[float, ...]] = []
        self._triangles: list[tuple[int, ...]] = []

    def add(self, bone: Binding, *meshes: Mesh, side: str = "left") -> None:
        """Add parts made for the left. A `{}` in a bone's name stands for the side."""
        sign = SIDES[side]
        for mesh in meshes:
            seen: dict[tuple[float, ...], int] = {}
            for face in mesh.faces:
                corners = []
                rows = (np.hstack([face.points, face.normals]) * ((sign, 1, 1) * 2)).round(4)
                for point, row, shade in zip(face.points, rows, face.shades, strict=True):
                    name = (bone(point) if callable(bone) else bone).format(side)
                    key = (
                        *row,
                        *palette.uv(face.ramp, round(shade, 3)),
                        INDEX[name],
                        round(shade, 3),
                    )
                    if key not in seen:
                        seen[key] = len(self._rows)
                        self._rows.append(key)
                    corners.append(seen[key])
                first, *rest = corners[::sign]
                self._triangles += [(first, *rest[i : i + 2]) for i in range(len(rest) - 1)]

    def pair(self, bone: Binding, *meshes: Mesh) -> None:
        for side in SIDES:
            self.add(bone, *meshes, side=side)

    def skin(self) -> Skin:
        rows, triangles = vec(self._rows), np.array(self._triangles)
        corners = rows[triangles, :3]
        # The engine logs an error for an edge of no length.
        whole = np.linalg.norm(corners - np.roll(corners, 1, axis=1), axis=2).min(axis=1) > 0
        # Its v runs downwards.
        uvs = np.column_stack([rows[:, 6], 1 - rows[:, 7]])
        return Skin(rows[:, :3], rows[:, 3:6], uvs, rows[:, 8].astype(int), triangles[whole])
