"""Write the ground, interface and particle textures to data/textures."""

from art.imaging import save, save_indexed
from art.textures import ground, icons, medals, particles, sprites, wordmark


def main() -> None:
    # Grass has the narrowest range of colours.
    save_indexed(ground.grass(), "ground/grass.png", colours=72)
    save_indexed(ground.dirt(), "ground/dirt.png", colours=96)
    save_indexed(ground.rock(), "ground/rock.png", colours=96)
    save_indexed(ground.stone(), "ground/stone.png", colours=96)
    for name, paint in {
        "ground/grid": ground.grid,
        "ui/scope": sprites.scope,
        "ui/bolt": sprites.bolt,
        "ui/icon": sprites.icon,
        "ui/tree": sprites.tree,
        "ui/reticle": sprites.reticle,
        "ui/dot": sprites.dot,
        "ui/wordmark": wordmark.wordmark,
        "ui/medal_bronze": medals.bronze,
        "ui/medal_silver": medals.silver,
        "ui/medal_gold": medals.gold,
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
    for name, picture in icons.paint().items():
        save(picture, f"icons/{name}.png")
    for size in (192, 512):
        path = f"../../executor/web/site/icon-{size}.png"
        save_indexed(sprites.home_icon(size), path, colours=48)


if __name__ == "__main__":
    main()
