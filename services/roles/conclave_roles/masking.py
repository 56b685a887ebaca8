"""Hides who wrote a text, and how sure they claim to be, from those who judge it.

A vendor's name is often the subject of an answer, so it goes only where the author speaks of itself.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from conclave_shared.llm.models import ModelSpec

MASK = "[model]"

_WELL_KNOWN = (
    "Anthropic|Claude|OpenAI|Open AI|ChatGPT|GPT|Google DeepMind|DeepMind|Google|Gemini|Gemma|Meta|Llama"
    "|Mistral|Mixtral|DeepSeek|Alibaba Cloud|Alibaba|Qwen|xAI|Grok|Cohere|Moonshot|Kimi|Microsoft|Copilot"
    "|Amazon|Hugging Face|SmolLM"
)
_VERSION = r"(?:[- ]?(?:\d\w*(?:\.\d\w*)*|AI|Sonnet|Opus|Haiku|Pro|Flash|Mini|Large|Medium|Small)\b){0,4}"
_MACHINE = r"(?:AI|IA|LLM|language model|model|modèle|assistant|chatbot|intelligence artificielle)\b"
_MYSELF = r"(?:I am|I['’]m|I was|my name is|je suis|je m['’]appelle|j['’]ai été|moi,|I,)"
_MADE = r"(?:trained|made|built|created|developed|entraînée?|créée?|conçue?|développée?) (?:by|par)"
_FIRST_PERSON = r"\b(?:I|my|me|we|je|j['’]\w+|mon|ma|mes|moi|nous)\b"
_SELF_PORTRAITS = (
    rf"\b{_MYSELF} (?:{_MADE} )?\W{{0,2}}NAME",
    rf"\b(?:{_MYSELF}|as|en tant qu[e'’]) ?(?:an?|une?|the|le)? ?(?:[\w'’-]+ )?{_MACHINE}"
    rf"[^.]{{0,80}}?(?:{_MADE}|\b(?:from|de|d['’]|named)) ?NAME",
    rf"\b{_MYSELF} (?:an?|une?|the|le) (?:NAME {_MACHINE}|{_MACHINE} NAME)",
    rf"^\W*(?:(?:speaking )?as|en tant qu[e'’]) ?(?:(?:an?|the|le|modèle) )?\W{{0,2}}NAME"
    rf"(?:['’]s)?(?: {_MACHINE})?\W{{0,2}}(?:[,(]| {_FIRST_PERSON}| {_MADE})",
    r"NAME (?:(?:trained|made|built|created|developed|designed) me\b|m['’]a (?:entraîné|créé|conçu))",
    r"^\W*(?:NAME here|ici NAME|this is NAME(?:,| speaking))",
    r"\b(?:we at|my (?:creators?|makers?|developers?)(?: at|,)"
    r"|mes (?:créateurs|concepteurs)(?: chez|,)) NAME",
    r"^\W*(?:(?:this|cette) )?(?:answer|response|réponse)(?: \w+){0,3} (?:by|from|de|par) NAME",
    r"^\s*(?:[—–]|--|signed\W|signé\W)(?=\W*+$).*?NAME",
)
_SPEAKS_OF_ITSELF = re.compile("|".join(_SELF_PORTRAITS).replace("NAME", "\x00"), re.IGNORECASE)
_SENTENCE_END = re.compile(r"((?<=[.!?]) +|\n)")

_DEGREE = (
    r"(?:\d{1,3}(?:[.,]\d+)?\s?(?:%|/\s?\d+)?|(?:very |très )?(?:high|medium|moderate|low"
    r"|élevée?|haute?|forte?|moyen(?:ne)?|modérée?|faible))(?!\w)"
)
_CONFIDENCE = re.compile(
    r"(?:^|(?<=[.!?] )|(?=\())[-#>*_( ]{0,8}(?:(?:my|overall|ma|mon) )?"
    r"(?:(?:niveau|degré|indice|level) (?:de|of) )?"
    r"(?:confidence|confiance|certainty|certitude)(?: level| score| globale)?"
    r"(?: in this answer| dans cette réponse)?"
    rf"[*_\s]{{0,4}}(?::|=|is|est(?: de)?)[*_\s]{{0,4}}{_DEGREE}[*_).]{{0,4}}"
    r"|\bI(?: am|['’]m) (?:about )?(?:\d{1,3} ?%|very|highly|fairly|absolutely) "
    r"(?:confident|sure|certain)\b(?: that)?[ .]?"
    r"|\bje suis (?:sûre?|certaine?|confiante?) à \d{1,3}\s?%(?: que\b| qu['’])?[ .]?",
    re.IGNORECASE | re.MULTILINE,
)
_CONFIDENCE_CUES = ("confidence", "confiance", "certainty", "certitude", "i am ", "i'm ", "i’m ", "je suis ")
"""Every match of the pattern above holds one of these."""
_STATISTICS = re.compile(r"interval|margin of error|marge d['’]erreur|sample|échantillon", re.IGNORECASE)
_LEVEL = re.compile(r"(?:level|niveau).*%", re.IGNORECASE)


def blind(text: str, authors: Sequence[ModelSpec], question: str, *, aliases: Iterable[str] = ()) -> str:
    """`aliases` are other names that an author may give itself. The question's own words are never an id."""
    ids = {name for model in authors for name in _ids(model) if name.casefold() not in question.casefold()}
    names = frozenset({*ids, *aliases, *(name for model in authors for name in _makers(model))})
    present = _found_in(text, _cues_of(names))

    def masked(sentence: str) -> str:
        if not _found_in(sentence, present):
            return sentence
        marked, count = _any_name(names).subn("\x00", sentence)
        return marked.replace("\x00", MASK) if count and _SPEAKS_OF_ITSELF.search(marked) else sentence

    if present:
        text = "".join(map(masked, _SENTENCE_END.split(text)))
    if present and _found_in(text, map(str.casefold, ids)):
        text = re.sub(rf"(?<!\w)(?:{_any_of(ids)})(?!\w)", MASK, text, flags=re.IGNORECASE)
    return (_without_confidence(text) if _found_in(text, _CONFIDENCE_CUES) else text).strip()


def _found_in(text: str, cues: Iterable[str]) -> list[str]:
    """Far quicker than the patterns, which most texts are thus spared."""
    folded = text.casefold()
    return [cue for cue in cues if cue in folded]


@lru_cache(maxsize=64)
def _cues_of(names: frozenset[str]) -> tuple[str, ...]:
    """In folded case, the fewest of them such that every name holds one."""
    folded = {name.casefold() for name in (*names, *_WELL_KNOWN.split("|")) if name}
    return tuple(name for name in folded if not any(other in name for other in folded - {name}))


@lru_cache(maxsize=64)
def _any_name(names: frozenset[str]) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{_any_of(names)}|{_WELL_KNOWN}){_VERSION}(?!\w)", re.IGNORECASE)


def _without_confidence(text: str) -> str:
    """Where a text deals in statistics, "confidence level: 95%" is one of its figures."""
    is_statistical = bool(_STATISTICS.search(text))
    return _CONFIDENCE.sub(lambda said: said[0] if is_statistical and _LEVEL.search(said[0]) else "", text)


@lru_cache(maxsize=256)
def _ids(model: ModelSpec) -> tuple[str, ...]:
    """The names that cannot be an ordinary word."""
    spellings = (model.id, model.canonical_slug or "", model.name, model.id.rpartition("/")[2])
    return tuple(name for name in spellings if re.search(r"[\d/:-]", name))


@lru_cache(maxsize=256)
def _makers(model: ModelSpec) -> tuple[str, ...]:
    family = re.match(r"[a-z]{4,}", model.id.rpartition("/")[2], re.IGNORECASE)
    return (model.vendor, *model.name.split(": "), *_ids(model), family[0] if family else "")


def _any_of(names: Iterable[str]) -> str:
    return (
        "|".join(re.escape(name) for name in sorted(filter(None, names), key=lambda n: (-len(n), n)))
        or "(?!)"
    )
