"""`cubespin diagnose`: from a play log, as copied from a console, to a verdict in words.

entries (console, keys, leftovers) → log → inquiry (views, fitting, bursts) → probing, slips
→ presses, wording → diagnosis. `diagnosing.diagnose` leads through them.
"""


def sample_log() -> str:
    """A browser's console, after ten presses in a three.js page that turns a cube about its own axes."""
    from importlib.resources import files  # slow to import

    return (files(__package__) / "sample.log").read_text(encoding="utf-8")
