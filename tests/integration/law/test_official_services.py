"""References looked up in PISTE, Judilibre and EUR-Lex, beside a local copy."""

import json

import pytest
from starlette.responses import JSONResponse

from conclave.checkup.law import check_law_services
from conclave_gateway.references.routes import LAW_TESTS
from conclave_scout.law import look_up
from tests.fakes.sources.law import CLIENT_SECRET, Entry, Version, law_settings
from tests.fakes.sources.server import HANG, status
from tests.support.api import codes, ok
from tests.support.instances import embedded
from tests.support.law import checked, load_copy, verdicts

CGCT = "Code général des collectivités territoriales"
GDPR = [
    "RÈGLEMENT (UE) 2016/679 du 27 avril 2016",
    "Article 5",
    "Principes.",
    "Article 6",
    "Licéité.",
    "Article 7",
]


@pytest.fixture(scope="module")
async def instance(environment, piste_server, judilibre_server, eurlex_server, tmp_path_factory):
    settings = law_settings(piste_server, judilibre_server, eurlex_server)
    async with embedded(environment(**settings, search_budget_seconds=4)) as running:
        await load_copy(running, tmp_path_factory.mktemp("law"))
        yield running


@pytest.fixture(autouse=True)
async def nothing_known(instance, piste, judilibre, eurlex):
    redis = instance.runtime.redis
    for key in await redis.keys(f"{instance.runtime.settings.topic_prefix}:law:*"):
        await redis.delete(key)


async def test_articles_are_found_repealed_to_come_or_absent(api, piste):
    piste.versions = [
        Version("L2121-8", "Autre code.", "Code du travail"),
        Version("L2121-8", "Ancienne version.", CGCT, "MODIFIE", end="2020-03-01"),
        Version("L2121-8", "Le conseil établit son règlement.", CGCT, start="2020-03-01", note="Dès 2020."),
        Version("L2121-9", "Abrogé.", CGCT, "ABROGE", end="2015-01-01"),
        Version("L2121-10", "À venir.", CGCT, "VIGUEUR_DIFF", start="2900-01-01"),
        Version("L2121-99", "Autre code.", "Code du travail"),
    ]
    found = await checked(api, "Voir les articles L. 2121-8, L. 2121-9, L. 2121-10 et L. 2121-99 du CGCT.")
    assert verdicts(found) == [
        ("found", None),
        ("repealed", None),
        ("found", "not_yet_in_force"),
        ("not_found", "no_such_article"),
    ]
    assert found[0]["official_text"] == "Le conseil établit son règlement.\nNOTA : Dès 2020."
    assert (found[0]["version_date"], found[0]["url"][-20:]) == ("2020-03-01", piste.versions[2].id)
    assert len(piste.tokens) == 1


async def test_a_live_authority_overrules_the_copy_both_ways(api, piste):
    piste.versions = [Version("L1237-99", "Article créé depuis la copie.")]
    found = await checked(api, "articles L. 1237-99 et L. 1237-13 du code du travail")
    assert [each["status"] for each in found] == ["found", "not_found"]


@pytest.mark.parametrize(
    "fault",
    [
        status(429, retry_after="3600"),
        status(503, retry_after="60"),
        status(200, "<html>"),
        JSONResponse({}),
        HANG,
    ],
    ids=["quota", "outage", "not JSON", "no results", "silent"],
)
async def test_a_fault_proves_no_absence_and_is_not_remembered(api, piste, fault):
    text = "articles L. 1237-99 et L. 1237-13 du code du travail"
    piste.faults = [fault]
    assert verdicts(await checked(api, text)) == [
        ("not_checked", "reference_unanswered"),
        ("found", "found_in_local_copy"),
    ]
    piste.faults = []
    assert (await checked(api, text))[0]["status"] == "not_found"


async def test_only_the_reference_leaves_and_only_once_a_day(api, piste):
    piste.versions = [Version("L1237-13", "Quinze jours.")]
    text = "Mme Confidentielle invoque l'article L. 1237-13 du code du travail, puis l'article L. 1237-13."
    first = await checked(api, text)
    assert (len(first), len(piste.requests)) == (2, 2)
    assert "Confidentielle" not in json.dumps(piste.requests)
    assert await checked(api, text) == first
    assert len(piste.requests) == 2


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("loi n° 2015-990 du 6 août 2015", ("found", "title_only")),
        ("loi du 6 août 2015", ("found", "title_only")),
        ("loi n° 2015-990 du 7 mai 2015", ("not_found", "reference_mismatch")),
        ("décret n° 2015-990", ("not_found", "reference_mismatch")),
        ("décret n° 2006-975 du 1er août 2006", ("repealed", "title_only")),
        ("décret n° 2021-9999", ("not_found", "no_such_text")),
        ("décret n° 62-9999", ("not_checked", "base_not_exhaustive")),
        ("arrêté du 5 mai 2017", ("not_checked", "reference_without_number")),
        ("CE, 30 octobre 2009, n° 298348", ("found", None)),
        ("CE, 12 mars 2019, n° 298348", ("not_checked", "reference_mismatch")),
        ("CAA Lyon, 30 octobre 2009, n° 298348", ("not_checked", "reference_mismatch")),
        ("CE, 12 mars 2019, n° 412345", ("not_checked", "base_not_exhaustive")),
        ("décision n° 2010-605 DC du 12 mai 2010", ("found", None)),
        ("décision n° 2010-999 DC du 12 mai 2010", ("not_found", "no_such_text")),
        ("Cass. soc., 11 mai 2022, n° 21-14.490", ("found", None)),
        ("Cass. soc., 11 mai 2023, n° 21-14.490", ("not_checked", "reference_mismatch")),
        ("CE, 11 mai 2022, n° 21-14.490", ("not_checked", "reference_mismatch")),
        ("Cass. soc., 11 mai 2022, n° 21-99.999", ("not_checked", "base_not_exhaustive")),
        ("arrêt de la Cour de cassation du 11 mai 2022", ("not_checked", "reference_without_number")),
        ("règlement (UE) 2016/679 du 27 avril 2016", ("found", "as_published")),
        ("règlement (UE) 2016/679 du 3 mai 2018", ("not_found", "reference_mismatch")),
        ("règlement (CE) n° 338/97", ("found", "as_published")),
        ("directive 2003/999/CE", ("not_found", "no_such_text")),
        ("CJUE, 16 juillet 2020, C-311/18", ("found", None)),
        ("CJUE, C-999/18", ("not_checked", "base_not_exhaustive")),
        ("CEDH, 7 juillet 1989, n° 14038/88", ("not_checked", "reference_not_covered")),
    ],
)
async def test_each_kind_gets_the_status_that_its_base_allows(api, piste, judilibre, eurlex, text, verdict):
    piste.entries = [
        Entry("LODA_DATE", "2015-990", "LOI n° 2015-990 du 6 août 2015 pour la croissance"),
        Entry("LODA_DATE", "2006-975", "Décret n°2006-975 du 1 août 2006 portant code", state="ABROGE"),
        Entry("LODA_DATE", "", "Arrêté du 5 mai 2017 listant les branches"),
        Entry("LODA_DATE", "", "Arrêté du 5 mai 2017 portant nomination"),
        Entry("CETAT", "298348", "Conseil d'État, Assemblée, 30/10/2009, 298348, Publié", "Considérant."),
        Entry("CONSTIT", "2010-605", "Décision 2010-605 DC - 12 mai 2010 - Jeux en ligne", "Conforme."),
    ]
    judilibre.decisions = {"21-14.490": ("2022-05-11", "Casse et annule.")}
    eurlex.acts = {
        "32016R0679": GDPR,
        "31997R0338": ["Espèces."],
        "62018CJ0311": ["ARRÊT", "16 juillet 2020"],
    }
    found = await checked(api, text)
    assert verdicts(found) == [verdict]
    assert bool(found[0]["official_text"]) == (verdict[0] in ("found", "repealed"))


async def test_an_article_of_a_european_act_comes_alone(api, eurlex):
    eurlex.acts = {"32016R0679": GDPR}
    (found,) = await checked(api, "l'article 6 du RGPD")
    assert found["official_text"] == "Article 6\nLicéité."


async def test_a_run_under_grounding_never_reads_the_copy_and_sends_nothing(api, provider, piste):
    provider.script("text", "Voir l'article L. 1237-13 du Code du travail et CE, 12 mars 2019, n° 412345.")
    run = await api.ask("Quel délai ?", rules="reinforced", grounding="never")
    assert verdicts(run["legal_references"]) == [
        ("found", "found_in_local_copy"),
        ("not_checked", "reference_kept_inside"),
    ]
    assert piste.requests == piste.tokens == []


async def test_a_run_shows_its_look_ups_in_the_cockpit_and_an_outage_as_a_reservation(api, provider, piste):
    piste.faults = [status(429, retry_after="3600")]
    provider.script("text", "Voir CE, 12 mars 2019, n° 412345.")
    run = await api.ask("Quel délai ?", rules="reinforced")
    assert "references_unanswered" in codes(run, "reservation")
    assert "reference_not_found" not in [cap["code"] for cap in run["control_index"]["caps"]]
    calls = await api.calls(run["id"])
    assert [call["request"]["number"] for call in calls if call["model"] == "Légifrance (PISTE)"] == [
        "412345"
    ]
    assert CLIENT_SECRET not in json.dumps([run, calls])


async def test_piste_grounds_an_article_that_the_question_cites(api, provider, piste):
    piste.versions = [Version("L2121-8", "Le conseil établit son règlement.", CGCT)]
    run = await api.ask("Que prévoit l'article L. 2121-8 du CGCT ?", mode="quick")
    assert [(source["title"], source["official"]) for source in run["sources"]] == [
        (f"{CGCT}, article L2121-8", True)
    ]
    assert "Le conseil établit son règlement." in provider.seen("text")[0].user


async def test_each_service_can_be_tested_from_the_settings_and_by_the_doctor(instance, piste, judilibre):
    piste.versions = [Version("1240", "Tout fait quelconque.", "Code civil")]
    judilibre.faults = [status(401)]

    def test(service):
        return instance.admin.post("/admin/law/test", json={"service": service})

    state = await instance.admin.json("/admin/law")
    assert (set(state["services"]), state["local_copy"][0]["articles"]) == (
        {"piste", "judilibre", "eurlex"},
        3,
    )
    assert ok(await test("piste"))["found"] == "Code civil, article 1240"
    assert [(await test(name)).json()["code"] for name in ("judilibre", "eurlex", "openlegi")] == [
        "source_key_rejected",
        "law_test_not_found",
        "law_service_not_configured",
    ]
    assert [(await test("openlegi")).status_code for _ in range(LAW_TESTS.per_minute - 3)][-2:] == [422, 429]
    findings = {finding.subject: finding.verdict for finding in await check_law_services()}
    assert findings == {"PISTE": "ok", "Judilibre": "failure", "EUR-Lex": "warning"}


async def test_references_past_the_limit_are_not_sent(api, eurlex, monkeypatch):
    monkeypatch.setattr(look_up, "MAX_SENT", 1)
    found = await checked(api, "directive 2003/998/CE et directive 2003/999/CE")
    assert (verdicts(found)[1], eurlex.requests) == (("not_checked", "too_many_look_ups"), ["32003L0998"])


async def test_a_long_text_is_cut_to_the_passages_that_the_sentence_is_about(api, eurlex):
    rule = "Le congé annuel payé dure quatre semaines au moins."
    eurlex.acts = {"32003L0088": [*(f"Considérant {'x' * n} divers." for n in range(1, 250)), rule]}
    (found,) = await checked(api, "La directive 2003/88/CE garantit un congé annuel payé.")
    assert len(found["official_text"]) <= 12_000
    assert rule in found["official_text"]


async def test_a_service_that_keeps_refusing_is_left_alone(api, judilibre):
    judilibre.faults = [status(423)] * 30 + [None]
    found = await checked(api, " ; ".join(f"pourvoi n° 21-10.{n}" for n in range(100, 130)))
    assert {each["reason"]["code"] for each in found} == {"reference_unanswered"}
    assert len(judilibre.faults) > 15
