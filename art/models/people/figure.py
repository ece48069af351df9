"""Gathers carved parts into one skinned mesh."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from art.models import palette
from art.models.kit import Array, Mesh, vec
from art.models.people.skeleton import INDEX, REST, SIDES
from art.models.people.solve import mask

# A bone's name, or the name at a point. Cloth may name two bones, and goes halfway with each.
Binding = str | Callable[[Array], str]
Integers = NDArray[np.integer[Any]]
HEAD = [INDEX[name] for name in ("head", "brows", "lids", "smile", "plume")]


@dataclass
class Skin:
    points: Array
    normals: Array
    uvs: Array
    # Two for each vertex. They are the same where the part is rigid.
    bones: Integers
    triangles: Integers

    def posed(self, matrices: Array) -> "Skin":
        turns = matrices[:, :3, :3]
        shifts = matrices[:, :3, 3] - np.einsum("nij,nj->ni", turns, vec(list(REST.values())))
        turns, shifts = turns[self.bones].mean(axis=1), shifts[self.bones].mean(axis=1)
        points = np.einsum("nij,nj->ni", turns, self.points) + shifts
        return replace(self, points=points, normals=np.einsum("nij,nj->ni", turns, self.normals))


class Figure:
    def __init__(self, rng: Generator, is_laden: bool) -> None:
        self.rng = rng
        # A load on the back would crowd a portrait.
        self.is_laden = is_laden
        # The skeleton is one size, so the head's size and height tell small from tall.
        self.head_scale = (1.0, 1.0, 1.0)
        self.head_lift = 0.0
        self._rows: list[tuple[float, ...]] = []
        self._triangles: list[tuple[int, ...]] = []
        self._masks: list[tuple[slice, Array]] = []

    def add(self, bone: Binding, *meshes: Mesh, side: str = "left") -> None:
        """Add parts made for the left. A `{}` in a bone's name stands for the side."""
        sign = SIDES[side]
        for mesh in meshes:
            seen: dict[tuple[float, ...], int] = {}
            for face in mesh.faces:
                corners = []
                rows = (np.hstack([face.points, face.normals]) * ((sign, 1, 1) * 2)).round(4)
                for point, row, shade in zip(face.points, rows, face.shades, strict=True):
                    names = (bone(point) if callable(bone) else bone).format(side).split()
                    bones = INDEX[names[0]], INDEX[names[-1]]
                    key = (
                        *row,
                        *palette.uv(face.ramp, round(shade, 3)),
                        *bones,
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

    def add_mask(self, pairs: list[Mesh], *meshes: Mesh, joy: float = 0, grief: float = 0) -> None:
        """Add paint that lies hidden in the skull until a pose has this `joy` and `grief`."""
        first = len(self._rows)
        self.pair("smile", *pairs)
        self.add("smile", *meshes)
        self._masks.append((slice(first, len(self._rows)), mask(joy, grief)))

    def skin(self) -> Skin:
        rows, triangles = vec(self._rows), np.array(self._triangles)
        head, neck = np.isin(rows[:, 8], HEAD), REST["head"]
        rows[head, :3] = (rows[head, :3] - neck) * self.head_scale + neck + (0, self.head_lift, 0)
        for part, shown in self._masks:
            pivot, axes = REST["smile"], shown[:3, :3]
            rows[part, :3] = (rows[part, :3] - pivot - shown[:3, 3]) @ axes + pivot
            rows[part, 3:6] = rows[part, 3:6] @ axes
        corners = rows[triangles, :3]
        # The engine logs an error for an edge of no length.
        whole = np.linalg.norm(corners - np.roll(corners, 1, axis=1), axis=2).min(axis=1) > 0
        # In glTF, v runs downwards.
        uvs = np.column_stack([rows[:, 6], 1 - rows[:, 7]])
        return Skin(rows[:, :3], rows[:, 3:6], uvs, rows[:, 8:10].astype(int), triangles[whole])
