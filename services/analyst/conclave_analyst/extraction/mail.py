"""EML and MSG messages: headers and body, then each attachment."""

import email
import email.policy
import mimetypes
import re
import struct
from collections.abc import Iterator, Mapping
from email.errors import CloseBoundaryNotFoundDefect
from email.message import EmailMessage
from itertools import islice

from conclave_analyst.extraction import notices
from conclave_analyst.extraction.archive import refusing_damage
from conclave_analyst.extraction.attachments import Attachment, with_attachments
from conclave_analyst.extraction.html import shown_text
from conclave_analyst.extraction.marks import flowing
from conclave_analyst.extraction.pages import Opened
from conclave_analyst.extraction.pictures import UNREADABLE, Pictures
from conclave_analyst.sandbox import FileRefused
from conclave_shared.text.decoding import DOCUMENT_CODE_PAGES, decode

_HEADERS = ("From", "To", "Cc", "Date", "Subject")
_SIGNATURES = ("application/pkcs7-signature", "application/x-pkcs7-signature", "application/pgp-signature")
_MIME_HEADER = re.compile(rb"^mime-version:", re.IGNORECASE | re.MULTILINE)
# The numbers of Outlook's properties.
_TO, _CC, _RTF_BODY, _CONTENT_ID, _SHORT_NAME = 0x0E04, 0x0E03, 0x1009, 0x3712, 0x3001
_BY_VALUE, _ATTACH_METHOD = 1, 0x3705


@refusing_damage("EML")
def read_eml(data: bytes) -> Opened:
    message = _parsed(data)
    if not any(name in message for name in (*_HEADERS, "Content-Type")):
        raise FileRefused(notices.DAMAGED(format="EML"))
    is_cut = any(isinstance(fault, CloseBoundaryNotFoundDefect) for fault in message.defects)
    parts, pictures = list(_shown_parts(message)), Pictures()
    bodies = [(part, _text(part)) for part in parts if _is_body(part)]
    named = {f"cid:{str(part['Content-ID']).strip('<> ')}": part for part in parts if part["Content-ID"]}
    drawn = {address: part for address, part in named.items() if any(address in text for _, text in bodies)}
    enclosed = {address: _content(part) for address, part in drawn.items()}
    texts = (
        shown_text(text, pictures, enclosed) if part.get_content_subtype() == "html" else text
        for part, text in bodies
    )
    attached = [_attachment(part) for part in parts if not _is_body(part) and part not in drawn.values()]
    body = "\n".join(texts) + UNREADABLE * is_cut
    return _message({name: _header(message, name) for name in _HEADERS}, body, pictures, attached)


@refusing_damage("MSG")
def read_msg(data: bytes) -> Opened:
    from oxmsg import Message

    try:
        message, pictures = Message.load(data), Pictures()
        own, html = message.properties, message.html_body
        enclosed, attached = {}, []
        for each in message.attachments:
            is_file = each.properties.int_prop_value(_ATTACH_METHOD) == _BY_VALUE
            content = each.file_bytes if is_file else None
            address = f"cid:{each.properties.str_prop_value(_CONTENT_ID)}"
            if content and html and address in html:
                enclosed[address] = content
            else:
                attached.append(
                    (each.file_name or each.properties.str_prop_value(_SHORT_NAME) or "", content)
                )
        values = (message.sender, own.str_prop_value(_TO), own.str_prop_value(_CC), message.sent_date)
        headers = dict(zip(_HEADERS, (*values, message.subject), strict=True))
        body = shown_text(html, pictures, enclosed) if html else message.body
        return _message(
            headers, body or UNREADABLE * bool(own.binary_prop_value(_RTF_BODY)), pictures, attached
        )
    except struct.error:
        raise FileRefused(notices.DAMAGED(format="MSG")) from None


def archived_page(content: bytes) -> str | None:
    """The web page in an MHT file."""
    parts = _parsed(content).walk() if _MIME_HEADER.search(content[:1_000]) else ()
    return next((_text(part) for part in parts if part.get_content_type() == "text/html"), None)


def _message(
    headers: Mapping[str, object], body: str, pictures: Pictures, attached: list[Attachment]
) -> Opened:
    lines = [f"{name}: {value}" for name, value in headers.items() if value]
    lines += [f"Attachment: {name}" for name, _ in attached]
    return with_attachments(flowing("\n".join([*lines, "", body]), pictures), attached)


def _parsed(data: bytes) -> EmailMessage:
    """A message that an editor saved again may be in UTF-16, have a byte order mark, or end lines in CR."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf")) or b"\0" in data[:2]:
        data = decode(data).encode()
    data = data if b"\n" in data else data.replace(b"\r", b"\n")
    return email.message_from_bytes(data.lstrip(), policy=email.policy.default)


def _header(message: EmailMessage, name: str) -> object:
    """Some programs write accents in a header as bare bytes of their code page."""
    written = next((value for key, value in message.raw_items() if key.lower() == name.lower()), "")
    if written.isascii():
        return message[name]
    text = decode(written.encode(errors="surrogateescape"), DOCUMENT_CODE_PAGES)
    return message.policy.header_fetch_parse(name, text)


def _shown_parts(part: EmailMessage) -> Iterator[EmailMessage]:
    """Of the versions of a body, a mail program shows the richest."""
    if part.get_content_maintype() != "multipart" or not part.is_multipart():
        yield from [part] * (part.get_content_type() not in _SIGNATURES)
        return
    inner = [each for each in part.iter_parts() if isinstance(each, EmailMessage)]
    if part.get_content_subtype() == "alternative":
        versions = [each for each in inner if _is_body(each) or each.is_multipart()]
        inner = [each for each in inner if each not in versions[:-1]]
    for each in inner:
        yield from _shown_parts(each)


def _is_body(part: EmailMessage) -> bool:
    is_text = part.get_content_type() in ("text/plain", "text/html")
    return is_text and not part.is_attachment() and not part.get_filename()


def _content(part: EmailMessage) -> bytes:
    content = part.get_payload(decode=True)
    return content if isinstance(content, bytes) else b"".join(map(bytes, islice(part.walk(), 1, 2)))


def _text(part: EmailMessage) -> str:
    declared = part.get_content_charset()
    return decode(_content(part), [declared] if declared else DOCUMENT_CODE_PAGES)


def _attachment(part: EmailMessage) -> Attachment:
    name = part.get_filename() or "attachment"
    if part.get_content_type() == "message/rfc822":
        return f"{name.removesuffix('.eml')}.eml", _content(part)
    usual = "" if "." in name else mimetypes.guess_extension(part.get_content_type()) or ""
    return name + usual.removesuffix(".bin"), _content(part)
