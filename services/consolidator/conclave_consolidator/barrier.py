"""The render barrier: neither raw JSON from a model nor the tags of our prompts reach the reader."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from conclave_consolidator.code_blocks import without_code_blocks
from conclave_consolidator.echoes import without_echoes
from conclave_shared.values import storable

TEXT_FIELDS = ("answer", "final_answer", "réponse", "reponse", "response", "text", "texte", "content")
OUR_FIELDS = {*TEXT_FIELDS[:5], "scores", "verdict", "problems", "problemes", "journal"}
MAX_NESTING = 3
MAX_PASSES = 4
MAX_BROKEN = 20
"""The decoder reads the whole text again to place each of its errors."""

_OPENING = r"""(?:\[\s{0,20})?\{\s{0,200}["'][^"'\n]{1,200}["']\s{0,20}:"""
_LOOKS_LIKE_JSON = re.compile(rf"\s*{_OPENING}")
_JSON_IN_PROSE = re.compile(rf"`[^`\n]{{1,2000}}`|(?P<json>(?<!\\){_OPENING})")
_ONE_FENCE = re.compile(
    r"\A(`{3,}+|~{3,}+)[ \t]*+(?:json\w?)?[ \t]*+\r?\n(.*?)(?:\n\1)?\Z", re.DOTALL | re.IGNORECASE
)
_LINE_BREAKS = re.compile(r"\n\s*+")
_FIELD = re.compile(r'"(\w+)"\s*:')
_DECODER = json.JSONDecoder(strict=False)


@dataclass(frozen=True)
class Rendered:
    text: str
    """Empty when nothing can be shown."""
    stripped: bool = False
    echoed: bool = False


def render(text: str, question: str) -> Rendered:
    """Code blocks are content. If the question asks for JSON, bare JSON is put in one."""
    untagged = without_echoes(text, question)
    prose = _settled(untagged, question)
    # Again, since a text that was wrapped in JSON had the quotes of its tags escaped.
    shown = without_echoes(prose.text, question) if prose.stripped else prose.text
    return Rendered(shown, prose.stripped, echoed=untagged != text or shown != prose.text)


def _settled(text: str, question: str) -> Rendered:
    """What stood on either side of a removed object can join into another."""
    stripped = False
    for _ in range(MAX_PASSES):
        rendered = _without_json(text, question)
        if not rendered.stripped:
            return Rendered(rendered.text, stripped)
        text, stripped = rendered.text, True
    return Rendered("", stripped)


def _without_json(text: str, question: str, depth: int = 0) -> Rendered:
    asked = "json" in question.casefold()
    fenced = _ONE_FENCE.match(text.strip())
    if (
        fenced
        and not asked
        and _LOOKS_LIKE_JSON.match(fenced[2])
        and OUR_FIELDS & {*_FIELD.findall(fenced[2])}
    ):
        text = fenced[2]
    spans = list(_json_spans(text))
    if not spans:
        return Rendered(text)
    pieces, position = [], 0
    for start, end, value in spans:
        inner = _fence(text[start:end]) if asked else _wrapped_text(value, question, depth)
        pieces += [text[position:start], inner]
        position = end
    return Rendered("".join([*pieces, text[position:]]).strip(), stripped=not asked)


def _json_spans(text: str) -> Iterator[tuple[int, int, object]]:
    """Each JSON object outside code, with its value. One that is cut or broken runs to a blank line."""
    if (whole := _decode(text, len(text) - len(text.lstrip()))) and not text[whole[1] :].strip():
        if isinstance(whole[0], dict | list) or whole[0] is None:
            yield 0, len(text), whole[0]
        return
    if "{" not in text:
        return
    prose, position, broken = without_code_blocks(text), 0, 0
    while found := _JSON_IN_PROSE.search(prose, position):
        position = found.end()
        if not found["json"]:
            continue
        if decoded := _decode(text, found.start()):
            value, position = decoded
        else:
            broken += 1
            value, position = None, len(text) if broken > MAX_BROKEN else _end_of_block(text, found.start())
        yield found.start(), position, value


def _decode(text: str, start: int) -> tuple[object, int] | None:
    try:
        return _DECODER.raw_decode(text, start)
    except (ValueError, RecursionError):
        return None


def _end_of_block(text: str, start: int) -> int:
    for gap in _LINE_BREAKS.finditer(text, start):
        if len(gap[0]) > 1 and gap[0][-1] == "\n" and text[gap.end() : gap.end() + 1] not in '"{}[]':
            return gap.start()
    return len(text)


def _wrapped_text(value: object, question: str, depth: int) -> str:
    if not isinstance(value, dict) or depth >= MAX_NESTING:
        return ""
    inner = next((value[name] for name in TEXT_FIELDS if isinstance(value.get(name), str)), "")
    return _without_json(storable(inner), question, depth + 1).text


def _fence(code: str) -> str:
    ticks = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", code)))
    return f"\n\n{ticks}json\n{code.strip()}\n{ticks}\n\n"
