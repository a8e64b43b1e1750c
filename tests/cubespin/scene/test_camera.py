import math
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from cubespin import InputError, Orientation, Quaternion, Turn
from cubespin.scene import Camera, Line, Scene, Sprite, Style, Viewport, steering
from cubespin.scene.dragging import trackball
from cubespin.stage.viewing import panned, refocused, resting_camera, within_limits, zoomed
from reference import assert_same_rotation, rotations

VIEWPORT = Viewport(400, 300, 50)
CLOUD = np.random.default_rng(0).uniform(-9, 9, (24, 3))


def stamp_at(point, camera, pose=None):
    scene = Scene()
    scene.add(Sprite(*scene.nodes.add(point), (2, 1)))
    (stamp,) = scene.project(camera, VIEWPORT, pose).marks
    return stamp.x, stamp.y, stamp.width, stamp.height


@pytest.mark.parametrize(("f", "depth", "scale"), [(7, 0, 1), (7, 7, 0.5), (250, 750, 0.25), (4, -2, 2)])
def test_scale_is_f_over_f_plus_depth(f, depth, scale):
    camera = Camera((1, 1, 5), f)
    assert camera.scale_at(depth) == scale
    assert stamp_at((3, 2, 5 - depth), camera) == pytest.approx(
        (200 + 100 * scale, 150 - 50 * scale, 100 * scale, 50 * scale)
    )


def test_a_pixel_goes_back_to_its_point_on_the_screen_plane():
    assert VIEWPORT.in_units(*stamp_at((1.5, -2, 0), Camera())[:2]) == pytest.approx((1.5, -2))


@settings(max_examples=30)
@given(st.tuples(*[st.integers(-8, 8)] * 3))
def test_moving_the_camera_equals_moving_everything_the_other_way(offset):
    scene = Scene()
    for pair in CLOUD.reshape(-1, 2, 3):
        scene.add(Line(*scene.nodes.add(pair), Style()))
    by_camera = scene.project(Camera().moved(offset), VIEWPORT).marks
    scene.nodes.shift(range(len(CLOUD)), np.negative(offset))
    by_nodes = scene.project(Camera(), VIEWPORT).marks
    assert [mark.source for mark in by_camera] == [mark.source for mark in by_nodes] != []
    np.testing.assert_allclose([m.points for m in by_camera], [m.points for m in by_nodes], atol=1e-6)


@pytest.mark.parametrize("spare", [0, 1000], ids=["by a loop", "by numpy"])
@settings(max_examples=15)
@given(rotations)
def test_few_nodes_and_many_are_projected_as_by_a_pinhole(spare, pose):
    scene = Scene()
    sprites = [scene.add(Sprite(node, (1, 1))) for node in scene.nodes.add(CLOUD)]
    scene.nodes.add(np.zeros((spare, 3)))
    x, y, z = pose.apply(CLOUD).T
    scale = 50 * 7 / (7 - z)
    expected = dict(zip(sprites, np.column_stack([200 + x * scale, 150 - y * scale]), strict=True))
    marks = scene.project(Camera(focal_length=7), VIEWPORT, pose.as_matrix()).marks
    assert {mark.source for mark in marks} <= set(np.array(sprites)[z < 7]) and marks
    for mark in marks:
        assert (mark.x, mark.y) == pytest.approx(expected[mark.source])


@pytest.mark.parametrize("kind", [list, tuple, np.array, lambda rows: np.array(rows, np.float32)])
@pytest.mark.parametrize("chosen", [range(1, 4), range(0, 4, 2), range(3, 0, -1), range(0), [2, 0]])
def test_nodes_take_lists_and_arrays_alike(kind, chosen):
    nodes, expected = Scene().nodes, np.arange(12.0).reshape(4, 3)
    assert nodes.add(kind(expected[0].tolist())) == (0,)
    in_view = nodes.points  # which must not keep them from growing
    assert nodes.add(kind(expected[1:].tolist())) == (1, 2, 3)
    nodes.shift(chosen, kind([1, 2, 3]))
    expected[list(chosen)] += (1, 2, 3)
    assert nodes.points.tolist() == expected.tolist() and len(in_view) == 1


@settings(max_examples=30)
@given(rotations, rotations)
def test_the_pose_comes_first_and_then_the_tilt(pose, tilt):
    expected = pytest.approx(stamp_at((tilt * pose).apply((1, 2, 3)), Camera()))
    camera = Camera(tilt=Quaternion.from_scipy(tilt))
    assert stamp_at((1, 2, 3), camera, Quaternion.from_scipy(pose)) == expected
    assert stamp_at((1, 2, 3), camera, pose.as_matrix()) == expected


def test_a_flight_never_turns_back_and_lands_gently():
    start, target = Camera(), Camera((3, 4, -12))
    left = [math.dist(start.toward(target, step / 50).position, target.position) for step in range(51)]
    steps = [before - after for before, after in pairwise(left)]
    assert (left[0], left[-1]) == (13, 0)
    assert 0 < min(steps) == steps[-1] < max(steps) / 10
    assert (start.toward(target, -1), start.toward(target, 2)) == (start, target)


def test_a_change_of_lens_keeps_the_size_all_the_way():
    start = zoomed(resting_camera(), 1.2)
    for step in range(6):
        camera = start.toward(refocused(start, 200), step / 5)
        assert stamp_at((0, 0, 0), camera)[2] == pytest.approx(120)


def test_the_model_follows_a_pan_at_any_zoom():
    assert stamp_at((0, 0, 0), panned(zoomed(resting_camera(), 2), 1, 0.5))[:2] == pytest.approx((250, 125))


@settings(max_examples=50)
@given(st.floats(0, 1e9), st.floats(1e-9, 1e9), st.floats(-1e9, 1e9))
def test_no_move_takes_the_camera_out_of_range(factor, focal_length, pan):
    camera = panned(refocused(zoomed(resting_camera(), factor), focal_length), pan, pan)
    assert within_limits(camera) == camera


@pytest.mark.parametrize("frames", [1, 7, 60, 240])
def test_steering_does_not_depend_on_the_frame_rate(frames):
    pose = Quaternion()
    for seconds in np.random.default_rng(0).dirichlet(np.ones(frames)) * 2:
        pose = steering((0.3, 0.4), seconds) @ pose
    assert_same_rotation(pose, Rotation.from_rotvec(np.multiply((-0.8, 0.6, 0), 110), degrees=True))


def test_a_still_pointer_turns_nothing():
    assert steering((0, 0), 1) == trackball((1, 1), (1, 1), Quaternion()) == Quaternion()


@pytest.mark.parametrize("drag", [(0.01, 0), (0, 0.01), (-0.01, 0.005)])
def test_the_ball_follows_the_pointer_under_any_tilt(drag):
    tilt = resting_camera().tilt
    grabbed = tilt.inverse().rotate((0, 0, 1.6))
    assert (tilt @ trackball((0, 0), drag, tilt)).rotate(grabbed)[:2] == pytest.approx(drag, abs=1e-5)
    heading = (tilt @ steering(drag, 1, tilt)).rotate(grabbed)[:2]
    assert heading / np.linalg.norm(heading) == pytest.approx(np.divide(drag, np.linalg.norm(drag)))


def test_a_drag_around_the_rim_rolls_and_a_drag_back_undoes_it():
    turn = trackball((4, 0), (4, 0.1), Quaternion())
    assert turn.as_axis_angle()[0][2] > 0.99
    assert_same_rotation(trackball((4, 0.1), (4, 0), Quaternion()), turn.inverse())


def test_a_tilt_may_be_any_kind_of_pose():
    quarter = Rotation.from_euler("z", 90, degrees=True)
    for tilt in (quarter, quarter.as_matrix(), Orientation.identity().turned(Turn("ccw"))):
        assert stamp_at((1, 0, 0), Camera(tilt=tilt)) == pytest.approx(stamp_at((0, 1, 0), Camera()))
        assert_same_rotation(steering((1, 0), 1, tilt), Rotation.from_euler("x", 110, degrees=True))
    with pytest.raises(InputError, match="A pose is"):
        Camera(tilt=(1, 0, 0, 0))


def test_a_pose_may_be_anything_that_has_a_matrix():
    scene = Scene()
    scene.add(Line(*scene.nodes.add([(0, 0, 0), (1, 0, 0)]), Style()))
    quarter = Rotation.from_euler("z", 90, degrees=True)
    for pose in (quarter, Quaternion.from_scipy(quarter), Orientation.identity().turned(Turn("ccw"))):
        (line,) = scene.project(Camera(), Viewport(100, 100, 10), pose).marks
        np.testing.assert_allclose(line.points, [(50, 50), (50, 40)], atol=1e-9)
