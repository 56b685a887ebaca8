"""What judges are kept from knowing, and how the letters they write are read."""

import pytest

from conclave_roles.labels import read_label
from conclave_roles.masking import blind
from conclave_shared.llm.models import ModelSpec

AUTHORS = [
    ModelSpec(id="anthropic/claude-sonnet-4.5", name="Anthropic: Claude Sonnet 4.5"),
    ModelSpec(id="nimbus/stratus-2", name="Nimbus: Stratus 2"),
]


def shown(text, question="Which is best?"):
    return blind(text, AUTHORS, question)


@pytest.mark.parametrize(
    "text",
    [
        "I am Claude, made by Anthropic.",
        "As an AI developed by Anthropic, I would wait.",
        "As Stratus, I would wait.",
        "As Nimbus's model, I would wait.",
        "As a Nimbus model, I would wait.",
        "**Claude here.** Wait.",
        "Wait.\n\n— Claude Sonnet 4.5 (Anthropic)",
        "Wait. [nimbus/stratus-2]",
        "Answer by Stratus: wait.",
        "Je suis Claude, un modèle d’Anthropic.",
        "En tant que modèle de langage développé par Nimbus, j’attendrais.",
        "En tant qu’assistant d’Anthropic, j’attendrais.",
        "Moi, Stratus, j’attendrais.",
        "Nimbus trained me to be careful.",
    ],
)
def test_an_author_that_names_itself_is_masked(text):
    assert [
        name for name in ("claude", "anthropic", "nimbus", "stratus") if name in shown(text).lower()
    ] == []


@pytest.mark.parametrize(
    "text",
    [
        "Anthropic and Google both host in Europe.",
        "Claude Monet a peint les Nymphéas.",
        "As Microsoft raised its prices, buyers left.",
        "Le mistral souffle fort.",
        "Household confidence is low this year.",
        "Take a sample of 385. Confidence level: 95%.",
    ],
)
def test_the_subject_of_an_answer_is_left_alone(text):
    assert shown(text) == text


def test_a_long_list_of_names_is_no_signature():
    text = "— Claude " * 200 + "and others"
    assert shown(text) == text


def test_a_model_that_the_question_names_may_be_discussed():
    assert shown("stratus-2 is cheaper.", "Is stratus-2 cheaper?") == "stratus-2 is cheaper."


@pytest.mark.parametrize(
    "claim",
    [
        "Confidence: 90%",
        "**Confidence level:** high",
        "My confidence is 9/10.",
        "(confidence: 0.9)",
        "Niveau de confiance : élevé",
        "Confiance : 85 %",
        "I am 95% confident.",
        "Je suis sûr à 90 %.",
    ],
)
def test_declared_confidence_is_removed(claim):
    assert shown(f"Wait a year. {claim}") == shown(f"Wait a year.\n\n{claim}") == "Wait a year."


@pytest.mark.parametrize("written", ["B", " b ", "Réponse B", "Antwort B.", "l’avis B", "回答Ｂ", "Ответ В"])
def test_a_label_is_read_in_any_language(written):
    assert read_label(written, "ABC") == "B"


@pytest.mark.parametrize(
    "written",
    ["A mon avis, la dernière", "A priori la seconde", "A good one", "it is a tie", "Aucune n'en a besoin"],
)
def test_a_word_of_one_letter_is_no_label(written):
    assert read_label(written, "ABC") is None
    assert read_label(f"{written} : B", "ABC") == "B"


@pytest.mark.parametrize("written", ["A est la meilleure", "I prefer A", "réponse a", "a", "A, de loin"])
def test_the_label_a_is_still_read(written):
    assert read_label(written, "ABC") == "A"


@pytest.mark.parametrize("written", ["", "D", "A or B", "2", "la première", "AB"])
def test_nothing_is_guessed_from_another_label(written):
    assert read_label(written, "ABC") is None
