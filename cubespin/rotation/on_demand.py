"""numpy, imported only when it is first used.

One pose and one cube need none of it: for so few numbers plain Python is quicker, and importing numpy takes
as long as all the rest of `cubespin trace`. Modules that serve both them and arrays take `np` from here.
"""

from typing import TYPE_CHECKING, Any, TypeAlias

__all__ = ["ArrayLike", "FloatArray", "np"]

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    FloatArray: TypeAlias = NDArray[np.float64]
else:

    class _Numpy:
        def __getattr__(self, name: str) -> Any:
            import numpy

            setattr(self, name, getattr(numpy, name))
            return getattr(self, name)

    np, ArrayLike, FloatArray = _Numpy(), Any, Any
