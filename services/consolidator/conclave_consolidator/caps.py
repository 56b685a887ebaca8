"""The ceilings of the control index. The lowest wins, and every reason is kept."""

from conclave_consolidator.findings import Findings
from conclave_shared.runs.case_file import CaseFile
from conclave_shared.runs.debate import Arbitration
from conclave_shared.runs.index import Cap
from conclave_shared.runs.review import Audit

MOSTLY_UNPROVED = Cap(
    code="mostly_unproved",
    value=75,
    reason="Under half of the factual statements are proved by a source.",
    reason_fr="Moins de la moitié des affirmations factuelles sont prouvées par une source.",
)
NO_FINAL_CHECK = Cap(
    code="no_final_check",
    value=75,
    reason="The final check could not be made.",
    reason_fr="Le contrôle final n’a pas pu avoir lieu.",
)
NOTHING_CONSULTED = Cap(
    code="nothing_consulted",
    value=55,
    reason="The question has facts that can be verified, and no source was consulted for them.",
    reason_fr="La question porte sur des faits vérifiables, pour lesquels aucune source n’a été consultée.",
)
STATEMENT_CONTRADICTED = Cap(
    code="statement_contradicted",
    value=49,
    reason="The sources contradict a statement of the text.",
    reason_fr="Les sources contredisent une affirmation du texte.",
)
REFERENCE_NOT_FOUND = Cap(
    code="reference_not_found",
    value=49,
    reason="A legal reference of the text was looked up and not found.",
    reason_fr="Une référence juridique du texte a été cherchée et reste introuvable.",
)
CRITERION_MISSED = Cap(
    code="criterion_missed",
    value=70,
    reason="A criterion is still missed.",
    reason_fr="Un critère reste manqué.",
)
CENTRAL_DISAGREEMENT = Cap(
    code="central_disagreement",
    value=69,
    reason="A central disagreement stands.",
    reason_fr="Un désaccord central demeure.",
)
WEAK_GROUNDING = Cap(
    code="weak_grounding",
    value=55,
    reason="The search did not bring three sources, with two primary ones or an official text.",
    reason_fr="La recherche n’a pas réuni trois sources, dont deux primaires ou un texte officiel.",
)
NOT_VERIFIABLE = Cap(
    code="not_verifiable",
    value=50,
    reason="No source could support an answer to this question.",
    reason_fr="Aucune source ne pourrait étayer une réponse à cette question.",
)
VOLATILE_WITHOUT_SOURCE = Cap(
    code="volatile_without_source",
    value=50,
    reason="The subject changes fast, and no source was kept.",
    reason_fr="Le sujet évolue vite et aucune source n’a été retenue.",
)
DECISIVE_DATUM_MISSING = Cap(
    code="decisive_datum_missing",
    value=49,
    reason="A missing datum could reverse the conclusion.",
    reason_fr="Une donnée absente pourrait renverser la conclusion.",
)
CURRENT_FACT_UNVERIFIED = Cap(
    code="current_fact_unverified",
    value=49,
    reason="The conclusion rests on a current fact that was not verified.",
    reason_fr="La conclusion repose sur un fait d’actualité qui n’a pas été vérifié.",
)
PROSPECTIVE = Cap(
    code="prospective",
    value=45,
    reason="The question is about the future, which no source can confirm.",
    reason_fr="La question porte sur l’avenir, qu’aucune source ne confirme.",
)
INSUFFICIENT_FILE = Cap(
    code="insufficient_file",
    value=29,
    reason="The file holds too little to conclude.",
    reason_fr="Le dossier est trop mince pour conclure.",
)


def caps_for(case: CaseFile, judgement: Audit | Arbitration, findings: Findings) -> tuple[Cap, ...]:
    """Lowest first. The router names the question's nature if it classified it, else the judge does."""
    classification = case.routing.classification
    nature = (classification or judgement).nature
    about_facts = nature in ("factual", "analytical")
    conditions = [
        (CRITERION_MISSED, any(not check.met for check in judgement.criteria)),
        (WEAK_GROUNDING, case.grounding_tried and case.grounding.status != "reussi"),
        (NOT_VERIFIABLE, about_facts and classification is not None and not classification.verifiable),
        (
            VOLATILE_WITHOUT_SOURCE,
            about_facts and case.routing.volatility == "high" and not case.grounding.sources,
        ),
        (PROSPECTIVE, nature == "prospective"),
        *(_debate_conditions(judgement) if isinstance(judgement, Arbitration) else ()),
        (REFERENCE_NOT_FOUND, any(each.status == "not_found" for each in findings.legal_references)),
        *_final_check_conditions(case, findings, creative=nature == "creative"),
    ]
    return tuple(sorted((cap for cap, applies in conditions if applies), key=lambda cap: cap.value))


def _final_check_conditions(case: CaseFile, findings: Findings, *, creative: bool) -> list[tuple[Cap, bool]]:
    if (coverage := findings.coverage) is None:
        return []
    verifiable = case.routing.classification is None or case.routing.classification.verifiable
    # Texts looked up after the writing do not count, nor do documents if the question called for more.
    # Otherwise not searching could score above searching in vain. A user's text was written before
    # any search, so for it all that it was compared with counts.
    searched = (case.grounding_tried or findings.own_text) and bool(case.grounding.sources)
    read = case.reading is not None and (
        case.grounding_tried or findings.own_text or not case.routing.reasons
    )
    return [
        (MOSTLY_UNPROVED, not creative and 2 * coverage.supported < coverage.factual),
        (NOTHING_CONSULTED, not creative and verifiable and not searched and not read),
        (NO_FINAL_CHECK, findings.check_failed),
        (STATEMENT_CONTRADICTED, coverage.contradicted > 0),
    ]


def _debate_conditions(arbitration: Arbitration) -> list[tuple[Cap, bool]]:
    return [
        (CENTRAL_DISAGREEMENT, any(point.central for point in arbitration.disagreements)),
        (DECISIVE_DATUM_MISSING, any(datum.could_reverse for datum in arbitration.missing_data)),
        (CURRENT_FACT_UNVERIFIED, arbitration.unverified_current_fact),
        (INSUFFICIENT_FILE, arbitration.insufficient_file),
    ]
