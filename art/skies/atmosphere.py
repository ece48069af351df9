"""The clear sky: its gradient, the sun or moon, and stars."""

import numpy as np
from scipy.interpolate import PchipInterpolator
from scipy.spatial import KDTree

from art.imaging import Array, mix, rgb, smoothstep
from art.skies.moods import Mood
from art.skies.projection import angles, direction, separation

# The warm band is set high because the ridges hide the true horizon.
GRADIENT_ELEVATIONS = (5, 17, 36, 80)
DISC_RADIUS = 2.3
STAR_COUNT = 2600
# Yaw and elevation from the moon's centre, and radius.
MOON_SEAS = ((-0.4, 1.0, 0.8), (0.7, 0.8, 0.8), (1.3, -0.2, 0.7), (-1.1, 0.1, 0.45))


def paint_atmosphere(rays: Array, mood: Mood) -> Array:
    """The colour of the clear sky along each ray."""
    _, elevation = angles(rays)
    gradient = PchipInterpolator(GRADIENT_ELEVATIONS, [rgb(code) for code in mood.gradient])
    sky = gradient(np.clip(elevation, GRADIENT_ELEVATIONS[0], GRADIENT_ELEVATIONS[-1]))
    away = separation(rays, mood.light)
    low_air = smoothstep(55, 5, elevation)
    sky = mix(sky, rgb(mood.glow), 0.6 * low_air * np.exp(-((away / 50) ** 2)))
    sky = mix(sky, rgb(mood.glow), 0.9 * np.exp(-away / 13))
    if mood.night:
        visibility = smoothstep(8, 30, elevation) * smoothstep(5, 25, away)
        sky = mix(sky, rgb("#EAF0FF"), _stars(rays) * visibility)
    halo = np.exp(-np.maximum(away - DISC_RADIUS, 0) / 2.4) * (0.3 if mood.night else 0.65)
    sky = mix(sky, rgb(mood.disc), halo)
    disc = _moon(rays, mood) if mood.night else rgb(mood.disc)
    return mix(sky, disc, smoothstep(DISC_RADIUS + 0.18, DISC_RADIUS - 0.18, away))


def _stars(rays: Array) -> Array:
    rng = np.random.default_rng(5)
    places = rng.standard_normal((STAR_COUNT, 3))
    places /= np.linalg.norm(places, axis=1, keepdims=True)
    brightness = 0.2 + 0.8 * rng.random(STAR_COUNT) ** 4
    distance, nearest = KDTree(places).query(rays)
    radius = 0.1 + 0.06 * brightness[nearest]
    return np.asarray(brightness[nearest] * np.exp(-((np.degrees(distance) / radius) ** 2)))


def _moon(rays: Array, mood: Mood) -> Array:
    face = rgb(mood.disc)
    for yaw, elevation, radius in MOON_SEAS:
        away = separation(rays, direction(mood.yaw + yaw, mood.elevation + elevation))
        face = mix(face, rgb("#B4C3DA"), 0.5 * smoothstep(radius + 0.4, radius - 0.4, away))
    return face
