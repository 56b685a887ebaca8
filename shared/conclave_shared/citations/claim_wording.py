"""How French and English claim to have verified a source. A denial or a piece of advice is no claim."""

import re

_STEMS = (
    "vérifi",
    "verif",
    "check",
    "contrôl",
    "control",
    "recoup",
    "confirm",
    "valid",
    "authenti",
    "crois",
    "cross",
    "assur",
    "made sure",
    "consult",
    "visit",
    "access",
    "test",
    "vet",
    "vouch",
    "corrobor",
    "certifi",
    "garanti",
    "ensured",
    "ouvert",
    "opened",
    "cliqu",
    "click",
)

_CITATIONS = r"(?:sources?|liens?|links?|r[ée]f[ée]rences?|citations?|urls?)\b"
_FACTS = (
    rf"(?:{_CITATIONS}|(?:informations?|données|chiffres?|faits|éléments|affirmations|articles?|textes?|documents?"
    r"|pages?|sites?|data|figures?|facts|numbers|claims|statements|quotes|statistics|websites?)\b)"
)
_ELSEWHERE = "que|qu|that|si|if|whether|no|aucune?|none|not|pas|et|and|vos|votre|your"
_FILLER = rf"(?:(?!(?:{_ELSEWHERE})\b)[\w-]+(?:\s|['’])){{0,6}}?"
_ENDS = r"(?=[*_]*\s?(?:[.,;:!)–—\[✅✓]|\Z)|\s(?:et|and)\s)"
_STOPS = r"(?=\s?(?:[.!)*_✅✓]|\Z))"
_HOW = (
    r"(?:(?:\w+ment|\w+ly|bien|déjà|aussi|tout|toutes|tous|moi-même|nous-mêmes|pu|pris\s(?:le\s)?(?:soin|temps)\sde"
    r"|all|also|already|just|now|both|each|(?:been|was|were)\sable\sto|t(?:ook|aken)\s(?:care|the\stime)\sto)\s){0,3}"
)
_FR_VERB = (
    r"(?:(?:re|contre-)?v[ée]rifi|contr[ôo]l|recoup|valid|authentifi|confirm|crois|corrobor|fact-check)"
    r"(?:ée?s?|er|e)\b"
)
_EN_VERB = (
    r"(?:(?:re-?)?verif(?:ied|y)|(?:(?:double|cross|fact|re)[- ]?)?check(?:ed)?|cross-referenced|validated?"
    r"|confirm(?:ed)?|authenticated|vetted|corroborated)\b"
)
_VERBS = rf"(?:\w+\s(?:et|and)\s)?(?:{_FR_VERB}|{_EN_VERB})(?:\s(?:et|and)\s(?:{_FR_VERB}|{_EN_VERB}))?"
_PAST = r"(?!(?:verify|check|confirm|validate)\b)"
_APPROVES = r"(?:confirm|valid|contr[ôo]l|crois)\w+"
_NOT_AN_APPROVAL = rf"(?!{_APPROVES}\s(?!(?:et|and)\s|{_FILLER}(?:{_CITATIONS}|informations?)))"
_I_HAVE = (
    r"(?:(?:je\svous\sassure\sque\s)?j['’]ai|nous\savons|je\sviens\sde|je\s(?:confirme|certifie)\savoir"
    rf"|(?:I|we)(?:\shave|['’]ve|\shad)?)\s{_PAST}(?:did\s)?{_HOW}"
)
_PARTICIPLE = rf"(?:\w+\s(?:et|and)\s)?(?:{_FR_VERB}|{_EN_VERB})(?:\s(?:et|and)\s\w+)?"
_BY_NOBODY_ELSE = (
    r"(?![^.,;]{0,40}?\b(?:par|by)\s(?!m[eo]|nos\ssoins|us\b|myself))"
    r"(?![^.,;]{0,20}?\b(?:chaque|every|annually|avant\s(?!de\sré)|before\s(?!answer)|en\s\d|in\s\d))"
)
_ALL = (
    r"(?:(?:toutes?|tous|l['’]ensemble|chacune?|chaque|all|each|every|both|of|des?|les?|la|ces"
    r"|cette|mes|nos|the|these|this|those|my|our|cited|above|\d+|trois|deux|three|two)\s|l['’]){0,4}"
)
_CITED = (
    r"(?:\s(?:cit[ée]e?s?|cited|above|below|ci-dess[ou]+s|fournie?s?|provided|utilisée?s?|used"
    r"|mentionnée?s?|listed|présentée?s?|here|ici|et\s\w+|and\s\w+|\[S\d+\])){0,3}"
)

_SPACE = r"(?:[\s*_]{1,6})"
"""Emphasis may open or close between two words."""

CLAIM = re.compile(
    rf"""\b(?:
        (?P<relative>(?:que|which|that)\s{_I_HAVE}{_VERBS}(?<!confirmed){_ENDS})
      | {_I_HAVE}{_NOT_AN_APPROVAL}{_VERBS}
        (?:\s(?P<object>{_FILLER}{_FACTS})|\s(?:cela|ceci|tout|this|it|them|everything|these){_ENDS}
            |\s(?:en\sligne|online|auprès\b)|{_ENDS}|(?=\s(?:que|that)\s{_ALL}{_CITATIONS})(?:\s\w+){{3,9}})
      | (?P<cited>{_I_HAVE}(?:vérifié|verified|(?:double-)?checked)(?=\s(?:que\s|qu['’]|that\s)))
      | (?:mes|nos|my|our)\s(?:vérifications|verifications?|checks)\s(?:confirm|montr|show)\w*
        (?=\s(?:qu|that))
      | {_ALL}{_FACTS}{_CITED}\s(?:were|was|are|is|sont|est)\s{_HOW}{_PARTICIPLE}
        (?=\s(?:against|with|auprès|dans)\s{_FILLER}{_CITATIONS})
      | on\sa\s{_HOW}{_NOT_AN_APPROVAL}{_VERBS}\s{_ALL}{_CITATIONS}{_CITED}{_ENDS}
      | (?:je\sles\sai|nous\sles\savons|je\sl['’]ai)\s{_HOW}{_FR_VERB}
      | (?:j['’]ai|nous\savons)\s(?:procédé\sà|effectué|fait)\s
        (?:(?:la|une)\svérification\s{_FILLER}{_FACTS}|(?:toutes\s)?les\svérifications)
      | (?:je\sme\ssuis\sassurée?|nous\snous\ssommes\sassurée?s|I\s(?:have\s)?(?:made\ssure|ensured))
        \s(?:que\s|that\s)?{_FILLER}{_CITATIONS}
      | {_I_HAVE}(?:consulté|visité|visited|accessed)\s{_FILLER}(?:sites?|websites?|liens?|links?|urls?)\b
      | {_I_HAVE}(?:testé|ouvert|cliqué\ssur|tested|opened|clicked(?:\son)?)\s{_ALL}(?:liens|links|urls)\b
      | {_I_HAVE}(?:testé|ouvert|tested|opened)\s(?:chaque\slien|(?:each|every)\slink)\b
      | {_ALL}(?:liens|links)\s(?:ont\sété|were|have\sbeen)\s{_HOW}test(?:és|ed){_ENDS}
      | {_I_HAVE}(?:performed|ran|run|done|carried\sout)\san?\s(?:verification|(?:fact-)?check)
        \s(?:of|on)\s{_ALL}{_CITATIONS}
      | (?:je\s(?:garantis|certifie|confirme)|I\s(?:can\s)?(?:confirm|vouch\sfor))
        \s(?:(?:l['’](?:exactitude|authenticité)|la\sfiabilité|the\s(?:accuracy|authenticity))\s)?
        {_ALL}{_CITATIONS}{_ENDS}
      | {_ALL}(?:{_CITATIONS}|informations)\sont\sfait\sl['’]objet\sd['’]une\svérification{_BY_NOBODY_ELSE}
      | (?:une\s)?vérification\sdes\s{_CITATIONS}\s(?:a\sété\s)?(?:effectuée|faite|terminée){_STOPS}
      | source\sverification\s(?:is\s)?(?:completed?|done){_STOPS}
      | (?:cette\sréponse\sa\sété|(?:this\sanswer|the\sabove)\s(?:has\sbeen|was))\s{_HOW}
        (?:vérifiée|verified|(?:fact|double)-checked){_BY_NOBODY_ELSE}
      | (?:(?:je\s(?:confirme|peux\sconfirmer)|I\s(?:can\s)?confirm)\s(?:que|that)\s)?
        {_ALL}(?:{_FACTS}{_CITED}\s(?:(?:ont|a)\s{_HOW}été|(?:have|has)\s{_HOW}been)
            |{_CITATIONS}{_CITED}\s(?:sont|est|are|is|were|was))\s{_HOW}{_PARTICIPLE}{_BY_NOBODY_ELSE}
      | {_ALL}(?:{_CITATIONS}|informations)(?:\s?:)?\s{_HOW}{_PARTICIPLE}{_BY_NOBODY_ELSE}
        (?={_STOPS}|\sle\s\d|\son\s|\spar\smes\ssoins)
      | (?:après\s(?:avoir\s{_HOW}{_FR_VERB}|(?:une\s)?(?:vérification|recoupement|contrôle))
            |ayant\s{_FR_VERB}|vérification\sfaite
            |(?:after|upon|having)\s{_HOW}(?:verif(?:ying|ied|ication)|(?:\w+-)?check(?:ing|ed)))
        (?:\s{_FILLER}{_CITATIONS}(?=[^,.]{{0,40}},(?!\s(?:vous|you|\w+ez)\b)|\s?[.)])
            |(?:\s{_FILLER}{_FACTS})?(?=,\s(?:je|j['’]|I\b|il\s(?:apparaît|ressort|s['’]avère)|it\sappears)))
      | vérification\sfaite(?=,)
      | (?<=\]\ \()(?:vérifiée?s?|verified)(?=\))
    )""".replace(r"\s", _SPACE),
    re.VERBOSE | re.IGNORECASE,
)

EPITHET = re.compile(
    rf"""(?:\A[\W_]*|\b(?:selon|d['’]après|according\sto|based\son)\s(?:(?:[ldmn][eo]s|the|my|our)\s)?)
        (?: {_CITATIONS}(?P<after>\svérifiée?s?|\s(?:verified|checked)) | (?P<before>verified\s){_CITATIONS} )
        (?=[*_]*\s?[:,\[])""",
    re.VERBOSE | re.IGNORECASE,
)
"""In "Sources vérifiées :" only the adjective has to go."""

AFTER_CHECKING = re.compile(r"(?:après vérifications?|(?:after|upon) (?:verification|checking))(?=,)", re.I)
"""A claim, or else a step of the procedure that the answer describes."""

TAIL = re.compile(
    r"""(?: (?:,|\s(?:et|and))?\s?\[(?:S\d+|D\d+\sp\.\s\d+)\]
          | ,?\s(?:et|and)\s(?:\w+\s|l['’])?
            (?:sources?|liens?|links?|r[ée]f[ée]rences?|citations?|dates?|chiffres|figures)
            (?=\s?[.,;:\[]|\Z)
          | (?:,?\s(?:et|and)|\s?[,:;])\s(?:(?:elles|ils|toutes|qui|they|all|which)\s){0,2}
            (?:(?:sont|are)\s(?:toutes\s|tous\s|all\s)?
            (?:fiables|exacte?s|correcte?s|valides|à\sjour|accurate|correct|reliable|valid|up\sto\sdate)
              | work|fonctionnent)\b
          | \s(?:le|on)\s(?:\d\d?\s\w+|\w+\s\d\d?,)\s\d{4}
          | \s(?!(?:et|and|que|qu|that|mais|but|so|donc|qui|which)\b)
            [^\W\d_]+(?:['’-][^\W\d_]+)*(?:\.[a-z]{2,})*
        ){0,16}""",
    re.VERBOSE | re.IGNORECASE,
)
"""The rest of the claim's clause. It stops at a figure, which would be information."""


def may_claim(text: str) -> bool:
    """A quick test that spares most text the patterns."""
    lowered = text.lower()
    return any(stem in lowered for stem in _STEMS)
