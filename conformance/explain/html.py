"""A solution as one page that works offline."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from conformance.explain.blocks import Plot, Solution
from conformance.text import number, shortened
from conformance.views.pages import page

Point = tuple[float, float]


class Frame:
    """A plot's size and the edges of its data, in pixels."""

    width, height = 320, 180
    left, right, top, bottom = 52, 300, 26, 138


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    start: float  # in pixels
    end: float

    def __call__(self, value: float) -> float:
        along = (value - self.low) / (self.high - self.low) if self.high > self.low else 0.5
        return round(self.start + along * (self.end - self.start), 1)

    def ticks(self) -> list[tuple[str, float]]:
        """Two to five round values."""
        if self.high == self.low:
            return [(number(self.low, 3), self(self.low))]
        rough = (self.high - self.low) / 5
        unit = 10.0 ** math.floor(math.log10(rough))
        step = next(each * unit for each in (1, 2, 5, 10, 20) if each * unit > rough)
        counts = range(math.ceil(self.low / step), math.floor(self.high / step) + 1)
        return [(number(count * step), self(count * step)) for count in counts]


@dataclass(frozen=True)
class Curve:
    name: str
    lines: list[list[Point]]  # one for each side that missing values are sent to
    best: Point | None  # if the chosen split is on this curve
    gamma: float | None
    gain_ticks: list[tuple[str, float]]
    threshold_ticks: list[tuple[str, float]]


def render(solution: Solution) -> str:
    return page(
        "explain.html",
        solution=solution,
        kind=lambda block: type(block).__name__,
        lay_out=_curves,
        frame=Frame,
    )


def _curves(plot: Plot) -> Iterator[Curve]:
    """Side by side, on one scale of gain."""
    gains = [gain for points in plot.curves.values() for _, gain in points]
    y = Axis(min(0, *gains), max(plot.gamma, *gains), Frame.bottom, Frame.top)
    for name, points in plot.curves.items():
        thresholds = [split.threshold for split, _ in points]
        x = Axis(min(thresholds), max(thresholds), Frame.left + 6, Frame.right - 6)
        lines = [
            sorted(
                (x(split.threshold), y(gain))
                for split, gain in points
                if split.missing_left == side
            )
            for side in (True, False)
        ]
        chosen = [(x(split.threshold), y(gain)) for split, gain in points if split == plot.chosen]
        yield Curve(
            name=shortened(name, 30),
            lines=[line for line in lines if line],
            best=chosen[0] if chosen else None,
            gamma=y(plot.gamma) if plot.gamma else None,
            gain_ticks=y.ticks(),
            threshold_ticks=x.ticks(),
        )
