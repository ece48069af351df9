"""The ceremony. Each medal has instruments that the one below it lacks."""

from numpy.random import Generator

from art.sounds.instruments import bell, flute, pluck, strum
from art.sounds.percussion import drum, roll
from art.sounds.synth import Signal, convolve, damped, hiss, layer, saturate, unit

GOLD_CHORD = 0.9
# A flute is slow to speak, so it starts early.
BREATH = 0.04


def _hall(rng: Generator, sound: Signal, amount: float) -> Signal:
    wet = convolve(sound, hiss(rng, 250, 4500, 0.3, attack=0.02))
    return layer((0, 1, unit(sound)), (0.025, amount, unit(wet)))


def _shimmer(rng: Generator, length: float) -> Signal:
    """Tiny bells that run up and down the pentatonic scale, ever fainter."""
    run = (86, 90, 93, 95, 98, 100, 102, 105, 102, 98, 100, 95, 98, 93)
    count = round(length / 0.06)
    return layer(
        *(
            (0.06 * i, rng.uniform(0.6, 1) * (1 - i / count), bell(run[i % len(run)], 0.14))
            for i in range(count)
        )
    )


def medal_bronze(_: Generator, __: int) -> Signal:
    """Two plucked notes, up a fourth to the key note."""
    return damped(layer((0, 0.8, pluck(57, 0.22)), (0.2, 1, pluck(62, 0.6))), 1)


def medal_silver(rng: Generator, _: int) -> Signal:
    """A turn of bright bells, which settles on a sixth."""
    turn = ((0, 81), (0.13, 86), (0.26, 88), (0.39, 90), (0.58, 88))
    arrival = 0.76
    phrase = layer(
        *((start, 0.65, bell(note, 0.2)) for start, note in turn),
        (arrival, 0.7, bell(93, 0.45)),
        (arrival + 0.01, 0.6, bell(86, 0.5)),
        (arrival + 0.02, 0.45, bell(78, 0.55)),
        (arrival, 0.5, strum((62, 69, 74))),
    )
    return damped(_hall(rng, phrase, 0.15), 2)


def medal_gold(rng: Generator, _: int) -> Signal:
    """A roll into the full key chord, then two chords that climb back to it under a shimmer."""
    parts = [(0.0, 0.55, roll(rng, 57, GOLD_CHORD))]
    for place, note in enumerate((69, 73, 76)):
        parts.append((GOLD_CHORD - 0.13 * (3 - place), 0.2 + 0.04 * place, pluck(note, 0.09)))
    for delay, length, gain, strings, flutes in (
        (0, 0.75, 1, (38, 50, 57, 62, 66, 69, 74), (62, 69, 78, 81)),
        (0.72, 0.24, 0.55, (43, 55, 62, 67, 71), (67, 74, 79, 83)),
        (0.96, 0.24, 0.6, (45, 57, 64, 69, 73), (69, 76, 81, 85)),
        (1.2, 1.5, 0.8, (38, 50, 57, 62, 66, 74), (62, 69, 78, 86)),
    ):
        start = GOLD_CHORD + delay
        parts += [
            (start, 0.55 * gain, drum(rng, strings[0], 0.18, 0.25)),
            (start, gain, damped(strum(strings, 0.007), length + 0.4)),
            (start, 0.4 * gain, bell(flutes[-1], 0.4 * length)),
            *((start - BREATH, 0.2 * gain, flute(rng, note, length)) for note in flutes),
        ]
    parts += [
        (GOLD_CHORD, 0.13, hiss(rng, 4000, 9000, 0.4, attack=0.004)),
        (GOLD_CHORD + 0.06, 0.12, _shimmer(rng, 0.7)),
        (GOLD_CHORD + 1.2, 0.16, _shimmer(rng, 1.8)),
    ]
    # Rounding the peaks lets it be the loudest medal within the peak limit.
    return damped(_hall(rng, saturate(layer(*parts), 1.3), 0.2), 4, 0.25)
