"""A lossless animated PNG."""

import struct
import zlib
from itertools import count
from typing import BinaryIO

import numpy as np

from . import Reel
from .patches import Patch, as_picture, packed_meanwhile, patches

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_RGB = 2
_FOR_EVER = 0


def write(file: BinaryIO, reel: Reel) -> None:
    def chunk(kind: bytes, data: bytes) -> None:
        file.write(struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data)))

    sequence = count()
    file.write(_SIGNATURE)
    chunk(b"IHDR", struct.pack(">IIBBxxx", *reel.size, 8, _RGB))
    chunk(b"acTL", struct.pack(">II", reel.frame_count, _FOR_EVER))
    for index, (control, rows) in enumerate(packed_meanwhile(patches(reel.frames), _frame)):
        chunk(b"fcTL", struct.pack(">I", next(sequence)) + control)
        if index == 0:
            chunk(b"IDAT", rows)
        else:
            chunk(b"fdAT", struct.pack(">I", next(sequence)) + rows)
    chunk(b"IEND", b"")


def _frame(patch: Patch) -> tuple[bytes, bytes]:
    """Each row starts with 0, for no filter: flat colours pack smaller that way, in a third of the time."""
    height, width = patch.pixels.shape
    control = struct.pack(">4IHHxx", width, height, patch.left, patch.top, patch.milliseconds, 1000)
    rows = np.asarray(as_picture(patch.pixels)).reshape(height, -1)
    return control, zlib.compress(np.pad(rows, ((0, 0), (1, 0))).tobytes(), 4)
