"""A stretch of the history as an animation: which moments it shows, for how long, and how large it may be."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtGui import QImage

from cubespin import InputError
from cubespin.files.atomic import replacing
from cubespin.spin.readout import read_out

from .formats import FORMATS, Reel
from .shot import Shot
from .still import draw_still, draw_stills, picture_size

MAX_MOVES, MAX_FRAME_PIXELS, MAX_TOTAL_PIXELS = 200, 16_000_000, 2_000_000_000

# Milliseconds. GIF counts in hundredths of a second, and these are all exact in it.
_FRAME, _OPENING, _BETWEEN_MOVES, _ON_RESULT = 40, 800, 600, 2400
_READING = 1600  # more at both ends, where there is a text
_FRAMES_PER_MOVE = 18
_MOVES_ALWAYS_SAMPLED = 3


class Cancelled(Exception):
    """Raise this from a progress callback to stop an export."""


@dataclass(frozen=True)
class Film:
    """The shot's steps from time `start` to time `stop`, then all of each shot in `sequel`, which must be
    of the same size. One past the limits cannot be made."""

    shot: Shot
    pane: int
    start: int
    stop: int
    sequel: tuple[Shot, ...] = ()

    def __post_init__(self) -> None:
        moves, (width, height) = self.stop - self.start, self.size
        if moves < 1:
            raise InputError("There are no moves to animate. Add some, or save a PNG picture.")
        if width * height > MAX_FRAME_PIXELS:
            raise InputError(
                f"Frames of {width}×{height} px pass an animation's limit of {MAX_FRAME_PIXELS // 10**6} "
                "megapixels. Use a smaller size or fewer panes."
            )
        if moves > MAX_MOVES:
            raise InputError(f"An animation holds at most {MAX_MOVES} moves, not {moves:,}. Use fewer moves.")
        frames = MAX_TOTAL_PIXELS // (width * height)
        if len(self.moments()) > frames:
            fitting = (frames - 1) // _FRAMES_PER_MOVE
            most = f"{fitting} moves, not {moves}. Use fewer moves, a smaller size or fewer panes."
            if self.shot.seconds:
                most = f"{frames} frames, not {len(self.moments())}. Use a smaller size, or only one step."
            raise InputError(f"At {width}×{height} px an animation holds at most {most}")

    @property
    def size(self) -> tuple[int, int]:
        return picture_size(self.shot, self.pane)

    def moments(self) -> list[tuple[Shot, int]]:
        """Each frame, and its milliseconds."""
        return [moment for clip in self._clips() for moment in _moments(*clip)]

    @property
    def seconds(self) -> float:
        return sum(milliseconds for _, milliseconds in self.moments()) / 1000

    def save(self, path: str | Path, progress: Callable[[int], object] = lambda done: None) -> None:
        """In the format that the suffix names. `progress` is told how many frames are written."""
        suffix, moments = Path(path).suffix.lower(), self.moments()
        if suffix not in FORMATS:
            raise InputError(f"Cannot write {path}: an animation's name ends in {', '.join(FORMATS)}.")

        def frames() -> Iterator[tuple[QImage, int]]:
            shots, lengths = zip(*moments, strict=True)
            for done, frame in enumerate(zip(draw_stills(shots, self.pane), lengths, strict=True), 1):
                yield frame
                progress(done)

        def samples() -> Iterator[QImage]:
            for shot, start, stop in self._clips():
                for time in _telling_times(shot, start, stop):
                    progress(0)
                    yield draw_still(replace(shot, time=time), self.pane)

        card, photographs = self.shot.theme.card, bool(self.shot.pictures.images)
        reel = Reel(self.size, len(moments), frames(), samples(), card, photographs)
        with replacing(path) as file:
            FORMATS[suffix].write(file, reel)

    def _clips(self) -> list[tuple[Shot, int, int]]:
        return [(self.shot, self.start, self.stop), *((shot, 0, shot.steps) for shot in self.sequel)]


def _moments(shot: Shot, start: int, stop: int) -> Iterator[tuple[Shot, int]]:
    frames = round(1000 * shot.seconds / _FRAME) if shot.seconds else _FRAMES_PER_MOVE
    reading = _READING if shot.text else 0
    yield replace(shot, time=start), _OPENING + reading
    for step in range(start, stop):
        for frame in range(1, frames):
            yield replace(shot, time=step + frame / frames), _FRAME
        yield replace(shot, time=step + 1), _ON_RESULT + reading if step + 1 == stop else _BETWEEN_MOVES


def _telling_times(shot: Shot, start: int, stop: int) -> Iterator[float]:
    """Those whose frames between them hold the film's colours: each verdict, and each face that shows."""
    yield start
    seen: set[str | None] = set()
    for time in range(start + 1, stop + 1):
        sights: set[str | None] = {source.caption(time).verdict for source in shot.sources}
        sights |= {read_out(source.moment(time).pose).nearest.front for source in shot.sources}
        if not sights <= seen or time - start <= _MOVES_ALWAYS_SAMPLED:
            seen |= sights
            yield from (time - 0.7, time - 0.4, time)
