"""NavigationCube against navcube 1.0.1, both 120 pixels square: take a new camera, and repaint everything."""

import math
import statistics
import time
from collections.abc import Callable

from measuring import print_speedup
from navcube import NavCubeOverlay, NavCubeStyle
from PySide6.QtWidgets import QApplication, QWidget

from cubespin_ui.widgets import NavigationCube

SIDE, FRAMES, TARGET = 120, 1800, 6
UP = (0.0, 0.0, 1.0)


def direction(frame: int) -> tuple[float, float, float]:
    """An orbit that never repeats, so that no picture can be reused."""
    around, above = frame * 0.037, math.sin(frame * 0.023)
    return math.cos(around) * math.cos(above), math.sin(around) * math.cos(above), math.sin(above)


def frame_times(frames: int = FRAMES, clock: Callable[[], float] = time.perf_counter) -> dict[str, float]:
    """Median milliseconds a frame. The two take turns, so that they meet the same machine."""
    window = QWidget()
    window.resize(4 * SIDE, 2 * SIDE)
    ours = NavigationCube(window, frame="z-up", corner=None)
    theirs = NavCubeOverlay(window, overlay=False)
    window.show()
    QApplication.processEvents()
    # navcube scales its size by the screen's dots per inch, and adds padding.
    theirs.set_style(NavCubeStyle(size=round(NavCubeStyle().size * SIDE / theirs.width())))
    theirs.move(2 * SIDE, 0)  # apart, or each repaint would paint both
    ours.resize(theirs.size())
    QApplication.processEvents()
    if abs(ours.width() - SIDE) > 2:
        raise SystemExit(f"navcube came out {theirs.width()} pixels wide, not {SIDE}.")
    contenders = {
        "NavigationCube": (ours, lambda toward: ours.set_camera(toward, UP)),
        "navcube": (theirs, lambda toward: theirs.push_camera(*toward, *UP)),
    }
    times = {name: [] for name in contenders}
    for frame in range(frames):
        for name, (widget, look) in contenders.items():
            toward, start = direction(frame), clock()
            look(toward)
            widget.repaint()
            times[name].append(1000 * (clock() - start))
    window.close()
    return {name: statistics.median(each) for name, each in times.items()}


def main() -> None:
    _app = QApplication.instance() or QApplication(["benchmark", "-platform", "offscreen"])
    times = frame_times()
    print_speedup(
        "`NavigationCube` repaint", times["NavigationCube"], "navcube", times["navcube"], "ms", TARGET
    )


if __name__ == "__main__":
    main()
