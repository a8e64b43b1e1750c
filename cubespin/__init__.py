"""Turn a cube and know which way is which.

The screen frame is right-handed: x right, y up, z toward the viewer. A pose M takes the object's own
coordinates to the screen's, `v_screen = M v_local`. Quaternions are Hamilton's, in the order w, x, y, z.
"""

from typing import TYPE_CHECKING

from .exporting import on_first_use

if TYPE_CHECKING:
    from .rotation import InputError, Orientation, Quaternion, Turn
    from .spin import MODES, Comparison, Jump, SpinCube, Step, parse_moves
else:
    __getattr__, __dir__ = on_first_use(__name__, ".rotation", ".spin")

__version__ = "1.0.0"

__all__ = [
    "MODES",
    "Comparison",
    "InputError",
    "Jump",
    "Orientation",
    "Quaternion",
    "SpinCube",
    "Step",
    "Turn",
    "parse_moves",
]
