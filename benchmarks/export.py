"""`cubespin render` of ten turns in two panes of 400 px, start-up included, against release 1.0."""

import os
from statistics import median
from tempfile import TemporaryDirectory

from baseline import baseline
from measuring import CUBESPIN, Usage, print_speedup, row, usage_of

TURNS = "left up right down cw left up up ccw right"
RUNS = 5


def render(suffix: str, environment: dict[str, str]) -> Usage:
    with TemporaryDirectory() as folder:
        arguments = "render", f"turns.{suffix}", TURNS, "--size", "400"
        usage = usage_of(*CUBESPIN, *arguments, env=environment, cwd=folder)
    if usage.status:
        raise SystemExit(f"cubespin render failed for .{suffix}.")
    return usage


def main() -> None:
    today = dict(os.environ)
    with baseline() as release:
        runs = [[render("gif", each).seconds for each in (today, release)] for _ in range(RUNS)]
    ours, theirs = map(median, zip(*runs, strict=True))
    print_speedup("GIF of ten turns", ours, "1.0:", theirs, "s", 2)
    slowest = max(render(suffix, today) for suffix in ("webp", "apng"))
    row(
        "WebP or APNG",
        f"{slowest.seconds:.1f} s",
        target="5 s",
        met=slowest.seconds <= 5,
    )


if __name__ == "__main__":
    main()
