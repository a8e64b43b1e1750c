"""Paints a display list. The window, the widgets and the exporter all draw through this."""

from itertools import starmap

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPen

from cubespin.scene import DisplayList, Style
from cubespin.scene.display import Mark, Shape, Stamp, Texture

from .decals import Decals
from .inks import BLACK, NO_BRUSH, NO_PEN, Hand, Ink, ink_for, shaded
from .pictures import Pictures
from .stamps import paint_stamp
from .strokes import paint_stroke
from .surfaces import PlacedArt, in_shade, paint_whole_picture, texture_brush

_SMOOTH_SAMPLING = QPainter.RenderHint.SmoothPixmapTransform


def paint(painter: QPainter, frame: DisplayList, pictures: Pictures | None = None) -> None:
    """Paint a frame with the painter's origin as its top left corner. The painter is left as it was."""
    paint_sampling(painter, frame, pictures or Pictures(), coarsely=False)


def paint_sampling(painter: QPainter, frame: DisplayList, pictures: Pictures, *, coarsely: bool) -> None:
    """`coarsely` takes a picture's nearest pixel, which costs about half as much as blending four."""
    painter.save()
    try:
        painter.setRenderHint(_SMOOTH_SAMPLING, not coarsely)
        _Session(painter, frame.line_scale, pictures).paint(frame)
    finally:
        painter.restore()


class _Session:
    def __init__(self, painter: QPainter, line_scale: float, pictures: Pictures) -> None:
        self._hand = Hand(painter)
        self._line_scale = line_scale
        self._pictures = pictures
        self._pixel_ratio = abs(painter.deviceTransform().determinant()) ** 0.5
        self._inks: dict[int, Ink] = {}
        self._unlettered: PlacedArt | None = None

    def paint(self, frame: DisplayList) -> None:
        decals = Decals(self._hand.painter, self._line_scale, self._paint_alone)
        for mark in frame.marks:
            # A line out of a face's middle passes under the face's name, which so stays legible.
            if (face := self._unlettered) and not (
                isinstance(mark, Shape) and mark.sticks_out_of(face.texture)
            ):
                self._finish_face()
            if not (mark.is_steady and decals.paint(mark)):
                self._mark(mark)
        self._finish_face()

    def _paint_alone(self, painter: QPainter, mark: Mark) -> None:
        _Session(painter, self._line_scale, self._pictures)._mark(mark)

    def _mark(self, mark: Mark) -> None:
        if isinstance(mark, Stamp):
            paint_stamp(self._hand, mark, self._pictures, self._pixel_ratio)
        else:
            self._shape(mark)

    def _finish_face(self) -> None:
        if self._unlettered:
            self._unlettered.paint_letters(self._hand)
            self._unlettered = None

    def _ink(self, style: Style) -> Ink:
        ink = self._inks[id(style)] = ink_for(style, self._line_scale, self._pixel_ratio)
        return ink

    def _shape(self, shape: Shape) -> None:
        ink = self._inks.get(id(shape.style)) or self._ink(shape.style)
        corners = list(starmap(QPointF, shape.points))
        if shape.closed:
            needs_care = shape.texture or shape.shade or shape.seams or ink.quick_pen
            if not needs_care and (ink.covers_edges or not ink.is_opaque):
                self._hand.holding(ink.pen, ink.brush).drawPolygon(corners)
                return
            self._fill(shape, corners, ink)
        if ink.pen is not NO_PEN:
            paint_stroke(self._hand, shape, corners, ink)

    def _fill(self, shape: Shape, corners: list[QPointF], ink: Ink) -> None:
        hand, style = self._hand, shape.style
        is_hard = ink.is_opaque or ink.covers_edges or bool(shape.seams and ink.pen is not NO_PEN)
        if style.fill_colour:
            brush, hairline = shaded(style.fill_colour, 0 if shape.texture else shape.shade, style.fill_alpha)
            if ink.is_opaque and not ink.covers_edges:
                hand.holding(hairline, NO_BRUSH).drawPolygon(corners)
            hand.holding(NO_PEN, brush, not is_hard).drawPolygon(corners)
        if shape.texture:
            art, is_whole_picture = self._pictures.art(shape.texture.picture)
            if not (is_whole_picture and shape.texture.is_whole):
                self._texture(shape.texture, shape.shade, corners, ink, is_hard)
            if art and shape.texture.is_whole:
                self._unlettered = PlacedArt(shape.texture, art, shape.shade)
                self._unlettered.paint_ground(hand, smooths_border=not ink.covers_edges)

    def _texture(self, texture: Texture, shade: float, corners: list[QPointF], ink: Ink, hard: bool) -> None:
        hand, is_opaque = self._hand, self._pictures.is_opaque(texture.picture)
        has_hairline = (is_opaque or ink.is_opaque) and not ink.covers_edges
        ratio = self._pixel_ratio
        image = self._pictures.sized(texture.picture, ratio * texture.width, ratio * texture.height)
        if is_opaque:
            image = in_shade(image, shade)
            if texture.is_whole and ink.covers_edges:
                paint_whole_picture(hand, texture, image)
                return
        brush = texture_brush(texture, image, ratio, has_hairline)
        if has_hairline and ink.brush is NO_BRUSH:
            hand.holding(QPen(brush, 0), NO_BRUSH).drawPolygon(corners)
        hand.holding(NO_PEN, brush, not (hard or is_opaque)).drawPolygon(corners)
        if shade and not is_opaque:
            hand.holding(NO_PEN, shaded(BLACK, 0, round(shade, 2))[0], not hard).drawPolygon(corners)
