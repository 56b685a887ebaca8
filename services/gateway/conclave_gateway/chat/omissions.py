"""Says what a run did not get of the messages that a client sent."""

from collections.abc import Iterator

from conclave_gateway.chat.requests import ChatCompletionRequest
from conclave_gateway.memory.fitting import remember
from conclave_shared.runs.rules import Rules
from conclave_shared.values.diagnostics import Diagnostic, reservation

ONLY_LAST_EXCHANGE = reservation(
    "chat_history_left_out",
    en="Under these rules, the earlier messages were left out, except the start of the last exchange.",
    fr="Selon ces règles, les messages précédents ont été omis, sauf le début du dernier échange.",
)
NOT_TEXT = reservation(
    "chat_parts_left_out",
    en="Images, files and tool results in the earlier messages were left out ({count}).",
    fr="Les images, fichiers et résultats d’outils des messages précédents ont été omis ({count}).",
)


def omissions(chat: ChatCompletionRequest, rules: Rules) -> Iterator[Diagnostic]:
    if (earlier := chat.earlier) and not rules.remembers_thread:
        kept = remember(earlier[-1].question, earlier[-1].answer)
        if [vars(kept)] != [vars(each) for each in earlier]:
            yield ONLY_LAST_EXCHANGE()
    if count := sum(message.unread for message in chat.messages):
        yield NOT_TEXT(count=count)
