"""Widgets for other Qt programs."""

from typing import TYPE_CHECKING

from cubespin.exporting import on_first_use

if TYPE_CHECKING:
    from .cube_widget import CubeWidget
    from .navigation.widget import NavigationCube
    from .qt_poses import from_qquaternion, to_qquaternion
else:
    __getattr__, __dir__ = on_first_use(__name__, ".qt_poses", ".cube_widget", ".navigation.widget")

__all__ = ["CubeWidget", "NavigationCube", "from_qquaternion", "to_qquaternion"]
