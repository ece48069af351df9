"""The list of sounds and their levels, which let the game play every file at a gain of one."""

import zlib
from collections.abc import Iterator

import numpy as np
from scipy.ndimage import uniform_filter1d

from art.sounds import (
    calls,
    checks,
    crossbow,
    elements,
    footsteps,
    impacts,
    interface,
    music,
    vorbis,
    wildlife,
)
from art.sounds.synth import RATE, Signal, band, unit

# The recipe, its number of takes, and the RMS level of its loudest tenth of a second in dBFS.
EFFECTS = (
    (crossbow.draw, 4, -25),
    (crossbow.latch, 4, -22),
    (crossbow.shot, 4, -16),
    (crossbow.flight, 4, -28),
    (crossbow.refill, 3, -24),
    (impacts.hit_straw, 4, -18),
    (impacts.hit_wood, 4, -18),
    (impacts.hit_earth, 4, -21),
    (impacts.hit_stone, 4, -21),
    (impacts.hit_metal, 4, -19),
    (impacts.burst, 4, -17),
    (footsteps.step_grass, 4, -37),
    (footsteps.step_dirt, 4, -36),
    (footsteps.step_rock, 4, -36),
    (footsteps.step_stone, 4, -36),
    (footsteps.jump, 4, -32),
    (footsteps.land, 4, -26),
    (interface.refuse, 3, -24),
    (interface.score, 4, -20),
    (interface.menu_open, 3, -26),
    (interface.menu_close, 3, -27),
    (calls.start, 2, -20),
    (calls.finish, 2, -19),
    (calls.penalty, 2, -20),
    (calls.breath, 2, -31),
    (calls.bell, 2, -19),
)

# The name, the recipe, and its loudness in LUFS.
LOOPS = (
    ("ambience/wind", elements.wind, -33),
    ("ambience/birds", wildlife.birds, -34),
    ("ambience/crickets", wildlife.crickets, -36),
    ("ambience/fire", elements.fire, -32),
    ("music", music.compose, -25),
)

# Vorbis overshoots on sharp attacks.
CEILING = 10 ** ((checks.PEAK_LIMIT - 1) / 20)


def _generator(name: str) -> np.random.Generator:
    """Seeding by name lets one recipe change without disturbing the others."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def _finish(sound: Signal, level: float) -> Signal:
    """Remove the offset and the inaudible tail, fade out, and set the level."""
    sound = unit(band(sound, 30, 16000))
    sound = sound[: np.flatnonzero(np.abs(sound) > 0.002)[-1] + 1]
    fade = RATE // 50
    sound[-fade:] *= np.linspace(1, 0, fade)
    # Deep bass adds much power and little loudness.
    power = uniform_filter1d(band(sound, 100, 16000) ** 2, RATE // 10, mode="constant").max()
    return np.asarray(sound * min(10 ** (level / 20) / np.sqrt(power), CEILING))


def effects() -> Iterator[tuple[str, bytes]]:
    """The name and contents of each effect's file."""
    for recipe, takes, level in EFFECTS:
        for take in range(takes):
            name = f"effects/{recipe.__name__}_{take + 1}"
            yield name, vorbis.encode(_finish(recipe(_generator(name), take), level), 0.4)


def loops() -> Iterator[tuple[str, bytes]]:
    """The name and contents of each loop's file."""
    for name, recipe, level in LOOPS:
        loop = recipe(_generator(name))
        loop *= 10 ** ((level - checks.loudness(loop)) / 20)
        yield name, vorbis.encode_loop(loop, 0.65)
