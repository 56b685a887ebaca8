"""The fields of requests as people know them, in English and in French."""

from collections.abc import Sequence

from conclave_shared.values import Language

_LABELS = {
    "agents": ("agents", "agents"),
    "blocked_domains": ("blocked sites", "sites bloqués"),
    "body": ("content", "contenu"),
    "caution": ("caution", "prudence"),
    "clarification": ("your reply", "votre réponse"),
    "clarifying_question": ("the council’s question", "question du conseil"),
    "comment": ("comment", "commentaire"),
    "context": ("context", "contexte"),
    "conversation_id": ("conversation", "conversation"),
    "criteria": ("criteria", "critères"),
    "current_password": ("current password", "mot de passe actuel"),
    "default_code": ("default code", "code par défaut"),
    "default_pack": ("default pack", "pack par défaut"),
    "definition": ("definition", "définition"),
    "depth": ("depth", "profondeur"),
    "document_ids": ("documents", "documents"),
    "domains": ("sites", "sites"),
    "draft": ("text to check", "texte à vérifier"),
    "draft_document_id": ("file to check", "fichier à vérifier"),
    "email": ("e-mail address", "adresse e-mail"),
    "fallbacks": ("fallbacks", "replis"),
    "file": ("file", "fichier"),
    "first_day": ("first day", "premier jour"),
    "glossary": ("glossary", "glossaire"),
    "grounding": ("source search", "recherche de sources"),
    "id": ("identifier", "identifiant"),
    "instructions": ("instructions", "consignes"),
    "last_day": ("last day", "dernier jour"),
    "library_ids": ("libraries", "bibliothèques"),
    "max_arbitrations": ("limit on arbitrations", "plafond d’arbitrages"),
    "max_cost_usd": ("cost limit", "plafond de dépense"),
    "method": ("method", "méthode"),
    "model": ("model", "modèle"),
    "name": ("name", "nom"),
    "password": ("password", "mot de passe"),
    "plainness": ("reading level", "niveau de vulgarisation"),
    "primary_publishers": ("primary publishers", "émetteurs primaires"),
    "q": ("search", "recherche"),
    "rating": ("rating", "avis"),
    "reason": ("reason", "motif"),
    "rerun_of": ("earlier question", "question reposée"),
    "rules": ("rules", "règles"),
    "severity": ("severity", "sévérité"),
    "supervisor": ("supervisor", "superviseur"),
    "temperature": ("temperature", "température"),
    "term": ("term", "terme"),
    "text": ("text", "texte"),
    "title": ("title", "titre"),
    "token": ("link", "lien"),
    "url": ("address", "adresse"),
}


def label_of(path: Sequence[str], language: Language) -> str:
    """`agents.0.name` is « Agents n° 1, nom ». Pydantic's names for the branches of a union are left out."""
    label = ""
    for part in path:
        if part.isdecimal() and len(part) < 9:
            label += f" {'n°' if language == 'fr' else 'no.'} {int(part) + 1}"
        elif not (part[:1].isupper() or "[" in part or part.startswith("constrained-")) or len(path) == 1:
            label += ", " + _LABELS.get(part, (part.replace("_", " "),) * 2)[language == "fr"]
    label = label.lstrip(", ")
    return label[:1].upper() + label[1:]
