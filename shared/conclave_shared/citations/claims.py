"""A model cannot open a source, so its claims to have verified one are removed."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property

from conclave_shared.citations.claim_wording import AFTER_CHECKING, CLAIM, EPITHET, TAIL, may_claim
from conclave_shared.citations.findings import Citable, Violation
from conclave_shared.citations.prose import Edit, Prose, skip_back, skip_forward
from conclave_shared.citations.sentences import REFERENCE

_QUOTATION = re.compile(r'«[^«»]*+»|“[^“”]*+”|"[^"]*+"')
_OPENING = re.compile(
    r"(?:[^\w\0\[]|_)*+(?P<words>(?:(?:note[z]?|nb|remarque|important|enfin|bien sûr|de plus|par ailleurs|oui"
    r"|comme|puisque|sachez|rassurez-vous|pour (?:vous )?répondre|je (?:confirme|précise)|yes|finally|also"
    r"|please note|of course|as|since|rest assured|to answer|I (?:can )?confirm)(?: that| que)?[\s,:*_]+)?)",
    re.IGNORECASE,
)
_RELATIVE = re.compile(r",? (?:qui|which) ")
_JOINT = re.compile(r"(?:\s?[,;:(–—]\s?(?:(?:et|and|mais|but|car)\s)?|\s(?:et|and|mais|but|car|-)\s)[*_]*\Z")
_CONNECTOR = re.compile(
    r"[\s*_]*(?:[,;:–—](?:[*_]+(?=\s))?\s*)?(?:(?:et|and|que|that|donc|so)\s+|qu['’])?"
    r"(?:(?:je (?:peux confirmer|confirme)|(?:I )?(?:can )?confirm) (?:que |qu['’]|that ))?",
    re.IGNORECASE,
)
_NOTHING_MORE = re.compile(r"[\W_]*+")
_LINE_MARKER = re.compile(r"(?:\A|(?<=\n))[ >]*(?:(?:[-*+]|\d+[.)]|#+) +)?\Z")
_LINE_END = re.compile(r"[ ]*(?:\n|\Z)")
_SUBJECT_MATTER = re.compile("v[ée]rif|contrôl|check", re.IGNORECASE)


class ClaimCheck:
    def __init__(self, citable: Citable, split: Callable[[str, int, int], Iterator[tuple[int, int]]]) -> None:
        """`split` cuts sentences, which each version of the checks does in its own way."""
        self._citable = citable
        self._split = split

    def __call__(self, prose: Prose) -> Iterator[Edit]:
        for block in prose.blocks:
            if may_claim(prose.words[block[0] : block[1]]):
                quoted = _QUOTATION.sub(lambda match: "\0" * len(match[0]), prose.words[block[0] : block[1]])
                for start, end in self._split(prose.words, *block):
                    yield from self._in_sentence(prose, quoted[start - block[0] : end - block[0]], start)

    @cached_property
    def _sources_speak_of_checks(self) -> bool:
        texts = [*(s.text for s in self._citable.sources), *(page.text for page in self._citable.pages)]
        return any(_SUBJECT_MATTER.search(text) for text in [self._citable.user_text, *texts])

    def _in_sentence(self, prose: Prose, sentence: str, offset: int) -> Iterator[Edit]:
        if not may_claim(sentence):
            return
        opening = _past(_OPENING, sentence, 0)
        if epithet := EPITHET.search(sentence):
            yield _without_epithet(prose, offset, epithet)
            return
        cites = bool(REFERENCE.search(sentence))
        # "I checked that..." speaks of a source only in a sentence that cites one.
        claims = [claim for claim in CLAIM.finditer(sentence) if cites or not claim["cited"]]
        bare = AFTER_CHECKING.match(sentence, opening)
        if bare and cites and not self._sources_speak_of_checks:
            claims.append(bare)
        for claim in claims:
            if edit := _removal(prose, sentence, offset, claim, opening):
                yield edit


def _without_epithet(prose: Prose, offset: int, epithet: re.Match[str]) -> Edit:
    start, end = epithet.span("after" if epithet["after"] else "before")
    violation = Violation(kind="verification_claim", found=epithet[0].strip())
    initial = epithet.string[end].upper() if epithet.string[start].isupper() else ""
    return prose.edit(offset + start, offset + end + len(initial), initial, violation)


def _removal(prose: Prose, sentence: str, offset: int, claim: re.Match[str], opening: int) -> Edit | None:
    """A claim is a clause of its own: "once the sources have been verified" is none."""
    start, end = claim.start(), _past(TAIL, sentence, claim.end())
    violation = Violation(kind="verification_claim", found=prose.text[offset + start : offset + end].strip())
    if start <= opening and _NOTHING_MORE.fullmatch(sentence, end):
        return prose.edit(*_with_its_space(prose.words, offset, offset + len(sentence)), "", violation)
    if start <= opening and not sentence.startswith(")", end):
        start, end, kept = _leading_clause(sentence, claim, end)
        return prose.edit(offset + start, offset + end, kept, violation)
    joint = _JOINT.search(sentence, max(0, start - 12), start)
    if not joint and not claim.groupdict().get("relative"):
        return None
    start = joint.start() if joint else skip_back(sentence, start, " ")
    end = skip_forward(sentence, end, "*_") if joint and joint[0][-1] in "*_" else end
    if joint and "," in joint[0] and claim.groupdict().get("relative"):
        end = skip_forward(sentence, end, ",")
    if joint and "(" in joint[0]:
        if not sentence.startswith(")", end):
            return prose.edit(
                offset + claim.start(), offset + _past(_CONNECTOR, sentence, end), "", violation
            )
        end += 1
    return prose.edit(offset + start, offset + end, " " * sentence[end : end + 1].isalnum(), violation)


def _leading_clause(sentence: str, claim: re.Match[str], end: int) -> tuple[int, int, str]:
    """What to cut, and what to put there, so that the rest is a sentence."""
    opening = _OPENING.match(sentence)
    start = opening.start("words") if opening and "*" not in opening["words"] else claim.start()
    relative = _RELATIVE.match(sentence, end)
    if relative and (subject := claim.groupdict().get("object")):
        return start, relative.end(), f"{subject[0].upper()}{sentence[claim.start('object') + 1 : end]} "
    rest = _past(_CONNECTOR, sentence, end)
    start = skip_back(sentence, start, "*") if sentence[start:rest].count("**") % 2 else start
    initial = sentence[rest : rest + 1] if sentence[rest : rest + 1].islower() else ""
    return min(start, claim.start()), rest + len(initial), initial.upper()


def _with_its_space(words: str, start: int, end: int) -> tuple[int, int]:
    """A sentence alone on its line takes the line with it, list marker included."""
    sentence = words[start:end]
    unpaired = sentence.count("**") % 2 or sentence.count("*") % 2
    if unpaired and sentence.startswith("*"):
        return skip_forward(words, start, "*"), skip_forward(words, end, " ")
    if unpaired and sentence.endswith("*"):
        return skip_back(words, start, " "), skip_back(words, end, "*")
    marker = _LINE_MARKER.search(words, max(0, start - 20), start)
    line_end = _LINE_END.match(words, end)
    if not line_end:
        return start, skip_forward(words, end, " ")
    if not marker:
        return skip_back(words, start, " "), end
    if line_end.end() == len(words):
        return skip_back(words, marker.start(), " \n"), end
    alone = marker.start() == 0 or words.endswith(("\n\n", "\n \n"), 0, marker.start())
    return marker.start(), _past(_LINE_END, words, line_end.end()) if alone else line_end.end()


def _past(pattern: re.Pattern[str], text: str, cursor: int) -> int:
    match = pattern.match(text, cursor)
    return match.end() if match else cursor
