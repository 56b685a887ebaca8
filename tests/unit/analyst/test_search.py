import numpy as np
import pytest

from conclave_analyst import indexing
from conclave_analyst.search.index import WordIndex
from conclave_analyst.search.meaning import CHUNK_CHARACTERS, Vectors, chunks, unit
from conclave_analyst.search.ranking import Meaning, rank, snippet

PAGES = [
    "Les délibérations du conseil sont publiées. Le conseil siège, le conseil vote, municipal ou non.",
    "Article R. 2121-8 : le règlement intérieur. Voir l'article L. 2121-80.",
    "Article L. 2121-8 : le conseil municipal établit son règlement dans les six mois de son installation.",
    "",
    "L'œuvre a coûté 1 500 euros en 2019-2020.",
]


def stored(pages):
    return WordIndex.from_bytes(WordIndex.build(pages).to_bytes())


def pages_for(query, pages=PAGES, meaning=None):
    return [match.page for match in rank([stored(pages)], query, 6, meaning)]


@pytest.mark.parametrize(
    ("query", "page"),
    [
        ("délibération", 1),
        ("DELIBERATION publiee", 1),
        ("L2121-8", 3),
        ("que dit l.2121‑8 sur ce point ?", 3),
        ("R2121-8", 2),
        ("conseil municipal", 3),
        ("oeuvre", 5),
        ("1500", 5),
        ("2020", 5),
        ("de son", 3),
    ],
)
def test_the_right_page_comes_first(query, page):
    assert pages_for(query)[0] == page


@pytest.mark.parametrize("query", ["astronomie", "consentement", "", "?! (", "pourquoi"])
def test_words_that_are_nowhere_find_nothing(query):
    assert pages_for(query) == []


@pytest.mark.parametrize("forms", ["loyer loyers", "loi lois", "élu élus", "usager usagers", "bail baux"])
def test_singular_and_plural_find_each_other_and_nothing_else(forms):
    pages = [f"Il est question de {form} dans la page." for form in forms.split()]
    other = "La loi est dans la page." if "loyer" in forms else "Le loyer est dans la page."
    assert [sorted(pages_for(form, [*pages, other])) for form in forms.split()] == [[1, 2], [1, 2]]


def test_english_text_gets_english_stems():
    assert pages_for("terminating", ["The rent is due.", "The lease was terminated by the owner."]) == [2]


def test_a_document_with_no_text_can_be_searched():
    assert pages_for("conseil", ["", ""]) == []


def test_several_documents_rank_as_one_corpus():
    indexes = [stored(["Le loyer est dû.", "Le loyer est révisé."]), stored(["Le loyer et la caution."])]
    matches = rank(indexes, "caution du loyer", 2)
    assert [(match.document, match.page) for match in matches] == [(1, 1), (0, 1)]


def test_meaning_finds_a_page_that_shares_no_word_but_yields_to_an_exact_phrase():
    vectors = Vectors(np.array([0, 1, 2, 4]), unit([[0, 1], [0, 1], [0, 1], [1, 0]]))
    meaning = Meaning(unit([1, 0]), [vectors])
    assert pages_for("prix du tableau", meaning=meaning) == [5]
    assert pages_for("six mois", meaning=meaning) == [3, 5]


def test_a_document_without_vectors_is_still_ranked_by_its_words():
    meaning = Meaning(unit([1, 0]), [Vectors(np.array([0, 1]), unit([[1, 1], [0, 1]])), None])
    matches = rank([stored(["Le loyer.", "Le bail."]), stored(["La caution."])], "quelle caution", 1, meaning)
    assert (matches[0].document, matches[0].page) == (1, 1)


def test_chunks_are_short_and_cover_every_page():
    pages = ["Une phrase assez longue pour compter. " * 40, "", "x" * 900]
    found = list(chunks(pages))
    assert max(len(text) for _, text in found) <= CHUNK_CHARACTERS
    assert " ".join(text for page, text in found if page == 0) == pages[0].strip()
    assert "".join(text for page, text in found if page == 2) == pages[2]


def test_a_snippet_starts_at_the_sentence_that_matches():
    text = "Rien à signaler ici. " * 40 + "Le quorum est de douze membres. Fin."
    assert snippet(text, "quorum", "fr") == "Le quorum est de douze membres. Fin."


async def test_a_large_document_gets_the_same_index_from_a_child(monkeypatch):
    in_a_thread = await indexing.index(PAGES)
    monkeypatch.setattr(indexing, "THREAD_CHARACTERS", 10)
    assert await indexing.index(PAGES) == in_a_thread
