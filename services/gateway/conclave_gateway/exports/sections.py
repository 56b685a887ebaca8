"""What an export holds, whatever its format. It is worded in the language of the question."""

from typing import NamedTuple

from conclave_gateway.exports.markup import link, plain
from conclave_gateway.runs.schemas import Run
from conclave_shared.runs.council_wording import bullets
from conclave_shared.runs.debate import Disagreement
from conclave_shared.runs.grounding import KeptSource
from conclave_shared.runs.index import ControlIndex
from conclave_shared.values import Language, shorten

TITLE_CHARACTERS = 120

_WORDS: dict[Language, dict[str, str]] = {
    "en": {
        "question": "Question",
        "disagreements": "Disagreements that remain",
        "missing_data": "Missing data",
        "blind_spots": "Blind spots",
        "sources": "Bibliography",
        "index": "Control index",
        "reservations": "Reservations",
        "meaning": "It measures the checks made, not the probability that the answer is true.",
        "no_index": "This answer has no control index.",
        "cap": "Capped at {value}: {reason}",
        "unchecked_links": "No search was made for this answer: its links have not been checked.",
        "high": "high",
        "intermediate": "intermediate",
        "limited": "limited",
        "low": "low",
    },
    "fr": {
        "question": "Question",
        "disagreements": "Désaccords conservés",
        "missing_data": "Données manquantes",
        "blind_spots": "Angles morts",
        "sources": "Bibliographie",
        "index": "Indice de contrôle",
        "reservations": "Réserves",
        "meaning": "Il rend compte des vérifications faites, non des chances que la réponse soit vraie.",
        "no_index": "Cette réponse n’a pas d’indice de contrôle.",
        "cap": "Plafond à {value} : {reason}",
        "unchecked_links": "Faute de recherche, les liens de cette réponse n’ont pas été contrôlés.",
        "high": "élevé",
        "intermediate": "intermédiaire",
        "limited": "limité",
        "low": "faible",
    },
}


class Section(NamedTuple):
    title: str
    """Empty for the answer, which brings its own headings."""
    markdown: str


def title_of(run: Run) -> str:
    return shorten(" ".join(run.question.split()), TITLE_CHARACTERS)


def footer_of(run: Run) -> str:
    return f"Conclave · {run.created_at:%Y-%m-%d %H:%M %Z} · {run.id}"


def document_sections(run: Run) -> list[Section]:
    """The question, if the title could not hold it, then the answer."""
    question = [Section(_WORDS[run.language]["question"], run.question)]
    return [*(question if title_of(run) != run.question else []), *answer_sections(run)]


def answer_sections(run: Run) -> list[Section]:
    words = _WORDS[run.language]
    sections = [
        Section("", run.answer or ""),
        *_left_open(run),
        bibliography(run),
        Section(
            words["index"],
            _index(run.control_index, run.language) if run.control_index else words["no_index"],
        ),
        reservations(run),
    ]
    return [section for section in sections if section.markdown]


def bibliography(run: Run) -> Section:
    """From stored metadata, never from a model's text."""
    documents = [f"[{each.label}] {plain(each.name)}" for each in run.documents]
    return Section(_WORDS[run.language]["sources"], bullets([*map(_entry, run.sources), *documents]))


def reservations(run: Run) -> Section:
    words = _WORDS[run.language]
    notes = [plain(note.text(run.language)) for note in run.diagnostics if note.kind == "reservation"]
    if run.grounding_status in ("desactive", "non_requis") and "://" in (run.answer or ""):
        notes.append(words["unchecked_links"])
    return Section(words["reservations"], bullets(notes))


def _entry(source: KeptSource) -> str:
    facts = (plain(source.title), plain(source.publisher), str(source.published or ""), link(source.url))
    return f"[{source.id}] {', '.join(filter(None, facts))}"


def _index(index: ControlIndex, language: Language) -> str:
    words = _WORDS[language]
    caps = [
        words["cap"].format(value=cap.value, reason=cap.reason_fr if language == "fr" else cap.reason)
        for cap in index.caps
    ]
    return f"**{index.score}/100 ({words[index.level]})**. {words['meaning']}\n\n{bullets(caps)}".strip()


def _left_open(run: Run) -> list[Section]:
    if not (arbitration := run.debate and run.debate.arbitration):
        return []
    words = _WORDS[run.language]
    return [
        Section(words["disagreements"], bullets(list(map(_disagreement, arbitration.disagreements)))),
        Section(words["missing_data"], bullets([datum.description for datum in arbitration.missing_data])),
        Section(words["blind_spots"], bullets(arbitration.blind_spots)),
    ]


def _disagreement(point: Disagreement) -> str:
    return f"{point.topic}\n{bullets([side.position for side in point.positions])}"
