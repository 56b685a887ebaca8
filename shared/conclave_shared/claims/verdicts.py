"""Code's last word on each statement. Pure, since receipts compute it again."""

import re
from collections.abc import Iterable, Mapping, Sequence

from conclave_shared import citations
from conclave_shared.citations import Citable, Passage, Statement
from conclave_shared.claims.model import FAULTS, QUESTION, Claim, Doubt, Judgement
from conclave_shared.claims.typed_text import own_words

_NOT_WORDS = re.compile(r"\[[SD]\d[^\]]{0,30}\]|[\W_]")

Identity = tuple[str, tuple[str, ...]]


def identity(statement: Statement | Judgement) -> Identity:
    """A verdict follows the exact words and references, so a statement that changes loses it."""
    return statement.wording, tuple(statement.references)


def texts_of(citable: Citable, question: str) -> dict[str, str]:
    """All that can prove a statement, under the reference that names it."""
    return {
        **{f"S{number}": source.text for number, source in enumerate(citable.sources, 1)},
        **{f"{page.document} p. {page.page}": page.text for page in citable.pages},
        QUESTION: question,
    }


def settle(
    statements: Iterable[Statement], judgements: Sequence[Judgement], citable: Citable, question: str
) -> tuple[Claim, ...]:
    """Of two judgements of one statement, the later counts."""
    judged = {identity(judgement): judgement for judgement in judgements}
    # A statement that was not judged as it now stands keeps a fault: losing a citation clears nothing.
    faulted = {letters(each.wording): each for each in judged.values() if each.verdict in FAULTS}
    texts = texts_of(citable, question)
    titles = {f"S{number}": source.title for number, source in enumerate(citable.sources, 1)}
    return tuple(
        _claim(each, judged.get(identity(each)) or faulted.get(letters(each.wording)), texts, titles)
        for each in statements
    )


def _claim(
    statement: Statement, judgement: Judgement | None, texts: Mapping[str, str], titles: Mapping[str, str]
) -> Claim:
    claim = Claim(
        text=statement.text,
        start=statement.start,
        end=statement.end,
        references=statement.references,
        verdict=judgement.verdict if judgement else "unchecked",
    )
    if judgement is None or judgement.verdict in ("unsourced", "not_factual"):
        return claim
    proof = tuple(each for each in judgement.proof if _is_in(each, texts))
    claim = claim.model_copy(update={"proof": proof, "calculation": judgement.calculation})
    if judgement.verdict != "supported":
        return claim
    if doubt := _doubt_about(proof, judgement):
        return claim.model_copy(update={"verdict": "doubtful", "doubt": doubt})
    read = [each.text for each in (*proof, *judgement.headings) if _is_in(each, texts)]
    read += [titles.get(each.reference, "") for each in proof]
    missing = citations.missing_details(
        own_words(statement), read, given=texts[QUESTION], calculation=judgement.calculation
    )
    doubtful = {"verdict": "doubtful", "doubt": "details_missing", "missing": missing}
    return claim.model_copy(update=doubtful) if missing else claim


def _doubt_about(proof: Sequence[Passage], judgement: Judgement) -> Doubt | None:
    if judgement.invented_proof or len(proof) < len(judgement.proof):
        return "unknown_proof"
    if not proof:
        return "no_proof"
    if judgement.references and not any(each.reference in judgement.references for each in proof):
        return "proof_not_cited"
    return None


def _is_in(passage: Passage, texts: Mapping[str, str]) -> bool:
    return texts.get(passage.reference, "")[passage.start : passage.end] == passage.text


def letters(text: str) -> str:
    """A text without its references, spaces, punctuation and case."""
    return _NOT_WORDS.sub("", text).casefold()
