"""What the words around a figure say of it: its sign, what it counts, and whether it is rounded."""

import re
from decimal import Decimal

from conclave_shared.citations.figures import Figure
from conclave_shared.citations.language import fold


def _ending(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{pattern})[\s*~]*\Z", re.IGNORECASE)


_FALL = (
    r"baiss|recul|diminu|rédu[ic]|chut|déficit|perte|perd|négati|repli|décro|moins|inférieur|contract"
    r"|fell|fall|drop|decreas|declin|reduc|down|deficit|los[st]|negative|shr[aui]nk|lower|less|below|minus"
)
_RISE = r"hausse|augment|progress|excédent|croissance|rose|risen?\b|increas|gr[eo]w|surplus"
_BY = r"\w* (?:de |d'|by |of )?(?:environ |près de |about )?"
_MINUS = re.compile(r"(?:(?<![\d%€] )(?<![^\s(|:=*])(?<!\A)(?<!\n)[-–]|(?<![\d%€])(?<![\d%€] )− ?)\Z")
_PLUS = re.compile(r"(?<![\w%€])(?<![\d%€] )\+ ?\Z")
_FALLS = _ending(rf"\b(?:baiss|recul|diminu|chut|déficit|fell|fall|drop|decreas|declin|deficit){_BY}")
_RISES = _ending(rf"\b(?:{_RISE}){_BY}")
_MAY_FALL = re.compile(rf"\b(?:{_FALL})", re.IGNORECASE)
_ABOUT = _ending(
    r"\b(?:environ|env\.|près d[e']|presque|quasi(?:ment)?|quelque|autour d[e']|(?:l'ordre|proche) d[e']"
    r"|approximativement|à peu près|avoisin\w+(?: les)?|arrondie?s? à|about|around|approximately|approx\."
    r"|roughly|nearly|almost|some|circa|close to|estimated)|[~≈]"
)
_ABOUT_AFTER = re.compile(r"(?: \w+)? (?:environ|or so|en arrondi)\b", re.IGNORECASE)
_ABOVE = _ending(r"\b(?:plus d[e']|dépass\w+(?: les)?|more than|over|exceed\w*|upwards of|at least)")
_BELOW = _ending(r"\b(?:moins d[e']|less than|fewer than|under)")
_NOUN = re.compile(
    r"[ -](?!(?:et|ou|à|au|aux|en|de|du|des|dans|pour|par|sur|l[ae]s?|qui|est|and|or|to|in|on|of|at"
    r"|for|the|when|with|by|as|an?|is|was|he|she|after|from|but|that)\b)([^\W\d_]{2,})"
)
_LATER_PART = re.compile(r"(?<![\d,])(?!19|20)\d{3,4}(?:-\d{1,3})*-\Z")
_ARTICLE = re.compile(r"\b(?:[LRD]\.|(?i:art\.|articles?)) ?\Z")
_FLOOR = _ending(
    r"\b(?:au moins|(?:au |un )?minim(?:um|ale?)(?: d[e'])?|at least"
    r"|minimum of|no (?:less|fewer) than)"
)
_CEILING = _ending(
    r"\b(?:au plus|(?:au |un )?maxim(?:um|ale?)(?: d[e'])?|dans la limite d[e']|plafonnée?s? à"
    r"|at most|maximum of|ne (?:peu(?:ven)?t|doi(?:ven)?t) (?:pas )?(?:excéder|dépasser)"
    r"|no more than|not exceed)"
)
_BOUND_AFTER = re.compile(
    r" (?:(au moins|(?:au )?minimum|at least)|au plus|(?:au )?maximum|at most)\b(?! tard| tôt| \w*\d)"
)
_JOINED_BEFORE = re.compile(r"(?:\d[-/:]|[^\W\d]|n° ?|\bp\. ?|\bpage )\Z")
_JOINED_AFTER = re.compile(r"[-/:]\d|[°)]|[^\W\d]")
_NUMBERING = re.compile(r"^\d+\. ", re.MULTILINE)


def _before(pattern: re.Pattern[str], figure: Figure, width: int = 40) -> bool:
    return bool(pattern.search(figure.text, max(0, figure.start - width), figure.start))


def has_minus(figure: Figure) -> bool:
    return figure.text[max(0, figure.start - 2) : figure.start].rstrip()[-1:] in "-–−" and _before(
        _MINUS, figure, 2
    )


def signs_differ(one: Figure, other: Figure) -> bool:
    """`−3 %` is "une baisse de 3 %", but neither `+3 %` nor plain `3 %`."""
    for negative, positive in ((one, other), (other, one)):
        if has_minus(positive):
            continue
        if has_minus(negative):
            near = positive.text, max(0, positive.start - 80), positive.end + 30
            return _rises(positive) or not _MAY_FALL.search(*near)
        if negative.amount.unit.dimension and _before(_FALLS, negative, 30) and _rises(positive):
            return True
    return False


def bounds_differ(one: Figure, other: Figure) -> bool:
    """One is a minimum, and the other a maximum."""
    return _bound(one) * _bound(other) < 0


def _bound(figure: Figure) -> int:
    if after := _BOUND_AFTER.match(figure.text, figure.end):
        return -1 if after[1] else 1
    return _before(_CEILING, figure) - _before(_FLOOR, figure)


def _rises(figure: Figure) -> bool:
    return _before(_PLUS, figure, 2) or _before(_RISES, figure)


def counted(figure: Figure) -> str:
    """The stem of the noun that follows a figure with no unit."""
    noun = None if figure.amount.unit.dimension else _NOUN.match(figure.text, figure.end)
    return fold(noun[1]).rstrip("sx") if noun else ""


def is_in_identifier(figure: Figure) -> bool:
    part = len(figure.digits) < 3 and _before(_LATER_PART, figure, 16)
    return part or _before(_ARTICLE, figure, 12)


def stands_alone(figure: Figure) -> bool:
    """Its unit may be written elsewhere, as in a table. Not so for a count, a date or an item's number."""
    return bool(figure.digits) and not (
        counted(figure)
        or _before(_JOINED_BEFORE, figure, 6)
        or _JOINED_AFTER.match(figure.text, figure.end)
        or _NUMBERING.match(figure.text, figure.start)
    )


def rounded_from(figure: Figure, value: Decimal) -> tuple[Decimal, Decimal]:
    """The least and the greatest number that `value` may stand for, as it is written and announced."""
    if figure.is_year or not value:
        return value, value
    step = Decimal(1).scaleb(int(value.normalize().as_tuple().exponent))
    if _before(_ABOUT, figure, 24) or _ABOUT_AFTER.match(figure.text, figure.end):
        margin = min(step / 2, value / 10)
        return value - margin, value + margin
    # "Plus de 30 jours" states a threshold, whereas "plus de 2 000 habitants" rounds.
    margin = min(step if value >= 100 else min(step, Decimal("0.99")), value / 5)
    if _before(_ABOVE, figure, 24):
        return value, value + margin
    if _before(_BELOW, figure, 24):
        return value - margin, value
    decimals = (
        len(re.sub(r"^[^.,]*[.,]?", "", figure.digits)) if value != int(value) or figure.amount.scale else 0
    )
    margin = min(Decimal("0.5").scaleb(figure.amount.scale - decimals), value / 20)
    return value - margin, value + margin


def is_threshold(figure: Figure) -> bool:
    return _before(_ABOVE, figure, 24) or _before(_BELOW, figure, 24)


def is_rounded(figure: Figure) -> bool:
    return _before(_ABOUT, figure, 24)
