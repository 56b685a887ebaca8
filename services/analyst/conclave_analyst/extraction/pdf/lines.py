"""Gathers a page's glyphs into lines of pieces, in the file's order, with each value beside its label."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from conclave_analyst.extraction.pdf.boxes import Box, union
from conclave_analyst.extraction.pdf.fields import TICKED, UNTICKED
from conclave_analyst.extraction.pdf.glyphs import Glyph

WIDE_GAP, UNEVEN_GAP = 1.2, 0.55
"""In heights of the font. The second parts two cells only where the line's other spaces are much narrower."""

_LEADER = frozenset("._…")
_ASKS_FOR_A_VALUE = re.compile(r"(:|\.{4}|_{3}|…{2})$")


@dataclass
class Piece:
    """Words that no wide gap and no rule divides."""

    glyphs: list[Glyph]

    def __post_init__(self) -> None:
        self.box = union(glyph.box for glyph in self.glyphs)
        self.text = re.sub("[ \n]+", " ", "".join(glyph.before + glyph.text for glyph in self.glyphs)).strip()


Line = list[Piece]


def lines_of(glyphs: list[Glyph], is_upright: Callable[[Glyph], bool]) -> list[list[Glyph]]:
    """PDFium breaks a line after a note call, and misses the break between two stamped values."""
    lines = [glyphs[:1]] if glyphs else []
    for before, glyph in pairwise(glyphs):
        if not glyph.before and glyph.box.bottom == before.box.bottom:
            lines[-1].append(glyph)
            continue
        is_level, gap = glyph.box.is_level_with(before.box), glyph.box.left - before.box.right
        if glyph.before == "\n" and is_level and gap > -before.box.height:
            glyph.before = " " * (gap > 0.12 * max(before.box.height, glyph.box.height))
        if glyph.before == "\n" or (
            not is_level and glyph.box.height > 0 < before.box.height and is_upright(glyph)
        ):
            lines.append([])
        lines[-1].append(glyph)
    return lines


def with_values(lines: list[list[Glyph]], values: Sequence[tuple[str, Box]]) -> list[list[Glyph]]:
    """Each value joins the line that it is level with, or else follows the nearest line above it."""
    lines = _with_stamped_values(lines)
    boxes = [_box(line) for line in lines] if values else []
    for text, box in sorted(values, key=lambda value: (-round(value[1].top), value[1].left)):
        value = Glyph(text, box, -1, " ")
        first_row = box._replace(bottom=max(box.bottom, box.top - 24))
        level = [rank for rank, line in enumerate(boxes) if line.is_level_with(first_row)]
        if level:
            rank = min(level, key=lambda rank: _distance(boxes[rank], value))
            lines[rank] = _inserted(lines[rank], [value])
        else:
            above = [rank for rank, line in enumerate(boxes) if line.y > box.y]
            nearest = min(
                above, key=lambda rank: boxes[rank].y - min(0, boxes[rank].shared_width(box)), default=-1
            )
            lines.insert(nearest + 1, [value])
            boxes.insert(nearest + 1, first_row)
    return lines


def _distance(line: Box, value: Glyph) -> float:
    """A tick box comes before its label, and any other value after it."""
    is_on_the_usual_side = (line.x > value.box.x) == (value.text in (TICKED, UNTICKED))
    return max(0, -line.shared_width(value.box)) * (1 if is_on_the_usual_side else 20) + abs(
        line.y - value.box.y
    )


def _with_stamped_values(lines: list[list[Glyph]]) -> list[list[Glyph]]:
    """A flattened form draws its values after all its labels. A second column of prose looks alike,
    but few of the lines beside it end as a label does."""
    boxes, homes = [_box(line) for line in lines], {}
    if not any(_ASKS_FOR_A_VALUE.search(_text(line[-4:])) or _has_leader(line) for line in lines):
        return lines
    for rank, box in enumerate(boxes):
        earlier = [at for at in range(rank) if boxes[at].left < box.left and boxes[at].is_level_with(box)]
        if earlier:
            homes[rank] = max(earlier, key=lambda at: (at not in homes, boxes[at].left))
    asked = {rank: home for rank, home in homes.items() if _asks(lines[home], boxes[rank])}
    if len(asked) < len(homes) / 2:
        return lines
    for rank, home in asked.items():
        lines[rank][0].before = " "
        for value in _split(lines[rank], ()):
            lines[home] = _inserted(lines[home], value)
    return [line for rank, line in enumerate(lines) if rank not in asked]


def _has_leader(line: list[Glyph]) -> bool:
    return sum(glyph.text in _LEADER for glyph in line) > 5


def _asks(label: list[Glyph], value: Box) -> bool:
    before = [glyph for glyph in label if glyph.box.left < value.left]
    return bool(_ASKS_FOR_A_VALUE.search(_text(before[-4:]))) or (
        bool(before) and before[-1].text in _LEADER and _has_leader(label)
    )


def _inserted(line: list[Glyph], value: list[Glyph]) -> list[Glyph]:
    """The dots or the rule that the value was written on go."""
    box = _box(value)
    is_dotted = [glyph.text in _LEADER for glyph in line]
    runs = [dot and sum(is_dotted[max(0, at - 2) : at + 3]) >= 3 for at, dot in enumerate(is_dotted)]
    kept = [glyph for glyph, is_leader in zip(line, runs, strict=True) if not is_leader]
    at = sum(glyph.box.x < min(box.x, box.left + 4) for glyph in kept)
    for glyph in (value[0], *kept[at : at + 1]):
        glyph.before = " "
    return [*kept[:at], *value, *kept[at:]]


def pieces_of(line: list[Glyph], walls: Sequence[Box]) -> Line:
    """`walls` are the page's vertical rules."""
    crossing = [wall.x for wall in walls if wall.bottom < line[0].box.y < wall.top]
    return [piece for glyphs in _split(line, crossing) if (piece := Piece(glyphs)).text]


def _split(line: list[Glyph], walls: Sequence[float]) -> Iterator[list[Glyph]]:
    gaps = [glyph.box.left - before.box.right for before, glyph in pairwise(line)]
    space = min(
        (gap for gap, glyph in zip(gaps, line[1:], strict=True) if glyph.before and gap > 0), default=0
    )
    start = 0
    for at, gap in enumerate(gaps, 1):
        if gap <= 0.5:
            continue
        before, glyph = line[at - 1], line[at]
        height = min(before.box.height, glyph.box.height)
        is_wide = gap > WIDE_GAP * height or (gap > UNEVEN_GAP * height and gap > 2.5 * space > 0)
        if is_wide or any(before.box.x < wall < glyph.box.x for wall in walls):
            yield line[start:at]
            start = at
    yield line[start:]


def _box(glyphs: list[Glyph]) -> Box:
    return union(glyph.box for glyph in glyphs)


def _text(glyphs: list[Glyph]) -> str:
    return "".join(glyph.text for glyph in glyphs)
