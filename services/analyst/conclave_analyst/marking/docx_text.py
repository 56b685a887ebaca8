"""The visible text of a Word file, and the runs that hold any stretch of it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import accumulate

from lxml import etree

from conclave_analyst.extraction.archive import Element, name_of
from conclave_analyst.extraction.office.docx_styles import Styles, as_shown
from conclave_analyst.extraction.office.package import attribute
from conclave_analyst.marking.docx_editing import KEEP_SPACES

_HIDDEN = ("{*}del", "{*}moveFrom", "{*}Fallback", "{*}rt", "{*}pPr", "{*}rPr")
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


class RunText:
    """Cutting runs changes neither `content` nor the look of the file."""

    def __init__(self, parts: Sequence[Element], styles: Styles) -> None:
        shown = [each for part in parts for each in _shown(part, styles) if each[1]]
        self._nodes = [node for node, _ in shown]
        self._starts = list(accumulate((len(text) for _, text in shown), initial=0))
        self.content = "".join(text for _, text in shown)

    def runs(self, start: int, end: int) -> list[Element]:
        """Cut so that they hold these characters and nothing else. The end of a paragraph is in no run."""
        self._cut(start)
        self._cut(end)
        nodes = self._nodes[bisect_left(self._starts, start) : bisect_left(self._starts, end)]
        return [_alone(node) for node in nodes if name_of(node) != "p"]

    def _cut(self, offset: int) -> None:
        rank = bisect_right(self._starts, offset)
        if length := offset - self._starts[rank - 1]:
            node = self._nodes[rank - 1]
            node.set(KEEP_SPACES, "preserve")
            rest, text = deepcopy(node), node.text or ""
            node.text, rest.text = text[:length], text[length:]
            node.addnext(rest)
            self._nodes.insert(rank, rest)
            self._starts.insert(rank, offset)


def _shown(part: Element, styles: Styles) -> Iterator[tuple[Element, str]]:
    tags = [f"{{{etree.QName(part).namespace}}}{name}" for name in ("p", "t", *_CHARACTERS)]
    for _, node in etree.iterwalk(part, tag=tags):
        name, run = name_of(node), node.getparent()
        if next(node.iterancestors(*_HIDDEN), None) is not None or attribute(node, "type") == "page":
            continue
        if name == "p":
            yield node, "\n"
        elif name_of(run) == "r" and (look := styles.look(run)) is not None:
            yield node, _CHARACTERS.get(name) or as_shown(node.text or "", look)


def _alone(node: Element) -> Element:
    """The node's run, once whatever else it held has moved to runs of the same style."""
    run = node.getparent()
    assert run is not None
    if after := list(node.itersiblings()):
        run.addnext(run_like(run, *after))
    if before := [child for child in list(run)[:-1] if name_of(child) != "rPr"]:
        run.addprevious(run_like(run, *before))
    return run


def run_like(model: Element, *children: Element) -> Element:
    run = etree.Element(model.tag)
    run.extend([*map(deepcopy, model.iterchildren("{*}rPr")), *children])
    return run
