"""An air in D major for zither, flute and bells over a drone.

The piece is rendered on a circle: whatever rings past the end sounds at the start.
"""

from collections.abc import Iterator

import numpy as np

from art.sounds.circle import add, reverberate, silence
from art.sounds.instruments import bell, flute, hertz, zither
from art.sounds.synth import Signal, clock

BEAT = 5 / 6
BAR = 3 * BEAT

# Each chord lasts two bars, and is voiced upwards from the bass.
D, G, A = (50, 57, 64, 66), (43, 50, 59, 62), (45, 52, 59, 64)
BM, EM, FSM = (47, 54, 62, 66), (52, 59, 62, 67), (42, 54, 57, 61)

# Bars of three beats. A note takes one beat unless a length follows it, and "-" is a rest.
CALL = "F#4 A4 B4 | A4:2 F#4:.5 E4:.5 | D4:1.5 E4:.5 G4 | B4:3 | "
OPEN = CALL + "D5 C#5:.5 B4:.5 F#4 | B4:2 A4 | E4:3 | -:3"
CLOSED = CALL + "A4 E5:1.5 C#5:.5 | B4 A4 E4 | D4:3 | -:3"
HIGH = "B5:2 D6 | A5:2 G5 | F#5:1.5 A5:.5 E5 | D5:3 | G5:2 B5 | F#5:2 D5 | E5:3 | -:2 A5"
ANSWER = "-:3 | -:3 | -:3 | - D6 B5 | -:3 | -:3 | - A5 F#5 | D5:3"
STILL = "-:3 | F#5:2 B5 | -:3 | D5:2 A5 | -:3 | G5:2 B4 | E5:3 | -:3"
VALE = "-:1 B4 D5 | F#5:3 | E5:1.5 C#5:.5 A4 | C#5:2 - | B4:1.5 D5:.5 G5 | F#5:2 E5 | F#5:3 | -:3"
HOME = (
    "G5:2 E5 | B4:2 D5 | F#5:1.5 E5:.5 B4 | D5:2 - | B4 D5:.5 E5:.5 G5 | D5:2 B4 | C#5:1 E5:3 -:2"
)
UNDER = "-:12 | F#5:3 | D5:2 - | C#5:2 B4 | A4:2 -"

# Chords, the melodies of zither, bells and flute, and the beats on which chords are picked out.
SLOW, SPARSE, FLOWING = (0, 1.5, 3), (0, 1, 2, 4), (0, 1, 1.5, 2, 3, 4, 5)
SECTIONS = (
    ((D, G, BM, A), OPEN, "", "", SPARSE),
    ((D, G, A, D), CLOSED, ANSWER, "", SPARSE),
    ((G, D, EM, A), "", HIGH, "", FLOWING),
    ((BM, FSM, G, D), "", "-:21 | A5 D6 A5", VALE, SLOW),
    ((EM, BM, G, A), "", "", HOME, SPARSE),
    ((D, G, BM, A), OPEN, "", UNDER, FLOWING),
    ((D, G, A, D), CLOSED, ANSWER, "", SPARSE),
    ((BM, G, EM, A), "", STILL, "", SLOW),
)
PICKING = (0, 1, 2, 3, 1, 2, 1)
SECTION = 8 * BAR
LENGTH = len(SECTIONS) * SECTION
# Keeps the first attack clear of the loop point.
UPBEAT = 0.4


def notes(melody: str, beat_length: float = BEAT) -> Iterator[tuple[float, int, float]]:
    """The start time, MIDI number and length of each note."""
    beat = 0.0
    for word in melody.replace("|", " ").split():
        name, _, length = word.partition(":")
        beats = float(length or 1)
        if name != "-":
            step = "C.D.EF.G.A.B".index(name[0]) + name.count("#")
            yield beat * beat_length, 12 * (int(name[-1]) + 1) + step, beats * beat_length
        beat += beats


def drone(rng: np.random.Generator, note: int, length: float) -> Signal:
    """A reedy tone that swells and fades, for overlapping with the next."""
    t = clock(length)
    tone = np.zeros_like(t)
    for n in range(1, 6):
        frequency = hertz(note) * n + rng.normal(0, 0.12)
        tone += np.sin(2 * np.pi * (frequency * t + rng.random())) / n**2
    return np.asarray(tone * np.sin(np.pi * t / length) ** 2)


def _breathe(track: Signal) -> Signal:
    """Die away just before the first note.

    Fyrox rewinds a stream without resetting its decoder, which leaves a flaw but in silence.
    """
    t = clock(LENGTH)
    gain = (
        np.clip(t / UPBEAT, 0, 1) ** 3 * np.sin(np.pi / 2 * np.clip((LENGTH - t) / 1.2, 0, 1)) ** 2
    )
    return np.asarray(track * gain[:, None])


def compose(rng: np.random.Generator) -> Signal:
    """The whole loop, in stereo, at no particular level."""
    track = silence(LENGTH)

    def play(start: float, gain: float, pan: float, sound: Signal) -> None:
        add(track, start + rng.uniform(0, 0.025), gain * rng.uniform(0.8, 1), pan, sound)

    for index, (chords, plucked, rung, blown, beats) in enumerate(SECTIONS):
        origin = UPBEAT + index * SECTION
        for time, note, _ in notes(plucked):
            play(origin + time, 1, 0.15, zither(note))
        for time, note, _ in notes(rung):
            play(origin + time, 0.35 if plucked or blown else 0.6, 0.4, bell(note, 0.9))
        for time, note, length in notes(blown):
            play(origin + time, 0.17 if plucked else 0.3, 0.25, flute(rng, note, length))
        for place, chord in enumerate(chords):
            start = origin + place * 2 * BAR
            for beat, string in zip(beats, PICKING, strict=False):
                gain = 0.38 if string else 0.55
                play(start + beat * BEAT, gain, -0.15 - 0.13 * string, zither(chord[string]))
            for note, pan in zip(chord[:3], (0, -0.6, 0.6), strict=True):
                add(track, start - 0.7 * BAR, 0.06, pan, drone(rng, note, 3.6 * BAR))
    return _breathe(reverberate(rng, track, 0.55, 0.45))
