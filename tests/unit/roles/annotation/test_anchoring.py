import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conclave_roles.annotation.anchoring import anchor
from conclave_roles.annotation.replies import ProposedAnnotation
from conclave_roles.annotation.seams import join_windows
from conclave_roles.annotation.windows import Document, Span, window_size, windows

seeded = settings(derandomize=True, deadline=None, max_examples=100)


def anchored(pages, *proposals, window=None):
    document = Document(pages)
    window = window or Span(0, len(document.text))
    return anchor(document, window, "agent", [ProposedAnnotation(**fields) for fields in proposals])


def starts(pages, *proposals):
    return [mark.span.start for mark in anchored(pages, *proposals).marks]


@pytest.mark.parametrize(
    ("written", "quoted"),
    [
        ("dans un  délai\r\nde 30\u00a0jours", "dans un délai de 30 jours"),
        ("la respon-\nsabilité", "la responsabilité"),
        ("la respon\u00adsabilité", "la responsabilité"),
        ("le sous\u2011traitant", "le sous-traitant"),
        ("le bénéﬁce de l’œuvre", "le bénéfice de l'oeuvre"),
        ("le «\u202fClient\u202f» paie", 'le "Client" paie'),
        ("re\u0301silie\u0301", "résilié"),
        ("L’ÉTAT", "l'Etat"),
        ("trente jours", "« trente jours. »"),
        ("-5 %", "-5 %"),
        ("🙂 𝐀 suite", "🙂 A suite"),
    ],
)
def test_a_quote_is_placed_despite_its_spelling(written, quoted):
    text = f"Début ﬁn : {written} puis la suite"
    (mark,) = anchored([text], {"quote": quoted}).marks
    assert text[mark.span.start : mark.span.end] == written


@pytest.mark.parametrize("quote", ["une pénalité de 15 %", "Jean", "", " - ", "il refuse"])
def test_a_quote_that_is_not_there_is_dropped(quote):
    assert anchored(["Je annonce une pénalité de 1,5 %"], {"quote": quote}) == ([], [quote])


def test_a_repeated_phrase_is_placed_by_its_context():
    text = "Le loyer est dû sous 30 jours, net. Le dépôt est rendu sous 30 jours, sans frais."
    second = text.rindex("sous 30")
    assert starts([text], {"quote": "sous 30 jours", "before": "dépôt est rendu"}) == [second]
    assert starts([text], {"quote": "sous 30 jours", "after": "sans frais"}) == [second]


def test_the_page_decides_when_the_context_is_of_no_use():
    pages = ["signé par Dupont ici", "payé à Dupont là"]
    (start,) = starts(pages, {"quote": "Dupont", "before": "tout autre chose", "page": 2})
    assert Document(pages).page_at(start) == 2


def test_a_whole_word_is_preferred_to_part_of_one():
    assert starts(["Pauline et Paul"], {"quote": "Paul"}) == [11]


def test_a_phrase_listed_again_goes_to_its_next_place_until_none_is_left():
    assert starts(["Marie voit Marie"], *[{"quote": "Marie"}] * 3) == [0, 11]


def test_a_quote_may_run_over_a_page_break():
    (mark,) = anchored(["Il paie sous", "trente jours."], {"quote": "sous trente jours"}).marks
    assert mark.span == Span(8, 25)


@seeded
@given(st.text("ab é’ﬁ-\n", min_size=1, max_size=60), st.data())
def test_any_excerpt_with_its_context_is_found_where_it_was_taken(body, data):
    start = data.draw(st.integers(0, len(body)))
    end = data.draw(st.integers(start, len(body)))
    text = f"{body[:start]}({body[start:end]}){body[end:]}"
    (mark,) = anchored([text], {"quote": text[start : end + 2]}).marks
    assert mark.span == Span(start, end + 2)


@seeded
@given(st.text("ab. \n", min_size=1, max_size=600), st.integers(20, 120))
def test_every_short_passage_is_whole_in_some_window(text, size):
    spans = windows(text, size)
    assert all(span.length <= size for span in spans)
    for start in range(len(text)):
        end = min(len(text), start + size // 10)
        assert not text[start:end].strip() or any(s.start <= start and end <= s.end for s in spans)


def test_a_small_model_gets_smaller_windows():
    assert window_size(4_096, 1_000) < window_size(128_000, 1_000) == window_size(None, 1_000)


TEXT = "Un. Le client paie une pénalité de dix pour cent à Dupont. Deux."


def across_a_seam(first, second):
    replies = [anchored([TEXT], *first, window=Span(0, 58)), anchored([TEXT], *second, window=Span(4, 64))]
    joined = join_windows(TEXT, replies)
    return [TEXT[mark.span.start : mark.span.end] for mark in joined.marks], joined.missing


def test_a_passage_read_in_two_windows_is_marked_once_at_its_longest():
    short, long = "Le client paie", "Le client paie une pénalité de dix pour cent"
    assert across_a_seam([{"quote": short}], [{"quote": long}]) == ([long], [])
    assert across_a_seam([{"quote": long, "label": "a"}], [{"quote": long, "label": "b"}]) == ([long], [])


def test_different_things_in_the_overlap_both_stay():
    clause, name = "une pénalité de dix pour cent à Dupont", "Dupont"
    found, _ = across_a_seam([{"quote": clause, "label": "risque"}], [{"quote": name, "label": "nom"}])
    assert found == [clause, name]


def test_a_quote_that_another_window_placed_is_not_counted_as_dropped():
    assert across_a_seam([{"quote": "Deux"}, {"quote": "Trois"}], [{"quote": "Deux"}]) == (
        ["Deux"],
        ["Trois"],
    )
