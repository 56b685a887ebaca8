"""The words in which a check is reported outside the app."""

from conclave_shared.values import Language

_BOTH: dict[str, tuple[str, str]] = {
    "colon": (": ", "\u00a0: "),
    "quoted": ("“{text}”", "«\u00a0{text}\u00a0»"),
    # Headings
    "question": ("Question", "Question"),
    "disagreements": ("Disagreements that remain", "Désaccords conservés"),
    "missing_data": ("Missing data", "Données manquantes"),
    "blind_spots": ("Blind spots", "Angles morts"),
    "check": ("What was checked", "Ce qui a été vérifié"),
    "flagged": ("Statements to look at", "Affirmations à revoir"),
    "law": ("Legal references", "Références juridiques"),
    "sources": ("Bibliography", "Bibliographie"),
    "limits": ("Limits of the research", "Limites de la recherche"),
    "reservations": ("Reservations", "Réserves"),
    "annex": ("Annex: how this text was checked", "Annexe\u00a0: le contrôle de ce texte"),
    "checked_text": ("Checked text", "Texte vérifié"),
    "cited_above": ("cited above", "précité"),
    "central": ("central to the conclusion", "décisif pour la conclusion"),
    "could_reverse": ("could reverse the conclusion", "pourrait inverser la conclusion"),
    # Verdicts
    "supported": ("proved by a source", "prouvé par une source"),
    "not_factual": ("no fact to check", "sans fait à vérifier"),
    "contradicted": ("contradicted by the source", "contredit par la source"),
    "absent": ("not in the source cited", "absent de la source citée"),
    "partial": ("only partly proved", "prouvé en partie seulement"),
    "doubtful": ("doubtful", "douteux"),
    "unsourced": ("from the model's memory", "de la mémoire du modèle"),
    "no_source": ("no source", "sans source"),
    "unchecked": ("not checked", "non vérifié"),
    "by_reviewer": ("{verdict}, according to the reviewer", "{verdict}, selon le relecteur"),
    "faulted": ("faulted by the reviewer", "défaut relevé par le relecteur"),
    "remarks": ("Other remarks of the reviewer", "Autres remarques du relecteur"),
    "missing": ("not found in the source: {details}", "introuvable dans la source\u00a0: {details}"),
    "no_proof": ("The checker gave no proof.", "Le vérificateur n’a donné aucune preuve."),
    "unknown_proof": (
        "The checker named a proof that does not exist.",
        "Le vérificateur a désigné une preuve qui n’existe pas.",
    ),
    "proof_not_cited": (
        "The proof is in none of the sources that the statement cites.",
        "La preuve ne figure dans aucune des sources que cite l’affirmation.",
    ),
    "calculation": ("Calculation", "Calcul"),
    # Legal references
    "law_found": ("found", "trouvée"),
    "law_repealed": ("repealed", "abrogée"),
    "law_not_found": ("not found", "introuvable"),
    "law_not_checked": ("not checked", "non vérifiée"),
    "law_mark": ("reference {status}: {text}", "référence {status}\u00a0: {text}"),
    "law_status": ("reference {status}", "référence {status}"),
    "version": ("version of {date}", "version du {date}"),
    # Corrections and approval
    "corrections": ("Proposed corrections", "Corrections proposées"),
    "correction": ("Proposed correction: {text}", "Correction proposée\u00a0: {text}"),
    "correction_verdict": (
        "Check of the correction: {verdict}.",
        "Contrôle de la correction\u00a0: {verdict}.",
    ),
    "accepted": (
        "Accepted, and not yet applied to this text.",
        "Acceptée, et pas encore appliquée à ce texte.",
    ),
    "rejected_correction": ("Rejected.", "Rejetée."),
    "not_the_file": (
        "This document was made from the text of {name}, without its layout.",
        "Ce document reprend le texte de {name}, sans sa mise en page.",
    ),
    "approval": ("Approval", "Approbation"),
    "approved": (
        "Version {version}, approved by {name} on {date}.",
        "Version {version}, approuvée par {name} le {date}.",
    ),
    "not_approved": ("Version {version}, not approved.", "Version {version}, non approuvée."),
    "digest": ("SHA-256 of the approved text: {digest}", "SHA-256 du texte approuvé\u00a0: {digest}"),
    "acknowledged": (
        "The approval acknowledges these marks:",
        "L’approbation prend acte de ces signalements\u00a0:",
    ),
    "see_reservations": (
        "Reservations: {count}. See the annex.",
        "Réserves\u00a0: {count}. Voir l’annexe.",
    ),
    # The check as a whole
    "no_final_check": (
        "No final check was made: the statements were not checked one by one.",
        "Aucun contrôle final\u00a0: les affirmations n’ont pas été vérifiées une à une.",
    ),
    "nothing_consulted": (
        "No source or document was consulted.",
        "Aucune source ni aucun document n’a été consulté.",
    ),
    "repairs": (
        "Statements rewritten or removed after the check: {count}.",
        "Affirmations réécrites ou retirées après vérification\u00a0: {count}.",
    ),
    "index": (
        "Control index {score}/100 ({level}). It measures the checks made, not the chance that the answer "
        "is true.",
        "Indice de contrôle {score}/100 ({level}). Il rend compte des vérifications faites, non des chances "
        "que la réponse soit vraie.",
    ),
    "no_index": ("This answer has no control index.", "Cette réponse n’a pas d’indice de contrôle."),
    "no_index_quick": (
        "A quick answer is not reviewed, so it has no control index.",
        "Une réponse rapide n’est pas relue\u00a0: elle n’a pas d’indice de contrôle.",
    ),
    "no_index_declined": (
        "This text declines to answer the question, so it has no control index.",
        "Ce texte ne répond pas à la question\u00a0: il n’a donc pas d’indice de contrôle.",
    ),
    "high": ("high", "élevé"),
    "intermediate": ("intermediate", "intermédiaire"),
    "limited": ("limited", "limité"),
    "low": ("low", "faible"),
    "cap": ("Capped at {value}: {reason}", "Plafond à {value} : {reason}"),
    "penalty": ("Penalty of {points} points: {reason}", "Pénalité de {points} points\u00a0: {reason}"),
    "unresolved_critical": ("critical problem left unresolved", "problème critique non résolu"),
    "unresolved_major": ("major problem left unresolved", "problème majeur non résolu"),
    "contested_without_argument": ("objection dismissed with no argument", "objection écartée sans argument"),
    "rejected": ("the reviewer rejected the text", "le relecteur a rejeté le texte"),
    "claim_contradicted": ("statement contradicted by a source", "affirmation contredite par une source"),
    "claim_absent": ("statement not in the source cited", "affirmation absente de la source citée"),
    "claim_partial": ("statement only partly proved", "affirmation prouvée en partie seulement"),
    "unchecked_links": (
        "No search was made for this answer: its links have not been checked.",
        "Faute de recherche, les liens de cette réponse n’ont pas été contrôlés.",
    ),
    "needs_setting": (
        "A service that this run needed is not set up.",
        "Un service utile à cette réponse n’est pas configuré.",
    ),
}

WORDS: dict[Language, dict[str, str]] = {
    "en": {name: english for name, (english, _) in _BOTH.items()},
    "fr": {name: french for name, (_, french) in _BOTH.items()},
}
