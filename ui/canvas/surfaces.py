"""Fills a shape with its picture: a built-in one as flat colours, any other as a texture in perspective.

Antialiased neighbours would let the background through along the edge that they share, and antialiasing a
large fill costs ten times the fill. So opaque fills are hard-edged, and a line or a hairline smooths them.
"""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPolygonF, QTransform

from cubespin.scene.display import Texture

from .face_art import LETTER_COLOUR, SIDE, Art
from .inks import NO_PEN, Hand, brightness_in, dimmed

_UNIT_SQUARE = QRectF(0, 0, 1, 1)
_TO_UNIT_SQUARE = QTransform.fromScale(1 / SIDE, 1 / SIDE)
_HAIRLINE_REACH = 1.5  # pixels


class PlacedArt:
    def __init__(self, texture: Texture, art: Art, shade: float) -> None:
        self.texture, self._art, self._brightness = texture, art, brightness_in(shade)
        self._place = (_TO_UNIT_SQUARE * QTransform(*texture.homography)).map

    def paint_ground(self, hand: Hand, smooths_border: bool) -> None:
        """All but the letters."""
        place, brightness = self._place, self._brightness
        for outline, _, colour in self._art.fields:
            hand.holding(NO_PEN, dimmed(colour, brightness)[0], False).drawPolygon(place(outline))
        for outline, rim, colour in self._art.fields:
            if line := outline if smooths_border and outline.isClosed() else rim:
                hand.holding(dimmed(colour, brightness)[1], None).drawPolyline(place(line))
        self._fill(hand, [self._art.mark], self._art.mark_colour)

    def paint_letters(self, hand: Hand) -> None:
        self._fill(hand, self._art.letters, LETTER_COLOUR)

    def _fill(self, hand: Hand, outlines: list[QPolygonF], colour: str) -> None:
        draw = hand.holding(NO_PEN, dimmed(colour, self._brightness)[0]).drawPolygon
        for outline in map(self._place, outlines):
            draw(outline)


def in_shade(image: QImage, shade: float) -> QImage:
    """Darkening an opaque picture before it is drawn is next to free. Blending it on screen costs a tenth."""
    if not shade:
        return image
    darker = image.copy()
    with QPainter(darker) as painter:
        painter.fillRect(darker.rect(), QColor(0, 0, 0, 255 - brightness_in(shade)))
    return darker


def paint_whole_picture(hand: Hand, texture: Texture, image: QImage) -> None:
    """An eighth quicker than a brush, which has to tile."""
    painter = hand.holding(NO_PEN, None, False)
    placing = painter.worldTransform()
    painter.setWorldTransform(QTransform(*texture.homography), True)
    painter.drawImage(_UNIT_SQUARE, image)
    painter.setWorldTransform(placing)


def texture_brush(texture: Texture, image: QImage, pixel_ratio: float, has_hairline: bool) -> QBrush:
    """A brush tiles. To keep its opposite edge out, it overhangs by half a texel, and by any hairline."""
    width, height = texture.width * pixel_ratio, texture.height * pixel_ratio
    bleed = _HAIRLINE_REACH * has_hairline
    across, left = _spread(image.width(), bleed / max(1, width))
    down, top = _spread(image.height(), bleed / max(1, height))
    brush = QBrush(image)
    brush.setTransform(QTransform(across, 0, 0, down, left, top) * QTransform(*texture.homography))
    return brush


def _spread(texels: int, overhang: float) -> tuple[float, float]:
    """One texel's share of a quad's side, and where the first begins, so that the outer centres overhang."""
    step = (1 + 2 * overhang) / max(1, texels - 1)
    return step, -overhang - step / 2
