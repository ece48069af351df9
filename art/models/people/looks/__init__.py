"""Eight rivals, each wearing something of its bird, and four looks for the player."""

from zlib import crc32

import numpy as np

from art.models.people.figure import Figure, Skin
from art.models.people.looks import (
    eagle,
    forester,
    goshawk,
    heron,
    jay,
    kestrel,
    miller,
    owl,
    robin,
    shepherd,
    wanderer,
    wren,
)

# In the order of their nodes.
LOOKS = {
    "wren": wren.dress,
    "jay": jay.dress,
    "kestrel": kestrel.dress,
    "goshawk": goshawk.dress,
    "eagle": eagle.dress,
    "robin": robin.dress,
    "heron": heron.dress,
    "owl": owl.dress,
    "forester": forester.dress,
    "miller": miller.dress,
    "shepherd": shepherd.dress,
    "wanderer": wanderer.dress,
}


def skins(is_laden: bool = True) -> dict[str, Skin]:
    result = {}
    for name, dress in LOOKS.items():
        figure = Figure(np.random.default_rng(crc32(name.encode())), is_laden)
        dress(figure)
        result[name] = figure.skin()
    return result
