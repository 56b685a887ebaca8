import itertools
from datetime import date

import pytest

from conclave_scout.excerpts import best_excerpt, has_figures
from conclave_scout.findings import Findings, conclude
from conclave_scout.gate import Assessment, admit, objection, pair
from conclave_scout.publishers import blocked_under, registrable_domain
from conclave_scout.results import Result
from conclave_scout.screening import MAX_CANDIDATES, Policy, Scope, interleave, refuse, screen
from conclave_shared.runs.grounding import KeptSource

POLICY = Policy(date(2026, 8, 15), primary_publishers=("insee.fr",), blocked=("le-ragot.fr", "reuters.com"))


def result(url="https://news.example/a", **parts):
    return Result(**{"url": url, "published": date(2026, 1, 5), "text": "Prices rose 2 %."} | parts)


def assessment(id="R1", marks=(3, 3, 3), **parts):
    usual = {"tier": "secondary", "original_publisher": "", "figures_missing": False, "injection": False}
    scores = dict(zip(("relevance", "attributability", "substance"), marks, strict=True))
    return Assessment(id=id, comment="", **scores, **usual | parts)


def reasons(refused):
    return [source.reason.code.removeprefix("refused_") for source in refused]


@pytest.mark.parametrize(
    ("host", "domain"),
    [
        ("www.insee.fr", "insee.fr"),
        ("www.legifrance.gouv.fr", "legifrance.gouv.fr"),
        ("news.bbc.co.uk", "bbc.co.uk"),
        ("ec.europa.eu", "europa.eu"),
        ("alice.blogspot.com", "alice.blogspot.com"),
        ("www.paper.example", "paper.example"),
        ("192.0.2.7", "192.0.2.7"),
    ],
)
def test_registrable_domains_follow_the_public_suffix_list(host, domain):
    assert registrable_domain(host) == domain


@pytest.mark.parametrize(
    "page",
    [
        result("https://WWW.Le-Ragot.fr./x"),
        result("https://web.archive.org/web/2025/https://www.le-ragot.fr/x"),
        result("https://www.google.com/amp/s/le-ragot.fr/x"),
        result("https://www-le--ragot-fr.translate.goog/x"),
        result("https://portal.example/out?u=https%3A%2F%2Fle-ragot.fr%2Fx"),
        result(author="Le Ragot avec AFP"),
        result(text="PARIS (Reuters) – Prices rose."),
        result(text="Long story. " * 200 + "Cet article a été initialement publié sur Le Ragot hier."),
        result(text="Prices rose. Source : https://www.le-ragot.fr/x"),
    ],
)
def test_blocking_reaches_the_publisher_behind_the_host(page):
    assert blocked_under(page, POLICY.blocked)


@pytest.mark.parametrize(
    "page",
    [
        result("https://not-le-ragot.fr/x"),
        result("https://le-ragot.fr.example/x"),
        result(text="The minister told Reuters that prices rose."),
    ],
)
def test_a_lookalike_or_a_mention_is_not_blocked(page):
    assert blocked_under(page, POLICY.blocked) is None


def test_each_domain_gets_one_place_and_an_unusable_result_does_not_take_it():
    first = [result("https://a.example/undated", published=None), result("https://www.a.example/2")]
    second = [
        result("https://b.example/1"),
        result("http://a.example/2/#top"),
        result("https://x.b.example/"),
    ]
    candidates, refused = screen(interleave([first, second]), POLICY)
    assert [page.url for page in candidates] == ["https://b.example/1", "https://www.a.example/2"]
    assert reasons(refused) == ["same_domain", "undated"]


@pytest.mark.parametrize(
    "url", ["javascript:alert(1)", "https://insee.fr@evil.example/", "", "https://a\\.insee.fr"]
)
def test_a_deceptive_link_is_refused_and_not_kept_for_display(url):
    _, refused = screen([result(url)], POLICY)
    assert (reasons(refused), refused[0].url) == (["bad_link"], "")


def test_the_gate_is_never_given_more_than_it_can_read():
    candidates, refused = screen([result(f"https://site{n}.example") for n in range(20)], POLICY)
    assert (len(candidates), set(reasons(refused))) == (MAX_CANDIDATES, {"surplus"})


def test_the_second_wave_does_not_trust_the_providers_filters():
    pages = [
        result(),
        result("https://insee.fr/old", published=date(2024, 8, 14)),
        result("https://insee.fr/new"),
    ]
    candidates, refused = screen(pages, POLICY, Scope(("insee.fr",), POLICY.months_ago(24)))
    assert (candidates, reasons(refused)) == (pages[2:], ["out_of_scope"] * 2)


def test_admission_takes_six_points_with_two_in_attributability_and_substance():
    every = itertools.product(range(4), repeat=3)
    admitted = {
        "".join(map(str, m)) for m in every if objection(result(), assessment(marks=m), POLICY) is None
    }
    assert admitted == set("033 123 132 133 222 223 232 233 322 323 332 333".split())  # noqa: SIM905


@pytest.mark.parametrize(
    ("finding", "code"),
    [
        ({"tier": "tertiary"}, "refused_tertiary"),
        ({"injection": True}, "refused_injection"),
        ({"original_publisher": "Reuters"}, "refused_blocked"),
    ],
)
def test_top_marks_do_not_save_a_relay_or_an_injection(finding, code):
    assert objection(result(), assessment(**finding), POLICY).code == code


def test_a_source_is_primary_by_listing_or_by_the_gates_finding():
    assert admit(result("https://www.insee.fr/x"), assessment(), POLICY).primary
    assert admit(result(), assessment(tier="primary"), POLICY).primary
    assert not admit(result("https://insee.fr.example/x"), assessment(), POLICY).primary


def test_a_source_is_flagged_past_eighteen_months():
    assert admit(result(published=date(2025, 2, 14)), assessment(), POLICY).stale
    assert not admit(result(published=date(2025, 2, 15)), assessment(), POLICY).stale


@pytest.mark.parametrize(
    ("ids", "paired"),
    [
        (["r2", "[1]"], ["[1]", "r2"]),
        (["R2", "R7"], [None, "R2"]),
        (["first", "second"], ["first", "second"]),
        (["first"], [None, None]),
        ([], [None, None]),
    ],
)
def test_assessments_are_paired_by_id(ids, paired):
    assert [entry and entry.id for entry in pair([assessment(id) for id in ids], 2)] == paired


def test_marks_on_another_scale_are_no_marks():
    assert pair([assessment(marks=(4, 5, 4))], 1) == [None]


@pytest.mark.parametrize(
    ("kinds", "status"),
    [("ppw", "reussi"), ("oww", "reussi"), ("pww", "secondaire"), ("op", "partiel"), ("w", "partiel")],
)
def test_the_status_counts_sources_and_their_standing(kinds, status):
    kept = [
        KeptSource(id="", primary=kind != "w", official=kind == "o", published=POLICY.today) for kind in kinds
    ]
    grounding, diagnostics = conclude(Findings(kept), ())
    assert grounding.status == status
    assert [source.id for source in grounding.sources] == ["S1", "S2", "S3"][: len(kinds)]
    assert bool(diagnostics) == (status != "reussi")


def test_nothing_kept_nothing_found_and_could_not_ask_stay_different():
    refused = refuse(result(), objection(result(), assessment(marks=(0, 0, 0)), POLICY))
    endings = [conclude(f, ()) for f in (Findings(refused=[refused]), Findings(), Findings(incomplete=True))]
    assert [(grounding.status, told[0].code) for grounding, told in endings] == [
        ("partiel_non_probant", "grounding_nothing_kept"),
        ("echoue", "grounding_nothing_found"),
        ("echoue", "grounding_unavailable"),
    ]


def test_dates_and_legal_references_are_not_figures():
    assert not has_figures("Paru le 12 mars 2026 (12/03/2026), n° 2026-14, article L. 2121-8, au T1.")
    assert all(map(has_figures, ["+0,9 %", "2000 €", "68 millions"]))


def test_an_excerpt_goes_to_the_figures_deep_in_a_page():
    filler = [f"Rubrique {'x' * n} du site sans rapport." for n in range(60)]
    page = "\n".join([*filler[:50], "Le taux de chômage atteint 7,4 %.", *filler[50:]])
    excerpt = best_excerpt(page, "Quel est le taux de chomage ?", 500)
    assert len(excerpt) <= 500
    assert excerpt.startswith("[…]") and f"Le taux de chômage atteint 7,4 %. {filler[50]}" in excerpt
