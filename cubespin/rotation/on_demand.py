"""What is slow to prepare, prepared only when it is first used: numpy, and regular expressions.

One pose and one cube need no numpy: for so few numbers plain Python is quicker, and importing it takes as
long as all the rest of `cubespin trace`. Modules that serve both them and arrays take `np` from here.
Of the readers' hundred expressions, any one text meets only a few.
"""

import re
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeAlias, cast

__all__ = ["ArrayLike", "FloatArray", "np", "regex"]


class _StandIn:
    """It keeps each attribute that it has fetched, so that only the first use costs anything."""

    def __init__(self, prepare: Callable[[], object], **known: object) -> None:
        self._prepare = prepare
        vars(self).update(known)

    def __getattr__(self, name: str) -> Any:
        return vars(self).setdefault(name, getattr(self._prepare(), name))


def regex(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """For a module's constants. Call its methods: `re`'s functions do not take it."""
    return cast(re.Pattern[str], _StandIn(lambda: re.compile(pattern, flags), pattern=pattern))


if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    FloatArray: TypeAlias = NDArray[np.float64]
else:
    np, ArrayLike, FloatArray = _StandIn(lambda: import_module("numpy")), Any, Any
