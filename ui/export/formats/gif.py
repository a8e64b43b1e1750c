"""A GIF with one palette, in which each frame holds only the pixels that changed."""

import struct
from contextlib import closing
from functools import partial
from tempfile import TemporaryFile
from typing import IO, BinaryIO

from PIL import Image

from . import Reel
from .palette import UNCHANGED, Palette
from .patches import Patch, packed_meanwhile, patches

_HAS_256_COLOURS = 0xF7
_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
_TIMING, _PICTURE, _END = b"!\xf9\x04", b",", b";"
_KEEPS_FRAME_BEFORE, _HAS_TRANSPARENCY = 0x04, 0x01


def write(file: BinaryIO, reel: Reel) -> None:
    palette = Palette(reel)
    file.write(b"GIF89a" + struct.pack("<HHBxx", *reel.size, _HAS_256_COLOURS))
    file.write(bytes(palette.colours).ljust(3 * 256, b"\0") + _FOR_EVER)
    frames = ((_heading(patch), Image.fromarray(palette.places(patch))) for patch in patches(reel.frames))
    with (
        TemporaryFile(buffering=0) as scratch,
        closing(packed_meanwhile(frames, partial(_packed, scratch))) as packed,  # done with it first
    ):
        file.writelines(packed)
    file.write(_END)


def _heading(patch: Patch) -> bytes:
    flags = _KEEPS_FRAME_BEFORE | (0 if patch.changed.all() else _HAS_TRANSPARENCY)
    timing = _TIMING + struct.pack("<BHBx", flags, patch.milliseconds // 10, UNCHANGED)
    return timing + _PICTURE + struct.pack("<HH", patch.left, patch.top)


def _packed(scratch: IO[bytes], frame: tuple[bytes, Image.Image]) -> bytes:
    """Cut from a GIF of that frame alone. Only into a real file does Pillow pack without Python's lock."""
    heading, picture = frame
    scratch.seek(0)
    picture.save(scratch, "GIF", optimize=False, interlace=False)
    length = scratch.tell()
    scratch.seek(0)
    _, at_the_origin = scratch.read(length).split(_PICTURE + bytes(4), 1)
    return heading + at_the_origin.removesuffix(_END)
