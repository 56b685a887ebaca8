"""Tables whose cells are drawn with rules."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass

from conclave_analyst.extraction.hyphens import LINE_END_HYPHEN
from conclave_analyst.extraction.pdf.boxes import Box, union
from conclave_analyst.extraction.pdf.lines import Piece
from conclave_analyst.extraction.tables import Grid, cell_text, repeated

SNAP_POINTS = 3
MIN_WALL_POINTS = 6


@dataclass
class Ruling:
    box: Box
    walls: list[Box]
    floors: list[Box]
    edges: list[float]
    """The left edge of each column, then the right edge of the last."""

    def cell(self, place: Box) -> Box:
        """The rules nearest to the centre of `place`, on each side."""
        xs = [wall.x for wall in self.walls if wall.bottom - 1 < place.y < wall.top + 1]
        ys = [floor.y for floor in self.floors if floor.left - 1 < place.x < floor.right + 1]
        return Box(
            max((x for x in xs if x <= place.x), default=self.box.left),
            max((y for y in ys if y <= place.y), default=self.box.bottom),
            min((x for x in xs if x > place.x), default=self.box.right),
            min((y for y in ys if y > place.y), default=self.box.top),
        )

    def column(self, x: float) -> int:
        return max(0, min(bisect(self.edges, x), len(self.edges) - 1) - 1)


def walls_among(rules: Sequence[Box]) -> list[Box]:
    return [rule for rule in rules if rule.height > max(MIN_WALL_POINTS, rule.width)]


def rulings(rules: Sequence[Box]) -> list[Ruling]:
    """A table has two columns and two rows at least. A frame around the page is no part of one."""
    groups: list[list[Box]] = []
    reach = 0.0
    walls = walls_among(rules)
    for wall in sorted(walls, key=lambda wall: -wall.top):
        if not groups or wall.top < reach - SNAP_POINTS:
            groups.append([])
            reach = wall.bottom
        groups[-1].append(wall)
        reach = min(reach, wall.bottom)
    found = []
    for group in groups:
        box = union(group)
        floors = [
            rule
            for rule in rules
            if rule.width > rule.height
            and box.bottom - SNAP_POINTS < rule.y < box.top + SNAP_POINTS
            and any(_meets(rule, wall) for wall in group)
        ]
        box = union([box, *floors])
        edges = _distinct([box.left, *(wall.x for wall in group), box.right])
        if len(edges) > 2 and len(_distinct([floor.y for floor in floors])) > 2:
            found.append(Ruling(box, group, floors, edges))
    return found


def grid_of(ruling: Ruling, pieces: Sequence[Piece]) -> Grid:
    """The pieces stay in the file's order: a row ends when they go back to the left, or down past a rule."""
    rows: list[dict[int, tuple[Box, str]]] = []
    last_cell, last_column = None, 0
    for piece in pieces:
        cell = ruling.cell(piece.box)
        column = ruling.column(cell.left + SNAP_POINTS)
        if last_cell is None or column < last_column or cell.shared_height(last_cell) < SNAP_POINTS:
            rows.append({})
        earlier = rows[-1].get(column, (cell, ""))[1]
        rows[-1][column] = cell, earlier + "\n" * (not earlier.endswith(LINE_END_HYPHEN)) + piece.text
        last_cell, last_column = cell, column
    return _with_merged_cells(ruling, rows)


def _with_merged_cells(ruling: Ruling, rows: list[dict[int, tuple[Box, str]]]) -> Grid:
    cells = [
        (column, box, cell_text(text), rank)
        for rank, row in enumerate(rows)
        for column, (box, text) in row.items()
    ]
    grid = [[""] * (len(ruling.edges) - 1) for _ in rows]
    bands = [min((box for box, _ in row.values()), key=lambda box: box.height) for row in rows]
    for column, box, text, own in cells:
        last = ruling.column(box.right - SNAP_POINTS) if column else 0
        for rank, band in enumerate(bands):
            is_spanned = band.height < box.height - SNAP_POINTS and box.bottom < band.y < box.top
            for covered in range(column, last + 1) if rank == own or is_spanned else ():
                grid[rank][covered] = grid[rank][covered] or repeated(text, "←" if rank == own else "↑")
        grid[own][column] = text
    return grid


def _meets(floor: Box, wall: Box) -> bool:
    return floor.shared_width(wall) > -SNAP_POINTS and floor.shared_height(wall) > -SNAP_POINTS


def _distinct(positions: list[float]) -> list[float]:
    kept: list[float] = []
    for position in sorted(positions):
        if not kept or position - kept[-1] > 2 * SNAP_POINTS:
            kept.append(position)
    return kept
