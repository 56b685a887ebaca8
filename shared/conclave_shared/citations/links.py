"""Links that were not supplied give way to a notice, and keep their label."""

import re
from collections.abc import Iterator
from functools import cached_property

from conclave_shared.citations.addresses import address_key, find_addresses, find_destinations, host_of
from conclave_shared.citations.findings import Citable, Violation
from conclave_shared.citations.markdown import Link
from conclave_shared.citations.prose import Edit, Prose
from conclave_shared.values import Language

# In round brackets, because square ones could start a link or a definition.
NOTICES: dict[Language, str] = {"fr": "(lien non vérifié retiré)", "en": "(unverified link removed)"}

_NO_PAGE = re.compile(r"#|mailto:|tel:|$", re.IGNORECASE)
_REFERENCE_LABEL = re.compile(r"\^|(?:sources?|s|d) ?\d", re.IGNORECASE)
_REMARK = re.compile(r"(?:pp?\.|art\.)?[\w,'’-]+\.?")
_TARGET_OPENING = re.compile(r"\][(:]\s*<?")
_AUTOLINK = re.compile(r"<((?:[a-z][a-z0-9+.-]{1,31}://|(?:javascript|data|doi|file):|www\.)[^\s<>]*)>", re.I)
_TAG = re.compile(r"""<[a-z][\w-]*+[\s/](?:"[^"<]*+"|'[^'<]*+'|[^<>])*+>""", re.IGNORECASE)
_ATTRIBUTE = re.compile(
    r"""\b(?:href|src|srcset|action|formaction|poster|data|cite|background)\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)""",
    re.IGNORECASE,
)
_ANCHOR_END = re.compile(r"(?:[^<]|<(?!/?a\b))*+(</a\s*>)", re.IGNORECASE)


class LinkCheck:
    def __init__(self, citable: Citable) -> None:
        self._citable = citable
        self._notice = NOTICES[citable.language]

    def __call__(self, prose: Prose) -> Iterator[Edit]:
        if self._citable.grounded:
            yield from self._markdown_links(prose)
            yield from self._tags(prose)
            yield from self._bare_addresses(prose)
            yield from self._destinations(prose)

    @cached_property
    def _supplied(self) -> set[str]:
        texts = [self._citable.user_text, *(page.text for page in self._citable.pages)]
        written = [text[start:end] for text in texts for start, end in find_addresses(text)]
        return {address_key(address) for address in [*written, *(s.url for s in self._citable.sources)]}

    @cached_property
    def _publishers(self) -> set[str]:
        return {f"www.{host_of(source.url)}" for source in self._citable.sources}

    @cached_property
    def _everything_read(self) -> str:
        sources = (f"{source.url} {source.publisher} {source.text}" for source in self._citable.sources)
        return " ".join(
            [self._citable.user_text, *sources, *(page.text for page in self._citable.pages)]
        ).lower()

    def _is_invented(self, address: str) -> bool:
        return not _NO_PAGE.match(address) and address_key(address) not in self._supplied

    def _violation(self, address: str) -> Violation:
        return Violation(kind="unknown_url", found=address, replacement=self._notice)

    def _markdown_links(self, prose: Prose) -> Iterator[Edit]:
        invented = [link for link in prose.links if self._is_invented(link.target)]
        noticed = {link.target for link in invented if link.form == "reference" and not _cites(prose, link)}
        for link in invented:
            if _cites(prose, link) and _REMARK.fullmatch(link.target):
                # `[S1](2024)` and `[S1]: Insee` are links by accident.
                if link.form != "reference":
                    yield Edit(link.label_end + 1, link.label_end + 1, " ")
            elif link.form == "definition":
                yield self._without_definition(prose, link, link.target in noticed)
            elif link.form == "inline":
                yield self._without_target(prose, link, self._violation(link.target))
            elif not _cites(prose, link):
                yield self._without_target(prose, link)

    def _without_definition(self, prose: Prose, link: Link, noticed: bool) -> Edit:
        # The blank line keeps the next definition from joining this paragraph.
        newline = "\r\n" if prose.markdown.startswith("\r", link.end) else "\n"
        label = prose.markdown[link.start : link.label_end + 1]
        replacement = "" if noticed else f"{label} {self._notice}{newline}"
        return Edit(link.start, link.end, replacement, (self._violation(link.target),))

    def _without_target(self, prose: Prose, link: Link, *violations: Violation) -> Edit:
        label = prose.markdown[link.label_start : link.label_end]
        if _cites(prose, link):
            label = f"[{label}]"
        elif address_key(label) in (address_key(link.target), host_of(link.target)):
            label = ""
        before = prose.markdown[link.start - 1 : link.start]
        glued = before.isalnum() or before in ("]", ".", "/", ":", "[")
        return Edit(link.start, link.end, " " * glued + f"{label} {self._notice}".lstrip(), violations)

    def _tags(self, prose: Prose) -> Iterator[Edit]:
        for autolink in _AUTOLINK.finditer(prose.text):
            if self._is_invented(autolink[1]):
                yield prose.edit(*autolink.span(), self._notice, self._violation(autolink[1]))
        for tag in _TAG.finditer(prose.text):
            targets = (value.strip("\"' ") for value in _ATTRIBUTE.findall(tag[0]))
            if violations := [self._violation(target) for target in targets if self._is_invented(target)]:
                closing = (
                    _ANCHOR_END.match(prose.text, tag.end()) if tag[0][1:3].lower().strip() == "a" else None
                )
                if closing:
                    label = prose.markdown[prose.written_at(tag.end()) : prose.written_at(closing.start(1))]
                    yield prose.edit(tag.start(), closing.end(), f"{label} {self._notice}", *violations)
                else:
                    yield prose.edit(*tag.span(), self._notice, *violations)

    def _bare_addresses(self, prose: Prose) -> Iterator[Edit]:
        # A target with spaces, or with brackets that do not pair, is whole only for the parser.
        parsed = (link for link in prose.links if link.form != "reference")
        openings = (_TARGET_OPENING.match(prose.markdown, link.label_end) for link in parsed)
        targets = {opening.end() for opening in openings if opening}
        for start, end in prose.addresses:
            address = prose.text[start:end]
            if prose.written_at(start) in targets or address.lower() in self._publishers:
                continue
            if self._is_invented(address):
                bracketed = prose.text[start - 1 : start] + prose.text[end : end + 1] == "()"
                yield prose.edit(start - bracketed, end + bracketed, self._notice, self._violation(address))

    def _destinations(self, prose: Prose) -> Iterator[Edit]:
        for start, end in find_destinations(prose.words):
            if (domain := prose.words[start:end]) not in self._everything_read:
                yield prose.edit(start, end, self._notice, self._violation(domain))


def _cites(prose: Prose, link: Link) -> bool:
    """Whether the label is a reference or a footnote, whose brackets mean something without the link."""
    return bool(_REFERENCE_LABEL.match(prose.markdown, link.label_start, link.label_end))
