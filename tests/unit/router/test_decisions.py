import itertools

import pytest

from conclave_router.classification import ResearchReply, RouterReply
from conclave_router.grounding import reasons_to_ground, skip_scout, volatility_of
from conclave_router.modes import choose_mode, mode_for
from conclave_shared.law.articles import cited_articles
from conclave_shared.runs.packs import Pack, PackSource

CAUTIONS = ("thrifty", "balanced", "demanding")
PLAIN = {
    "nature": "factual",
    "complexity": 1,
    "stakes": "low",
    "volatility": "stable",
    "document_volume": "none",
    "arbitration": False,
    "controversy": False,
    "verifiable": True,
    "queries": [],
    "suggested_pack": "",
}


def question(**traits):
    return RouterReply(**PLAIN | traits).checked({"law"})


def pack(**parts):
    return Pack(id="law", name="Law", **parts)


def codes(diagnostics):
    return [diagnostic.code for diagnostic in diagnostics]


@pytest.mark.parametrize(
    ("traits", "modes"),
    [
        ({}, "quick quick quick"),
        ({"complexity": 2}, "quick quick verified"),
        ({"complexity": 3}, "quick verified verified"),
        ({"complexity": 4}, "verified verified verified"),
        ({"complexity": 3, "stakes": "medium"}, "quick verified debate"),
        ({"stakes": "high"}, "verified debate debate"),
        ({"arbitration": True}, "verified debate debate"),
        ({"controversy": True}, "verified debate debate"),
        ({"stakes": "high", "arbitration": True}, "debate debate debate"),
        ({"document_volume": "large"}, "verified verified verified"),
    ],
)
def test_each_caution_moves_the_thresholds_one_notch(traits, modes):
    assert [mode_for(question(**traits), caution) for caution in CAUTIONS] == modes.split()


def test_more_caution_never_means_less_checking():
    for complexity, stakes, arbitration, controversy in itertools.product(
        range(1, 6), ("low", "medium", "high"), (False, True), (False, True)
    ):
        asked = question(
            complexity=complexity, stakes=stakes, arbitration=arbitration, controversy=controversy
        )
        weights = [("quick", "verified", "debate").index(mode_for(asked, caution)) for caution in CAUTIONS]
        assert weights == sorted(weights)


@pytest.mark.parametrize(
    ("asked", "has_documents", "models", "mode", "told"),
    [
        ("auto", False, 3, "debate", []),
        ("auto", False, 2, "verified", ["too_few_models_to_debate"]),
        ("debate", False, 2, "debate", []),
        ("auto", True, 3, "analysis", ["documents_force_analysis"]),
        ("quick", True, 3, "analysis", ["documents_force_analysis"]),
        ("analysis", True, 3, "analysis", []),
        ("analysis", False, 3, "verified", ["analysis_without_document"]),
        ("council", True, 3, "council", []),
        ("annotation", True, 3, "annotation", []),
    ],
)
def test_every_automatic_switch_is_reported(asked, has_documents, models, mode, told):
    chosen, diagnostics = choose_mode(asked, "debate", has_documents=has_documents, model_count=models)
    assert (chosen, codes(diagnostics)) == (mode, told)


def test_a_pack_raises_volatility_and_never_lowers_it():
    assert volatility_of(question(), pack(volatility="high"), auto=True) == "high"
    assert volatility_of(question(volatility="high"), pack(volatility="stable"), auto=True) == "high"
    assert volatility_of(None, pack(volatility="stable"), auto=True) == "medium"
    assert volatility_of(None, pack(volatility="stable"), auto=False) == "stable"


def test_each_trigger_of_grounding_is_named():
    always = pack(sources=[PackSource(type="openlegi", name="Légifrance", trigger="always")])
    sometimes = pack(sources=[PackSource(type="openlegi", name="Légifrance")])
    assert reasons_to_ground("auto", "medium", question(), sometimes, cites_article=False) == ()
    everything = reasons_to_ground(
        "always", "high", question(nature="prospective"), always, cites_article=True
    )
    assert everything == ("requested", "volatile", "prospective", "pack", "article")


@pytest.mark.parametrize(
    ("wish", "reasons", "enabled", "status", "told"),
    [
        ("auto", (), True, "non_requis", []),
        ("auto", (), False, "non_requis", []),
        ("auto", ("volatile",), True, None, []),
        ("always", ("requested",), False, "desactive", ["grounding_disabled"]),
        ("never", ("volatile",), True, "desactive", ["grounding_declined"]),
    ],
)
def test_the_scout_runs_only_when_needed_and_allowed(wish, reasons, enabled, status, told):
    skipped, diagnostics = skip_scout(wish, reasons, (), enabled=enabled)
    assert (skipped, codes(diagnostics)) == (status, told)


def test_an_article_left_unread_is_named():
    _, diagnostics = skip_scout("never", ("article",), cited_articles("L. 2121-8 du CGCT"), enabled=True)
    assert "L2121-8" in diagnostics[-1].message_fr


def test_an_odd_classification_is_brought_within_bounds():
    odd = question(complexity=9, queries=["a\nb", " ", "A b", "c", "d", "e"], suggested_pack="invented")
    assert (odd.complexity, odd.queries, odd.suggested_pack) == (5, ("A b", "c", "d"), None)
    assert question(suggested_pack="law").suggested_pack == "law"


def test_a_router_that_omits_the_research_fields_rules_no_search_out():
    reply = ResearchReply(
        nature="factual",
        complexity=2,
        stakes="low",
        volatility="stable",
        document_volume="none",
        arbitration=False,
        controversy=False,
        verifiable=True,
        queries=[],
        suggested_pack="",
    )
    found = reply.checked(set())
    assert (found.needs_outside_facts, found.legal_keywords) == (True, None)
