"""Small models copy the tags that frame the material of a prompt. The reader is spared them."""

import re

from conclave_consolidator.code_blocks import without_code_blocks

# A prompt shows a tag that is itself material with `‹`, and a revision may copy that too.
_TAG = r"""(?:[<‹]|&lt;)/?material(?: name=(?:"[^"\n]{0,200}"|'[^'\n]{0,200}'))? ?/?(?:>|&gt;|\Z)"""
_TAG_IN_PROSE = re.compile(
    rf"`[^`\n]{{1,2000}}`|(?P<tag>^ {{0,8}}{_TAG} {{0,8}}\r?$\n?|{_TAG})", re.IGNORECASE | re.MULTILINE
)


def without_echoes(text: str, question: str) -> str:
    """What tags enclose stays, unless it is the question. So do code, and tags that were asked about."""
    if "material" not in text.lower() or "<material" in question.lower():
        return text
    unasked = text.replace(f'<material name="question">\n{question}\n</material>', "")
    pieces, position = [], 0
    for found in _TAG_IN_PROSE.finditer(without_code_blocks(unasked)):
        if found["tag"]:
            pieces.append(unasked[position : found.start()])
            position = found.end()
    kept = "".join([*pieces, unasked[position:]])
    return text if kept == text else kept.strip()
