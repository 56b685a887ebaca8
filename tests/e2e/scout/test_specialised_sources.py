import pytest

from tests.fakes.sources.openlegi import CGCT, TOKEN, CodeArticle
from tests.fakes.sources.search import page
from tests.fakes.sources.server import status
from tests.support.api import codes, ok
from tests.support.grounding import caps, script_scout

QUESTION = "Que prévoit l’article L. 2121-8 du CGCT ?"
RULES = CodeArticle("L2121-8", "Le conseil établit son règlement.")
NEIGHBOUR = CodeArticle("L2121-8-1", "Un article voisin.")
QUORUM = CodeArticle("L2121-17", "Le quorum est la majorité des membres.")
PRESS = [page("https://matin.example"), page("https://soir.example")]


async def test_a_cited_article_is_the_verified_text_that_makes_grounding_succeed(
    api, provider, exa, openlegi
):
    openlegi.articles, exa.pages = [NEIGHBOUR, RULES], PRESS
    script_scout(provider)

    run = await api.ask(QUESTION)

    assert (run["status"], run["grounding_status"], caps(run)) == ("completed", "reussi", [])
    first = run["sources"][0]
    assert (first["id"], first["title"], first["url"]) == ("S1", f"{CGCT}, article L2121-8", RULES.url)
    assert (first["published"], first["official"], first["stale"]) == ("2020-03-01", True, False)
    assert RULES.text in provider.seen("text")[0].user and NEIGHBOUR.text not in provider.seen("text")[0].user
    assert TOKEN not in str(await api.calls(run["id"]))


async def test_articles_past_the_limit_are_named_as_not_consulted(api, provider, openlegi):
    numbers = [f"L2121-{n}" for n in range(1, 10)]
    openlegi.articles = [CodeArticle(number, "Le conseil délibère.") for number in numbers]
    script_scout(provider)
    run = await api.ask(f"Que disent les articles {', '.join(numbers)} du CGCT ?", mode="quick")
    assert sum(source["official"] for source in run["sources"]) == 8
    (note,) = (each for each in run["diagnostics"] if each["code"] == "legifrance_not_consulted")
    assert numbers[-1] in note["message"]


async def test_the_packs_code_serves_first_the_article_then_the_keywords(api, provider, openlegi):
    openlegi.articles = [QUORUM, RULES]
    script_scout(provider, keywords="le")
    run = await api.ask("Et l’article L2121-8 ?", pack="droit-public")
    assert [(source["url"], source["official"]) for source in run["sources"]] == [
        (RULES.url, True),
        (QUORUM.url, False),
    ]


async def test_a_code_named_in_the_question_wins_and_other_spellings_are_tried(api, provider, openlegi):
    openlegi.articles = [CodeArticle("R*423-23", "Le délai d’instruction.", code="Code de l'urbanisme")]
    script_scout(provider)
    run = await api.ask("Quel délai selon l’article R. 423-23 du code de l’urbanisme ?", pack="droit-public")
    assert [request[:2] for request in openlegi.requests] == [
        ("R423-23", "Code de l'urbanisme"),
        ("R*423-23", "Code de l'urbanisme"),
    ]
    assert run["sources"][0]["official"]


async def test_a_repealed_article_is_shown_as_such_and_verifies_nothing(api, provider, exa, openlegi):
    openlegi.articles = [CodeArticle("L2121-8", "Ancien texte.", state="ABROGE", end="01/01/2021")]
    exa.pages = PRESS
    script_scout(provider)
    run = await api.ask(QUESTION)
    assert (run["grounding_status"], run["sources"][0]["stale"]) == ("secondaire", True)
    assert "article_not_in_force" in codes(run, "reservation")


@pytest.mark.parametrize(
    ("reply", "faults", "expected"),
    [
        (None, [], ["grounding_nothing_found", "article_not_found"]),
        ("Service en maintenance", [], ["grounding_unavailable", "article_unverified"]),
        (None, [status(403)], ["grounding_unavailable", "article_unverified"]),
    ],
)
async def test_no_such_article_and_could_not_verify_stay_different(
    api, provider, openlegi, reply, faults, expected
):
    openlegi.articles, openlegi.reply, openlegi.faults = [NEIGHBOUR], reply, faults
    script_scout(provider)
    run = await api.ask(QUESTION)
    assert (run["grounding_status"], caps(run), codes(run, "reservation")) == ("echoue", [55], expected)


async def test_an_article_of_no_known_code_is_reported_and_not_guessed(api, openlegi):
    run = await api.ask("Que prévoit l’article L. 2121-8 ?")
    assert (run["grounding_status"], openlegi.requests) == ("non_requis", [])
    assert "legifrance_not_consulted" in codes(run, "info")


async def test_http_sources_follow_their_trigger_and_skip_the_gate(api, instance, provider, site):
    site.responses = {
        "/a": status(200, '{"taux": 1.8}', content_type="application/json"),
        "/b": status(200, "Note"),
    }
    sources = [
        {"type": "http", "name": "Taux", "url": f"{site.url}/a?q={{query}}", "trigger": "always"},
        {"type": "http", "name": "Notes", "url": f"{site.url}/b", "trigger": "always"},
        {"type": "http", "name": "Perdue", "url": f"{site.url}/gone", "trigger": "always"},
        {"type": "http", "name": "Actualité", "url": f"{site.url}/news", "trigger": "high_volatility"},
    ]
    ok(await instance.admin.post("/admin/packs", json={"id": "taux", "name": "Taux", "sources": sources}))
    script_scout(provider, queries=["prix & coût #2"])

    run = await api.ask(pack="taux")

    assert [(source["title"], source["text"]) for source in run["sources"]] == [
        ("Taux", '{"taux": 1.8}'),
        ("Notes", "Note"),
    ]
    asked = {request.url.path: dict(request.query_params) for request in site.requests}
    assert asked == {"/a": {"q": "prix & coût #2"}, "/b": {}, "/gone": {}}
    assert (codes(run, "reservation"), len(provider.seen("scout"))) == (
        ["grounding_weak", "pack_source_failed"],
        1,
    )
