"""Recognises a file that may hold a credential. In doubt it does: the user can still name the file."""

import re
from pathlib import PurePath

from conclave_shared.citations.language import fold

_WORD = (
    r"(?:pass(?:words?|wd|phrases?)|pwd|mots?[ _-]?de[ _-]?passe|mdp|secrets?|credentials?|identifiants"
    r"|(?:api|access|private|secret|license|ssh)[ _-]?keys?|cles?[ _-](?:d['’ _-]?)?(?:api|acces|privees?)"
    r"|(?:recovery|backup)[ _-]codes|service[ _-]?account)"
)
_NAME = re.compile(rf"(?<![a-z])(?:{_WORD}|tokens?|logins?|keys|env|auth|vault|kubeconfig)(?![a-z])")
_LABEL = rf"(?:{_WORD}|token|jeton)"
_ISSUED = re.compile(
    r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY|\b(?:[spr]k[-_](?:live|test|or|ant|proj)[-_][\w-]{8}|sk-\w{20}"
    r"|(?:AKIA|ASIA)[A-Z0-9]{16}|gh[pousr]_\w{20}|github_pat_\w{20}|glpat-[\w-]{16}|xox[abprs]-[\w-]{10}"
    r"|AIza[\w-]{30}|hf_\w{30}|eyJ[\w-]{10,500}\.eyJ|Bearer [\w.~+/-]{20})|hooks\.slack\.com/services/"
    r"|://[^\s:/@]{0,100}:[^\s/@]{1,200}@"
)
_ASSIGNED = re.compile(
    rf"(?:{_LABEL}|_key)(?![a-z])(?: [a-z-]{{2,20}}){{0,3}}[*\"'` \t]{{0,4}}(?:[:=]| is | est )"
    r"[*\"'` \t]{0,6}(?P<value>[^\s\"'`]{4,200})[\"'`,]{0,2}(?P<alone>[ \t]{0,20}\r?$)?",
    re.MULTILINE,
)
_COLUMN = re.compile(
    rf"(?:^|[,;\t|])[ \"]{{0,3}}{_LABEL}[ \"]{{0,3}}(?=[,;\t|])|[,;\t|][ \"]?{_WORD}\"?\r?$", re.M
)


def is_secret_name(relative: PurePath) -> bool:
    return bool(_NAME.search(fold(relative.as_posix())))


def holds_a_secret(text: str) -> bool:
    """A key of a known form, a value given to a password or a key, or a table with a column of them."""
    folded = fold(text)
    assigned = (
        found["alone"] is not None or not _is_word(found["value"]) for found in _ASSIGNED.finditer(folded)
    )
    return bool(_ISSUED.search(text) or _COLUMN.search(folded) or any(assigned))


def _is_word(value: str) -> bool:
    """`The secret is patience, not luck` gives nothing away."""
    return value.rstrip(".,;:").isalpha()
