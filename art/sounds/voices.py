"""The wordless murmurs of a carved figure: an ocarina that almost makes vowels."""

import numpy as np
from numpy.random import Generator

from art.sounds.instruments import hertz
from art.sounds.materials import wood
from art.sounds.synth import RATE, Signal, clock, layer, swoosh, unit

# The two lowest resonances of a small mouth.
VOWELS = {"u": (400, 900), "o": (580, 1050), "a": (900, 1450), "e": (600, 2100), "i": (400, 2600)}
GAP = 0.02

# The vowels that it glides through, its length, and its first and last notes.
Syllable = tuple[str, float, int, int]


def _syllable(rng: Generator, vowels: str, length: float, first: int, last: int) -> Signal:
    t = clock(length)
    share = t / length
    pitch = np.interp(share, (0.15, 0.85), (hertz(first), hertz(last)))
    pitch *= 1 + 0.06 * t * np.sin(2 * np.pi * 9 * t) - 0.05 * np.exp(-t / 0.015)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    places = np.linspace(0, 0.7, len(vowels))
    low, high = (np.interp(share, places, [VOWELS[v][i] for v in vowels]) for i in (0, 1))
    tone = 0.6 * np.sin(phase)
    for n in range(1, 11):
        # Wide resonances keep the vowels alike when the game shifts the pitch.
        gain = 1 / (1 + ((n * pitch - low) / 160) ** 2)
        gain += 0.7 / (1 + ((n * pitch - high) / 240) ** 2)
        tone += gain * np.sin(n * phase) / n**0.4
    edges = np.sin(np.pi / 2 * np.clip(np.minimum(t / 0.016, (1 - share) / 0.4), 0, 1)) ** 2
    voice = (unit(tone) + 0.05 * swoosh(rng, high, 700)) * edges
    # The jaw clacks as it opens.
    return layer((0, 1, voice), (0, 0.2, wood(rng, rng.uniform(750, 950), 0.006, 0.5)))


def _murmur(rng: Generator, syllables: tuple[Syllable, ...], growth: float) -> Signal:
    """Syllables in a row, each `growth` times as strong as the last."""
    parts, start = [], 0.0
    for place, syllable in enumerate(syllables):
        parts.append((start, growth**place * rng.uniform(0.85, 1), _syllable(rng, *syllable)))
        start += syllable[1] + GAP
    return layer(*parts)


def voice_glad(rng: Generator, take: int) -> Signal:
    """Quick, open syllables that leap upwards."""
    syllables = (
        (("ua", 0.12, 64, 66), ("ou", 0.28, 69, 76)),
        (("a", 0.08, 66, 66), ("a", 0.08, 69, 69), ("ei", 0.24, 71, 76)),
        (("o", 0.08, 62, 64), ("e", 0.07, 66, 66), ("o", 0.08, 69, 69), ("ia", 0.22, 73, 78)),
    )[take]
    return _murmur(rng, syllables, 1.12)


def voice_sad(rng: Generator, take: int) -> Signal:
    """Slow syllables that sink and close."""
    syllables = (
        (("a", 0.14, 67, 66), ("ou", 0.4, 64, 59)),
        (("uo", 0.15, 66, 64), ("uo", 0.15, 64, 62), ("ou", 0.3, 62, 57)),
        (("e", 0.1, 69, 67), ("aou", 0.48, 67, 57)),
    )[take]
    return _murmur(rng, syllables, 0.85)


def voice_talk(rng: Generator, take: int) -> Signal:
    """A patter around one note."""
    syllables = (
        (("ua", 0.1, 64, 66), ("e", 0.07, 67, 67), ("o", 0.08, 64, 62), ("ia", 0.15, 66, 64)),
        (
            ("o", 0.07, 62, 64),
            ("i", 0.06, 66, 66),
            ("a", 0.13, 67, 64),
            ("u", 0.07, 62, 62),
            ("e", 0.13, 64, 66),
        ),
        (("e", 0.14, 66, 67), ("u", 0.06, 64, 64), ("a", 0.07, 62, 62), ("uo", 0.17, 66, 64)),
    )[take]
    return _murmur(rng, syllables, 0.97)
