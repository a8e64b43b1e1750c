from contextlib import suppress
from math import inf, nan

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cubespin import InputError, Quaternion
from cubespin.scene import (
    Camera,
    Line,
    Picture,
    Polygon,
    Scene,
    Solid,
    Sprite,
    Style,
    Viewport,
    extrude,
    steering,
)
from cubespin.scene.dragging import trackball
from cubespin.stage.viewing import panned, refocused, within_limits, zoomed

STYLE, VIEWPORT = Style(), Viewport(10, 10, 1)
TRIANGLE = [(0, 0), (1, 0), (0, 1)]


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        *[(lambda _, f=f: Camera(focal_length=f), "focal length") for f in (0, -1, nan, inf)],
        *[(lambda _, f=f: refocused(Camera(), f), "focal length") for f in (0, -1, nan)],
        *[(lambda s, d=d: extrude(s.nodes, TRIANGLE, d, STYLE), "depth") for d in (0, -1, nan, inf)],
        (lambda _: Camera((0, nan, 0)), "position"),
        (lambda _: Camera().moved((1, 2)), "three numbers"),
        (lambda _: Camera().scale_at(-7), "in front of the eye"),
        (lambda _: Camera().toward(Camera(), nan), "nan"),
        (lambda _: zoomed(Camera(), nan), "nan"),
        (lambda _: panned(Camera(), nan, 0), "finite"),
        (lambda _: within_limits(Camera((0, 0, -7))), "out of range"),
        (lambda _: steering((nan, 0), 1), "finite"),
        (lambda _: steering((1, 0), nan), "finite"),
        (lambda _: trackball((0, 0), (nan, 0), Quaternion()), "finite"),
        (lambda _: Quaternion.from_axis_angle((0, 0, 0), degrees=1), "zero axis"),
        (lambda _: Viewport(10, 0, 1), "above 0"),
        (lambda _: Style(nan), "weight"),
        (lambda _: Style(fill_alpha=nan), "alpha"),
        (lambda _: Style(fill_colour="red"), "#rrggbb"),
        (lambda _: Sprite(0, (1, nan)), "width and height"),
        (lambda _: Polygon((0, 1, 1), STYLE), "three different"),
        (lambda _: Polygon((0, 1, 2, 3), STYLE, controls=(0, 3)), "corner between"),
        (lambda _: Picture((0, 1, 2), "front"), "four different"),
        (lambda s: s.nodes.add((0, nan, 0)), "three finite"),
        (lambda s: s.nodes.add([(0, 0, 0), (1, 1)]), "three finite"),
        (lambda s: s.nodes.shift([0], (inf, 0, 0)), "three finite"),
        (lambda s: s.nodes.place([0, 1, 2], np.zeros((2, 3))), "one point or 3"),
        (lambda s: s.nodes.place([-1], (0, 0, 0)), "not all in this scene"),
        (lambda s: s.nodes.place(range(3, 6), (0, 0, 0)), "not all in this scene"),
        (lambda s: s.nodes.add([(0, 0, 0), (0, inf, 0)]), "three finite"),
        (lambda s: s.nodes.shift(0, (0, 0, 0)), "list of indices"),
        (lambda s: s.add(Line(0, 5, STYLE)), "not all in this scene"),
        (lambda s: s.add(Sprite((0,), (1, 1))), "list of indices"),
        (lambda s: Solid(s.nodes, []), "at least one part"),
        (lambda s: s.remove(Line(0, 1, STYLE)), "not in the scene"),
        (lambda s: Solid(s.nodes, [Line(0, 9, STYLE)]), "not all in this scene"),
        (lambda s: Solid(s.nodes, [Polygon((0, 1, 2, 3), STYLE)]), "flat"),
        (lambda s: Solid(s.nodes, [Polygon((0, 1, 4), STYLE)]), "no area"),
        *[
            (lambda s, pose=pose: s.project(Camera(), VIEWPORT, pose), "pose")
            for pose in (
                np.full((3, 3), nan),
                np.eye(3) * 1.5,
                np.eye(3) * 1e300,
                np.eye(4),
                [[1], [1, 2]],
                "up",
            )
        ],
    ],
)
def test_bad_input_is_named_where_it_enters_and_changes_nothing(attempt, message):
    scene, points = Scene(), [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1], [2, 0, 0]]
    scene.nodes.add(points)
    with pytest.raises(InputError, match=message):
        attempt(scene)
    assert (scene.nodes.points.tolist(), len(scene)) == (points, 0)


OUTLINES = {
    "no area": [[(0, 0)], [(1, 1)] * 4, [(0, 0), (1, 1)], [(0, 0), (0.1, 0.3), (0.3, 0.9)]],
    "finite": [[], "star", [(0, 0), (1, 0), (nan, 1)], np.eye(3)],
    "500 points": [np.zeros((501, 2))],
    "crosses or touches": [
        [(0, 0), (2, 2), (2, 0), (0, 2)],  # a bow tie
        [(0, 0), (1, 1), (3, 3), (3, -1), (1, 1), (0, 2)],  # crossing at a corner
        [(0, 0), (4, 0), (4, 2), (2, 0), (0, 2)],  # a corner on an edge
        [(0, 0), (2, 0), (2, 2), (2, 3), (2, 2), (0, 2)],  # a spike
        [(0, 0), (3, 0), (2, 0), (2, 2)],  # doubling back
        [(0, 0), (4, 0), (4, 2), (3, 0), (1, 0), (0, 2)],  # overlapping edges
        TRIANGLE * 2,
    ],
}


@pytest.mark.parametrize(("message", "outline"), [(key, each) for key in OUTLINES for each in OUTLINES[key]])
def test_degenerate_outlines(message, outline):
    with pytest.raises(InputError, match=message):
        extrude(Scene().nodes, outline, 1, STYLE)


def test_a_closing_point_and_a_point_along_an_edge_are_fine():
    assert len(extrude(Scene().nodes, [(0, 0), (1, 0), (2, 0), (0, 2), (0, 0)], 1, STYLE).parts) == 6


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), max_size=7))
def test_an_outline_is_refused_or_becomes_a_solid_whose_walls_face_outward(outline):
    nodes = Scene().nodes
    with suppress(InputError):
        solid = extrude(nodes, np.multiply(outline, 0.1), 1, STYLE)
        x, y, _ = nodes.points[list(solid.parts[0].nodes)].T
        walls = [(nodes.points[list(wall.nodes)], solid.normal_of(wall)) for wall in solid.parts[2:]]
        # The divergence theorem: the walls enclose the cap's area.
        enclosed = sum(quad[0] @ normal * np.linalg.norm(quad[3] - quad[0]) for quad, normal in walls)
        assert enclosed == pytest.approx(abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)))
        assert enclosed > 0
