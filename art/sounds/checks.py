"""Measurements of encoded sounds, and the faults that keep one from being written."""

from collections.abc import Iterator

import numpy as np
import pyloudnorm

from art.sounds import vorbis
from art.sounds.synth import RATE, Signal

# A shot, an impact, a score and the music can all sound at once.
PEAK_LIMIT = -6
OFFSET_LIMIT = 0.001
ONSET_LIMIT = 0.005
CLICK_LIMIT = 4
JUMP_LIMIT = 6
# Nothing below this amplitude, -70 dBFS, can be heard in the game.
FLOOR = 0.0003


def peak(sound: Signal) -> float:
    """The largest sample, in dBFS."""
    return float(20 * np.log10(np.abs(sound).max()))


def loudness(sound: Signal) -> float:
    """Integrated loudness in LUFS."""
    return float(pyloudnorm.Meter(RATE).integrated_loudness(sound))


def _rms(sound: Signal) -> float:
    return max(float(np.sqrt(np.mean(sound**2))), FLOOR)


def seam(loop: Signal) -> tuple[float, float]:
    """The kink at the join as a multiple of the usual one near it, and the level's jump in dB."""
    span = RATE // 20
    before, after = loop[-span:], loop[:span]
    kinks = np.diff(np.concatenate((before, after)), 2, axis=0)
    click = float(np.abs(kinks[span - 2 : span]).max()) / _rms(kinks)
    return click, abs(float(20 * np.log10(_rms(after) / _rms(before))))


def faults(data: bytes, looping: bool) -> Iterator[str]:
    """What is wrong with a file, judged after decoding because Vorbis moves peaks and edges."""
    sound = vorbis.decode(data)
    if not peak(sound) <= PEAK_LIMIT:
        yield f"peaks at {peak(sound):.1f} dBFS, above the limit of {PEAK_LIMIT}"
    if (offset := np.abs(sound.mean(axis=0)).max()) > OFFSET_LIMIT:
        yield f"has a DC offset of {offset:.4f}, above the limit of {OFFSET_LIMIT}"
    if not looping:
        onset = np.argmax(np.abs(sound) > 0.03 * np.abs(sound).max()) / RATE
        if onset > ONSET_LIMIT:
            yield f"starts with {1000 * onset:.0f} ms of silence"
        return
    click, jump = seam(sound)
    if click > CLICK_LIMIT:
        yield f"has a seam: a click {click:.1f} times the usual step, above {CLICK_LIMIT}"
    if jump > JUMP_LIMIT:
        yield f"has a seam: the level jumps by {jump:.1f} dB, above {JUMP_LIMIT}"
    if spare := vorbis.padding(data):
        yield f"has a seam: Fyrox would play {spare} samples of padding after its end"
