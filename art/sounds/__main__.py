"""Make and check every sound, and write them to data/sounds if none has a fault."""

import sys
from pathlib import Path

from art.sounds import checks, mix, vorbis
from art.sounds.synth import RATE

SOUNDS = Path(__file__).resolve().parent.parent.parent / "data" / "sounds"


def describe(data: bytes, looping: bool) -> str:
    """A file's measurements, on one line."""
    sound = vorbis.decode(data)
    line = f"{len(sound) / RATE:6.2f} s  peak {checks.peak(sound):5.1f} dBFS"
    if looping:
        click, jump = checks.seam(sound)
        line += f"  {checks.loudness(sound):.1f} LUFS  seam {click:.1f}x, {jump:.1f} dB"
    return line


def main() -> None:
    files: dict[str, bytes] = {}
    faults: list[str] = []
    for sounds, looping in ((mix.effects(), False), (mix.loops(), True)):
        for name, data in sounds:
            print(f"{name:22}{describe(data, looping)}")
            faults += (f"{name}.ogg {fault}" for fault in checks.faults(data, looping))
            files[name] = data
    if faults:
        sys.exit("\n  ".join(("error: no sounds were written, because", *faults)))
    for name, data in files.items():
        path = SOUNDS / f"{name}.ogg"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    print(f"{len(files)} files, {sum(map(len, files.values())) / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
