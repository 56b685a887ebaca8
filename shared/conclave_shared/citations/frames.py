"""The turns of phrase that speak of a source, as opposed to the claim that it supports.

They read a sentence's outline, in which a publisher is a run of `PUBLISHER`, a cited title a run of
`TITLE`, and a group of references a run of `CITATION`.
"""

import re
from typing import Literal

PUBLISHER, CITATION, TITLE = "\x01", "\x02", "\x03"
_CONTEXT_CHARACTERS = 140

_P, _C, _T = (f"(?<!{mark}){mark}++" for mark in (PUBLISHER, CITATION, TITLE))
_THE = r"(?:(?:l[ae]s?|the)\s+|l['’]\s*)?"
_OF = rf"(?:(?:de|du|des|by|from|of|par)\s+|d['’]){_THE}"
_WORK = (
    r"\b(?:étude|rapport|note|article|enquête|communiqué|publication|source|document|bulletin|analyse|page"
    r"|study|report|survey|paper|release|analysis|outlook)"
)
_MATERIAL = rf"(?:{_WORK}s?|\b(?:données|chiffres|statistiques|estimations|site|data|figures|statistics))"
_ACCORDING = r"\b(?:selon|d['’]après|according\s+to|per|à\s+en\s+croire)\s+"
_SAYS = (
    r"(?:(?:indiqu|estim|not|rapport|soulign|précis|affirm|observ|constat|mesur|montr|expliqu|signal|recens"
    r"|évalu|chiffr|publi|calcul|dénombr|jug|enregistr)(?:e|ent|é|ait)|relève|révèle|rappelle|écrit|conclut"
    r"|dit|prévoit|fait\s+état|(?:report|show|find|say|estimat|not|stat|indicat|observ|measur|writ|conclud"
    r"|put|record|publish|forecast)(?:e?s|ed)|show|found|said|wrote"
    r"|(?:annonc|déclar|confirm|announc)(?:e|é|e?s|ed)(?=\s+(?:qu|that|l['’e]\s|[.,])))\b"
    r"(?!\s+(?:son|sa|ses|its|their|les?\s+taux)\b)"
)
_PUBLISHED = (
    r"\b(?:publiée?s?|parue?s?|mise?s?\s+(?:en\s+ligne|à\s+jour)|datée?s?|datant|diffusée?s?|published|released"
    r"|dated|issued|posted|updated|(?:date\s+de\s+)?publication(?:\s+date)?|en\s+date|dates?)"
)
_ON = r"[\s:]+(?:(?:le|en|du|de|on|in|from)\s+|d['’])?"
_GAP = r"[\s,(\"«»“”–—-]*"


def _ending(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{pattern})\Z", re.IGNORECASE)


def _starting(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_CREDITED = _ending(
    rf"{_ACCORDING}(?:{_THE}|(?:[\w'’]+\s+){{0,3}}{_THE}{_MATERIAL}(?:\s+[\w'’]+){{0,4}}?\s+{_OF}|(?:the|an?)\s+(?:\w+\s+)?)"
    rf"|(?:{_MATERIAL}|{_T})(?:{_GAP}{_PUBLISHED}(?:{_ON}[\w\s]{{4,18}}?)?)?{_GAP}\s{_OF}"
    rf"|[(,]\s*{_PUBLISHED}\s+{_OF}|\b(?:sources?|éditeur|publisher)\s*:\s*{_THE}"
    rf"|(?:,|\b(?:comme|as))\s+(?:l['’e]\s*)?{_SAYS}\s+(?:by\s+)?{_THE}"
)
_SPEAKS = _starting(
    rf"\s*(?:\([^()]*\)\s*)?(?:{_C}\s*)?(?:,[^,]{{1,60}},\s*)?(?:(?:a|ont|has|have|also)\s+)?{_SAYS}"
    rf"|(?:['’]s)?\s+(?:\w+\s+)?{_MATERIAL}\s+(?:{_C}\s*)?{_SAYS}"
)
_COMPLEMENT = _ending(rf"\b(?:{_OF}|(?:à|au|aux|avec|sur|chez|at|with|to|on)\s+{_THE})")
"""In "le gouverneur de la Banque de France estime", it is not the bank that speaks."""
_BRACKET_BEFORE = _ending(rf"\(\s*|^\s*{_C}[\s:–—-]*(?:{_GAP}{_T}[.\s,\"»”–—-]*)?|{_T}[\s,\"»”–—-]+")
_BRACKET_AFTER = _starting(rf"\s*(?:[,):(–—.-]|\d{{4}}|{_C}|\Z)")

_CLAUSE_BEFORE = _ending(rf"(?:^|[,;:]|\b(?:et|and|que|while|mais|but)\b)\s*{_THE}")
_CLAUSE_AFTER = _starting(rf"\s*{_C}\s+\w|,?\s+\d[\d\s.,]*[%€$]")
_VIEW_BEFORE = _ending(rf"^\s*pour\s+{_THE}")
_VIEW_AFTER = _starting(rf"\s*(?:{_C})?,")

_SOURCE_ITSELF = rf"(?:{_P}|{_C}|{_T})"
_DATING = re.compile(rf"[({PUBLISHER}{TITLE}]|{_WORK}|{_PUBLISHED}|^\s*{_C}", re.IGNORECASE)
_PERIOD = _starting(r"[-–/]\d")
_CERTAIN_DATE = _ending(
    rf"(?:{_P}|{_T})(?:\s*{_C})?{_GAP}(?:{_WORK}\s+)?{_PUBLISHED}{_ON}"
    rf"|{_PUBLISHED}\s+{_OF}{_P},?{_ON}|\(\s*{_P},?\s+"
)
_LIKELY_DATE = _ending(
    rf"{_P}\s+(?:(?:a|has)\s+)?{_PUBLISHED}\s+(?:ces?|cette|son|sa|ses|this|these|its)\s+{_MATERIAL}{_ON}|"
    rf"(?:{_WORK}|{_SOURCE_ITSELF}|(?:{_ACCORDING}|\()(?:\w+\s+)?{_MATERIAL}){_GAP}(?:(?:qui|which|a|été|est|was|is|has|been|l['’]a)\s+)*"
    rf"{_PUBLISHED}{_ON}"
    rf"|(?:{_ACCORDING}|\b(?:dans|in)\s+|{_P}{_GAP})(?:[\w'’]+\s+){{0,2}}{_THE}{_WORK}(?:\s+{_OF}{_P})?"
    rf"\s+(?:(?:du|de|of|from)\s+|d['’])"
    rf"|{_WORK}\s+(?:{_OF})?{_P}\s+(?:(?:du|de|of|from)\s+|d['’])"
)
_LABEL_BEFORE = _ending(
    rf"{_SOURCE_ITSELF}[\s\"»”]*\(\s*|(?:\(|^\s*{_C}|\bsources?\s*:)[^()]*{_SOURCE_ITSELF}[\s\"»”]*[,–—-]\s*"
)
_LABEL_AFTER = _starting(rf"\s*(?:[).;]|\Z|{_C}|,\s*[«\"“{TITLE}\0]|,\s*p)")
_ASIDE_BEFORE = _ending(rf"\(\s*{_PUBLISHED}{_ON}")
_ASIDE_AFTER = _starting(rf"\s*\)\s*{_C}")
_OPENING_BEFORE = _ending(rf"^\s*{_PUBLISHED}{_ON}")
_OPENING_AFTER = _starting(rf"\s*(?:{_OF}{_P})?,\s*(?:\w+\s+|l['’])(?:{_P}\s+)?{_WORK}")
_EPITHET_BEFORE = _ending(
    rf"(?:{_ACCORDING}|\bin\s+|^\s*)(?:an?|its|the\s+{_P}['’]s|{_P}['’]s)\s+|{_ACCORDING}the\s+"
)
_EPITHET_AFTER = _starting(rf"\s+(?:{_P}\s+)?(?:study|report|article|paper|release|publication|note)\b")
_WORK_BEFORE = _ending(rf"{_WORK}\s+(?:(?:du|de|of|from)\s+|d['’])")
_WORK_AFTER = _starting(rf"\s+(?:{_OF}{_P}|(?:{_C}\s*)?{_SAYS})")


def credits_publisher(outline: str, start: int, end: int) -> bool:
    before, after = _around(outline, start, end)
    if _CREDITED.search(before) or (_SPEAKS.match(after) and not _COMPLEMENT.search(before)):
        return True
    pairs = [(_BRACKET_BEFORE, _BRACKET_AFTER), (_CLAUSE_BEFORE, _CLAUSE_AFTER), (_VIEW_BEFORE, _VIEW_AFTER)]
    return any(right.match(after) and left.search(before) for left, right in pairs)


def dates_source(outline: str, start: int, end: int) -> Literal["certainly", "likely", "no"]:
    """A "study of 2019" is only likely to be the source: it may be one that the source speaks of."""
    before, after = _around(outline, start, end)
    if not _DATING.search(before + after[:40]) or _PERIOD.match(after):
        return "no"
    if _CERTAIN_DATE.search(before):
        return "certainly"
    pairs = [
        (_LABEL_BEFORE, _LABEL_AFTER),
        (_ASIDE_BEFORE, _ASIDE_AFTER),
        (_OPENING_BEFORE, _OPENING_AFTER),
        (_EPITHET_BEFORE, _EPITHET_AFTER),
        (_WORK_BEFORE, _WORK_AFTER),
    ]
    framed = any(right.match(after) and left.search(before) for left, right in pairs)
    return "likely" if framed or _LIKELY_DATE.search(before) else "no"


def _around(outline: str, start: int, end: int) -> tuple[str, str]:
    before = outline[max(0, start - _CONTEXT_CHARACTERS) : start]
    return " ".join(f"{before}|".split())[:-1], outline[end : end + _CONTEXT_CHARACTERS]
