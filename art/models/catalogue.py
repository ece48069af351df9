"""Every scenery model, with its maker and its triangle budget."""

from collections.abc import Callable
from zlib import crc32

from numpy.random import Generator, default_rng

from art.models import camp, fittings, logs, plants, rocks, structures, targets, trees
from art.models.kit import Mesh
from art.models.palette import Ramp

PROP = 3000

CATALOGUE: dict[str, tuple[Callable[[Generator], Mesh], int]] = {
    "nature/spruce_a": (lambda rng: trees.spruce(rng, 12.5, 2.6), 450),
    "nature/spruce_b": (lambda rng: trees.spruce(rng, 9.5, 2.3), 450),
    "nature/pine_a": (trees.pine, 450),
    "nature/birch_a": (lambda rng: trees.birch(rng, 7.8, 2.1, Ramp.BIRCH), 550),
    "nature/birch_b": (lambda rng: trees.birch(rng, 6.5, 2.0, Ramp.AMBER), 550),
    "nature/treeline_a": (trees.treeline, 1100),
    "nature/rock_a": (rocks.boulder, 200),
    "nature/rock_b": (rocks.slab, 200),
    "nature/rock_c": (rocks.crag, 200),
    "nature/bush_a": (lambda rng: plants.bush(rng, Ramp.BUSH), 250),
    "nature/bush_b": (lambda rng: plants.bush(rng, Ramp.AMBER), 250),
    "nature/flowers_a": (lambda rng: plants.flowers(rng, Ramp.PETAL, Ramp.LILAC), 450),
    "nature/flowers_b": (lambda rng: plants.flowers(rng, Ramp.PRIMROSE, Ramp.GENTIAN), 450),
    "nature/grass_a": (plants.grass, 450),
    "nature/mushrooms_a": (plants.mushrooms, 300),
    "nature/log_a": (logs.fallen, 450),
    "nature/stump_a": (logs.stump, 450),
    "props/tent": (camp.tent, PROP),
    "props/campfire": (camp.campfire, PROP),
    "props/bench": (camp.bench, PROP),
    "props/barrel": (camp.barrel, PROP),
    "props/crate": (camp.crate, PROP),
    "props/hay_bale": (camp.hay_bale, PROP),
    "props/bolt_rack": (fittings.bolt_rack, PROP),
    "props/fence": (fittings.fence, PROP),
    "props/signpost": (fittings.signpost, PROP),
    "props/flag": (fittings.flag, PROP),
    "props/rope_line": (fittings.rope_line, PROP),
    "props/shelter": (structures.shelter, PROP),
    "props/lookout": (structures.lookout, PROP),
    "targets/boss_large": (lambda rng: targets.boss(rng, 1.2, 0.22), PROP),
    "targets/boss_small": (lambda rng: targets.boss(rng, 0.6, 0.16), PROP),
    "targets/boss_ring": (targets.ten_ring_boss, 3300),
    "targets/disc": (targets.disc, PROP),
    "targets/stand_large": (lambda rng: targets.stand(rng, 0.6, 0.24, -1.3), PROP),
    "targets/stand_small": (lambda rng: targets.stand(rng, 0.3, 0.18, -1.1), PROP),
}


def build(name: str) -> Mesh:
    """Make one model. Its name is the seed, so changing one leaves the others alone."""
    make, budget = CATALOGUE[name]
    mesh = make(default_rng(crc32(name.encode())))
    if mesh.triangles() > budget:
        raise ValueError(f"{name} has {mesh.triangles()} triangles, over its budget of {budget}")
    return mesh
