"""The textured cube and the die."""

from itertools import product

from ...rotation import Face
from ...rotation.vectors import Vector, cross, plus, scaled
from ...scene.display import Drawable
from ...scene.drawables import Picture, Polygon
from ...scene.nodes import Nodes
from ...scene.style import Style
from ..face_names import PIP_COUNTS
from .flat import EDGE_COLOUR, disc, painted

_PIP_PAIRS = ((1, 1), (-1, 1), (1, 0))
_PIP_SPACING, _PIP_RADIUS = 0.52, 0.18


def cube(nodes: Nodes) -> list[Drawable]:
    """Each face shows the picture of its own name."""
    edge = Style(1.6, EDGE_COLOUR)
    return [Picture(quad, face.value, edge, name=face.value) for face, quad in _face_quads(nodes).items()]


def die(nodes: Nodes) -> list[Drawable]:
    parts: list[Drawable] = []
    for face, quad in _face_quads(nodes).items():
        parts.append(Polygon(quad, painted("#fbf8f0", 1.6), name=face.value))
        count, right = PIP_COUNTS[face], cross(face.up, face.normal)
        places = [(side * x, side * y) for x, y in _PIP_PAIRS[: count // 2] for side in (1, -1)]
        radius, colour = (0.3, "#c8323c") if count == 1 else (_PIP_RADIUS, EDGE_COLOUR)
        for x, y in places + [(0, 0)] * (count % 2):
            centre = _on(face, _PIP_SPACING * x, _PIP_SPACING * y)
            parts.append(disc(nodes, centre, scaled(right, radius), scaled(face.up, radius), colour))
    return parts


def _face_quads(nodes: Nodes) -> dict[Face, list[int]]:
    """Six quads on eight shared nodes, each counter-clockwise from its picture's top left."""
    corners = [(x, y, z) for x, y, z in product((-1.0, 1.0), repeat=3)]
    node_at = dict(zip(corners, nodes.add(corners), strict=True))
    places = (-1, 1), (-1, -1), (1, -1), (1, 1)
    return {face: [node_at[_on(face, *place)] for place in places] for face in Face}


def _on(face: Face, right: float, up: float) -> Vector:
    return plus(plus(face.normal, cross(face.up, face.normal), right), face.up, up)
