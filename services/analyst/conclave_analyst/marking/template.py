"""Sets a note in the organisation's Word template, whose styles, letterhead and page it takes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy

from lxml import etree

from conclave_analyst import notices
from conclave_analyst.extraction.archive import Element, integer, name_of, refusing_damage
from conclave_analyst.extraction.office.docx_styles import Styles, by_id
from conclave_analyst.extraction.office.package import attribute, setting
from conclave_analyst.marking.docx_editing import KEEP_SPACES, EditablePackage
from conclave_analyst.marking.docx_text import RunText
from conclave_analyst.sandbox import FileRefused
from conclave_shared.documents.templates import TemplateOrder

_PLACEHOLDER = re.compile(r"\{\{\s*([^{}\n]{0,40}?)\s*\}\}")
_NAMES = {"text": "text", "texte": "text", "title": "title", "titre": "title", "date": "date"}
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_LINK_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_STYLE_LINKS = [_W + name for name in ("pStyle", "rStyle", "tblStyle", "basedOn", "next", "link")]
_DOCUMENT_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"


def on_template(order: TemplateOrder) -> bytes:
    """Raises FileRefused, with the cause, for a template that cannot be used."""
    if not order.template.startswith(b"PK"):
        raise FileRefused(notices.TEMPLATE_NOT_WORD())
    with refusing_damage("DOCX"):
        template, note = EditablePackage(order.template), EditablePackage(order.note)
        _check(template)
        _pour(note, template, order.date)
        template.declare(template.main, _DOCUMENT_TYPE)
        return template.save()


def _check(template: EditablePackage) -> None:
    if template.main not in template or template.parse(template.main).tag != f"{_W}document":
        raise FileRefused(notices.TEMPLATE_NOT_WORD())
    if template.links(template.main, "vbaProject"):
        raise FileRefused(notices.TEMPLATE_HAS_MACROS())


def _pour(note: EditablePackage, template: EditablePackage, date: str) -> None:
    body = template.body()
    title, *blocks = (block for block in note.body() if name_of(block) != "sectPr")
    values = {"title": "".join(map(str, title.itertext(f"{_W}t"))), "date": date, "text": ""}
    filled = _fill(template, values)
    blocks = blocks if "title" in filled else [title, *blocks]
    _take_links(note, note.main, template, template.main, blocks)
    footnotes = _take_footnotes(note, template, blocks)
    _StyleCopier(note, template).take([*blocks, *footnotes])
    _fit_tables(blocks)

    annex = next(n for n, block in enumerate(blocks) if block.find("{*}pPr/{*}pageBreakBefore") is not None)
    if (end := body.find("{*}sectPr")) is None:
        body.append(end := deepcopy(note.body()[-1]))
        etree.strip_elements(end, "{*}footerReference")
    place = filled.get("text", end)
    for rank, block in enumerate(blocks):
        (place if rank < annex else end).addprevious(block)
    if place is not end and _can_go(place):
        body.remove(place)


def _fill(template: EditablePackage, values: dict[str, str]) -> dict[str, Element]:
    """Replaces each placeholder, even one that Word has cut into runs. Returns the paragraph of each."""
    body = template.body()
    text = RunText([body, *template.parts("header"), *template.parts("footer")], Styles(template, body))
    filled: dict[str, Element] = {}
    for found in _PLACEHOLDER.finditer(text.content):
        if (name := _NAMES.get(found[1].casefold())) is None:
            raise FileRefused(notices.TEMPLATE_PLACEHOLDER(name=found[0]))
        runs = text.runs(*found.span())
        for rank, words in enumerate(words for run in runs for words in run.iterchildren("{*}t")):
            words.text = "" if rank else values[name]
            words.set(KEEP_SPACES, "preserve")
        paragraph = next(runs[0].iterancestors("{*}p"))
        if name == "text" and (name in filled or not _is_in_the_flow(paragraph)):
            raise FileRefused(notices.TEMPLATE_TEXT_MISPLACED(name=found[0]))
        filled[name] = paragraph
    return filled


def _is_in_the_flow(paragraph: Element) -> bool:
    return [name_of(each) for each in paragraph.iterancestors("{*}body", "{*}txbxContent")] == ["body"]


def _can_go(paragraph: Element) -> bool:
    holds_more = next(paragraph.iter("{*}sectPr", "{*}drawing", "{*}pict", "{*}br"), None) is not None
    is_in_body = name_of(next(paragraph.iterancestors())) == "body"
    return is_in_body and not holds_more and not any(words.text for words in paragraph.iter("{*}t"))


def _take_links(
    note: EditablePackage, source: str, template: EditablePackage, target: str, blocks: Iterable[Element]
) -> None:
    links = {link.get("Id"): link for link in note.relationships(source)}
    for id in dict.fromkeys(each.get(_LINK_ID) for each in _within(blocks, f"{_W}hyperlink")):
        template.relationships(target).append(copy := deepcopy(links[id]))
        copy.set("Id", f"{id}Note{len(template.relationships(target))}")
        links[id] = copy
    for hyperlink in _within(blocks, f"{_W}hyperlink"):
        hyperlink.set(_LINK_ID, links[hyperlink.get(_LINK_ID)].get("Id", ""))


def _take_footnotes(
    note: EditablePackage, template: EditablePackage, blocks: Sequence[Element]
) -> list[Element]:
    own, theirs = note.part("footnotes"), template.part("footnotes")
    if not len(theirs):
        theirs.extend(own.findall(f"*[@{_W}type]"))
    notes = [each for each in own if attribute(each, "type") is None]
    last = max(integer(attribute(each, "id")) for each in theirs)
    for each in (*notes, *_within(blocks, f"{_W}footnoteReference")):
        each.set(f"{_W}id", str(last + integer(attribute(each, "id"))))
    (source, *_), (target, *_) = (each.links(each.main, "footnotes").values() for each in (note, template))
    _take_links(note, source, template, target, notes)
    theirs.extend(notes)
    return notes


def _fit_tables(blocks: Sequence[Element]) -> None:
    """The template's page may be narrower than the one for which the columns were measured."""
    for width in _within(blocks, f"{_W}tblW"):
        width.attrib.update({f"{_W}type": "pct", f"{_W}w": "5000"})


class _StyleCopier:
    """Styles are matched by name, since their ids change with Word's language. A missing one is copied."""

    def __init__(self, note: EditablePackage, template: EditablePackage) -> None:
        self._note, self._template = note, template
        self._own = by_id(note.parts("styles"), "style", "styleId")
        theirs = by_id([template.part("styles")], "style", "styleId")
        self._ids = {_name(style): id or "" for id, style in theirs.items()}

    def take(self, elements: Sequence[Element]) -> None:
        for link in _within(elements, *_STYLE_LINKS):
            style = self._own[attribute(link)]
            if (name := _name(style)) not in self._ids:
                self._copy(deepcopy(style))
            link.set(f"{_W}val", self._ids[name])

    def _copy(self, style: Element) -> None:
        id = attribute(style, "styleId") or ""
        self._ids[_name(style)] = id = f"{id}Note" if id in self._ids.values() else id
        style.set(f"{_W}styleId", id)
        etree.strip_elements(style, f"{_W}rFonts")  # It then takes the template's font.
        self._template.part("styles").append(style)
        self.take([style])
        for number in style.iter(f"{_W}numId"):
            number.set(f"{_W}val", self._copy_list(attribute(number)))

    def _copy_list(self, id: str | None) -> str:
        own, theirs = self._note.parts("numbering"), self._template.part("numbering")
        instance = deepcopy(by_id(own, "num", "numId")[id])
        definition = deepcopy(by_id(own, "abstractNum", "abstractNumId")[setting(instance, "abstractNumId")])
        taken = (attribute(each, "numId") or attribute(each, "abstractNumId") for each in theirs)
        free = str(max(map(integer, taken), default=0) + 1)
        etree.strip_elements(definition, f"{_W}nsid")
        definition.set(f"{_W}abstractNumId", free)
        instance.set(f"{_W}numId", free)
        instance[0].set(f"{_W}val", free)
        # Word wants every definition before the first instance.
        position = sum(name_of(each) in ("numPicBullet", "abstractNum") for each in theirs)
        theirs.insert(position, instance)
        theirs.insert(position, definition)
        self.take([definition])
        return free


def _name(style: Element) -> str:
    return (setting(style, "name") or "").casefold()


def _within(elements: Iterable[Element], *tags: str) -> Iterator[Element]:
    return (found for each in elements for found in each.iter(*tags))
