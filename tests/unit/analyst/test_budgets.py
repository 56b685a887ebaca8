from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from conclave_analyst.outline import outline
from conclave_analyst.reading import briefing
from conclave_analyst.reading.excerpts import MAX_HANDOVER_TOKENS, excerpts, shares
from conclave_analyst.reading.segments import MAX_SEGMENTS, most_relevant, segments, size
from conclave_shared.stages.asking import estimate_tokens
from conclave_shared.values.material import PageText
from tests.unit.analyst.corpora import corpus_of, filler


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.integers(1, 2_000), min_size=1, max_size=12), st.integers(400, 3_000))
def test_segments_fit_and_leave_out_no_word(lengths, budget):
    pages = [PageText(document="D1", page=n, text="é" * length) for n, length in enumerate(lengths, 1)]
    cut = segments(pages, budget)
    assert all(0 < size(segment) <= budget for segment in cut)
    for page in pages:
        assert sum(len(each.text) for segment in cut for each in segment if each.page == page.page) >= len(
            page.text
        )


def test_a_segment_opens_with_the_last_tenth_of_the_one_before():
    cut = segments(list(corpus_of(("a.pdf", filler(40))).pages()), 3_000)
    assert len(cut) > 3
    for before, after in pairwise(cut):
        assert (after[0].page, after[0].text) == (before[-1].page, before[-1].text[-len(after[0].text) :])
        assert 290 <= size(after[:1]) <= 300


def test_of_too_many_segments_the_most_relevant_are_read():
    corpus = corpus_of(("a.pdf", [*filler(150), "La caution est de deux mois."]))
    kept = most_relevant(segments(list(corpus.pages()), 600), corpus.relevance("caution"))
    assert (len(kept), kept[-1][-1].page) == (MAX_SEGMENTS, 151)


def test_what_a_short_document_does_not_need_goes_to_the_others():
    assert shares({"D1": 9_000, "D2": 100, "D3": 5_000}, 3_100) == {"D1": 1_500, "D2": 100, "D3": 1_500}


def test_without_a_note_every_document_keeps_a_part_and_the_cuts_are_told():
    corpus = corpus_of(
        ("long.pdf", [*filler(200), "La caution est de deux mois."]),
        ("court.txt", ["Avenant."]),
        ("b.pdf", filler(100)),
    )
    handed = excerpts(corpus, "Quelle caution ?", MAX_HANDOVER_TOKENS)
    assert 15_000 < estimate_tokens(handed.text) <= MAX_HANDOVER_TOKENS
    assert {("D1", 1), ("D1", 201), ("D2", 1), ("D3", 1)} <= {
        (page.document, page.page) for page in handed.pages
    }
    assert [(cut.params["name"], cut.params["percent"]) for cut in handed.diagnostics] == [
        ("long.pdf", "91"),
        ("b.pdf", "81"),
    ]


def test_the_outline_and_map_shrink_to_their_budget():
    outlines = {"D1": outline(filler(300), (), "fr", markdown=False)}
    assert "Chapitre 299 : Divers (p. 299)" in briefing.orientation(outlines, 20_000)
    assert estimate_tokens(briefing.orientation(outlines, 500)) < 550
