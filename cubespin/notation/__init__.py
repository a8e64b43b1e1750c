"""Reads and writes a pose in other systems' terms. The conventions are in docs/conventions.md."""

from typing import TYPE_CHECKING

from ..exporting import on_first_use

if TYPE_CHECKING:
    from .frame_change import change_frame
    from .reading import AmbiguousPoseError, Reading, read_pose, readings
    from .writing import write_pose
else:
    __getattr__, __dir__ = on_first_use(__name__, ".frame_change", ".reading", ".writing")

__all__ = ["AmbiguousPoseError", "Reading", "change_frame", "read_pose", "readings", "write_pose"]
