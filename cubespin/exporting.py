"""Lets a package offer names without importing them, so that each command loads only what it uses."""

import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec


def on_first_use(package: str, *modules: str) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`. A name in its `__all__` is sought in `modules`, in order."""
    names = vars(sys.modules[package])

    def find(name: str) -> object:
        if name in names["__all__"]:
            homes = (import_module(module, package) for module in modules)
            return names.setdefault(name, next(getattr(home, name) for home in homes if hasattr(home, name)))
        if name.isidentifier() and not name.startswith("_") and find_spec(f"{package}.{name}"):
            return import_module(f"{package}.{name}")
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find, lambda: sorted({*names, *names["__all__"]})
