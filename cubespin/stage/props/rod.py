"""The axis of a turn, drawn through the model."""

import math
from dataclasses import dataclass

from ...rotation import Quaternion
from ...rotation.matrices import transposed
from ...rotation.quaternion import rows_of
from ...rotation.vectors import Vector, cross, dot, minus, plus, scaled, unit_axis
from ...scene import Camera, Viewport
from .sketch import Layers, Sketch, pen

_WEIGHT = 3.2
_CURL_RADIUS, _CURL_PLACE = 0.32, 0.35  # the place is a share of the way from the model to the end
_CURL = [math.radians(degrees) for degrees in range(40, 301, 20)]


@dataclass(frozen=True)
class Rod:
    """Along `axis`, a unit vector in the screen frame, through a model that is at `pose`.

    The nearer end carries the label and, if `curls`, an arrow that runs right-handedly about `axis`.
    The part inside the model is dashed if `shows_inside`. With no colour it takes the stage's ink.
    """

    axis: Vector
    pose: Quaternion
    label: str = ""
    colour: str | None = None
    curls: bool = False
    shows_inside: bool = True
    length: float = 1.85

    def marks(self, camera: Camera, viewport: Viewport, ink: str) -> Layers:
        sketch, colour, axis = Sketch(camera, viewport), self.colour or ink, self.axis
        near = axis if dot(axis, sketch.eye) >= 0 else scaled(axis, -1)
        # Every model fits the cube, or nearly. What is beyond a face is in front if that face can be seen.
        own_axes = transposed(rows_of(self.pose))
        normal = max((*own_axes, *(scaled(each, -1) for each in own_axes)), key=lambda each: dot(each, near))
        way_out, tip = scaled(near, 1 / dot(normal, near)), scaled(near, self.length)
        behind = sketch.stroke([scaled(tip, -1), tip], pen(_WEIGHT, colour))
        end = sketch.stroke([way_out, tip], pen(_WEIGHT, colour))
        if self.curls:
            eye = plus(sketch.eye, (1, 1, 1), 1e-6)  # never quite on the axis
            away = scaled(unit_axis(cross(axis, cross(axis, eye))), _CURL_RADIUS)  # the gap is at the back
            centre, aside = plus(way_out, minus(tip, way_out), _CURL_PLACE), cross(axis, away)
            curl = [plus(plus(centre, away, math.cos(angle)), aside, math.sin(angle)) for angle in _CURL]
            end = sketch.haloed(end + sketch.arrow(curl, 2.4, colour, 0.2), ink)
        dashes = pen(1.6, colour, 0.7, dashed=True)
        in_front = sketch.stroke([scaled(way_out, -1), way_out], dashes) if self.shows_inside else []
        (in_front if dot(normal, sketch.eye) > 1 else behind).extend(end)
        return behind, in_front + (sketch.label(tip, self.label, colour) if self.label else [])
