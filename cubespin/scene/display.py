"""The display list: flat marks in pixels, in the order in which they are painted."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, pairwise
from typing import Protocol, TypeAlias

from .geometry import encloses
from .projection import Pixel, Projection
from .style import Style

Box: TypeAlias = tuple[float, float, float, float]  # left, top, right, bottom

_PICK_MARGIN = 3.0
_FRINGE = 2.0  # antialiasing


class Drawable(Protocol):
    """Anything that turns projected nodes into marks. A scene sorts drawables by their nodes' mean depth."""

    name: str
    nodes: tuple[int, ...]

    def project(self, view: Projection) -> Sequence[Mark]: ...


@dataclass(slots=True)
class Texture:
    picture: str
    homography: tuple[float, ...]  # from the picture's unit square to pixels, column by column
    width: float  # about how many pixels the picture's sides cover
    height: float
    is_whole: bool = False  # no outline, cut or near plane takes any of it away

    def has_middle_at(self, point: Pixel) -> bool:
        a, b, c, d, e, f, x, y, w = self.homography
        w += (c + f) / 2
        return math.dist(((x + (a + d) / 2) / w, (y + (b + e) / 2) / w), point) < 0.01


@dataclass(slots=True)
class Shape:
    """A filled loop or an open path. `seams` are edges left by a cut, which get no line."""

    source: Drawable
    points: Sequence[Pixel]
    style: Style
    closed: bool = True
    seams: Collection[int] = ()
    texture: Texture | None = None
    shade: float = 0.0  # from 0, as it is, to 1, black
    is_steady: bool = False  # it never changes and is in many frames, so a painter may keep its pixels
    redrawn: Collection[int] = ()  # edges that a later shape lines in the same style

    def edges(self, without: Collection[int] = ()) -> Iterator[tuple[Pixel, Pixel]]:
        """The edges that are drawn."""
        path = [*self.points, self.points[0]] if self.closed else self.points
        unlined = *self.seams, *without
        return (edge for index, edge in enumerate(pairwise(path)) if index not in unlined)

    def sticks_out_of(self, face: Texture) -> bool:
        return not self.closed and face.has_middle_at(self.points[0])

    def covers(self, x: float, y: float) -> bool:
        if self.closed and (self.texture or self.style.fill_colour):
            return encloses(self.points, x, y)
        reach = max(_PICK_MARGIN, self.style.line_weight / 2)
        return any(_distance_to_segment(x, y, *edge) <= reach for edge in self.edges())


@dataclass(slots=True)
class Stamp:
    """An upright picture or label, about a centre."""

    source: Drawable
    x: float
    y: float
    width: float
    height: float
    style: Style
    picture: str | None
    text: str
    is_steady: bool = False  # as for a `Shape`

    @property
    def points(self) -> Sequence[Pixel]:
        """Two opposite corners of all that it may ink."""
        across, down = self.width / 2, self.height * (1 if self.text else 0.5)  # accents may overhang
        return (self.x - across, self.y - down), (self.x + across, self.y + down)

    def covers(self, x: float, y: float) -> bool:
        return abs(x - self.x) <= self.width / 2 and abs(y - self.y) <= self.height / 2


Mark: TypeAlias = Shape | Stamp


@dataclass
class DisplayList:
    """Marks from back to front. Line weights are multiplied by `line_scale`."""

    marks: list[Mark] = field(default_factory=list)
    line_scale: float = 1.0

    def difference(self, other: DisplayList) -> Box | None:
        """A box around every mark that only one of the two lists holds; None if there is none."""
        shared = set(map(id, self.marks)).intersection(map(id, other.marks))
        changed = [mark for mark in (*self.marks, *other.marks) if id(mark) not in shared]
        return box_around(changed, self.line_scale) if changed else None

    def pick(self, x: float, y: float) -> Drawable | None:
        """The nearest drawable under a pixel."""
        return next((mark.source for mark in reversed(self.marks) if mark.covers(x, y)), None)


def box_around(marks: Sequence[Mark], line_scale: float) -> Box:
    numbers = list(chain.from_iterable(chain.from_iterable([mark.points for mark in marks])))
    xs, ys = numbers[::2], numbers[1::2]
    ink = max([mark.style.line_weight for mark in marks]) * line_scale + _FRINGE
    return min(xs) - ink, min(ys) - ink, max(xs) + ink, max(ys) + ink


def _distance_to_segment(x: float, y: float, start: Pixel, end: Pixel) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((x - start[0]) * dx + (y - start[1]) * dy) / (dx * dx + dy * dy or 1)
    along = min(1.0, max(0.0, along))
    return math.hypot(x - start[0] - along * dx, y - start[1] - along * dy)
