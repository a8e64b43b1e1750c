"""A GIF with one palette, in which each frame holds only the pixels that changed."""

from typing import BinaryIO

from PIL import GifImagePlugin, Image

from . import Reel
from .palette import UNCHANGED, Palette
from .patches import patches

_KEEP_FRAME_BEFORE = 1


def write(file: BinaryIO, reel: Reel) -> None:
    palette = Palette(reel)
    screen = Image.new("P", reel.size)
    screen.putpalette(palette.colours + [0] * (3 * 256 - len(palette.colours)))
    file.writelines(GifImagePlugin.getheader(screen, info={"loop": 0, "optimize": False})[0])
    for patch in patches(reel.frames):  # Pillow holds Python's lock meanwhile, so a thread would only cost
        options = {"duration": patch.milliseconds, "disposal": _KEEP_FRAME_BEFORE}
        if not patch.changed.all():
            options["transparency"] = UNCHANGED
        picture = Image.fromarray(palette.places(patch))
        file.writelines(GifImagePlugin.getdata(picture, (patch.left, patch.top), **options))
    file.write(b";")
