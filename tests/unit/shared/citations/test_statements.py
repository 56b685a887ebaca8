import pytest

from conclave_shared.citations import cut_material, cut_statements

TEXT = """# Délais

Le recours est ouvert. Il dure deux mois [S1].

Il faut [S2] :

1. un écrit ;
2. une copie [D1 p. 3].

> Il est
> gratuit. **Il vaut $x^2$. Oui.**

| Commune | Note | Délai | Source |
|---|---|---|---|
| 3 500 habitants | | 5 jours | [S1] |

---

```
Du code [S1].
```
"""


def test_a_text_is_cut_into_statements_that_read_on_their_own():
    statements = cut_statements(TEXT)
    assert [(each.wording, each.references) for each in statements] == [
        ("Le recours est ouvert.", ("S1",)),
        ("Il dure deux mois [S1].", ("S1",)),
        ("Il faut [S2] :", ("S2",)),
        ("Il faut : un écrit ;", ("S2",)),
        ("Il faut : une copie [D1 p. 3].", ("D1 p. 3",)),
        ("Il est gratuit.", ()),
        ("Il vaut $x^2$.", ()),
        ("Oui.", ()),
        ("Commune: 3 500 habitants | Délai: 5 jours | Source: [S1]", ("S1",)),
    ]
    assert all(TEXT[each.start : each.end] == each.text for each in statements)
    assert (statements[3].text, statements[-1].text) == (
        "un écrit ;",
        "| 3 500 habitants | | 5 jours | [S1] |",
    )


def test_a_heading_is_a_statement_when_it_gives_a_quantity_or_cites():
    text = "# 1. En 2026\n## Le délai est de 45 jours ##\nQuinze jours au plus\n---\n### Il est franc [S1]"
    found = [each.text for each in cut_statements(text)]
    assert found == ["Le délai est de 45 jours", "Quinze jours au plus", "Il est franc [S1]"]


def test_wording_does_not_depend_on_position():
    moved = cut_statements("😀 Avant &amp; après.\r\n\r\n" + TEXT.replace("\n", "\r\n"))
    assert [each.wording for each in moved[1:]] == [each.wording for each in cut_statements(TEXT)]


def test_a_reference_inside_a_paragraph_covers_only_its_sentence():
    assert [each.references for each in cut_statements("Un. Deux [S1]. Trois.")] == [(), ("S1",), ()]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Délais", "Le délai de l'article\nL. 2 est long.", "Il court."],
        ["Il est dû (Cass. com. 4 mai 2021, Bull. IV).", "Voir C. trav. Art. 3 et Cons. const. 2 mai 2020."],
        ["Service 2024 2025", "Cantine 112 340", "crèche\t12\t14", "| a | b |"],
        ["Il faut :", "1° Un écrit ;", "- une copie."],
    ],
)
def test_material_is_cut_into_sentences_rows_and_headings(sentences):
    text = "\n".join(sentences)
    assert [text[start:end] for start, end in cut_material(text)] == sentences


@pytest.mark.parametrize("text", ["un mot ; " * 500, "x" * 5000])
def test_an_endless_sentence_is_cut_and_nothing_is_lost(text):
    pieces = [text[start:end] for start, end in cut_material(text)]
    assert max(map(len, pieces)) <= 600
    assert "".join(pieces).replace(" ", "") == text.replace(" ", "")
