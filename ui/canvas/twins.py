"""Views that show the very same thing project it once and paint it once."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QImage, QPainter

from cubespin.scene import DisplayList

from .painting import paint_sampling
from .pictures import Pictures

_REMEMBERED = 6


class _Shared:
    def __init__(self, key: object, frame: DisplayList) -> None:
        self.key, self.frame = key, frame
        self.viewers: set[int] = set()
        self.painted_for: object = None
        self.image: QImage | None = None  # of the whole view; only the box is up to date


class Twins:
    """For opaque views: a shared picture holds their background too."""

    def __init__(self) -> None:
        self._recent: list[_Shared] = []  # the newest first

    def frame(self, viewer: object, key: object, draw: Callable[[], DisplayList]) -> DisplayList:
        """`key` must hold everything that `draw` depends on."""
        for shared in self._recent:
            if shared.key == key:
                break
        else:
            self._recent.insert(0, shared := _Shared(key, draw()))
            if len(self._recent) > _REMEMBERED:
                # Fresh memory of that size costs as much as painting it.
                shared.image = self._recent.pop().image
        shared.viewers.add(id(viewer))
        return shared.frame

    def paint(
        self, painter: QPainter, frame: DisplayList, pictures: Pictures, box: QRect, coarsely: bool
    ) -> None:
        shared = next((each for each in self._recent if each.frame is frame), None)
        # At a fractional ratio the copy would fall between pixels and blur.
        if shared is None or len(shared.viewers) < 2 or (ratio := painter.device().devicePixelRatioF()) % 1:
            paint_sampling(painter, frame, pictures, coarsely=coarsely)
            return
        ground = painter.background().color()
        if shared.image is None or shared.painted_for != (pictures, box, ratio, ground, coarsely):
            shared.painted_for = pictures, box, ratio, ground, coarsely
            size = QSize(painter.device().width(), painter.device().height()) * ratio
            if shared.image is None or shared.image.size() != size:
                shared.image = QImage(size, QImage.Format.Format_RGB32)
            shared.image.setDevicePixelRatio(ratio)
            with QPainter(shared.image) as own:
                own.setClipRect(box)
                own.fillRect(box, ground)
                paint_sampling(own, frame, pictures, coarsely=coarsely)
        painter.drawImage(0, 0, shared.image)
