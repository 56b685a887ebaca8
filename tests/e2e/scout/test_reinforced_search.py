import pytest

from tests.fakes.provider import HttpError
from tests.fakes.sources.search import page
from tests.support.api import codes, ok
from tests.support.documents import settled
from tests.support.grounding import is_gate, refusals, script_scout

QUESTION = "Sous quel délai le maire doit-il convoquer le conseil municipal ?"
QUERY = "délai de convocation du conseil municipal"
FACTS = {"verifiable": True, "volatility": "medium", "queries": [QUERY]}
MENUS = "\n".join(f"Rubrique {'x' * (n % 40)} {'y' * (n // 40)} du portail" for n in range(170))
LEGIFRANCE, SERVICE = "https://www.legifrance.gouv.fr", "https://www.service-public.gouv.fr"
OFFICIAL = [page(f"https://{host}/a") for host in ("insee.fr", "oecd.org", "who.int")]


async def ask(api, question=QUESTION, **fields):
    return await api.ask(question, rules="reinforced", **fields)


async def preview(api, question=QUESTION, **fields):
    return ok(
        await api.post("/routing/preview", json={"question": question, "rules": "reinforced", **fields})
    )


async def test_six_official_pages_of_two_publishers_reach_the_builder(api, provider, exa):
    rules = [f"Le délai de convocation du conseil municipal est de {n} jours francs." for n in range(3, 9)]
    holding, note = (
        "Article 1er : La délibération est annulée.",
        "NOTA : Applicable au prochain renouvellement.",
    )
    reasons = "\n".join(f"{n}. Le conseil du requérant invoque un moyen tiré du délai." for n in range(40))
    exa.pages = [
        page(f"{LEGIFRANCE}/codes/article_lc/1", f"{MENUS}\n{rules[0]}\n{MENUS}z\n{note}", age_days=2_000),
        page(
            f"{LEGIFRANCE}/ceta/id/2",
            f"{MENUS}\n{rules[1]}\n{reasons}\nD E C I D E :\n{holding}",
            age_days=2_000,
        ),
        page(f"{LEGIFRANCE}/ceta/id/3", rules[2]),
        page(f"{LEGIFRANCE}/codes/article_lc/4", rules[3]),
        page(
            f"{SERVICE}/F1",
            f"Vérifié le 12 mars 2026\n{MENUS}\nLe conseil\nDu délai\n{rules[4]}",
            age_days=None,
        ),
        page(f"{SERVICE}/F2", rules[5], age_days=None),
        page(f"{LEGIFRANCE}/codes/article_lc/5"),
    ]
    exa.full_texts = {entry["url"]: entry["text"] for entry in exa.pages}
    assert exa.pages[0]["text"].index(rules[0]) > 6_000
    provider.script("router", FACTS)
    script_scout(provider)

    run = await ask(api)

    assert all(passage in provider.seen("text")[0].user for passage in (*rules, holding, note))
    assert (run["grounding_status"], refusals(run)) == ("reussi", {"legifrance.gouv.fr": "same_domain"})
    assert [source["published"] for source in run["sources"][4:]] == ["2026-03-12", None]
    assert not any(source["stale"] or len(source["text"]) > 1_500 for source in run["sources"])
    assert "undated_sources" in codes(run, "info")
    assert [request["query"] for request in exa.requests] == [QUERY]
    assert all(map(is_gate, provider.seen("scout")))


async def test_the_second_wave_has_no_date_filter_and_volatile_facts_need_a_date(api, provider, exa):
    exa.pages = [page("https://blog.example", age_days=None)]
    exa.primary_pages = [page("https://insee.fr/a", age_days=None), page("https://who.int/a", age_days=900)]
    provider.script("router", FACTS | {"volatility": "high"})
    script_scout(provider)
    run = await ask(api)
    assert (len(run["sources"]), refusals(run)) == (2, {"blog.example": "undated"})
    assert "startPublishedDate" not in exa.requests[-1]


@pytest.mark.parametrize(
    ("mode", "reply", "attached", "reasons"),
    [
        ("verified", FACTS, False, ["verifiable"]),
        ("debate", FACTS, False, ["verifiable"]),
        ("verified", {"verifiable": False}, False, []),
        ("auto", FACTS | {"complexity": 1}, False, []),
        ("quick", FACTS, False, []),
        ("verified", HttpError(400, "bad request"), False, ["unclassified"]),
        ("analysis", FACTS | {"volatility": "high", "needs_outside_facts": False}, True, []),
        ("analysis", FACTS | {"needs_outside_facts": True}, True, ["verifiable"]),
    ],
)
async def test_the_proposal_says_whether_and_where_the_run_will_search(
    api, provider, mode, reply, attached, reasons
):
    documents = [(await settled(api, "bail.txt", b"Le loyer est de 900 euros."))["id"]] if attached else []
    provider.script("router", reply)
    proposal = await preview(api, mode=mode, document_ids=documents)
    assert proposal["routing"]["grounding_reasons"] + proposal["routing"]["extra_reasons"] == reasons
    assert proposal["searches_in"] == ["Exa"] * bool(reasons)
    later = mode == "verified" or (attached and bool(reasons))
    assert proposal["may_search_later_in"] == ["Exa"] * later


async def test_with_nothing_set_up_the_search_is_skipped_with_one_info(api, provider, monkeypatch):
    monkeypatch.delenv("EXA_API_KEY")
    monkeypatch.delenv("OPENLEGI_TOKEN")
    provider.script("router", FACTS | {"volatility": "high"})
    provider.script("reviewer", {"queries": [QUERY]})
    provider.script("checker", {"claims": [{"id": "C1", "verdict": "unsourced"}]})
    proposal = await preview(api, mode="verified")
    run = await ask(api)
    assert (proposal["searches_in"], proposal["routing"]["not_grounded"]) == ([], "non_requis")
    assert (run["status"], run["grounding_status"], provider.seen("scout")) == ("completed", "non_requis", [])
    assert codes(run).count("search_not_configured") == 1 and "EXA_API_KEY" not in str(run)


async def test_what_the_reviewer_misses_is_searched_and_earlier_labels_stay(api, provider, exa):
    exa.pages = OFFICIAL
    exa.by_query = {
        "urgence": [
            OFFICIAL[1],
            page("https://vague.example", "vague"),
            page(f"{SERVICE}/F3", "Soit 1 jour."),
        ]
    }
    provider.script("router", FACTS)
    provider.script("reviewer", {"queries": ["urgence"]})
    script_scout(provider, marks={"vague": {"substance": 0}})

    run = await ask(api)

    assert [source["url"] for source in run["sources"]] == [*(p["url"] for p in OFFICIAL), f"{SERVICE}/F3"]
    assert (run["queries"], refusals(run)) == ([QUERY, "urgence"], {"vague.example": "substance"})
    (revision,) = provider.seen("revision")
    assert "Soit 1 jour." in revision.user and "Sources S4 were found" in revision.user
    assert sum(call["kind"] == "search" for call in await api.calls(run["id"])) == 2


async def test_another_passage_of_a_kept_page_gets_a_new_label_and_the_page_counts_once(api, provider, exa):
    usual, urgent = "Le délai est de 5 jours francs.", "En cas d’urgence, il peut être réduit à 1 jour franc."
    exa.pages = [page(f"{SERVICE}/F1", usual), OFFICIAL[0]]
    exa.by_query = {"urgence": [page(f"{SERVICE}/F1", urgent), OFFICIAL[0]]}
    provider.script("router", FACTS)
    provider.script("reviewer", {"queries": ["urgence"]})
    script_scout(provider)

    run = await ask(api)

    assert [source["text"] for source in run["sources"]] == [usual, OFFICIAL[0]["text"], urgent]
    assert run["grounding_status"] == "partiel"
    assert ["points searched for" in gate.user for gate in provider.seen("scout")] == [False, True]


@pytest.mark.parametrize(
    ("grounding", "searches", "status"), [("auto", 1, "non_requis"), ("never", 0, "desactive")]
)
async def test_a_further_search_that_brings_nothing_calls_for_no_revision(
    api, provider, exa, grounding, searches, status
):
    provider.script("reviewer", {"queries": ["urgence"]})
    run = await ask(api, grounding=grounding)
    assert (len(exa.requests), run["grounding_status"], provider.seen("revision")) == (searches, status, [])
    assert codes(run).count("no_source_added") == searches
