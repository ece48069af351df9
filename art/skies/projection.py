"""World directions, the cube faces, and the panoramic strip that ridges and clouds are drawn on."""

import numpy as np
from scipy import ndimage

from art.imaging import Array

FACE_SIZE = 512
PIXELS_PER_DEGREE = 10
YAWS: Array = np.linspace(0, 360, 360 * PIXELS_PER_DEGREE, endpoint=False)
ELEVATIONS: Array = np.linspace(-12, 58, 70 * PIXELS_PER_DEGREE, endpoint=False)
STRIP = (len(ELEVATIONS), len(YAWS))


def direction(yaw: Array | float, elevation: Array | float) -> Array:
    """Unit vectors for angles in degrees. +Y is up, and yaw turns from +Z towards +X."""
    y, e = np.broadcast_arrays(np.radians(yaw), np.radians(elevation))
    return np.stack([np.sin(y) * np.cos(e), np.sin(e), np.cos(y) * np.cos(e)], axis=-1)


def angles(rays: Array) -> tuple[Array, Array]:
    """The yaw and elevation of unit vectors, in degrees."""
    yaw = np.degrees(np.arctan2(rays[..., 0], rays[..., 2]))
    return yaw % 360, np.degrees(np.arcsin(rays[..., 1]))


def separation(rays: Array, towards: Array) -> Array:
    """The angle from each ray to one direction, in degrees."""
    return np.asarray(np.degrees(np.arccos(np.clip(rays @ towards, -1, 1))))


def turn(yaw: Array, origin: float) -> Array:
    """The shortest signed turn from `origin` to `yaw`."""
    return np.asarray((yaw - origin + 180) % 360 - 180)


def cube_faces() -> dict[str, Array]:
    """The direction of every texel, by `SkyBoxBuilder` field.

    Fyrox uploads left, right, top, bottom, front and back, unflipped, as OpenGL's +X, -X, +Y, -Y,
    +Z and -Z. Seen from inside, OpenGL's faces are mirror images.
    """
    # Border texels lie exactly on the cube's edges, so faces meet without seamless filtering too.
    s, t = np.meshgrid(np.linspace(-1, 1, FACE_SIZE), np.linspace(-1, 1, FACE_SIZE))
    one = np.ones_like(s)
    faces = {
        "left": (one, -t, -s),
        "right": (-one, -t, s),
        "top": (s, one, t),
        "bottom": (s, -one, -t),
        "front": (s, -t, one),
        "back": (-s, -t, -one),
    }
    length = np.sqrt(1 + s * s + t * t)[..., None]
    return {name: np.stack(axes, axis=-1) / length for name, axes in faces.items()}


def overlay(image: Array, strip: Array, rays: Array) -> Array:
    """Lay an RGBA strip over a face. The strip's first and last rows extend to the poles."""
    yaw, elevation = angles(rays)
    row = np.clip((elevation - ELEVATIONS[0]) * PIXELS_PER_DEGREE, 0, STRIP[0] - 1)
    where = [row, yaw * PIXELS_PER_DEGREE]
    premultiplied = np.dstack([strip[..., :3] * strip[..., 3:], strip[..., 3]])
    # The strip is twice as fine as a face, and would alias unfiltered.
    soft = ndimage.gaussian_filter(premultiplied, 0.6, mode=("nearest", "wrap"), axes=(0, 1))
    channels = [
        ndimage.map_coordinates(soft[..., i], where, order=1, mode="grid-wrap") for i in range(4)
    ]
    return np.asarray(image * (1 - channels[3][..., None]) + np.dstack(channels[:3]))
