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
_SET = re.compile(rf"(?:{_LABEL}|_key)[*\"'` \t]{{0,20}}[:=][*\"'` \t]{{0,20}}[^\s*\"'`]{{4}}")
_TOLD = re.compile(
    rf"{_LABEL}(?: [a-z'’-]{{2,20}}){{0,4}}(?: ?:| is| est) [*\"'`]{{0,3}}"
    r"(?P<value>\S{4,200})(?P<goes_on> \w)?"
)
_COLUMN = re.compile(
    rf"(?:^|[,;\t|])[ \"]{{0,20}}{_LABEL}[ \"]{{0,20}}[,;\t|]|[,;\t|][ \"]{{0,20}}{_WORD}[ \"]{{0,20}}$",
    re.MULTILINE,
)


def is_secret_name(relative: PurePath) -> bool:
    return bool(_NAME.search(fold(relative.as_posix())))


def holds_a_secret(text: str) -> bool:
    """A key of a known form, a value given to a password or a key, or a table with a column of them."""
    folded = fold(text).replace("\r", "\n")
    if _ISSUED.search(text) or _SET.search(folded) or _COLUMN.search(folded):
        return True
    return not all(map(_is_prose, _TOLD.finditer(folded)))


def _is_prose(told: re.Match[str]) -> bool:
    """`The secret is patience, not luck` gives nothing away."""
    return bool(told["goes_on"]) and told["value"].rstrip(".,;:").isalpha()
