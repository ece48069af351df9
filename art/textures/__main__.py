"""Write the ground, interface and particle textures to data/textures."""

from art.imaging import save
from art.textures import ground, particles, sprites


def main() -> None:
    for name, paint in {
        "ground/grass": ground.grass,
        "ground/dirt": ground.dirt,
        "ground/rock": ground.rock,
        "ground/stone": ground.stone,
        "ground/grid": ground.grid,
        "ui/scope": sprites.scope,
        "ui/bolt": sprites.bolt,
        "ui/icon": sprites.icon,
        "ui/tree": sprites.tree,
        "ui/reticle": sprites.reticle,
        "ui/mark": sprites.mark,
        "ui/blank": sprites.blank,
        "ui/wind": sprites.wind,
        "ui/waypoint": sprites.waypoint,
        "effects/chip": sprites.chip,
        "effects/puff": particles.puff,
        "effects/straw": particles.straw,
        "effects/spark": particles.spark,
        "effects/halo": particles.halo,
        "effects/star": particles.star,
        "effects/ray": particles.ray,
        "effects/tongue": particles.tongue,
    }.items():
        save(paint(), f"{name}.png")
    save(sprites.tree(), "../../crates/scenery/editor/src/brush.png")


if __name__ == "__main__":
    main()
