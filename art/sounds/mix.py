"""The list of sounds and their levels, which let the game play every file at a gain of one."""

import zlib
from collections.abc import Iterator

import numpy as np
from scipy.ndimage import uniform_filter1d

from art.sounds import (
    calls,
    checks,
    contest,
    crossbow,
    elements,
    footsteps,
    impacts,
    interface,
    medals,
    music,
    rhythms,
    voices,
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

# The same for quiet or tuneful effects, which bear more compression.
SOFT_EFFECTS = (
    (crossbow.lay, 3, -31),
    (contest.count, 1, -21),
    (contest.clock, 1, -27),
    (contest.match_point, 1, -20),
    (contest.set_won, 1, -20),
    (contest.set_lost, 1, -22),
    (contest.set_tied, 1, -22),
    (contest.follow, 1, -25),
    (medals.medal_bronze, 1, -22),
    (medals.medal_silver, 1, -20),
    (medals.medal_gold, 1, -15),
    (voices.voice_glad, 3, -22),
    (voices.voice_sad, 3, -24),
    (voices.voice_talk, 3, -24),
)

# The name, the recipe, its loudness in LUFS, and its compression. Noise bears the most.
# A lower sample rate would not do, because Fyrox resamples along straight lines.
LOOPS = (
    ("ambience/wind", elements.wind, -33, 1),
    ("ambience/birds", wildlife.birds, -34, 1),
    ("ambience/crickets", wildlife.crickets, -36, 1),
    ("ambience/fire", elements.fire, -32, 0.65),
    ("music", music.compose, -25, 0.9),
)

# Loops with a beat, whose length must not change.
RHYTHMS = (
    ("music_round", rhythms.steady, -25.5, 0.9),
    ("music_climax", rhythms.climax, -24.5, 0.9),
)

# Vorbis overshoots on sharp attacks.
CEILING = 10 ** ((checks.PEAK_LIMIT - 1) / 20)
# Music hides a click less well than noise does, so it stays far below the limit.
SMOOTH_JOIN = 0.6 * checks.CLICK_LIMIT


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


def _encode_rhythm(loop: Signal, compression: float) -> bytes:
    """Turn a loop until its join is clean, because lengthening it would trip the beat."""
    for turn in range(64):
        data = vorbis.encode(np.roll(loop, turn * vorbis.SHORT_PACKET, axis=0), compression)
        if not any(checks.faults(data, True)) and checks.seam(vorbis.decode(data))[0] < SMOOTH_JOIN:
            break
    return data


def effects() -> Iterator[tuple[str, bytes]]:
    """The name and contents of each effect's file."""
    for table, compression in ((EFFECTS, 0.4), (SOFT_EFFECTS, 0.75)):
        for recipe, takes, level in table:
            for take in range(takes):
                name = f"effects/{recipe.__name__}_{take + 1}"
                sound = _finish(recipe(_generator(name), take), level)
                yield name, vorbis.encode(sound, compression)


def loops() -> Iterator[tuple[str, bytes]]:
    """The name and contents of each loop's file."""
    for table, encode in ((LOOPS, vorbis.encode_loop), (RHYTHMS, _encode_rhythm)):
        for name, recipe, level, compression in table:
            loop = recipe(_generator(name))
            loop *= 10 ** ((level - checks.loudness(loop)) / 20)
            yield name, encode(loop, compression)
