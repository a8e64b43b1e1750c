"""Each quick way to paint, against the pixels of the exact way."""

from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QTransform
from PySide6.QtWidgets import QApplication
from scipy import ndimage

from cubespin import Orientation, Quaternion
from cubespin.rotation import Face
from cubespin.scene import Camera, DisplayList, Picture, Scene, Style, Viewport
from cubespin.scene.display import Shape, Stamp
from cubespin.stage.cues import Cue
from cubespin.stage.models import MODELS
from cubespin.stage.props.rod import Rod
from cubespin.stage.stage import Stage
from cubespin.stage.viewing import resting_camera
from cubespin_ui.canvas import Pictures, SceneView, pace, paint, twins
from cubespin_ui.canvas.face_art import face_picture
from cubespin_ui.canvas.lettering import lettering, letters
from shots import rgb

pytestmark = pytest.mark.usefixtures("qapp")

SIDE = 240
POSES = [Quaternion.from_axis_angle((0.5, 1, 0.2), degrees=degrees) for degrees in (0, 50, 140, 215, 290)]


def cube(pose, axes=None):
    return (Stage() if axes else Stage(axes=None)).draw(pose, resting_camera(), SIDE, SIDE)


def canvas(ratio=1):
    image = QImage(SIDE * ratio, SIDE * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(QColor("white"))
    return image


def painted(frame, pictures=None, ratio=1):
    image = canvas(ratio)
    with QPainter(image) as painter:
        paint(painter, frame, pictures)
    return rgb(image)


def photographs():
    noise = ndimage.gaussian_filter(np.random.default_rng(0).normal(size=(256, 256, 3)), (8, 8, 0))
    pixels = (128 + 50 * noise / noise.std()).clip(0, 255).astype(np.uint8)
    return {face: QImage(pixels.data, 256, 256, QImage.Format.Format_RGB888).copy() for face in Face}


def exactly(frame, images, ratio=1):
    """Four times as large with `drawImage`, shaded and shrunk by numpy; and where the faces' insides are."""
    colours, inside = np.zeros((SIDE * ratio, SIDE * ratio, 3)), np.zeros((SIDE * ratio,) * 2, bool)
    for mark in frame.marks:
        image = canvas(4 * ratio)
        image.fill(QColor("black"))
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setTransform(QTransform(*mark.texture.homography))
            painter.drawImage(QRectF(0, 0, 1, 1), images[mark.texture.picture])
        face = rgb(image).reshape(SIDE * ratio, 4, SIDE * ratio, 4, 3).mean(axis=(1, 3))
        colours += face * (1 - mark.shade)
        inside |= ndimage.binary_erosion(face.any(axis=2), iterations=3 * ratio)
    assert inside.mean() > 0.2
    return colours, inside


@pytest.mark.parametrize(("pose", "ratio"), [*((pose, 1) for pose in POSES), (POSES[1], 2)])
def test_a_built_in_face_as_outlines_looks_like_its_picture(pose, ratio):
    frame = cube(pose)
    exact, inside = exactly(frame, {face: face_picture(face, 512) for face in Face}, ratio)
    error = np.abs(painted(frame, ratio=ratio) - exact).max(axis=2)[inside]
    assert np.median(error) <= 1
    assert error.mean() < 3
    assert error.max() < 160  # a hairline widens each field by about half a pixel


@pytest.mark.parametrize("pose", POSES)
def test_a_photograph_is_shaded_as_if_each_pixel_were_multiplied(pose):
    pictures, marks = Pictures(photographs()), cube(pose).marks
    assert max(mark.shade for mark in marks) > 0.05
    for mark in marks:
        bright = painted(DisplayList([replace(mark, shade=0)]), pictures)
        inside = ndimage.binary_erosion(bright.min(axis=2) < 255, iterations=4)
        error = painted(DisplayList([mark]), pictures) - bright * (1 - mark.shade)
        assert np.abs(error[inside]).max(initial=0) < 3.5  # Qt rounds down twice


def test_part_of_a_built_in_picture_is_that_part_of_the_whole():
    def frame(outline):
        scene = Scene()
        quad = scene.nodes.add([(-1, 1, 0), (-1, -1, 0), (1, -1, 0), (1, 1, 0)])
        scene.add(Picture(quad, "left", outline=quad[:3] if outline else None))
        return scene.project(Camera(), Viewport(SIDE, SIDE, 100))

    whole, half = painted(frame(False)), painted(frame(True))
    rows, columns = np.indices((SIDE, SIDE))
    assert (np.abs(whole - half).max(axis=2) < 3)[rows > columns + 3].mean() > 0.85  # all but the edges
    assert half[rows < columns - 3].min() == 255


def test_no_axis_or_badge_hides_a_name_in_any_orientation():
    for orientation in Orientation.all():
        marks = cube(orientation.as_quaternion(), axes=True).marks
        faces = [mark for mark in marks if isinstance(mark, Shape) and mark.texture]
        bare = painted(DisplayList(faces))
        letters = (np.ptp(bare, axis=2) == 0) & (bare[..., 0] > 150) & (bare[..., 0] < 255)
        assert letters.sum() > 50
        assert (
            np.abs(painted(DisplayList(marks)) - bare)[
                ndimage.binary_fill_holes(bare[..., 0] < 255) & letters
            ].max()
            < 60
        )


@pytest.mark.parametrize("model", MODELS)
def test_an_edge_that_two_faces_share_is_lined_once_and_looks_the_same(model):
    for pose in POSES:
        frame = Stage(model, axes=None).draw(pose, resting_camera(), SIDE, SIDE)
        twice = [replace(mark, redrawn=()) if isinstance(mark, Shape) else mark for mark in frame.marks]
        exact = painted(DisplayList(twice, frame.line_scale))
        error = np.abs(painted(frame) - exact).max(axis=2)
        assert error.max() < 90 and error.mean() < 0.5  # a second coat darkens a line's soft fringe
    assert model != "cube" or sum(len(mark.redrawn) for mark in frame.marks) == 3


def test_an_axis_ends_under_its_badge_from_every_side():
    for orientation in Orientation.all():
        marks = cube(orientation.as_quaternion(), axes=True).marks
        for place, badge in enumerate(marks):
            if isinstance(badge, Stamp):
                later = [mark for mark in marks[place:] if isinstance(mark, Shape) and not mark.closed]
                assert all(
                    np.hypot(*np.subtract(line.points[-1], (badge.x, badge.y))) > 0.01 for line in later
                )


def test_a_rod_out_of_a_face_passes_under_its_name():
    pose = Quaternion.from_axis_angle((0, 0, 1), degrees=-90)
    camera = Camera(tilt=Quaternion.from_axis_angle((0, 1, 0), degrees=-55))
    bare = painted(Stage(axes=None).draw(pose, camera, SIDE, SIDE))
    rod = Rod((0, 0, 1), pose, colour="#ff0000", shows_inside=False)
    frame = Stage(axes=None).draw(pose, camera, SIDE, SIDE, props=[rod])
    (line,) = [mark for mark in frame.marks[1:] if mark.source.name == "prop"]
    crossing = (
        (painted(DisplayList([line]))[..., 1] < 128) & (np.ptp(bare, axis=2) == 0) & (bare[..., 0] < 255)
    )
    assert crossing.sum() > 2
    assert (painted(frame)[crossing] == bare[crossing]).all()


@pytest.mark.parametrize(("zoom", "shift"), [(1, 0), (1, 0.3), (1.5, 7), (2, 0.25), (-1, 0)])
def test_steady_marks_are_copied_as_they_would_be_painted(zoom, shift):
    cue = Cue((0, 1, 0), 1, made=(1, 0, 0))
    steady = [
        mark for mark in Stage().draw(POSES[0], resting_camera(), SIDE, SIDE, cue).marks if mark.is_steady
    ]
    assert len(steady) > 8

    def pixels(marks):
        image = canvas(2)
        image.setDevicePixelRatio(1)
        with QPainter(image) as painter:
            painter.setTransform(QTransform(zoom, 0, 0, zoom, *[shift + SIDE * (zoom < 0)] * 2))
            paint(painter, DisplayList(marks))
        return rgb(image)

    exact = pixels([replace(mark, is_steady=False) for mark in steady])
    for _ in range(2):
        error = np.abs(pixels(steady) - exact).max(axis=2)
        assert error.max() < 12 and (error > 2).sum() < 0.01 * (exact < 255).any(axis=2).sum()


@pytest.mark.parametrize("weight", [1.5, 3, 8])
@pytest.mark.parametrize(("count", "closed"), [(2, False), (5, True), (40, False)])
def test_a_line_in_pieces_looks_like_one_joined_path(weight, count, closed):
    points = [(120 + 100 * np.cos(a), 120 + 70 * np.sin(a)) for a in np.linspace(0.3, 5, count)]
    image, corners = canvas(), [QPointF(*point) for point in points]
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor("black"), weight, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        (painter.drawPolygon if closed else painter.drawPolyline)(corners)
    exact = rgb(image)[..., 0]
    error = np.abs(
        painted(DisplayList([Shape(None, points, Style(weight, "#000000"), closed)]))[..., 0] - exact
    )
    assert error[exact < 255].mean() < 6
    assert (error > 100).sum() <= 2 * count * (count < 40)  # a thin line's corners are square


@pytest.mark.parametrize("text", ["BOTTOM", "öÅ%ø", "q⁻¹·r", "o\N{COMBINING LONG SOLIDUS OVERLAY}"])
def test_a_label_a_letter_at_a_time_is_the_whole_word(text):
    whole, parts = canvas(), canvas()
    with QPainter(whole) as first, QPainter(parts) as second:
        first.setRenderHint(QPainter.RenderHint.Antialiasing)
        first.fillPath(lettering(QRectF(0, 80, SIDE, 80), text), QColor("black"))
        second.setRenderHint(QPainter.RenderHint.Antialiasing)
        second.setPen(Qt.PenStyle.NoPen)
        second.setBrush(QColor("black"))
        for letter in letters(text, SIDE / 2, 120, SIDE, 80):
            second.drawPolygon(letter)
    assert (rgb(whole) == 0).sum() > 500
    assert np.abs(rgb(whole) - rgb(parts)).max() < 100  # curves are divided at other points


def test_views_that_agree_share_one_picture_and_others_do_not(monkeypatch):
    paints, shared, pictures, box = [], twins.Twins(), Pictures(), QRect(0, 0, SIDE, SIDE)
    real = twins.paint_sampling
    monkeypatch.setattr(twins, "paint_sampling", lambda *a, **k: paints.append(real(*a, **k)))
    views = [(object(), pose) for pose in (POSES[1], POSES[2], POSES[1], POSES[1])]
    frames = [shared.frame(viewer, pose, partial(cube, pose, axes=True)) for viewer, pose in views]
    for frame, (_, pose) in zip(frames, views, strict=True):
        image = canvas()
        with QPainter(image) as painter:
            shared.paint(painter, frame, pictures.tagged(), box, coarsely=False)
        assert np.abs(rgb(image) - painted(cube(pose, axes=True))).max() <= 3
    assert len(paints) == 2


def test_a_shared_picture_has_the_background_of_each_view():
    shared, box = twins.Twins(), QRect(0, 0, SIDE, SIDE)
    grounds = [QColor("#101820"), QColor("white")]
    frames = [shared.frame(ground, "same", partial(cube, POSES[1])) for ground in grounds]
    for ground, frame in zip(grounds, frames, strict=True):
        image, exact = canvas(), canvas()
        exact.fill(ground)
        with QPainter(image) as painter, QPainter(exact) as alone:
            painter.setBackground(ground)
            shared.paint(painter, frame, Pictures(), box, coarsely=False)
            paint(alone, frame)
        assert (rgb(image) == rgb(exact)).all()


def test_name_tags_go_on_given_pictures_only_and_only_when_asked_for():
    frame, pictures = cube(Quaternion()), Pictures({"front": photographs()["front"]})
    plain = painted(frame, pictures)
    rows, columns = np.nonzero((painted(frame, pictures.tagged()) != plain).any(axis=2))
    assert 300 < len(rows) < 0.03 * SIDE**2
    assert rows.min() > 0.6 * SIDE and columns.max() < 0.5 * SIDE  # the front's bottom left corner
    assert (painted(frame, pictures) == plain).all()
    assert (painted(frame, pictures.tagged().tagged(False)) == plain).all()


def on_screen(view):
    QApplication.sendPostedEvents()
    return rgb(view.screen().grabWindow(view.winId()).toImage())


@pytest.mark.parametrize(("budget", "is_over"), [(0, True), (60, False)])
def test_photographs_are_coarse_only_while_moving_over_budget(qtbot, monkeypatch, budget, is_over):
    monkeypatch.setattr(pace, "BUDGET_SECONDS", budget)
    view, pictures = SceneView(), Pictures(photographs())
    qtbot.addWidget(view)
    view.setBackgroundBrush(QColor("white"))
    view.set_pictures(pictures)
    view.resize(SIDE, SIDE)
    with qtbot.waitExposed(view):
        view.show()

    def error():
        return np.abs(on_screen(view) - painted(view.frame, pictures, round(view.devicePixelRatio())))

    view.show_frame(cube(POSES[0]))
    assert error().max() <= 1
    view.show_frame(cube(POSES[1]))
    assert (error().max() > 8) == is_over
    assert error().mean() < 1.5
    qtbot.waitUntil(lambda: bool(error().max() <= 1))
    view.show_frame(cube(POSES[2]))
    assert error().max() <= 1
