"""A ruled table that runs on to the next page, which then names its columns again."""

from conclave_analyst.extraction.pdf.grids import SNAP_POINTS, Ruling
from conclave_analyst.extraction.pdf.sheet import Sheet
from conclave_analyst.extraction.tables import Grid, heading_rows

MARGIN_LINES = 3
"""A running header or footer may stand between the two parts."""


class ContinuedTables:
    """Is shown the pages in order."""

    def __init__(self) -> None:
        self._open: tuple[int, Ruling, Grid] | None = None
        """The last page, the table at its foot, and that table's headings."""

    def name_columns(self, index: int, sheet: Sheet) -> None:
        """Call it before the sheet's text is read."""
        before, self._open = self._open, None
        if not sheet.rulings or not (tables := [(ruling, grid) for ruling, grid in sheet.blocks if ruling]):
            return
        (first, rows), (last, last_rows) = tables[0], tables[-1]
        above = sum(line[0].box.y > first.box.top for line in sheet.lines)
        if before and before[0] == index - 1 and above <= MARGIN_LINES and _is_ruled_alike(before[1], first):
            has_figures = any(character.isdigit() for cell in rows[0] for character in cell)
            if has_figures and not any(row in rows for row in before[2]):
                rows[:0] = before[2]
        headings = heading_rows(last_rows)
        if headings and sum(line[0].box.y < last.box.bottom for line in sheet.lines) <= MARGIN_LINES:
            names = last_rows[headings.start : headings.stop]
            self._open = (
                (index, last, names) if all(len(cell) < 60 for row in names for cell in row) else None
            )


def _is_ruled_alike(one: Ruling, other: Ruling) -> bool:
    widths = ([edge - ruling.edges[0] for edge in ruling.edges] for ruling in (one, other))
    pairs = zip(*widths, strict=False)
    return len(one.edges) == len(other.edges) and all(abs(a - b) < SNAP_POINTS for a, b in pairs)
