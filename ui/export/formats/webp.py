"""A lossless animated WebP."""

import io
import struct
from typing import BinaryIO

from . import Reel
from .patches import Patch, as_picture, packed_meanwhile, patches

_FOR_EVER = 0
_HEADER_LENGTH = 12
_IS_ANIMATED, _REPLACES_PIXELS = 0x02, 0x02


def write(file: BinaryIO, reel: Reel) -> None:
    def chunk(kind: bytes, data: bytes) -> None:
        file.write(kind + struct.pack("<I", len(data)) + data)  # every length here is even: no padding

    width, height = reel.size
    file.write(b"RIFF\0\0\0\0WEBP")
    chunk(b"VP8X", struct.pack("<I", _IS_ANIMATED) + _three_bytes_each(width - 1, height - 1))
    chunk(b"ANIM", struct.pack("<IH", 0xFFFFFFFF, _FOR_EVER))
    for frame in packed_meanwhile(patches(reel.frames), _frame):
        chunk(b"ANMF", frame)
    length = file.tell() - 8
    file.seek(4)
    file.write(struct.pack("<I", length))


def _frame(patch: Patch) -> bytes:
    height, width = patch.pixels.shape
    place = _three_bytes_each(patch.left // 2, patch.top // 2, width - 1, height - 1, patch.milliseconds)
    buffer = io.BytesIO()
    as_picture(patch.pixels).save(buffer, "WEBP", lossless=True, method=0, quality=25)
    return place + bytes([_REPLACES_PIXELS]) + buffer.getvalue()[_HEADER_LENGTH:]


def _three_bytes_each(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(3, "little") for number in numbers)
