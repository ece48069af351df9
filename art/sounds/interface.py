"""Rewards, refusals and menus, all tuned to the music's D major."""

from numpy.random import Generator

from art.sounds.instruments import bell, hertz, pluck
from art.sounds.materials import rustle, wood
from art.sounds.synth import Signal, layer

# Pairs of notes, which rise as a menu opens and fall as it closes.
MENU_NOTES = ((69, 74), (66, 69), (71, 78))


def score(_: Generator, take: int) -> Signal:
    """Bells rise to a note of the key chord, over a plucked string."""
    notes, gap = (
        ((81, 86), 0.075),
        ((78, 81), 0.095),
        ((81, 83, 86), 0.06),
        ((81, 86, 90), 0.075),
    )[take]
    *leading, last = notes
    arrival = gap * len(leading)
    return layer(
        *((gap * place, 0.6, bell(note, 0.13)) for place, note in enumerate(leading)),
        (arrival, 1, bell(last, 0.24)),
        (arrival, 0.45, pluck(last - 12, 0.25)),
    )


def refuse(rng: Generator, take: int) -> Signal:
    """Soft knocks that fall in pitch."""
    notes, gap = (((62, 57), 0.125), ((59, 54), 0.16), ((61, 59, 55), 0.08))[take]
    knocks = (
        layer((0, 1, wood(rng, hertz(note), 0.026, 0.45)), (0, 0.3, pluck(note - 12, 0.03)))
        for note in notes
    )
    return layer(*((gap * place, 1 - 0.1 * place, knock) for place, knock in enumerate(knocks)))


def menu_open(rng: Generator, take: int) -> Signal:
    """A page lifts, under two rising notes."""
    low, high = MENU_NOTES[take]
    return layer(
        (0, 0.3, wood(rng, hertz(low), 0.01, 0.6)),
        (0, 0.25, rustle(rng, 1200, 5500, 0.04, 0.05)),
        (0, 0.7, pluck(low, 0.06)),
        (0.06 + 0.012 * take, 1, pluck(high, 0.11)),
    )


def menu_close(rng: Generator, take: int) -> Signal:
    """Two falling notes, and a cover shutting."""
    low, high = MENU_NOTES[take]
    gap = 0.055 + 0.012 * take
    return layer(
        (0, 0.22, rustle(rng, 700, 3500, 0.03, 0.015)),
        (0, 0.8, pluck(high, 0.045)),
        (gap, 1, pluck(low, 0.07)),
        (gap, 0.5, wood(rng, hertz(low - 12), 0.018, 0.5)),
    )
