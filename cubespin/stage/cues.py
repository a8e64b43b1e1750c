"""Curved arrows that show which way a turn was meant to go, and which way it went."""

import math
from typing import NamedTuple

from ..rotation import Quaternion
from ..rotation.vectors import AXES, Vector, cross, dot, plus, scaled, unit_axis
from ..scene.drawables import Polygon, Sprite
from ..scene.scene import Scene
from ..scene.style import Style
from .models.flat import EDGE_COLOUR

WRONG_COLOUR = "#d92d20"
_RADIUS, _HALF_SWEEP, _HEAD_SWEEP = 1.0, math.radians(54), math.radians(19)
_HALF_WIDTH, _HEAD_HALF_WIDTH = 0.045, 0.125
# Beyond the cube's left, lower or upper side, so that an arrow that stays covers none of its faces.
_INNER_LANE, _LABEL_LANE, _OUTER_LANE = 1.39, 1.5, 1.61
_LABEL_SIZE, _LABEL_BEYOND_TAIL = (0.6, 0.23), 0.3
_FADE_SHARE = 0.12


class Cue(NamedTuple):
    """A turn, under way or over. Axes are in the screen frame; `made` and `ghost` are for a wrong turn."""

    asked: Vector
    progress: float
    made: Vector | None = None
    ghost: Quaternion | None = None

    @property
    def opacity(self) -> float:
        """It fades in, in quarters, so that a whole turn needs only a few styles."""
        return math.ceil(4 * min(1.0, self.progress / _FADE_SHARE)) / 4


def arrows(asked: Vector, made: Vector | None) -> Scene:
    scene = Scene()
    if made is None:
        _add_arrow(scene, asked, _INNER_LANE, "", "#ffffff")
    else:
        _add_arrow(scene, asked, _INNER_LANE, "asked", "#ffffff")
        _add_arrow(scene, made, _OUTER_LANE, "got", WRONG_COLOUR)
    return scene


def _add_arrow(scene: Scene, pole: Vector, lane: float, label: str, colour: str) -> None:
    """A ribbon that runs right-handedly about the pole, on the side nearest the viewer."""
    is_roll = abs(pole[2]) > 0.8
    # A roll has no near side, so its arrow goes over the top, lying flat.
    toward = AXES["y" if is_roll else "z"]
    middle = unit_axis(plus(toward, pole, -dot(pole, toward)))
    forward = cross(pole, middle)
    sideways = scaled(pole, math.copysign(1, pole[0] + pole[1]))  # the same for a turn and its reverse

    # A roll's circle is wider, and its arrow as long as the others.
    radius = lane + 0.2 if is_roll else _RADIUS
    sweep = _RADIUS / radius

    def at(angle: float, across: float = 0, reach: float = 1) -> Vector:
        outward = plus(scaled(middle, reach * math.cos(angle)), forward, reach * math.sin(angle))
        if is_roll:
            return scaled(outward, radius + across)
        return plus(scaled(outward, radius), sideways, -lane - across)

    tail, neck = -sweep * _HALF_SWEEP, sweep * (_HALF_SWEEP - _HEAD_SWEEP)
    bend, reach = (tail + neck) / 2, 1 / math.cos((neck - tail) / 2)
    side = [
        (tail, _HALF_WIDTH, 1),
        (bend, _HALF_WIDTH, reach),
        (neck, _HALF_WIDTH, 1),
        (neck, _HEAD_HALF_WIDTH, 1),
    ]
    other_side = [(angle, -across, reach) for angle, across, reach in reversed(side)]
    loop = scene.nodes.add([at(*place) for place in (*side, (-tail, 0, 1), *other_side)])
    style = Style(1.2, EDGE_COLOUR, fill_colour=colour)
    layer = len(scene)
    scene.add(
        Polygon(loop, style, controls=(loop[1], loop[-2]), two_sided=True, name=label or "asked"), layer=layer
    )
    if label:
        ink = Style(1, "#ffffff", fill_colour=WRONG_COLOUR if colour == WRONG_COLOUR else EDGE_COLOUR)
        (place,) = scene.nodes.add([plus(at(tail, _LABEL_LANE - lane), forward, -_LABEL_BEYOND_TAIL)])
        scene.add(Sprite(place, _LABEL_SIZE, text=label, style=ink), layer=layer + 1)
