"""Draws a shape's line in the quickest way that looks the same as one joined path."""

from itertools import pairwise

from PySide6.QtCore import QPointF

from cubespin.scene.display import Shape

from .inks import NO_BRUSH, NO_PEN, Hand, Ink

_MOST_CORNERS_DRAWN_SINGLY = 12
_SEGMENTS_AT_A_TIME = 8


def paint_stroke(hand: Hand, shape: Shape, corners: list[QPointF], ink: Ink) -> None:
    is_plain = ink.covers_edges and len(corners) <= _MOST_CORNERS_DRAWN_SINGLY
    if shape.seams or (ink.quick_pen and (is_plain or len(corners) == 2)):
        ends, unlined = corners, shape.seams
        if len(corners) > 2:
            if shape.redrawn and ink.quick_pen and ink.covers_edges:
                unlined = (*unlined, *shape.redrawn)
            edges = enumerate(pairwise(corners + corners[: shape.closed]))
            ends = [end for index, edge in edges if index not in unlined for end in edge]
        elif shape.seams:
            return
        hand.holding(ink.quick_pen or ink.pen, None).drawLines(ends)
        if ink.corner_brush:
            painter, radius = hand.holding(NO_PEN, ink.corner_brush), ink.pen.widthF() / 2
            for index, corner in enumerate(corners):
                if index not in unlined:
                    painter.drawEllipse(corner, radius, radius)
    elif ink.quick_pen and ink.covers_edges and not shape.closed:
        # Qt walks a whole outline again for each band of rows. Round ends hide where the pieces meet.
        painter = hand.holding(ink.pen, NO_BRUSH)
        for start in range(0, len(corners) - 1, _SEGMENTS_AT_A_TIME):
            painter.drawPolyline(corners[start : start + _SEGMENTS_AT_A_TIME + 1])
    else:
        painter = hand.holding(ink.pen, NO_BRUSH)
        (painter.drawPolygon if shape.closed else painter.drawPolyline)(corners)
