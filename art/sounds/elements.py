"""Loops of wind and fire."""

import numpy as np
from numpy.random import Generator

from art.sounds.circle import add, noise, silence
from art.sounds.materials import crackle, wood
from art.sounds.synth import RATE, Signal, hiss

WIND_LENGTH = 37.0
FIRE_LENGTH = 12.0

# Each band's limits, its level, and how strongly it follows the gusts: a gust is also brighter.
WIND_BANDS = (
    (45, 160, 0.6, 0.15),
    (160, 420, 0.8, 0.28),
    (420, 900, 0.42, 0.45),
    (900, 2000, 0.16, 0.6),
)


def wind(rng: Generator) -> Signal:
    """Gusts that cross the meadow from left to right and stir the leaves."""
    gusts = 1.7 * np.tanh(noise(rng, WIND_LENGTH, 0.06, 0.2) / 1.7)
    track = silence(WIND_LENGTH)
    for pan, lag in ((-0.85, 0), (0.85, 0.7)):
        force = np.roll(gusts, round(lag * RATE)) + 0.18 * noise(rng, WIND_LENGTH, 0.5, 2)
        for low, high, gain, response in WIND_BANDS:
            add(track, 0, gain, pan, noise(rng, WIND_LENGTH, low, high) * np.exp(response * force))
        shiver = np.exp(0.75 * force + 0.3 * noise(rng, WIND_LENGTH, 6, 30))
        add(track, 0, 0.045, pan, noise(rng, WIND_LENGTH, 2500, 6500) * shiver)
    return track


def fire(rng: Generator) -> Signal:
    """Lapping flames, hissing sap, and snaps that come in flurries."""
    track = silence(FIRE_LENGTH)
    for low, high, gain, flicker in (
        (60, 240, 0.03, 7),
        (300, 1200, 0.012, 11),
        (3000, 8000, 0.005, 3),
    ):
        level = np.exp(0.35 * noise(rng, FIRE_LENGTH, 0.5, flicker))
        add(track, 0, gain, 0, noise(rng, FIRE_LENGTH, low, high) * level)
    flurries = np.exp(0.8 * noise(rng, FIRE_LENGTH, 0.3, 2.5))
    for at in rng.choice(len(track), 420, p=flurries / flurries.sum()):
        pitch = rng.uniform(700, 4000)
        snap = hiss(rng, pitch, 2.8 * pitch, rng.uniform(0.0006, 0.003), attack=0.0001)
        add(track, at / RATE, 0.04 + 0.5 * rng.random() ** 5, 0, snap)
    for start in (np.arange(11) + rng.random(11)) * FIRE_LENGTH / 11:
        gain = rng.uniform(0.3, 0.7)
        add(track, start, gain, 0, wood(rng, rng.uniform(550, 1500), 0.006, 0.95))
        add(track, start + 0.005, 0.3 * gain, 0, crackle(rng, 1500, 7000, 0.04))
    return np.asarray(track.mean(axis=1))
