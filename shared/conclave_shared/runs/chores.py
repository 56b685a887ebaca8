"""The short job by which a chat client's own request, such as a conversation's title, gets one plain call."""

from conclave_shared.values import Frozen

CHORE = "chore"


class Chore(Frozen):
    prompt: str


class ChoreReply(Frozen):
    text: str
