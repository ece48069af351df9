"""The twelve looks, in the order of their nodes."""

from zlib import crc32

import numpy as np

from art.models.people import players, rivals
from art.models.people.figure import Figure, Skin

LOOKS = (
    rivals.wren,
    rivals.jay,
    rivals.kestrel,
    rivals.goshawk,
    rivals.eagle,
    rivals.robin,
    rivals.heron,
    rivals.owl,
    players.forester,
    players.miller,
    players.shepherd,
    players.wanderer,
)


def skins() -> dict[str, Skin]:
    result = {}
    for dress in LOOKS:
        figure = Figure(np.random.default_rng(crc32(dress.__name__.encode())))
        dress(figure)
        result[dress.__name__] = figure.skin()
    return result
