"""Finds LaTeX formulas by the app's rules, and turns them into MathML and into Word's equations."""

import html
import re
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from conclave_shared.values import NOT_IN_XML

MAX_FORMULA_CHARACTERS = 4000

_PAIRED = re.compile(r"\\\((.+?)\\\)|\\\[(.+?)\\\]|\$\$(.+?)\$\$", re.DOTALL)
_SINGLE_DOLLARS = re.compile(r"\$((?:\\.|[^$\\\n])+)\$(?![^\W_])")
_MACRO = re.compile(r"\\(?:(?:re)?new(?:command|environment)|def|DeclareMathOperator)")
_DECIMAL_COMMA = re.compile(r"(?<![\d^_])(\d+)\{,\}(\d+)")
_LAYOUT = frozenset(
    "accent columnalign depth display displaystyle fence form height linebreak linethickness lspace "  # noqa: SIM905
    "mathvariant maxsize minsize movablelimits notation rspace scriptlevel stretchy width xmlns".split()
)
_OMML = "http://schemas.openxmlformats.org/officeDocument/2006/math"


class Formula(NamedTuple):
    raw: str
    tex: str
    display: bool


def formula_at(source: str, start: int, end: int) -> Formula | None:
    end = min(end, start + MAX_FORMULA_CHARACTERS)
    if paired := _PAIRED.match(source, start, end):
        return Formula(paired[0], paired[0][2:-2].strip(), display=paired[1] is None)
    single = _SINGLE_DOLLARS.match(source, start, end)
    if single and not _is_money(single[1], source[max(0, start - 2) : start]):
        return Formula(single[0], single[1].strip(), display=False)
    return None


def _is_money(between: str, before: str) -> bool:
    """Whether two dollar signs are currency signs: `$5 and $10`, `25 $, puis 30 $`."""
    if before[-1:].isalnum() or between[0] in ",.;:!?)/":
        return True
    opens, closes = between[0].isspace(), between[-1].isspace()
    if not re.search(r"[\\^_=]", between):
        return opens or closes or bool(re.match(r"\d.*\s[^\W\d_]{2}", between))
    return (opens or closes) and (bool(re.search(r"\d\s\Z", before)) or not (opens and closes))


def mathml(formula: Formula) -> str | None:
    """None if the formula cannot be typeset faithfully: it is then shown as it was typed."""
    from latex2mathml.converter import convert_to_element

    if _MACRO.search(formula.tex):  # A few lines of macros can expand to gigabytes.
        return None
    tex = re.sub(r"(?<=\\begin\{)aligned|(?<=\\end\{)aligned", "align*", formula.tex)
    tex = _DECIMAL_COMMA.sub(r"{\\text{\1,\2}}", tex)
    try:
        math = convert_to_element(tex, display="block" if formula.display else "inline")
        for element in math.iter():
            _clean(element)
        unknown_command = any(re.search(r"\\[A-Za-z]", text) for text in math.itertext())
        return None if unknown_command else tostring(math, encoding="unicode", short_empty_elements=False)
    except Exception:  # The library's errors share no base class.
        return None


def _clean(element: Element) -> None:
    """The library passes on links and styles, and leaves its text half escaped."""
    element.attrib = {name: value for name, value in element.attrib.items() if name in _LAYOUT}
    if element.text:
        element.text = NOT_IN_XML.sub("", re.sub(r"\\(?=[&%$#_{}])", "", html.unescape(element.text)))


def omml(formula: Formula) -> str | None:
    import mathml2omml

    # LibreOffice shows an error in place of a sign that has nothing on its left.
    tex = re.sub(r"(^|(?<!\\)&|\\\\)\s*(?==)", "\\1\\\\text{\u200b}", formula.tex)
    if (math := mathml(formula._replace(tex=tex))) is None:
        return None
    try:
        equation: str = mathml2omml.convert(math)
    except Exception:  # It raises a different error for each construction that it lacks.
        return None
    # The library closes an accent's properties with the wrong tag, and gives a square root no degree.
    equation = equation.replace("/></m:groupChr><m:e>", "/></m:groupChrPr><m:e>")
    equation = equation.replace(
        "<m:rad><m:e>", '<m:rad><m:radPr><m:degHide m:val="1"/></m:radPr><m:deg/><m:e>'
    )
    return equation.replace("<m:oMath>", f'<m:oMath xmlns:m="{_OMML}">', 1)
