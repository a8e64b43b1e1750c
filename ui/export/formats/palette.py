"""One palette for a whole GIF. A colour's place in it depends on nothing that moves, so nothing flickers.

Colours are looked up by their top six bits each. Photographs are dithered in a pattern that is fixed to the
frame: each of its 16 spots has a table of its own, and between them they average to the true colour.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from PySide6.QtGui import QColor, QImage

from . import Reel
from .patches import Patch, Pixels, as_picture, pixels_of

UNCHANGED = 255  # a place in the palette; the background has place 0
_VOTES = 10_000
_BAYER = np.array([(0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5)], np.uint32)
_TOP_SIX_BITS, _LOW_TWO_BITS, _EACH_CHANNEL = 0x3F3F3F, 0x030303, 0x010101
_DAMPING = 0.8  # of the error carried to the next spot; all of it would reach for far-off colours


class Palette:
    """Chosen from the reel's samples. It holds the background exactly."""

    def __init__(self, reel: Reel) -> None:
        background = QColor(reel.background)
        self._background = background.rgb()
        typical = _typical_colours(reel.samples, reel.has_photographs)
        self.colours = [background.red(), background.green(), background.blue(), *typical]
        mixes = _mixes(np.reshape(self.colours, (-1, 3)), _BAYER.size if reel.has_photographs else 1)
        # A pixel's six-bit channels stay in their bytes, and its spot takes the spare bits of the lower two.
        table = np.zeros((64, 4, 64, 4, 64), np.uint8)
        for spot, places in enumerate(mixes):
            table[:, spot // 4, :, spot % 4] = places
        self._table = table.ravel()
        self._dither = None
        if reel.has_photographs:
            width, height = reel.size
            pattern = np.tile(_BAYER, (height // 4 + 1, width // 4 + 1))
            spots, roundings = pattern // 4 << 14 | pattern % 4 << 6, pattern // 4 * _EACH_CHANNEL
            self._dither = spots, roundings

    def places(self, patch: Patch) -> NDArray[np.uint8]:
        changed, (height, width) = patch.changed, patch.pixels.shape
        pixels = patch.pixels[changed]
        if self._dither is None:
            keys = pixels >> 2 & _TOP_SIX_BITS
        else:
            area = slice(patch.top, patch.top + height), slice(patch.left, patch.left + width)
            spots, roundings = (each[area][changed] for each in self._dither)
            # The two bits that are dropped are dithered too. First 255 becomes 252, to leave them room.
            rounded = pixels - (pixels >> 6 & _LOW_TWO_BITS) + roundings
            keys = rounded >> 2 & _TOP_SIX_BITS | spots
        places = np.full(changed.shape, UNCHANGED, np.uint8)
        places[changed] = self._table.take(keys) * (pixels != self._background)
        return places


def _typical_colours(samples: Iterable[QImage], are_photographs: bool) -> list[int]:
    """A colour weighs less than its area, so that wide faces leave room for thin lines and text."""
    counted = [np.unique(pixels_of(sample)[::2, ::3], return_counts=True) for sample in samples]
    votes = np.concatenate([np.repeat(colours, (areas**0.6).astype(int)) for colours, areas in counted])
    few: Pixels = votes[np.newaxis, :: 1 + len(votes) // _VOTES]
    return as_picture(few).quantize(UNCHANGED - 1, kmeans=100).getpalette() or []


def _mixes(colours: NDArray[np.int_], count: int) -> NDArray[np.uint8]:
    """For every six-bit colour, that many places whose colours average to it, from dark to light."""
    levels = np.indices((64, 64, 64), np.uint8).reshape(3, -1)
    palette = Image.new("P", (1, 1))
    palette.putpalette((colours * (252 / 255)).round().astype(np.uint8).tobytes())
    grid = Image.merge("RGB", [Image.fromarray(each.reshape(512, 512) * 4) for each in levels])
    nearest = np.asarray(grid.quantize(palette=palette, dither=Image.Dither.NONE)).ravel()
    if count == 1:
        return nearest.reshape(1, 64, 64, 64)
    shown, wanted = (colours.T * (63 / 255)).astype(np.float32), levels.astype(np.float32)
    owed, mixes = np.zeros_like(wanted), []
    for _ in range(count):
        red, green, blue = (wanted + _DAMPING * owed + 0.5).clip(0, 63).astype(np.int32)
        mixes.append(nearest.take(red << 12 | green << 6 | blue))
        owed += wanted - shown.take(mixes[-1], axis=1)
    by_lightness = np.argsort(colours @ (3, 6, 1)).astype(np.uint8)
    ranks = np.argsort(by_lightness).astype(np.uint16).take(np.stack(mixes, axis=1))
    return by_lightness.take(np.sort(ranks, axis=1)).T.reshape(count, 64, 64, 64)
