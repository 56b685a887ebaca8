"""Legal references within a mode, in memory."""

import pytest

from conclave_consolidator.receipt import differences
from conclave_roles.legal_references.register import ROOM_CHARACTERS
from conclave_shared.law import reasons
from conclave_shared.law.lookups import LOOK_UP, Finding, Findings
from tests.support.claims import checker, grounded
from tests.support.in_memory import Bench

TEXTS = {
    "L1237-13": "Chaque partie dispose de quinze jours pour se rétracter.",
    "L1237-14": "Il faut une homologation.",
}
DRAFT = (
    "La rétractation est exclue par l'article L. 1237-13 du Code du travail. Voir aussi l'article L. 1237-99."
)
PROBLEM = {"severity": "major", "description": "Le délai manque.", "quote": "La rétractation est exclue"}


@pytest.fixture
def bench():
    bench = Bench()
    bench.asked = []

    def finding(number):
        if number not in TEXTS:
            return Finding(status="not_found", reason=reasons.NOT_IN_THE_COPY(date="27/03/2026"))
        return Finding(status="found", title=f"Code du travail, article {number}", text=TEXTS[number])

    async def look_up(given):
        bench.asked.append(numbers := [each.target.number for each in given.wanted])
        return Findings(findings=map(finding, numbers))

    bench.errands[LOOK_UP] = look_up
    bench.script("text", DRAFT)
    return bench


async def test_the_reviser_gets_the_texts_and_the_doubts_and_only_new_references_are_looked_up_again(bench):
    revised = "Le délai est de quinze jours (articles L. 1237-13 et L. 1237-14 du Code du travail) [S2]."
    bench.script("reviewer", {"problems": [PROBLEM]})
    bench.script("revision", {"answer": revised, "journal": []})
    result = await bench.run(rules="reinforced", prepared=grounded("Une page."))

    prompt = bench.seen("revision")[0].user
    assert (
        f"[S2] Code du travail, article L1237-13\nundated | official text | primary\n{TEXTS['L1237-13']}"
        in prompt
    )
    assert "- L1237-99 (Code du travail): No article of this number" in prompt
    assert bench.asked == [["L1237-13", "L1237-99"], ["L1237-14"]]
    assert [entry.id for entry in result.conclusion.bibliography] == ["S1", "S2", "S3"]
    assert [each.status for each in result.conclusion.legal_references] == ["found", "found"]

    replayed = await bench.run(rules="reinforced", prepared=grounded("Une page."))
    assert (replayed.conclusion, len(bench.asked)) == (result.conclusion, 2)
    assert "replay_drift" not in replayed.codes()


@pytest.mark.parametrize("mode", ["verified", "debate"])
async def test_an_article_cited_for_the_opposite_stays_marked_if_no_repair_comes(bench, mode):
    bench.script("arbiter", {"answer": DRAFT})
    bench.script("checker", checker({"exclue": ("contradicted", "quinze jours")}))
    bench.script("repair", {"replacements": []})
    conclusion = (await bench.run(mode=mode, rules="reinforced")).conclusion
    assert (conclusion.claims[0].verdict, conclusion.claims[0].proof[0].text) == (
        "contradicted",
        TEXTS["L1237-13"],
    )
    assert {"statement_contradicted", "reference_not_found"} <= {
        cap.code for cap in conclusion.control_index.caps
    }


async def test_a_quick_answer_has_its_references_looked_up_too(bench):
    result = await bench.run(mode="quick", rules="reinforced")
    assert [each.status for each in result.conclusion.legal_references] == ["found", "not_found"]
    assert "references_not_found" in result.codes()


@pytest.mark.parametrize(
    ("rules", "code"),
    [("reinforced", "open_point_references_wanting"), ("reference", "open_point_references_not_checked")],
)
async def test_a_reference_in_a_kept_disagreement_does_not_pass_in_silence(bench, rules, code):
    bench.script("arbiter", {"disagreements": [{"topic": "Délai", "positions": [{"position": DRAFT}]}]})
    assert code in (await bench.run(mode="debate", rules=rules)).codes()


async def test_where_nothing_is_looked_up_references_are_listed_as_not_checked(bench):
    references = (await bench.run(rules="reference")).conclusion.legal_references
    assert [(each.status, each.reason.code) for each in references] == [
        ("not_checked", "reference_not_looked_up")
    ] * 2
    assert bench.asked == []


async def test_without_the_scout_the_run_ends_and_says_what_was_not_checked(bench):
    bench.errands.clear()
    result = await bench.run(rules="reinforced")
    assert {each.status for each in result.conclusion.legal_references} == {"not_checked"}
    assert "references_unanswered" in result.codes("reservation")


async def test_positions_fit_the_answer_after_the_consolidator_has_corrected_it():
    bench = Bench()
    bench.script(
        "text",
        "Un fait [S7] ([lien](https://invented.example/page)). Voir les articles 9 et 1240 du Code civil, "
        "cités 9 fois, puis l'article 9 du CPC.",
    )
    result = await bench.run(prepared=grounded("Une page."))
    answer, references = result.conclusion.answer, result.conclusion.legal_references
    assert answer != result.deliberation.text
    assert [answer[each.start : each.end + 3] for each in references] == [
        "9 et",
        "1240 du",
        "article 9 du CPC.",
    ]
    assert differences(result.receipt) == []


async def test_texts_past_the_room_are_found_but_named_as_not_compared(bench, monkeypatch):
    monkeypatch.setitem(TEXTS, "L1237-99", "Un mot. " * (ROOM_CHARACTERS // 8))
    result = await bench.run(rules="reinforced")
    (note,) = (note for note in result.diagnostics if note.code == "official_texts_left_out")
    assert (note.params["references"], len(result.conclusion.bibliography)) == (
        "L1237-99 (Code du travail)",
        1,
    )
