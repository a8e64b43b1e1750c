"""What changes from one frame to the next, which is all that an animation file needs to hold."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image
from PySide6.QtGui import QImage

Pixels: TypeAlias = NDArray[np.uint32]  # rows of 0xffRRGGBB
Frame = TypeVar("Frame")
Packed = TypeVar("Packed")

_MOST_WAITING = 2


class Patch(NamedTuple):
    """The first is the whole frame. Each starts on even coordinates, as WebP demands."""

    left: int
    top: int
    pixels: Pixels
    changed: NDArray[np.bool_]
    milliseconds: int
    image: QImage  # which owns the pixels


def patches(frames: Iterable[tuple[QImage, int]]) -> Iterator[Patch]:
    before = None
    for frame, milliseconds in frames:
        image = QImage(frame)  # shares its pixels until the frame is painted on again
        pixels = pixels_of(image)
        changed = np.ones(pixels.shape, bool) if before is None else pixels != pixels_of(before)
        rows = _span(changed.any(axis=1))
        columns = _span(changed[rows].any(axis=0))
        yield Patch(
            columns.start, rows.start, pixels[rows, columns], changed[rows, columns], milliseconds, image
        )
        before = image


def packed_meanwhile(
    frames: Iterable[Frame], pack: Callable[[Frame], Packed]
) -> Generator[Packed, None, None]:
    """In order. Another thread packs each while the next frame is drawn."""
    waiting: deque[Future[Packed]] = deque()
    with ThreadPoolExecutor(1) as packer:
        for frame in frames:
            waiting.append(packer.submit(pack, frame))
            if len(waiting) > _MOST_WAITING:
                yield waiting.popleft().result()
        yield from (each.result() for each in waiting)


def pixels_of(image: QImage) -> Pixels:
    """The image's own memory, so it is valid only for as long as the image is kept."""
    return np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), image.width())


def as_picture(pixels: Pixels) -> Image.Image:
    return Image.frombytes(
        "RGB", pixels.shape[::-1], pixels.astype("<u4", copy=False).tobytes(), "raw", "BGRX"
    )


def _span(changed: ArrayLike) -> slice:
    places = np.flatnonzero(changed).tolist() or [0]  # a frame in which nothing moves still takes its time
    return slice(places[0] // 2 * 2, places[-1] + 1)
