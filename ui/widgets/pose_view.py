"""Draws whatever a `PoseSource` gives at a clock's time."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QWidget

from cubespin.stage.source import Moment, PoseSource
from cubespin.stage.stage import Stage

from ..canvas import SceneView
from ..canvas.theme import theme_of
from ..canvas.twins import Twins
from .camera_rig import CameraRig
from .clock import Clock


class PoseView(SceneView):
    def __init__(
        self,
        source: PoseSource,
        clock: Clock,
        rig: CameraRig,
        parent: QWidget | None = None,
        twins: Twins | None = None,
    ) -> None:
        super().__init__(parent)
        self._item.twins = twins or Twins()
        self.source, self.clock, self.rig = source, clock, rig
        self.shows_cues = True
        self.stage = Stage(ink=theme_of(self.palette()).muted)
        self.setMinimumSize(48, 48)
        self.viewport().setAutoFillBackground(False)
        clock.moved.connect(self._keep_up)
        for signal in (rig.moved, self.resized):
            signal.connect(self.redraw)

    def set_source(self, source: PoseSource) -> None:
        self.source = source
        self.redraw()

    def set_stage(self, stage: Stage) -> None:
        self.stage = replace(stage, ink=theme_of(self.palette()).muted)
        self.redraw()

    def moment(self) -> Moment:
        moment = self.source.moment(min(self.clock.time, self.source.duration))
        return moment if self.shows_cues else moment.without_cue()

    def redraw(self) -> None:
        self._item.catch_up = None
        moment = self.moment()
        view = self.rig.shown, self.width(), self.height(), moment.cue, moment.props
        # Modes that agree still differ in the last bit, each having computed in its own way.
        pose = tuple([round(part * 2**40) for part in moment.pose.canonical().as_wxyz()])
        key: tuple[object, ...] = pose, self.stage, view
        frame = self._item.twins.frame(self, key, lambda: self.stage.draw(moment.pose, *view))
        if frame is not self.frame:
            self.show_frame(frame)

    def _keep_up(self) -> None:
        """Out of sight, as on another page, only the frame at which the clock stops is worth drawing."""
        if self.isVisible() or not self.clock.is_running():
            self.redraw()
        else:
            self._item.catch_up = self.redraw

    def sizeHint(self) -> QSize:
        return QSize(260, 260)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and hasattr(self, "stage"):
            self.set_stage(self.stage)
        super().changeEvent(event)
