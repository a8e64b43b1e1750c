"""The same cure with a matrix: it is the order of the product that matters, not the quaternion."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from ...rotation import Quaternion, Turn
from ...rotation.matrices import Rows, axis_angle_rows, product, reorthonormalised
from ...rotation.numbers import signed_degrees
from ...rotation.quaternion import quaternion_of, rows_of
from ...rotation.vectors import AXES
from ..mode import Mode
from ..telling import Story


@dataclass(frozen=True)
class WorldMatrix(Mode):
    name = "matrix"
    title = "Matrix"
    summary = "Turns about the screen’s axes, however the cube lies: M ← R·M."

    rows: Rows

    @classmethod
    def from_pose(cls, pose: Quaternion) -> Self:
        return cls(rows_of(pose))

    @cached_property
    def pose(self) -> Quaternion:
        return quaternion_of(self.rows)

    def turned(self, turn: Turn) -> tuple[Self, str]:
        rows = product(axis_angle_rows(AXES[turn.axis], degrees=turn.signed_degrees), self.rows)
        call = f"M ← R{turn.axis}({signed_degrees(turn.signed_degrees)})·M"
        return type(self)(reorthonormalised(rows)), call

    def explain_turn(self, story: Story) -> str:
        return story.about_the_screen
