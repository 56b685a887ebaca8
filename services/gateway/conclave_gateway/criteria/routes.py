from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from conclave_gateway.accounts.access import Member
from conclave_gateway.context import PreferredLanguage
from conclave_gateway.criteria import suggestions
from conclave_shared.citations.language import guess_language
from conclave_shared.runs.request import MAX_QUESTION_CHARACTERS
from conclave_shared.values import TIDY, Submitted

router = APIRouter(prefix="/api/v1/criteria", tags=["runs"])


class QuestionDraft(Submitted):
    question: Annotated[str, Field(max_length=MAX_QUESTION_CHARACTERS), TIDY]


@router.post("/suggestions")
async def suggest_criteria(_: Member, draft: QuestionDraft, preferred: PreferredLanguage) -> list[str]:
    """In the question's language, else the caller's. No model is called, and nothing is applied."""
    return suggestions.suggest_criteria(draft.question, guess_language(draft.question, preferred))
