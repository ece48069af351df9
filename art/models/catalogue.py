"""Every scenery model, with its maker and its triangle budget."""

from collections.abc import Callable
from functools import partial
from zlib import crc32

from numpy.random import Generator, default_rng

from art.models import (
    awards,
    backstop,
    boards,
    camp,
    fittings,
    hearth,
    lamps,
    logs,
    meadow,
    movers,
    novelties,
    plants,
    quarry,
    rigging,
    rocks,
    stand_ins,
    stations,
    structures,
    summit,
    targets,
    track,
    trees,
)
from art.models.kit import Mesh
from art.models.palette import Ramp

PROP = 3000

CATALOGUE: dict[str, tuple[Callable[[Generator], Mesh], int]] = {
    "nature/spruce_a": (lambda rng: trees.spruce(rng, 12.5, 2.6), 450),
    "nature/spruce_b": (lambda rng: trees.spruce(rng, 9.5, 2.3), 450),
    "nature/pine_a": (trees.pine, 450),
    "nature/pine_b": (trees.old_pine, 450),
    "nature/birch_a": (lambda rng: trees.birch(rng, 7.8, 2.1, Ramp.BIRCH), 550),
    "nature/birch_b": (lambda rng: trees.birch(rng, 6.5, 2.0, Ramp.AMBER), 550),
    "nature/rock_a": (rocks.boulder, 200),
    "nature/rock_b": (rocks.slab, 200),
    "nature/rock_c": (rocks.crag, 200),
    "nature/bush_a": (lambda rng: plants.bush(rng, Ramp.BUSH), 250),
    "nature/bush_b": (lambda rng: plants.bush(rng, Ramp.AMBER), 250),
    "nature/flowers_a": (lambda rng: meadow.flowers(rng, Ramp.PETAL, Ramp.LILAC), 150),
    "nature/flowers_b": (lambda rng: meadow.flowers(rng, Ramp.PRIMROSE, Ramp.GENTIAN), 150),
    "nature/grass_a": (lambda rng: meadow.grass(rng, 0.5), 64),
    "nature/grass_b": (lambda rng: meadow.grass(rng, 0.4), 64),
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
    "props/deck": (fittings.deck, PROP),
    "props/fence": (fittings.fence, PROP),
    "props/signpost": (fittings.signpost, PROP),
    "props/flag": (fittings.flag, PROP),
    "props/pennant": (fittings.wind_pennant, 200),
    "props/shelter": (structures.shelter, PROP),
    "props/lookout": (structures.lookout, PROP),
    "props/lantern_post": (lamps.lantern_post, PROP),
    "props/lantern_glass": (lamps.lantern_glass, 50),
    "props/target_lamp": (lamps.target_lamp, 500),
    **{
        f"props/board_{metres}": (partial(boards.distance_board, metres=metres), 499)
        for metres in (10, 20, 30, 40, 50, 60, 70, 90)
    },
    "props/mast": (rigging.mast, PROP),
    "props/rope": (rigging.rope, 23),
    "props/rail": (track.rail, 2499),
    "props/trolley": (track.trolley, PROP),
    "props/backstop": (backstop.backstop, 1199),
    "props/cairn": (summit.cairn, PROP),
    "props/spyglass": (summit.spyglass, PROP),
    "props/woodpile": (hearth.woodpile, PROP),
    "props/cook_pot": (hearth.cook_pot, PROP),
    "props/bell_post": (novelties.bell_post, 300),
    "props/hide": (movers.hide, 300),
    "props/stalk": (movers.stalk, 50),
    "props/gantry": (movers.gantry, 500),
    "props/arm": (movers.arm, 50),
    "props/peg": (stations.shooting_peg, 200),
    "props/rest": (stations.rest, 400),
    "props/derrick": (quarry.derrick, 1000),
    "props/blocks": (quarry.blocks, 400),
    "props/cart": (quarry.cart, 700),
    "effects/flame": (hearth.flame, 199),
    "effects/medal_bronze": (partial(awards.medal, ramp=Ramp.BRONZE, bolts=1), 600),
    "effects/medal_silver": (partial(awards.medal, ramp=Ramp.SILVER, bolts=2), 600),
    "effects/medal_gold": (partial(awards.medal, ramp=Ramp.GOLD, bolts=3), 600),
    "effects/star": (awards.star, 59),
    "targets/boss_large": (lambda rng: targets.boss(rng, 1.2, 0.22), PROP),
    "targets/boss_small": (lambda rng: targets.boss(rng, 0.6, 0.16), PROP),
    "targets/boss_ring": (targets.ten_ring_boss, 3300),
    "targets/disc": (targets.disc, PROP),
    "targets/iron_rim": (targets.iron_rim, PROP),
    "targets/spared": (novelties.spared, 100),
    "targets/bell": (novelties.bell, 300),
    "targets/stand_large": (lambda rng: targets.stand(rng, 0.6, 0.24, -1.3), PROP),
    "targets/stand_small": (lambda rng: targets.stand(rng, 0.3, 0.18, -1.1), PROP),
}

# The maker of a model's stand-ins, and the triangle budgets of the mid and the far one.
STAND_INS: dict[str, tuple[Callable[[Mesh, bool], Mesh], int, int]] = {
    "nature/spruce_a": (stand_ins.spruce, 90, 26),
    "nature/spruce_b": (stand_ins.spruce, 90, 26),
    "nature/pine_a": (stand_ins.pine, 90, 26),
    "nature/pine_b": (stand_ins.pine, 90, 26),
    "nature/birch_a": (stand_ins.birch, 130, 64),
    "nature/birch_b": (stand_ins.birch, 130, 64),
    "nature/rock_a": (stand_ins.rock, 48, 14),
    "nature/rock_b": (stand_ins.rock, 48, 14),
    "nature/rock_c": (stand_ins.rock, 48, 14),
    "nature/bush_a": (stand_ins.bush, 48, 14),
    "nature/bush_b": (stand_ins.bush, 48, 14),
    "nature/flowers_a": (meadow.sparse_flowers, 40, 10),
    "nature/flowers_b": (meadow.sparse_flowers, 40, 10),
    "nature/grass_a": (meadow.sparse_grass, 28, 10),
    "nature/grass_b": (meadow.sparse_grass, 28, 10),
    "nature/mushrooms_a": (stand_ins.mushrooms, 40, 12),
}

METAL = {f"effects/{name}" for name in ("medal_bronze", "medal_silver", "medal_gold", "star")}


def _within(budget: int, name: str, mesh: Mesh) -> Mesh:
    if mesh.triangles() > budget:
        raise ValueError(f"{name} has {mesh.triangles()} triangles, over its budget of {budget}")
    return mesh


def build(name: str) -> Mesh:
    """Make one model. Its name is the seed, so changing one leaves the others alone."""
    make, budget = CATALOGUE[name]
    return _within(budget, name, make(default_rng(crc32(name.encode()))))


def build_stand_ins(name: str, full: Mesh) -> dict[str, Mesh]:
    """The cheaper versions of a model, by name. Most models have none."""
    if name not in STAND_INS:
        return {}
    make, mid_budget, far_budget = STAND_INS[name]
    stem = name.replace("/", "/detail/")
    levels = ((f"{stem}_mid", mid_budget, False), (f"{stem}_far", far_budget, True))
    return {level: _within(budget, level, make(full, far)) for level, budget, far in levels}
