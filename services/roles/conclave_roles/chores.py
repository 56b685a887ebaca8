"""Does a chat client's chore. The client wrote the whole prompt, and parses the reply."""

from conclave_shared.configuration.casting import cast
from conclave_shared.runs.chores import CHORE, Chore, ChoreReply
from conclave_shared.stages.asking import Brief, ask_text
from conclave_shared.stages.work import Work

_SYSTEM = "A program sent this task and will parse your reply. Give only the output that it asks for."


async def do_chore(work: Work) -> ChoreReply:
    brief = Brief(_SYSTEM, Chore.model_validate(work.claim.input).prompt)
    reply = await ask_text(work, CHORE, cast(work.setup, "summariser", tokens=brief.tokens), brief)
    return ChoreReply(text=reply.text)
