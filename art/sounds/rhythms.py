"""Music with a beat, in the air's key and triple time. The climax doubles the round's tempo.

The longer is streamed to save memory, which adds 13 ms at its join. The shorter joins too often.
"""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from art.sounds.circle import add, reverberate, silence
from art.sounds.instruments import bell, flute, pluck, zither
from art.sounds.music import BM, EM, A, D, G, drone, notes
from art.sounds.percussion import drum, shaker
from art.sounds.synth import RATE, Signal
from art.sounds.vorbis import SHORT_PACKET

# The start time, gain, pan and sound.
Part = tuple[float, float, float, Signal]

# Half a beat, at 90 beats a minute. It is a whole number of packets.
STEP = 115 * SHORT_PACKET / RATE
# A file that opens on a short block and ends on a long one holds half a packet more.
SPARE = SHORT_PACKET / 2 / RATE
# The join lies this far into the upbeat, whose drum and shaker hide it.
JOIN = 0.065

# Each chord lasts two bars of six steps. A digit picks one of its strings, and "." is a rest.
STEADY_CHORDS = (D, G, BM, A, G, D, EM, A)
STEADY_PICKING = ("0121310.2132", "0.2131012.31", "012132012321", "0121310.21..")
STEADY_DRUMS = ("B..tT.B.t.T.", "B..tT.B..tTt", "B.t.T.B..tT.", "B..tT.B.TtTt")
# A few far bells, because a tune would soon tire.
STEADY_BELLS = "-:8 B5 | D6:3 | -:7 E5 A5 | -:10 | A5 F#5:4 | G5:2 B5 | -:2 E5 | -:3"

# The harmony circles the relative minor and never reaches the key chord.
CLIMAX_CHORDS = ((47, 59, 61, 66), (43, 59, 62, 66), (40, 59, 64, 67), (42, 59, 61, 66))
CLIMAX_PICKING = ("013213013232", "013213023123")
CLIMAX_DRUMS = ("BttBTtBtTtTt", "BttBTtBtTBTt", "BttBTtBtTtTt", "BttBTtBTTTTT")
CLIMAX_FLUTE = "F#5:6 | G5:4 A5:2 | B5:6 | C#6:5 -"

# The note, decay time, edge, gain and pan of each stroke.
STROKES = {
    "B": (38, 0.09, 0.1, 1, 0),
    "T": (57, 0.045, 0.6, 0.55, 0.3),
    "t": (57, 0.025, 0.8, 0.28, 0.4),
}


def _pick(rng: Generator, chord: tuple[int, ...], pattern: str, step: float) -> Iterator[Part]:
    """Muted strings, over a bass that rings on."""
    for place, digit in enumerate(pattern):
        if digit != ".":
            string = int(digit)
            gain = (0.42 if place % 2 else 0.55) if string else 0.7
            sound = pluck(chord[string], step * (0.7 if string else 2))
            start = place * step + rng.uniform(0, 0.006)
            yield start, gain * rng.uniform(0.85, 1), 0.2 - 0.25 * string, sound


def _beat(rng: Generator, pattern: str, step: float, level: float) -> Iterator[Part]:
    """The drum, with a shaker between the beats."""
    for place, stroke in enumerate(pattern):
        if stroke != ".":
            note, decay, edge, gain, pan = STROKES[stroke]
            gain *= level * rng.uniform(0.8, 1)
            yield place * step, gain, pan, drum(rng, note, decay, edge)
        if place % 2:
            yield place * step, level * rng.uniform(0.04, 0.08), -0.4, shaker(rng)


def _play(track: Signal, origin: float, parts: Iterator[Part]) -> None:
    for start, gain, pan, sound in parts:
        add(track, origin + start, gain, pan, sound)


def _finish(rng: Generator, track: Signal, step: float) -> Signal:
    return np.roll(reverberate(rng, track, 0.35, 0.3), round((step - JOIN) * RATE), axis=0)


def steady(rng: Generator) -> Signal:
    """A light pulse for a timed or matched round, in stereo, at no particular level."""
    span = 12 * STEP
    track = silence(len(STEADY_CHORDS) * span + SPARE)
    for place, chord in enumerate(STEADY_CHORDS):
        start = place * span
        # The second half picks in another order, which hides the repeat.
        _play(track, start, _pick(rng, chord, STEADY_PICKING[(place + place // 4) % 4], STEP))
        _play(track, start, _beat(rng, STEADY_DRUMS[place % 4], STEP, 0.55))
        add(track, start - 0.25 * span, 0.04, 0, drone(rng, chord[1], 1.5 * span))
    for start, note, _ in notes(STEADY_BELLS, 2 * STEP):
        add(track, start, 0.16, 0.45, bell(note, 0.6))
    return _finish(rng, track, STEP)


def climax(rng: Generator) -> Signal:
    """The last seconds: a driving drum under a flute that climbs and never arrives."""
    step = STEP / 2
    span = 12 * step
    track = silence(len(CLIMAX_CHORDS) * span + SPARE)
    for place, chord in enumerate(CLIMAX_CHORDS):
        start = place * span
        _play(track, start, _pick(rng, chord, CLIMAX_PICKING[place % 2], step))
        _play(track, start, _beat(rng, CLIMAX_DRUMS[place], step, 0.8))
        add(track, start, 0.25, -0.2, zither(chord[0] + 12))
        add(track, start - 0.25 * span, 0.09, 0, drone(rng, chord[0], 1.5 * span))
        for bar in (0, 0.5):
            add(track, start + bar * span, 0.12, 0.5, bell(83, 0.2))
    for start, note, length in notes(CLIMAX_FLUTE, 2 * step):
        add(track, start, 0.1, 0.2, flute(rng, note, length))
    return _finish(rng, track, step)
