"""What of a solid is drawn, and in what order. It changes only as the eye crosses one of its planes."""

from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from ..rotation.vectors import Vector, scaled
from .bsp import Partition, Piece, Sides
from .display import Drawable
from .drawables import Polygon, Sprite
from .style import Style


class Entry(NamedTuple):
    drawable: Drawable
    part: Drawable
    outward: Vector | None = None  # the normal of the side of a polygon that is seen
    redrawn: Collection[int] = ()  # as for a `Shape`
    depth_nodes: tuple[int, ...] = ()  # the nearest of them places a loose line or sprite among its group


def plan(partition: Partition, sides: Sides) -> list[list[Entry]]:
    """Groups from back to front. Only a group of loose lines and sprites has several, to be sorted."""
    groups: list[list[Entry]] = []
    lined: set[tuple[Style, frozenset[int]]] = set()
    for cell in reversed(list(partition.back_to_front(sides))):
        if cell.plane is None:
            groups += [_loose(cell.pieces)] if cell.pieces else []
            continue
        side = sides[cell.plane]
        for drawable, part, normal, faces in reversed(cell.pieces):
            if normal is None or not isinstance(drawable, Polygon):
                groups.append([Entry(drawable, part)])
            elif faces == side or drawable.two_sided:
                outward = normal if faces == side else scaled(normal, -1)
                groups.append([Entry(drawable, part, outward, _redrawn(drawable, lined) if side else ())])
    return groups[::-1]


def _loose(pieces: list[Piece]) -> list[Entry]:
    """A line that ends on a sprite goes under it."""
    centres = {piece.drawable.nodes[0] for piece in pieces if isinstance(piece.drawable, Sprite)}
    return [
        Entry(drawable, part, depth_nodes=tuple(centres.intersection(drawable.nodes)) or drawable.nodes)
        for drawable, part, _, _ in sorted(pieces, key=lambda piece: isinstance(piece.drawable, Sprite))
    ]


def _redrawn(polygon: Polygon, lined: set[tuple[Style, frozenset[int]]]) -> set[int]:
    """Its edges that nearer polygons have lined already. Its own are added to those."""
    loop = *polygon.nodes, polygon.nodes[0]
    edges = {place: (polygon.style, frozenset(ends)) for place, ends in enumerate(pairwise(loop))}
    shared = {place for place, edge in edges.items() if edge in lined}
    lined.update(edge for place, edge in edges.items() if place not in polygon.seams)
    return shared
