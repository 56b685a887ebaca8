"""Decides whether a hyphen that ends a line belongs to the word."""

import re

LINE_END_HYPHEN = "\ufffe"
"""As PDFium reports one."""

_WORD_BEFORE, _WORD_AFTER = re.compile(r"[\w'’-]*$"), re.compile(r"[\w-]*")
_COMPOUND = re.compile(
    r"""
    (?:non|demi|semi|quasi|après|arrière|avant(?!-ag)|vice|ci(?=-(?:d|ap|av|joi|con|inc|ann))|self|well|third
      |sous(?!-(?:cri|sign|trai(?:re|t|ts|te|tes|ent)$|trac|tray))
      |contre(?!-(?:ven|vie|di|fa[çi]|sei|sig|part|maî|ban|poi|sens|temps|bas|for|car))
      |nue?s?(?=-prop)|plus(?=-val)|moins(?=-val|-dis)|mieux|procès|chefs?|rendez|outre(?=-mer)
      |porte(?=-(?:par|à|fort|mon))|grands?(?=-[pm][èa]r)|peut|au(?=-de)|par(?=-de[sv])|là
      |belles?(?=-[mfs])|beaux?(?=-[pf])|ayants?|week|main(?=-d['’]|-d$)|dommages|huis|savoir|crédit(?=-bail)
      |ex(?=-(?:conj|épou|mari|femme|sal))|dix(?=-(?:sept|huit|neuf))|quatre|vingts?(?!-(?:ai|iè))
      |comptes?(?=-rendu)|états?(?=-(?:maj|civ|uni))|mi(?=-(?:temps|parc|chem))|bien(?=-(?:fond|être))
      |lieux?(?=-dit)|gardes?(?=-(?:cha|corp|fou|meu))|sages?(?=-fem)|ronds?(?=-poi)|hors|sans|intra(?=-mur)
      |trente|quarante|cinquante|soixante|franco|nord|sud(?=-(?:est|ouest))
    )-.*
    |.*-(?:là|mêmes?|ils?|elles?|vous|nous|dessus|dessous|t-(?:il|elle|on)|ce(?<=est-ce)|à-.*|d['’].*)
    |(?:celui|celles?|ceux|fois|mois)-ci
    """,
    re.VERBOSE,
)


def rejoin(text: str) -> str:
    """The page's own spelling of the word decides; failing that, the usual compounds keep their hyphen."""
    if LINE_END_HYPHEN not in text:
        return text
    lower = text.lower()
    return re.sub(LINE_END_HYPHEN, lambda hyphen: "-" * _is_meant(text, hyphen.start(), lower), text)


def _is_meant(text: str, position: int, page: str) -> bool:
    before = _WORD_BEFORE.findall(text[max(0, position - 40) : position])[0]
    after = _WORD_AFTER.findall(text[position + 1 : position + 40])[0]
    if before[-1:].isdigit() or after[:1].isdigit() or (after[:1].isupper() and not after[:2].isupper()):
        return True
    first, second = re.split("['’-]", before.lower())[-1], after.lower()
    if f"{first}-{second}" in page or first + second in page:
        return f"{first}-{second}" in page
    return bool(_COMPOUND.fullmatch(f"{first}-{second}")) or ("-" in before and len(first) < 4)
