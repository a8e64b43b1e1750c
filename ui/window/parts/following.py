"""Keeps words in step with a clock, without their costing the picture a frame."""

import math
import time
from collections.abc import Callable
from operator import attrgetter

from PySide6.QtCore import QEvent, QObject, Qt, SignalInstance
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from ...widgets.clock import FRAME_SECONDS, Clock

_FRAMES_FOR_THE_PICTURE = 1
_FRAMES_APART = 4  # at least, between two turns of one follower
_SHOW = QEvent.Type.Show


def follow(
    clock: Clock,
    widget: QWidget,
    refresh: Callable[[], object],
    *signals: SignalInstance,
    by_step: bool = False,
) -> None:
    """Call `refresh` when the widget comes into sight, and then whenever the clock moves or a signal comes.

    While the clock runs, followers take turns, one in a frame, and leave its first frame to the picture.
    One that goes `by_step` shows nothing that changes within a step, and has one turn in each.
    """
    follower = _Follower(widget, refresh, by_step)
    rota = clock.findChild(_Rota, options=Qt.FindChildOption.FindDirectChildrenOnly) or _Rota(clock)
    rota.add(follower)
    for signal in signals:
        signal.connect(follower.refresh)
    widget.installEventFilter(follower)
    follower.refresh()


class _Follower(QObject):
    def __init__(self, widget: QWidget, refresh: Callable[[], object], by_step: bool) -> None:
        super().__init__(widget)
        self._widget, self._refresh, self.by_step = widget, refresh, by_step
        self.due_frame = 0
        self.step: int | None = None  # of its last turn

    def refresh(self) -> bool:
        """Whether it is in sight."""
        is_in_sight = isValid(self) and self._widget.isVisible()
        if is_in_sight:
            self._refresh()
        return is_in_sight

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == _SHOW:
            self._refresh()
        return False


class _Rota(QObject):
    """One clock's followers."""

    def __init__(self, clock: Clock) -> None:
        super().__init__(clock)
        self._clock, self._frame, self._last_time = clock, 0, 0.0
        self._followers: list[_Follower] = []
        clock.moved.connect(self._on_frame)

    def add(self, follower: _Follower) -> None:
        self._followers = [*filter(isValid, self._followers), follower]

    def _on_frame(self) -> None:
        if not self._clock.is_running():
            self._frame = 0
            for follower in self._followers:
                follower.due_frame, follower.step = 0, None
                follower.refresh()
            return
        # Frames that a slow machine has missed count too, so that words do not fall far behind.
        now, step = time.monotonic(), math.ceil(self._clock.time)
        passed = max(1, round((now - self._last_time) / FRAME_SECONDS)) if self._frame else 1
        self._frame, self._last_time = self._frame + passed, now
        turns = min(passed, self._frame - _FRAMES_FOR_THE_PICTURE)
        for follower in sorted(self._followers, key=attrgetter("due_frame")):
            if turns <= 0 or follower.due_frame > self._frame:
                return
            if not (follower.by_step and follower.step == step) and follower.refresh():
                follower.due_frame, follower.step = self._frame + _FRAMES_APART, step
                turns -= 1
