"""Three rings of faceted mountains, surveyed once from the valley and lit for each mood."""

from dataclasses import dataclass

import numpy as np

from art.imaging import Array, mix, noise, rgb, smoothstep
from art.skies.moods import Mood
from art.skies.projection import ELEVATIONS, STRIP, YAWS, direction, separation, turn

# Each ring is a height field on a polar grid, with its crest at about radius 1.
RADII = np.linspace(0.4, 1.15, 280)[:, None]
GRID = (len(RADII), len(YAWS))
PASS_YAW = 243  # The ranges dip here to show the dusk sun.


@dataclass(frozen=True)
class Ring:
    """Heights are degrees above the horizon."""

    seed: int
    peaks: int
    summits: tuple[float, float]
    slope: float
    snow_line: float
    tree_line: float
    haze: float


RINGS = (
    Ring(4, peaks=21, summits=(16.5, 22.5), slope=0.9, snow_line=14, tree_line=0, haze=0.42),
    Ring(9, peaks=19, summits=(11.5, 17), slope=0.7, snow_line=15, tree_line=9, haze=0.33),
    Ring(6, peaks=17, summits=(8.5, 12), slope=0.42, snow_line=90, tree_line=14, haze=0.27),
)


@dataclass(frozen=True)
class Layer:
    """What the viewer sees of a ring at each pixel of the strip."""

    ring: Ring
    cover: Array
    normal: Array
    altitude: Array


def survey() -> list[Layer]:
    """The rings as seen from the valley, farthest first."""
    return [_view(ring) for ring in RINGS]


def _heights(ring: Ring, rng: np.random.Generator) -> Array:
    """Irregular pyramids, each with smaller ones as buttresses, on a wobbled plan."""
    x = RADII * np.sin(np.radians(YAWS)) + 0.006 * noise(rng, GRID, 22, 1.6)
    z = RADII * np.cos(np.radians(YAWS)) + 0.006 * noise(rng, GRID, 22, 1.6)
    height = np.zeros(GRID)

    def pyramid(yaw: float, radius: float, top: float) -> None:
        near = np.abs(turn(YAWS, yaw)) < 50
        centre = direction(yaw, 0) * radius
        dx, dz = x[:, near] - centre[0], z[:, near] - centre[2]
        sides = (np.arange(5) + rng.uniform(-0.25, 0.25, 5)) * 2 * np.pi / 5 + rng.uniform(0, 7)
        planes = [(dx * np.cos(a) + dz * np.sin(a)) * rng.uniform(0.85, 1.3) for a in sides]
        # The power hollows the flanks, so that summits are sharp and feet are wide.
        fall = 0.2 * (np.maximum(np.max(planes, axis=0), 0) / 0.2) ** 0.86
        height[:, near] = np.maximum(height[:, near], top - ring.slope * fall)

    for index in range(ring.peaks):
        yaw = (index + rng.uniform(-0.35, 0.35)) * 360 / ring.peaks
        top = np.tan(np.radians(rng.uniform(*ring.summits)))
        pyramid(yaw, 1, top)
        for _ in range(7):
            aside, forward = rng.uniform(-11, 11), rng.uniform(0.02, 0.22)
            drop = ring.slope * np.hypot(np.radians(aside), forward) * rng.uniform(0.7, 0.92)
            pyramid(yaw + aside, 1 - forward, top - drop)
    dip = 0.5 * (ring.summits[1] / RINGS[0].summits[1]) ** 2
    height *= smoothstep(RADII[0, 0], 0.8, RADII)
    return np.asarray(height * (1 - dip * np.exp(-((turn(YAWS, PASS_YAW) / 24) ** 2))))


def _view(ring: Ring) -> Layer:
    rng = np.random.default_rng(ring.seed)
    height = _heights(ring, rng)
    outward = np.gradient(height, RADII[:, 0], axis=0)
    step = np.radians(YAWS[1]) * RADII
    along = (np.roll(height, -1, axis=1) - np.roll(height, 1, axis=1)) / (2 * step)
    normal = (
        direction(0, 90)
        - outward[..., None] * direction(YAWS, 0)
        - along[..., None] * direction(YAWS + 90, 0)
    )
    normal /= np.linalg.norm(normal, axis=-1, keepdims=True)

    # A ray meets the ground at the first radius where the skyline so far reaches its elevation.
    skyline = np.maximum.accumulate(np.degrees(np.arctan(height / RADII)), axis=0)
    hits = np.stack([np.searchsorted(column, ELEVATIONS) for column in skyline.T], axis=1)
    hits = np.minimum(hits, np.argmax(skyline, axis=0) - 2)
    columns = np.arange(len(YAWS))
    altitude = np.degrees(np.arctan(height)) + 0.4 * noise(rng, GRID, 22, 0.8)
    return Layer(
        ring,
        cover=smoothstep(-0.08, 0.08, skyline[-1] - ELEVATIONS[:, None]),
        normal=normal[hits, columns],
        altitude=altitude[hits, columns],
    )


def paint(layers: list[Layer], mood: Mood) -> Array:
    """An RGBA strip of the mountains and the ground below them."""
    elevation = ELEVATIONS[:, None]
    glare = np.exp(-((separation(direction(YAWS, elevation), mood.light) / 38) ** 2))
    haze = mix(rgb(mood.haze), rgb(mood.glow), glare * 0.65)
    image, cover = haze, np.zeros(STRIP)
    # The light is swung to the side, as a sun behind the viewer would flatten every facet.
    side = direction(YAWS + 90, 0)
    key = 0.6 * mood.light + 0.7 * side * np.tanh(14 * side @ mood.light)[:, None]
    for layer in layers:
        ring = layer.ring
        facing = (layer.normal * key).sum(axis=-1)
        # The broad term keeps facets distinct on slopes that are wholly lit or wholly shaded.
        lit = 0.55 * smoothstep(0, 0.5, facing) + 0.45 * smoothstep(-0.6, 1, facing)
        rock, forest, snow = (
            mix(rgb(shade), rgb(light), lit) for shade, light in (mood.rock, mood.forest, mood.snow)
        )
        colour = mix(rock, forest, smoothstep(1.5, -1.5, layer.altitude - ring.tree_line))
        colour = mix(colour, snow, smoothstep(-0.15, 0.15, layer.altitude - ring.snow_line))
        mist = smoothstep(ring.summits[0] + 1, ring.summits[0] - 10, elevation)
        colour = mix(colour, haze, ring.haze * (1 + 0.9 * mist) + 0.15 * glare * ring.haze)
        cover = cover + layer.cover * (1 - cover)
        image = mix(image, colour, layer.cover / np.maximum(cover, 1e-6))
    image = mix(image, rgb(mood.ground), smoothstep(4, -10, elevation))
    return np.dstack([image, cover])
