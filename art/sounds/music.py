"""A two-minute air in D major for zither and bells over a drone.

The piece is rendered on a circle: whatever rings past the end sounds at the start.
"""

from collections.abc import Iterator

import numpy as np

from art.sounds.instruments import bell, hertz, zither
from art.sounds.synth import RATE, Signal, clock, hiss

BEAT = 5 / 6
BAR = 3 * BEAT

# Each chord lasts two bars, and is voiced upwards from the bass.
D, G, A = (50, 57, 64, 66), (43, 50, 59, 62), (45, 52, 59, 64)
BM, EM = (47, 54, 62, 66), (52, 59, 62, 67)

# Bars of three beats. A note takes one beat unless a length follows it, and "-" is a rest.
CALL = "F#4 A4 B4 | A4:2 F#4:.5 E4:.5 | D4:1.5 E4:.5 G4 | B4:3 | "
OPEN = CALL + "D5 C#5:.5 B4:.5 F#4 | B4:2 A4 | E4:3 | -:3"
CLOSED = CALL + "A4 E5:1.5 C#5:.5 | B4 A4 E4 | D4:3 | -:3"
HIGH = "B5:2 D6 | A5:2 G5 | F#5:1.5 A5:.5 E5 | D5:3 | G5:2 B5 | F#5:2 D5 | E5:3 | -:2 A5"
ANSWER = "-:3 | -:3 | -:3 | - D6 B5 | -:3 | -:3 | - A5 F#5 | D5:3"
STILL = "-:3 | F#5:2 B5 | -:3 | D5:2 A5 | -:3 | G5:2 B4 | E5:3 | -:3"

# Chords, the zither's melody, the bells' melody, and the beats on which chords are picked out.
SPARSE, FLOWING = (0, 1, 2, 4), (0, 1, 1.5, 2, 3, 4, 5)
SECTIONS = (
    ((D, G, BM, A), OPEN, "", SPARSE),
    ((D, G, A, D), CLOSED, ANSWER, SPARSE),
    ((G, D, EM, A), "", HIGH, FLOWING),
    ((D, G, BM, A), OPEN, "-:18 | - C#6 B5 | A5:3", FLOWING),
    ((D, G, A, D), CLOSED, ANSWER, SPARSE),
    ((BM, G, EM, A), "", STILL, (0, 1.5, 3)),
)
PICKING = (0, 1, 2, 3, 1, 2, 1)
SECTION = 8 * BAR
LENGTH = len(SECTIONS) * SECTION


def _notes(melody: str) -> Iterator[tuple[float, int]]:
    """The start time and MIDI number of each note."""
    beat = 0.0
    for word in melody.replace("|", " ").split():
        name, _, length = word.partition(":")
        if name != "-":
            step = "C.D.EF.G.A.B".index(name[0]) + name.count("#")
            yield beat * BEAT, 12 * (int(name[-1]) + 1) + step
        beat += float(length or 1)


def _add(track: Signal, start: float, gain: float, pan: float, sound: Signal) -> None:
    angle = (pan + 1) * np.pi / 4
    at = (round(start * RATE) + np.arange(len(sound))) % len(track)
    track[at] += gain * np.outer(sound, (np.cos(angle), np.sin(angle)))


def _drone(rng: np.random.Generator, note: int, length: float) -> Signal:
    """A reedy tone that swells and fades, for overlapping with the next."""
    t = clock(length)
    tone = np.zeros_like(t)
    for n in range(1, 6):
        frequency = hertz(note) * n + rng.normal(0, 0.12)
        tone += np.sin(2 * np.pi * (frequency * t + rng.random())) / n**2
    return np.asarray(tone * np.sin(np.pi * t / length) ** 2)


def _hall(rng: np.random.Generator, dry: Signal) -> Signal:
    """Reverberation by circular convolution, in which the treble dies first."""
    response = np.zeros_like(dry)
    for pan in (-1, 1):
        _add(response, 0.03, 1, pan, hiss(rng, 180, 1500, 0.55, attack=0.03))
        _add(response, 0.02, 0.6, pan, hiss(rng, 1500, 5000, 0.3, attack=0.02))
    spectrum = np.fft.rfft(dry, axis=0) * np.fft.rfft(response, axis=0)
    wet = np.fft.irfft(spectrum, len(dry), axis=0)
    return np.asarray(dry + 0.45 * wet * dry.std() / wet.std())


def _breathe(track: Signal) -> Signal:
    """Die away just before the first note.

    Fyrox plays the padding of the last Vorbis packet, which would click anywhere but in silence.
    """
    t = clock(LENGTH)
    gain = np.clip(t / 0.03, 0, 1) * np.sin(np.pi / 2 * np.clip((LENGTH - t) / 1.2, 0, 1))
    return np.asarray(track * gain[:, None])


def compose() -> Signal:
    """The whole loop, in stereo, at no particular level."""
    rng = np.random.default_rng(7)
    track = np.zeros((round(LENGTH * RATE), 2))

    def play(start: float, gain: float, pan: float, sound: Signal) -> None:
        # The delay keeps the first attack clear of the loop point, however it is jittered.
        _add(track, start + rng.uniform(0.03, 0.055), gain * rng.uniform(0.8, 1), pan, sound)

    for index, (chords, plucked, rung, beats) in enumerate(SECTIONS):
        origin = index * SECTION
        for time, note in _notes(plucked):
            play(origin + time, 1, 0.15, zither(note))
        for time, note in _notes(rung):
            play(origin + time, 0.35 if plucked else 0.6, 0.4, bell(note, 0.9))
        for place, chord in enumerate(chords):
            start = origin + place * 2 * BAR
            for beat, string in zip(beats, PICKING, strict=False):
                gain = 0.38 if string else 0.55
                play(start + beat * BEAT, gain, -0.15 - 0.13 * string, zither(chord[string]))
            for note, pan in zip(chord[:3], (0, -0.6, 0.6), strict=True):
                _add(track, start - 0.7 * BAR, 0.06, pan, _drone(rng, note, 3.6 * BAR))
    return _breathe(_hall(rng, track))
