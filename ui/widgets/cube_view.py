"""A view of one mode's cube, which can also be turned by hand."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from cubespin.stage.source import Moment

from ..canvas.twins import Twins
from .camera_rig import CameraRig
from .gestures import Gestures
from .look_view import LookView
from .turntable import Turntable


class CubeView(LookView):
    """Unless it `turns_by_hand`, the pointer only looks, and turning takes Ctrl."""

    keeps_cues = False  # once the turn is over

    def __init__(
        self, turntable: Turntable, rig: CameraRig, mode: str, parent: QWidget, twins: Twins | None = None
    ) -> None:
        super().__init__(turntable.playback.source(mode), turntable.playback, rig, parent, twins)
        self._playback, self._mode = turntable.playback, mode
        self._gestures = Gestures(turntable, rig, self)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.set_turns_by_hand(True)

    @property
    def mode(self) -> str:
        return self._mode

    def set_mode(self, mode: str) -> None:
        self._mode = mode
        self.set_source(self._playback.source(mode, self.stage.model))

    def set_turns_by_hand(self, turns_by_hand: bool) -> None:
        self._turns_by_hand = turns_by_hand
        self.viewport().setCursor(
            Qt.CursorShape.OpenHandCursor if turns_by_hand else Qt.CursorShape.ArrowCursor
        )

    def moment(self) -> Moment:
        moment = super().moment()
        if self.keeps_cues:
            return moment if self.stage.axes else moment._replace(props=())
        return Moment(moment.pose, moment.cue if self.clock.time % 1 else None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._gestures.end()
        if self._takes_hold(event):
            self._gestures.press(event, self._mode, self.in_units(event.position()))
            self.clicked.emit()
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._takes_hold(event):
            self.mousePressEvent(event)  # the second of two quick clicks arrives only as this
        else:
            super().mouseDoubleClickEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._gestures.move(event, self.in_units(event.position()))
        super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._gestures.release(self.facing_at(event.position()))
        super().mouseReleaseEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._gestures.end()  # no release will come

    def _takes_hold(self, event: QMouseEvent) -> bool:
        keys = Qt.KeyboardModifier
        wanted = keys.NoModifier if self._turns_by_hand else keys.ControlModifier
        return event.button() == Qt.MouseButton.LeftButton and event.modifiers() == wanted
