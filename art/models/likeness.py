"""Measures how a mesh looks from afar, and paints a stand-in to look the same."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial import KDTree

from art.models.kit import Array, Face, Mesh, unit, vec
from art.models.organic import UP, heading
from art.models.palette import Ramp, colour

RAMPS = list(Ramp)
# Plants are seen from about their own level, on slopes above and below the eye.
EYES = unit([heading(45 * i + 10) + UP * (0.25 if i % 2 else -0.08) for i in range(8)])
SUNS = unit([heading(30 * i) + UP * 0.42 for i in range(12)])
SKY = 0.25
PIXELS = 72
GAMMA = 2.2


@dataclass
class Samples:
    """Visible places on a mesh, each of which covers the same area on screen."""

    points: Array
    normals: Array
    shades: Array
    ramps: Array

    def brightness(self, shift: float = 0.0) -> float:
        """Mean luminance over all bearings of the sun, with `shift` added to every shade."""
        light = SKY + np.maximum(self.normals @ SUNS.T, 0).mean(axis=1)
        total = 0.0
        for index in np.unique(self.ramps):
            own = self.ramps == index
            linear = (colour(RAMPS[int(index)], self.shades[own] + shift) / 255) ** GAMMA
            total += linear @ (0.2126, 0.7152, 0.0722) @ light[own]
        return total / len(light)


def view(faces: list[Face], eye: Array, pixel: float) -> Array:
    """A row of position, normal, shade and ramp for each pixel covered above the ground."""
    right = unit(np.cross(UP, eye))
    screen = np.stack([right, np.cross(eye, right)], axis=1) / pixel
    pixels, rows = [], []
    for face in faces:
        ramp = np.full(len(face.points), RAMPS.index(face.ramp))
        values = np.column_stack([face.points, face.normals, face.shades.clip(0, 1), ramp])
        for i in range(2, len(values)):
            corners = values[[0, i - 1, i]]
            flat = corners[:, :3] @ screen
            matrix = np.column_stack([flat, np.ones(3)])
            if np.linalg.det(matrix) < 1e-9:
                continue
            (x0, y0), (x1, y1) = np.floor(flat.min(axis=0)), np.ceil(flat.max(axis=0))
            grid = np.mgrid[x0:x1, y0:y1, 1:2].reshape(3, -1).T
            weights = grid @ np.linalg.inv(matrix)
            inside = (weights >= 0).all(axis=1) & (weights @ corners[:, 1] > 0)
            pixels.append(grid[inside])
            rows.append(weights[inside] @ corners)
    hits = np.concatenate(rows)
    order = np.argsort(-hits[:, :3] @ eye, kind="stable")
    _, nearest = np.unique(np.concatenate(pixels)[order], axis=0, return_index=True)
    return vec(hits[order][nearest])


def survey(faces: list[Face]) -> Samples:
    size = np.ptp(np.concatenate([face.points for face in faces]), axis=0).max()
    rows = np.concatenate([view(faces, eye, size / PIXELS) for eye in EYES])
    return Samples(rows[:, :3], unit(rows[:, 3:6]), rows[:, 6], rows[:, 7].round())


def painted(shape: Mesh, original: list[Face], smooth: bool = True) -> Mesh:
    """Give `shape` the ramps, shades and (if `smooth`) normals seen nearby on `original`."""
    seen = survey(original)
    tree = KDTree(seen.points)
    count = max(len(seen.points) // len(shape.faces), 2)
    mesh = Mesh()
    for face in shape.faces:
        near = tree.query(face.points, count)[1]
        ramp = RAMPS[int(np.bincount(seen.ramps[near].astype(int).ravel()).argmax())]
        normals = seen.normals[near].mean(axis=1) if smooth else None
        mesh.face(face.points, ramp, seen.shades[near].mean(axis=1), normals)
    return matched(mesh, original)


def matched(mesh: Mesh, original: list[Face]) -> Mesh:
    """Slide every shade along its ramp until `mesh` is as bright as `original`."""
    target, seen = survey(original).brightness(), survey(mesh.faces)
    shift = min(np.linspace(-0.4, 0.4, 161), key=lambda s: abs(seen.brightness(s) - target))
    return Mesh([replace(face, shades=face.shades + shift) for face in mesh.faces])
