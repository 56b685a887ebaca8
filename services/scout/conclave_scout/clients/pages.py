"""Turns the bytes of a web page, a JSON reply or a text file into text."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from conclave_scout.results import MAX_PAGE_CHARACTERS, Result, result_of
from conclave_shared.text.decoding import decode

_NOT_CONTENT = "//script|//style|//noscript|//template|//svg|//nav|/*/body/header|/*/body/footer|//*[@hidden]"
_BLOCKS = ("p", "div", "li", "tr", "br", "h1", "h2", "h3", "h4", "h5", "h6", "dt", "dd", "section", "caption")
_CHARSET = re.compile(r"""(?:charset|encoding)=["']?([\w-]+)""", re.IGNORECASE)


def read_page(url: str, body: bytes, content_type: str) -> Result:
    """Raises ValueError, naming the format, for anything that is not text or is not what it claims."""
    kind = content_type.partition(";")[0].strip().lower()
    declared = _CHARSET.findall(f"{content_type} {body[:2_000].decode('latin-1')}")
    text = decode(body, code_pages=declared[:1])
    textual = not kind or kind.startswith("text/") or kind.endswith(("json", "xml"))
    if not textual or "\x00" in text[:1_000] or text.startswith("%PDF-"):
        raise ValueError(kind or "binary")
    if text.strip() and "html" in kind:
        return _html(url, text)
    if text.strip() and kind.endswith("json"):
        text = _json(text)
    return result_of(url=url, title="", author="", published=None, text=text)


def _json(text: str) -> str:
    """Written again so that accents read as letters, not as escapes."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        raise ValueError("JSON") from None
    return "" if value in (None, [], {}, "") else json.dumps(value, ensure_ascii=False)


def _html(url: str, markup: str) -> Result:
    from htmldate import find_date
    from lxml import etree

    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True)
    page: Any = etree.fromstring(re.sub(r"[\x00-\x20]+", " ", markup).encode(), parser)
    if page is None:
        return Result(url=url)
    return result_of(
        url=url,
        title=page.findtext(".//title"),
        author="",
        # The extensive search would settle for any date in the page, or its copyright year.
        published=find_date(markup, extensive_search=False),
        text=_visible_text(page),
    )


def _visible_text(page: Any) -> str:
    for element in page.xpath(_NOT_CONTENT):
        element.clear(keep_tail=True)
    content = next(iter(page.xpath("//main") or page.xpath("//body")), None)
    lines = "" if content is None else "".join(islice(_pieces(content), MAX_PAGE_CHARACTERS))
    return "\n".join(filter(None, (" ".join(line.split()).strip("| ") for line in lines.split("\n"))))


def _pieces(content: Any) -> Iterator[str]:
    from lxml import etree

    for event, element in etree.iterwalk(content, events=("start", "end")):
        if element.tag in _BLOCKS:
            yield "\n"
        elif element.tag in ("td", "th") and event == "end":
            yield " | "
        yield (element.text if event == "start" else element.tail) or ""
