"""When a name or a date may belong to what a source reports, and so must not be rewritten."""

import re

from conclave_shared.citations.frames import CITATION, PUBLISHER, TITLE
from conclave_shared.citations.language import fold
from conclave_shared.values.material import Source

_AUTHORITY = re.compile(
    r"\b(?:cour(?! des comptes)|courts?|cassation|tribunal|conseil.?(?:d?.?etat|constitutionnel|de l|de prud)"
    r"|courdecassation|cjue|cedh|cjeu|echr|curia|senate?|assemblee|parlement|parliament|congress|gouvernement"
    r"|government|ministere|ministry|commission|cnil|cada|autorite|authority|defenseur)\b"
)
_HOST_OF_OTHERS = re.compile(
    r"legifrance|eur-?lex|service.public|vie.publique|journal officiel|legislation\.gov|dalloz|lexis|doctrine"
    r"|juricaf|bailii|justia|wikipedia"
)
_ALLUSIONS = {
    "cassation": r"\bcass\b|haute (?:juridiction|cour)|chambre (?:sociale|civile|commerciale|criminelle)",
    "etat": r"haute (?:juridiction|assemblee)|juge administratif|palais.royal",
    "constitutionnel": r"\bcons\. const|\bqpc\b|les sages",
    "comptes": r"rue cambon|magistrats financiers|juridictions? financieres?",
    "insee": r"institut (?:national de la|de) statistique",
    "banque": r"banque centrale|central bank",
    "bank": r"banque centrale|central bank",
}
_NAME_WORD = re.compile(r"\b[^\W\d_]{3,}")
_PARTICLES = ("des", "les", "the", "and", "for")

_WORK = (
    r"(?:étude|rapport|note|enquête|communiqué|publication|document|bulletin|analyse|article|page|source"
    r"|study|report|survey|paper|release|analysis|outlook)"
)
_OWN = f"[{PUBLISHER}{TITLE}]"
_BY = r"(?:(?:de|du|des|par|by|from|of)\s+|d['’])(?:(?:l[ae]s?|the|an?)\s+|l['’])?+"
_PUBLISHED = r"\b(?:publi|paru|mise? (?:en ligne|à jour)|dat[ée]|diffus|releas|issued|posted|updated)"
_ANOTHER_AUTHOR = re.compile(rf",?\s+{_BY}[^\W\d]|\s+(?-i:[A-Z])[\w ]{{1,40}}?\s{_WORK}\b", re.IGNORECASE)
_ANOTHER_AUTHOR_BEFORE = re.compile(
    rf"\b(?:{_WORK}\s+{_BY}[^\W\d]|par\s+[^\W\d]\w{{3}}|lois?\b|décret|arrêté?\b|ordonnance|décision|directive"
    rf"|règlement|circulaire|jugement|act\b|decree|ruling|judgment|regulation)[^,;{PUBLISHER}{TITLE}]*"
    rf",?[^,;{PUBLISHER}{TITLE}]{{0,20}}\Z",
    re.IGNORECASE,
)
_WORK_NEAR = re.compile(rf"\b{_WORK}\b[^,;()]{{0,30}}(?:[,(][^,;()\d]{{3,20}})?\Z", re.IGNORECASE)
_WORK_AFTER = re.compile(rf"\s+(?:\S+\s+)?{_WORK}\b|,\s*(?:une?|an?)\s+{_WORK}", re.IGNORECASE)
_OWN_BEFORE = re.compile(
    rf"{_OWN}(?:['’]s)?(?:[^,;]{{0,45}}|(?:\s+{_WORK})?,\s*(?:dans|in|publi|paru|dat|releas|issued|posted|updated)[^,;]{{0,40}}"
    rf"|[\s,\"»”–—-]*)\Z"
)
_OWN_AFTER = re.compile(rf"\s*(?:{CITATION}+)?(?:,\s*(?:l[ae]\s+|l['’]|the\s+)?|\s*(?:{_BY})?){_OWN}", re.I)
_THIS_WORK = re.compile(
    rf"\b(?:(?:ce|cet|cette|this)\s+{_WORK}|(?:article|page|source)\b(?!\s+\d)"
    rf"|(?:l[ae]\s+|l['’]|the\s+){_WORK}[\s,({CITATION}]+(?:\w+\s+){{0,3}}{_PUBLISHED})[^,;]*\Z",
    re.IGNORECASE,
)
_SAYS_PUBLISHED = re.compile(rf"{_PUBLISHED}[^,;]*\Z", re.IGNORECASE)
_LABELLED = re.compile(r"\b(?:sources?|éditeur|publisher)\s*:\s*(?:l[ae] |l['’]|the )?\Z", re.IGNORECASE)


def is_authority(name: str) -> bool:
    """A court, a lawmaker or a regulator, whose decisions others publish and comment on."""
    return bool(_AUTHORITY.search(fold(name)))


def hosts_others(source: Source) -> bool:
    return bool(_HOST_OF_OTHERS.search(fold(f"{source.publisher} {source.url}")))


def may_be_reported(name: str, before: str, source: Source) -> bool:
    """True when "selon `name`" can be right of a source that another body published."""
    return not _LABELLED.search(before) and (is_authority(name) or hosts_others(source))


def alludes_to(name: str, text: str) -> bool:
    """By its initials, by the first word of its name (« la Cour »), or by a customary phrase."""
    words = [word for word in _NAME_WORD.findall(fold(name)) if word not in _PARTICLES]
    if len(words) > 1:
        initials = r"\.?d?".join(word[0].upper() for word in words)
        if re.search(rf"\b{initials}\b|\b(?:[Ll][ae]|[Tt]he) {words[0].title()}\b(?! d[e'’]| of)", text):
            return True
    return any(re.search(_ALLUSIONS[word], fold(text)) for word in words if word in _ALLUSIONS)


def may_date_another_work(outline: str, start: int, end: int, source: Source) -> bool:
    """ "Un rapport de 2021" is the cited source only when the sentence ties it to that source."""
    before, after = outline[max(0, start - 100) : start], outline[end : end + 80]
    if _ANOTHER_AUTHOR.match(after) or _ANOTHER_AUTHOR_BEFORE.search(before):
        return True
    if (is_authority(source.publisher) or hosts_others(source)) and not _SAYS_PUBLISHED.search(before):
        # "(Cour de cassation, 2021)" dates a ruling, not the page that shows it.
        return True
    if not _WORK_NEAR.search(before) and not _WORK_AFTER.match(after):
        return False
    return not (_OWN_BEFORE.search(before) or _OWN_AFTER.match(after) or _THIS_WORK.search(before))
