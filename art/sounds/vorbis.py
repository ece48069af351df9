"""Ogg Vorbis encoding that repeats byte for byte, and loops that end on a packet boundary."""

import io
import zlib
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import soundfile

from art.sounds.circle import lengthen
from art.sounds.synth import RATE, Signal

HEADER = 27
# The fewest samples that a packet holds.
SHORT_PACKET = 128
MIRROR = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def _pages(data: bytes) -> Iterator[tuple[bytes, bytes, bytes]]:
    """The header, segment lengths and body of each Ogg page."""
    stream = io.BytesIO(data)
    while header := stream.read(HEADER):
        lengths = stream.read(header[-1])
        yield header, lengths, stream.read(sum(lengths))


def _packets(data: bytes) -> Iterator[bytes]:
    packet = b""
    for _, lengths, body in _pages(data):
        segments = io.BytesIO(body)
        for length in lengths:
            packet += segments.read(length)
            if length < 255:
                yield packet
                packet = b""


def _fix_serial(data: bytes) -> bytes:
    """Replace libsndfile's random stream number, so that an unchanged sound makes no diff."""
    pages = []
    for header, lengths, body in _pages(data):
        page = bytearray(header + lengths + body)
        page[14:18], page[22:26] = b"QRRL", bytes(4)
        # Ogg's checksum is zlib's with the bits mirrored and without the two inversions.
        checksum = zlib.crc32(page.translate(MIRROR), 0xFFFFFFFF) ^ 0xFFFFFFFF
        page[22:26] = checksum.to_bytes(4, "big").translate(MIRROR)
        pages.append(page)
    return b"".join(pages)


def encode(sound: Signal, compression: float) -> bytes:
    """A whole file. `compression` runs from 0, the best, to 1, the smallest."""
    buffer = io.BytesIO()
    channels = 1 if sound.ndim == 1 else sound.shape[1]
    with soundfile.SoundFile(
        buffer, "w", RATE, channels, "VORBIS", format="OGG", compression_level=compression
    ) as file:
        # libsndfile's Vorbis encoder can overflow the stack on one large write.
        for first in range(0, len(sound), 4096):
            file.write(sound[first : first + 4096])
    return _fix_serial(buffer.getvalue())


def decode(data: bytes) -> Signal:
    """The samples in a file, without its padding."""
    return np.asarray(soundfile.read(io.BytesIO(data))[0])


def padding(data: bytes) -> int:
    """How many samples the last packet holds beyond the end of the sound."""
    identity, _, _, *audio = _packets(data)
    sizes = (1 << (identity[28] & 15), 1 << (identity[28] >> 4))
    # libvorbis has two modes, so one bit of a packet says whether its block is short or long.
    blocks = (sizes[packet[0] >> 1 & 1] for packet in audio)
    held = sum((before + after) // 4 for before, after in pairwise(blocks))
    return held - int(soundfile.info(io.BytesIO(data)).frames)


def encode_loop(loop: Signal, compression: float) -> bytes:
    """Lengthen a loop until it fills its last packet, because Fyrox plays the padding too."""
    extra = 0
    for _ in range(16):
        data = encode(lengthen(loop, extra), compression)
        spare = padding(data)
        if spare == 0:
            break
        extra += spare
    return data
