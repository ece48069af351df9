"""Set the level of every sound and write it to data/sounds."""

import zlib
from pathlib import Path

import numpy as np
import pyloudnorm
import soundfile

from art.sounds import effects, music
from art.sounds.synth import RATE, Signal, band, unit

SOUNDS = Path(__file__).resolve().parent.parent.parent / "data" / "sounds"
MUSIC_LUFS = -24

# Peak levels in dBFS. They set the balance, so the game can play every effect at one gain.
PEAKS = {
    effects.draw: -6,
    effects.latch: -3,
    effects.shot: -2,
    effects.hit_target: -2,
    effects.hit_scenery: -4,
    effects.burst: -2,
    effects.score: -7,
    effects.refuse: -7,
    effects.refill: -6,
    effects.jump: -12,
    effects.land: -8,
}


def finish(sound: Signal, peak: float) -> Signal:
    """Remove the offset and the inaudible tail, fade out, and set the peak."""
    sound = unit(band(sound, 30, 16000))
    sound = sound[: np.flatnonzero(np.abs(sound) > 0.002)[-1] + 1]
    fade = RATE // 50
    sound[-fade:] *= np.linspace(1, 0, fade)
    return np.asarray(unit(sound) * 10 ** (peak / 20))


def write_music() -> None:
    track = music.compose()
    track = pyloudnorm.normalize.loudness(
        track, pyloudnorm.Meter(RATE).integrated_loudness(track), MUSIC_LUFS
    )
    with soundfile.SoundFile(SOUNDS / "music.ogg", "w", RATE, 2, compression_level=0.5) as file:
        # libsndfile's Vorbis encoder can overflow the stack on one large write.
        for first in range(0, len(track), 4096):
            file.write(track[first : first + 4096])


def main() -> None:
    SOUNDS.mkdir(parents=True, exist_ok=True)
    for recipe, peak in PEAKS.items():
        # Seeding by name lets one recipe change without disturbing the others.
        rng = np.random.default_rng(zlib.crc32(recipe.__name__.encode()))
        sound = finish(recipe(rng), peak)
        soundfile.write(SOUNDS / f"{recipe.__name__}.wav", sound, RATE, "PCM_16")
    write_music()


if __name__ == "__main__":
    main()
