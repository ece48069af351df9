"""Write every sky to data/textures/skies."""

from art.imaging import save_indexed
from art.skies import clouds, ridges
from art.skies.atmosphere import paint_atmosphere
from art.skies.moods import MOODS
from art.skies.projection import cube_faces, overlay


def main() -> None:
    layers = ridges.survey()
    for mood in MOODS:
        strips = [clouds.paint(mood), ridges.paint(layers, mood)]
        for face, rays in cube_faces().items():
            image = paint_atmosphere(rays, mood)
            for strip in strips:
                image = overlay(image, strip, rays)
            # One palette for all six faces would be too coarse for the gradients.
            save_indexed(image, f"skies/{mood.name}/{face}.png", dither=True)


if __name__ == "__main__":
    main()
