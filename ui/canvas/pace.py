"""Decides when the user's pictures are sampled coarsely: only while they move and frames are over budget."""

import time
from collections.abc import Callable
from weakref import WeakSet

from PySide6.QtCore import QObject, QTimer, Signal

BUDGET_SECONDS = 0.007  # for all views together: the rest of a frame goes on geometry, words and the screen
_REST_MILLISECONDS = 100
_MOST_SAVING = 3  # a fine paint takes at most this many times as long as a coarse one


class Pace(QObject):
    """One view's. It is moving while each frame follows the last within `_REST_MILLISECONDS`."""

    rested = Signal()  # after a paint that was coarse

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._fine_seconds = 0.0
        self._is_next_coarse = self._has_been_coarse = False
        self._rest = QTimer(self, singleShot=True, interval=_REST_MILLISECONDS)
        self._rest.timeout.connect(self._come_to_rest)

    def note_new_frame(self) -> None:
        load = sum(pace._fine_seconds for pace in _moving)
        self._is_next_coarse = self._rest.isActive() and load > BUDGET_SECONDS
        _moving.add(self)
        self._rest.start()

    def run(self, paint: Callable[[bool], object]) -> None:
        """Tells it whether to be coarse, and times it. Only a frame's first paint can be coarse."""
        is_coarse, self._is_next_coarse = self._is_next_coarse, False
        start = time.perf_counter()
        paint(is_coarse)
        seconds = time.perf_counter() - start
        self._has_been_coarse |= is_coarse
        # One slow frame must not keep an endless animation coarse.
        self._fine_seconds = min(self._fine_seconds, _MOST_SAVING * seconds) if is_coarse else seconds

    def _come_to_rest(self) -> None:
        _moving.discard(self)
        self._is_next_coarse = False
        if self._has_been_coarse:
            self._has_been_coarse = False
            self.rested.emit()


_moving: WeakSet[Pace] = WeakSet()
