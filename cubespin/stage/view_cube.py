"""The view cube: 6 faces, 12 edges and 8 corners, and the view that each of them stands for."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import pairwise, permutations, product
from operator import itemgetter
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from ..rotation import Face, Quaternion
from ..rotation.on_demand import FloatArray
from ..rotation.turns import QUARTER_TURNS
from ..rotation.vectors import AXES, Vector
from ..scene.camera import Viewport
from ..scene.geometry import encloses
from ..scene.projection import Pixel

# The faces that meet there: one for a face, two for an edge, three for a corner.
Region: TypeAlias = tuple[Face, ...]
Corners: TypeAlias = Callable[[Sequence[Any]], Sequence[Any]]

# Each face of a cube of half-side 1 is an octagon. Its corners are cut deep, to make large corner targets.
FACE_REACH, _CUT_REACH = 0.75, 0.47
RADIUS = math.hypot(1, FACE_REACH, _CUT_REACH)

_OPPOSITES = (Face.TOP, Face.BOTTOM), (Face.FRONT, Face.BACK), (Face.RIGHT, Face.LEFT)
REGIONS: tuple[Region, ...] = tuple(
    tuple(filter(None, faces)) for faces in product(*((None, *pair) for pair in _OPPOSITES)) if any(faces)
)
NORMALS: FloatArray = np.array(
    [np.sum([face.normal for face in region], axis=0) / math.sqrt(len(region)) for region in REGIONS]
)

_CORNERS: FloatArray = np.array(
    [
        np.multiply(signs, reach)
        for reach in permutations((1, FACE_REACH, _CUT_REACH))
        for signs in product((-1, 1), repeat=3)
    ]
)
_CORNERS_AND_NORMALS = np.vstack([_CORNERS, NORMALS])
_EDGE_ON = 1e-6


class Sight:
    """The regions that one pose shows. A convex solid without perspective needs no sorting.

    `pixels` holds every corner, hidden ones too. `normals` are in the screen's frame.
    """

    def __init__(self, pose: Quaternion, viewport: Viewport) -> None:
        turned, zoom = _CORNERS_AND_NORMALS @ pose.as_matrix().T, viewport.pixels_per_unit
        pixels = turned[: len(_CORNERS), :2] * (zoom, -zoom) + (viewport.width / 2, viewport.height / 2)
        self.pixels: list[Pixel] = pixels.tolist()
        self.normals: dict[Region, Vector] = {
            region: normal
            for region, normal in zip(REGIONS, turned[len(_CORNERS) :].tolist(), strict=True)
            if normal[2] > _EDGE_ON
        }
        self.outlines = _outlines(tuple(self.normals))

    def region_at(self, x: float, y: float) -> Region | None:
        loops = self.outlines.loops.items()
        return next((region for region, loop in loops if encloses(loop(self.pixels), x, y)), None)


class Outlines(NamedTuple):
    """Each picks its corners, in order, from a list of all of them."""

    loops: dict[Region, Corners]  # counter-clockwise from the right of the region's upright view
    edges: Corners  # both ends of each, and each only once
    rim: Corners  # around the outside


def nearest_region(pose: Quaternion) -> Region:
    """The region that most nearly faces the viewer."""
    return REGIONS[int((NORMALS @ pose.as_matrix()[2]).round(9).argmax())]


def view_of(region: Region, near: Quaternion) -> Quaternion:
    """The region toward the viewer, with the world upright.

    From straight above or below, four rolls are equally upright: the one nearest to `near` is taken.
    """
    views = [Quaternion.from_matrix(_upright_axes(region))]
    if region in ((Face.TOP,), (Face.BOTTOM,)):
        for _ in range(3):
            views.append(QUARTER_TURNS["cw"].quaternion @ views[-1])
    return min(views, key=lambda view: round(near.degrees_to(view), 6))


def pose_looking(forward: Iterable[float], up: Iterable[float], near: Quaternion) -> Quaternion:
    """The pose seen along a unit vector. An `up` that lies along it says nothing, and `near` decides."""
    x, y, z = forward
    yaw, pitch = math.atan2(-x, -z), math.atan2(y, math.hypot(x, z))

    def on_screen(a: float, b: float, c: float) -> tuple[float, float]:
        """Rightward and upward, for a camera with no roll."""
        level = a * math.sin(yaw) + c * math.cos(yaw)
        return a * math.cos(yaw) - c * math.sin(yaw), b * math.cos(pitch) + level * math.sin(pitch)

    right, upward = on_screen(*up)
    if math.hypot(right, upward) < 1e-6:
        _, old_up, old_backward = near.as_matrix().tolist()
        # The old up, carried along by the shortest swing from the old direction.
        lean = float(np.dot(old_up, (x, y, z))) / max(1e-12, 1 - float(np.dot(old_backward, (x, y, z))))
        right, upward = on_screen(*np.add(old_up, np.multiply(lean, old_backward)))
    halves = yaw / 2, pitch / 2, math.atan2(-right, upward) / 2
    (cy, cp, cr), (sy, sp, sr) = map(math.cos, halves), map(math.sin, halves)
    # The inverse of the camera's own rotation, Ry·Rx·Rz.
    return Quaternion(
        cy * cp * cr + sy * sp * sr,
        -cy * sp * cr - sy * cp * sr,
        cy * sp * sr - sy * cp * cr,
        sy * sp * cr - cy * cp * sr,
    )


def _upright_axes(region: Region) -> FloatArray:
    """Rows: right, up, and toward the viewer."""
    normal = NORMALS[REGIONS.index(region)]
    right = np.cross(region[0].up if len(region) == 1 else AXES["y"], normal)
    right /= np.linalg.norm(right)
    return np.array([right, np.cross(normal, right), normal])


@cache
def _loop(region: Region) -> list[int]:
    across, up, height = _upright_axes(region) @ _CORNERS.T
    loop = np.flatnonzero(height > height.max() - 1e-9)
    return list(loop[np.argsort(np.arctan2(up[loop], across[loop]) % math.tau)].tolist())


@cache  # there are only a few hundred such sets
def _outlines(regions: tuple[Region, ...]) -> Outlines:
    edges = {edge for loop in map(_loop, regions) for edge in pairwise((*loop, loop[0]))}
    following = {start: end for start, end in edges if (end, start) not in edges}
    rim = [min(following)]
    for _ in range(len(following) - 1):
        rim.append(following[rim[-1]])
    ends = [corner for edge in sorted({(min(edge), max(edge)) for edge in edges}) for corner in edge]
    loops: dict[Region, Corners] = {region: itemgetter(*_loop(region)) for region in regions}
    return Outlines(loops, itemgetter(*ends), itemgetter(*rim))
