"""Changes a request that a server refused for a reason that it named."""

import re

from conclave_shared.llm.messages import ChatRequest, Quirk
from conclave_shared.llm.notices import CREDIT_SPENT, PROMPT_TOO_LONG, REQUEST_REFUSED
from conclave_shared.values.diagnostics import Diagnostic

MAX_ADAPTATIONS = 5
MIN_AFFORDABLE_TOKENS = 128
AFFORDABLE_SHARE = 0.9
"""The balance moves while other calls are under way."""

KnownQuirks = dict[str, frozenset[Quirk]]
"""By model id."""

_AFFORDABLE = re.compile(r"can only afford (\d{1,9})\b")
_LIMIT_OVERFLOWS = re.compile(r"max_(completion_)?tokens|\d in the (output|completion)")
_TOO_LARGE = re.compile(r"too (large|high|big)|at most|exceed|less than|maximum|must be <")


class Adaptation:
    """One request, as it changes from refusal to refusal.

    Whether another try follows depends only on the refusals met here, never on what the process has
    learnt before, so the replay of a journal takes the same path.
    """

    def __init__(self, request: ChatRequest, known: KnownQuirks) -> None:
        self._known = known
        self._met: set[Quirk] = set()
        self._lasting: set[Quirk] = set()
        self.request = request.model_copy(update={"quirks": known.get(request.model.id, frozenset())})
        self.count = 0

    def adapt(self, refusal: Diagnostic) -> bool:
        """Changes `request`, and says whether it is worth sending again."""
        change = self._change(refusal) if self.count < MAX_ADAPTATIONS else None
        if change:
            self.request = self.request.model_copy(update=change)
            self.count += 1
        return bool(change)

    def remember(self) -> None:
        """To be called once the request has worked, which shows that the refusals were read rightly."""
        if self._lasting:
            model_id = self.request.model.id
            self._known[model_id] = self._known.get(model_id, frozenset()) | self._lasting

    def _change(self, refusal: Diagnostic) -> dict[str, object] | None:
        detail = refusal.params.get("detail", "").lower()
        named: set[Quirk] = set()
        if refusal.code == CREDIT_SPENT.code:
            return self._within_credit(detail)
        if refusal.code == PROMPT_TOO_LONG.code and _LIMIT_OVERFLOWS.search(detail):
            named = {"no_output_limit"}
        elif refusal.code == REQUEST_REFUSED.code:
            named = _quirks_named(detail)
            self._lasting |= named
        if named <= self._met:
            return None
        self._met |= named
        return {"quirks": self.request.quirks | named}

    def _within_credit(self, detail: str) -> dict[str, object] | None:
        found = _AFFORDABLE.search(detail)
        if not found or int(found[1]) < MIN_AFFORDABLE_TOKENS:
            return None
        tokens = int(int(found[1]) * AFFORDABLE_SHARE)
        return {"max_tokens": tokens} if tokens < (self.request.max_tokens or tokens + 1) else None


def _quirks_named(detail: str) -> set[Quirk]:
    named: set[Quirk] = set()
    if re.search(r"\btemperature\b", detail):
        named.add("no_temperature")
    if "stream_options" in detail:
        named.add("no_stream_options")
    if re.search(r"reasoning[_. ]effort|not support thinking", detail):
        named.add("tools_without_reasoning" if re.search(r"tools|function", detail) else "no_effort")
    if re.search(r"max_(completion_)?tokens", detail):
        renamed = "max_tokens" in detail and not _TOO_LARGE.search(detail)
        named.add("max_completion_tokens" if renamed else "no_output_limit")
    return named
