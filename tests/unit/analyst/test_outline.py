from conclave_analyst.extraction.pages import Heading
from conclave_analyst.outline import MAX_SECTIONS, outline

HEADER = "Recueil des actes de la commune, édition mise à jour au premier janvier.\n"
PAGES = [
    HEADER + "Titre Ier : Du mariage\nLe mariage est célébré publiquement devant l'officier de l'état civil.",
    HEADER + "Chapitre II du présent code s'applique au mariage.",
    HEADER + "Titre II : Des servitudes\nUne servitude est une charge imposée à un héritage pour un autre.",
    HEADER + "Chapitre 1 : Des murs\nLa servitude suit le mur mitoyen.",
]


def test_headings_are_recognised_and_mentions_of_them_are_not():
    headings = outline(PAGES, (), "fr", markdown=False).headings
    assert [(heading.page, heading.title) for heading in headings] == [
        (1, "Titre Ier : Du mariage"),
        (3, "Titre II : Des servitudes"),
        (4, "Chapitre 1 : Des murs"),
    ]


def test_a_section_has_its_lead_sentence_and_its_own_terms():
    first = outline(PAGES, (), "fr", markdown=False).sections[0]
    assert (first.first_page, first.last_page, first.terms[0]) == (1, 2, "mariage")
    assert first.lead == "Le mariage est célébré publiquement devant l'officier de l'état civil."


def test_a_files_own_headings_win():
    declared = (Heading(page=1, level=1, title="Début"), Heading(page=4, level=1, title="Fin"))
    assert outline(PAGES, declared, "fr", markdown=False).headings == declared


def test_markdown_headings_keep_their_levels():
    headings = outline(["# Guide\ntext\n## Set-up"], (), "en", markdown=True).headings
    assert [(heading.level, heading.title) for heading in headings] == [(1, "Guide"), (2, "Set-up")]


def test_the_map_of_a_long_document_is_bounded_and_covers_every_page():
    pages = [f"Article {n}\nTexte." if n < 300 else "Texte." for n in range(1, 2_001)]
    sections = outline(pages, (), "fr", markdown=False).sections
    assert len(sections) <= MAX_SECTIONS
    assert [n for each in sections for n in range(each.first_page, each.last_page + 1)] == list(
        range(1, 2_001)
    )
