"""The limits that a request's schema sets."""

from tests.limits.requests import CLAIM, DEFECT, SOURCE, UNKNOWN, field, text, times

DOMAINS = times("site#.example")
MISSING = {"at_limit": "not_found"}


def padded(start, end=""):
    return lambda length: start + text(length - len(start) - len(end)) + end


def domain(length):
    return ["abc." * 60 + text(length - 240)]


def pasted_address(length):
    return [padded("https://data.example/")(length)]


field("HTTP: `wait`", f"GET /runs/{UNKNOWN}", "wait", int, **MISSING)
for listing in ("/runs", "/conversations", "/admin/accounts"):
    field("HTTP: `q` of a list", f"GET {listing}", "q")
    field("HTTP: `limit` of a list", f"GET {listing}", "limit", int)
field("HTTP: `limit` of a list", "GET /admin/audit", "limit", int)
field("HTTP: `limit` of a list", "GET /documents", "limit", int)

RUN = "POST /runs"
field("HTTP: `Idempotency-Key`", RUN, "Idempotency-Key")
field("Run: question", RUN, "question")
field("Run: criteria", RUN, "criteria", times("Point #"))
field("Run: one criterion", RUN, "criteria", lambda length: [text(length)])
field("Run: clarification", RUN, "clarification")
field("Run: clarification", RUN, "clarifying_question")
field("Run: documents", RUN, "document_ids", times(str(UNKNOWN)), at_limit="unknown_id")
BUDGET = "Run: budget, or daily limit on Kafka"
field(BUDGET, RUN, "max_cost_usd", int)
field(BUDGET, f"PUT /admin/accounts/{UNKNOWN}/events", "daily_limit_usd", int, **MISSING)
field("Run: conversation title", f"PATCH /conversations/{UNKNOWN}", "title", **MISSING)
field("Run: feedback comment", f"PUT /runs/{UNKNOWN}/feedback", "comment", **MISSING)

field("Account: email address", "POST /auth/sign-up", "email", padded("a@" + "abc." * 55, ".org"))
field("Account: password", "POST /auth/sign-up", "password")
field("Account: name of a person or of an API key", "PATCH /me", "name")
field("Account: name of a person or of an API key", "POST /me/keys", "name")
field("Account: standing instructions", "PATCH /me", "instructions")
field("Account: blocked domains", "PATCH /me", "blocked_domains", DOMAINS)
field("Account: a domain", "PATCH /me", "blocked_domains", domain, says="not a domain")
field("Account: an address pasted for its domain", "PATCH /me", "blocked_domains", pasted_address)
field("Sign-in: token of a one-time link", "POST /auth/link/preview", "token", at_limit="link_invalid")

field("Document: search query", f"GET /documents/{UNKNOWN}/search", "q", **MISSING)
field("Document: search hits", f"GET /documents/{UNKNOWN}/search", "limit", int, **MISSING)

PIPELINE = "POST /pipelines"
field("Annotation: agents in a pipeline", PIPELINE, "agents", times({"name": "A#", "instructions": "Lisez."}))
field("Annotation: name of a pipeline or of an agent", PIPELINE, "name agents.0.name")
field("Annotation: description", PIPELINE, "description")
field("Annotation: instructions", PIPELINE, "agents.0.instructions supervisor.instructions")
field("Annotation: model id in a pipeline", PIPELINE, "agents.0.model supervisor.model")
field("Annotation: `max_arbitrations`", PIPELINE, "supervisor.max_arbitrations", int)

ROLE, MODELS, SEARCH = "PUT /admin/roles/reviewer", "PUT /admin/models/settings", "PUT /admin/search"
NO_MODEL = {"at_limit": "model_not_in_registry"}
PUBLISHERS = "Settings: primary publishers, of the instance or of a pack"
field("Settings: model id", ROLE, "model", **NO_MODEL)
field("Settings: models switched at once", "PATCH /admin/models", "ids", times("a/#"), **NO_MODEL)
field("Settings: fallbacks of a role", ROLE, "fallbacks", times("a/#"), **NO_MODEL)
field("Settings: temperature", ROLE, "temperature", int)
field("Settings: temperature", "PUT /admin/prompts/critic", "temperature", int)
field("Settings: models in a debate", MODELS, "panel_size", int)
field("Settings: pages that the analyst may read", MODELS, "page_budget", int)
field("Settings: prompt", "PUT /admin/prompts/critic", "body")
field("Settings: results per search query", SEARCH, "results_per_query", int)
field("Settings: characters per source", SEARCH, "characters_per_source", int)
field(PUBLISHERS, SEARCH, "primary_publishers", DOMAINS)
field("Settings: blocked domains", SEARCH, "blocked_domains", DOMAINS)
field(
    "Settings: query of a search test", "POST /admin/search/test", "query", at_limit="search_not_configured"
)

PACK = "POST /admin/packs"
field(PUBLISHERS, PACK, "primary_publishers", DOMAINS)
field("Pack: id", PACK, "id", says="hyphens")
field("Pack: a name or a term", PACK, "name glossary.0.term axes.0.name sources.0.name")
field("Pack: a description or a definition", PACK, "description glossary.0.definition axes.0.description")
field("Pack: context", PACK, "context")
field("Pack: glossary terms", PACK, "glossary", times({"term": "T#", "definition": "Un terme."}))
field("Pack: axes, or sources", PACK, "axes", times({"name": "A#"}))
field("Pack: axes, or sources", PACK, "sources", times({"type": "openlegi", "name": "S#"}))
field("Pack: address of a source", PACK, "sources.0.url", padded("https://data.example/"))
field("Pack: default code of a source", PACK, "sources.1.default_code")

CASE, LISTS = "POST /calibration/cases", "Calibration: sources, defects, or passages of a defect"
field("Calibration: name of a case", CASE, "name")
field("Calibration: question", CASE, "case.question")
field(
    "Calibration: answer, or text of a source", CASE, "case.answer case.sources.0.text", padded("It is 6. ")
)
field("Calibration: any other text", CASE, "case.sources.0.title case.defects.0.summary")
field(LISTS, CASE, "case.sources", times(SOURCE))
field(LISTS, CASE, "case.defects", times(DEFECT))
field(LISTS, CASE, "case.defects.0.passages", times("It is 6."))
field("Calibration: keyword groups of a defect", CASE, "case.defects.0.keywords", times(["arithmetic"]))
field("Calibration: keywords in a group", CASE, "case.defects.0.keywords.0", times("sum#"))
field("Calibration: keyword", CASE, "case.defects.0.keywords.0.0")
CLAIMS = "POST /calibration/checkers/estimate"
field("Calibration: claims in a file or a request", CLAIMS, "sources.0.claims", times(CLAIM))
field("Calibration: claim, or title of its source", CLAIMS, "sources.0.claims.0.claim sources.0.title")
field("Calibration: source of a claim", CLAIMS, "sources.0.text")
field("Calibration: kind of a claim", CLAIMS, "sources.0.claims.0.kind")
field("Analytics: period", "GET /analytics", "days", int)

CHECK, CHAT = "POST /citations/check", "POST /v1/chat/completions"
NOT_OURS = {"at_limit": "model_not_found"}
field("Citation check: text, or text of a source", CHECK, "text sources.0.text")
field("Law: text to check", "POST /references/check", "text")
field(
    "Law: references in that text", "POST /references/check", "text", lambda count: "Voir L. 123-4. " * count
)
field("Citation check: sources", CHECK, "sources", times(SOURCE))
field(
    "Citation check: title, address or publisher", CHECK, "sources.0.title sources.0.url sources.0.publisher"
)
field("OpenAI endpoint: messages", CHAT, "messages", times({"role": "user"}), **NOT_OURS)
field("OpenAI endpoint: parts of a message", CHAT, "messages.0.content", times({"type": "text"}), **NOT_OURS)
field(
    "OpenAI endpoint: system messages, in all",
    CHAT,
    "messages",
    lambda length: [{"role": "system", "content": text(length)}],
    **NOT_OURS,
)
field("Citation check: references and links in the text", CHECK, "text", lambda count: "[S1]" * count)
field("Citation check: quotations in cited sentences", CHECK, "text", lambda count: '"a" ' * count + "[S1]")

field("Check: text, pasted or edited", RUN, "draft", at_limit="draft_out_of_place")
field("Check: text, pasted or edited", f"POST /runs/{UNKNOWN}/versions", "text", **MISSING)
