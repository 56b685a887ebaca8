"""What the three Office formats draw alike: pictures, charts and diagrams."""

from functools import partial

from conclave_analyst.extraction.archive import Element, integer, name_of
from conclave_analyst.extraction.office.package import Package
from conclave_analyst.extraction.pictures import UNREADABLE, Pictures
from conclave_analyst.extraction.tables import table_text

UNITS_PER_POINT = 12_700
DRAWN = ("blip", "imagedata", "chart", "relIds")


def drawing_text(package: Package, source: str, element: Element, pictures: Pictures) -> str:
    """Of an element of the part `source`, whose name is in `DRAWN`."""
    name = name_of(element)
    path = package.linked(source, element, {"blip": "embed", "relIds": "dm"}.get(name, "id"))
    if name in ("blip", "imagedata"):
        return pictures.mark(partial(package.read, path) if path else None, _square_points(element))
    if path is None:
        return UNREADABLE
    part = package.parse(path)
    return "\n" + (_chart(part) if name == "chart" else _lines(part))


def _square_points(picture: Element) -> float | None:
    """None when the file does not say."""
    for holder in picture.iterancestors("{*}pic", "{*}inline", "{*}anchor", "{*}sp"):
        for size in holder.iter("{*}extent", "{*}ext"):
            if size.get("cx"):
                return integer(size.get("cx")) * integer(size.get("cy")) / UNITS_PER_POINT**2 or None
    return None


def _lines(part: Element) -> str:
    lines = ("".join(text.text or "" for text in line.iter("{*}t")) for line in part.iter("{*}p"))
    return "".join(f"{line}\n" for line in lines if line.strip())


def _chart(chart: Element) -> str:
    """Its titles, then the values that it plots: a row for each category, a column for each series."""
    series = list(chart.iter("{*}ser"))
    columns = [_points(each, "val", "yVal") for each in series]
    if not any(columns):
        return UNREADABLE
    categories = _points(series[0], "cat", "xVal")
    names = ["".join(name.text or "" for name in each.iterfind("{*}tx//{*}v")) for each in series]
    ranks = sorted({rank for column in columns for rank in column})
    rows = [[categories.get(rank, ""), *(column.get(rank, "") for column in columns)] for rank in ranks]
    return _lines(chart) + table_text([["", *names], *rows], 1)


def _points(series: Element, *names: str) -> dict[int, str]:
    points = (point for name in names for point in series.iterfind(f"{{*}}{name}//{{*}}pt"))
    return {integer(point.get("idx")): point.findtext("{*}v") or "" for point in points}
