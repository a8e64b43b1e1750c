"""Labelled axes, for a model and for the screen."""

from typing import TypeAlias

from ..rotation.numbers import MINUS
from ..rotation.vectors import AXES, scaled
from ..scene.display import Drawable
from ..scene.drawables import Line, Sprite
from ..scene.nodes import Nodes
from ..scene.style import Style

# What to call right, up and toward the viewer, such as ("-y", "z", "-x") in the ROS frame.
AxisLabels: TypeAlias = tuple[str, str, str]

SCREEN_LABELS: AxisLabels = ("x", "y", "z")
AXIS_COLOURS = {"x": "#d23b47", "y": "#1f8a4c", "z": "#3566d6"}


def labelled_axes(
    nodes: Nodes, labels: AxisLabels, *, length: float, badge: float, weight: float, start: float = 0.0
) -> list[Drawable]:
    """Lines from `start` outward, each ending in a badge. In a `Solid`, the model hides what is inside it."""
    parts: list[Drawable] = []
    for direction, label in zip(AXES.values(), labels, strict=True):
        colour = AXIS_COLOURS[label[-1]]
        foot, centre = nodes.add([scaled(direction, start), scaled(direction, length)])
        text = label.removeprefix("+").replace("-", MINUS)
        size = badge * (0.55 + 0.45 * len(text)), badge
        parts.append(Line(foot, centre, Style(weight, colour)))
        parts.append(Sprite(centre, size, text=text, style=Style(line_colour="#ffffff", fill_colour=colour)))
    return parts
