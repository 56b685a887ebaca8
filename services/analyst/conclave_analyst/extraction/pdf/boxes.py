"""Rectangles on a PDF page, whose origin is at the bottom left."""

from collections.abc import Iterable
from typing import NamedTuple


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.bottom + self.top) / 2

    def holds(self, other: "Box") -> bool:
        """Whether the other's centre is inside."""
        return self.left <= other.x <= self.right and self.bottom <= other.y <= self.top

    def shared_width(self, other: "Box") -> float:
        """Negative when there is a gap between them."""
        return min(self.right, other.right) - max(self.left, other.left)

    def shared_height(self, other: "Box") -> float:
        return min(self.top, other.top) - max(self.bottom, other.bottom)

    def is_level_with(self, other: "Box") -> bool:
        return self.shared_height(other) > 0.4 * min(self.height, other.height)

    def turned(self, turns: int) -> "Box":
        """By quarter turns to the left, around the origin."""
        box = self
        for _ in range(turns % 4):
            box = Box(-box.top, box.left, -box.bottom, box.right)
        return box


def around(points: Iterable[tuple[float, float]]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def union(boxes: Iterable[Box]) -> Box:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return Box(min(lefts), min(bottoms), max(rights), max(tops))
