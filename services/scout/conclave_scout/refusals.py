"""Why a search result was not kept. The cockpit shows these beside the refused source."""

from conclave_shared.values.diagnostics import info

BAD_LINK = info(
    "refused_bad_link",
    en="Its address is not a plain web link.",
    fr="Son adresse n’est pas un simple lien web.",
)
BLOCKED = info(
    "refused_blocked",
    en="It comes from {domain}, which is blocked.",
    fr="Elle provient de {domain}, qui est bloqué.",
)
OUT_OF_SCOPE = info(
    "refused_out_of_scope",
    en="The second search takes only primary publishers, within the period that it covers.",
    fr="La seconde recherche ne retient que les émetteurs primaires, sur la période qu’elle couvre.",
)
SAME_DOMAIN = info(
    "refused_same_domain",
    en="A better-ranked result from {domain} was assessed instead.",
    fr="Un résultat mieux classé de {domain} a été évalué à sa place.",
)
SURPLUS = info(
    "refused_surplus",
    en="Only the first {limit} results of a search are assessed.",
    fr="Seuls les {limit} premiers résultats d’une recherche sont évalués.",
)
UNDATED = info("refused_undated", en="It has no publication date.", fr="Elle n’a pas de date de publication.")
NO_TEXT = info("refused_no_text", en="It came with no text.", fr="Elle est arrivée sans texte.")
UNSCORED = info(
    "refused_unscored",
    en="The gate gave it no valid marks.",
    fr="Sa qualité n’a pas pu être évaluée.",
)
INJECTION = info(
    "refused_injection",
    en="It tries to give orders to a model.",
    fr="Elle tente de donner des consignes à un modèle.",
)
TERTIARY = info(
    "refused_tertiary",
    en="It only carries another publisher's content.",
    fr="Elle ne fait que reprendre le contenu d’un autre émetteur.",
)
UNATTRIBUTED = info(
    "refused_attributability",
    en="Nobody clearly stands behind it (attributability {score}/3, 2 required).",
    fr="Son auteur ou l’origine de ses données restent flous (attribuabilité {score}/3, 2 requis).",
)
INSUBSTANTIAL = info(
    "refused_substance",
    en="It holds nothing precise to cite (substance {score}/3, 2 required).",
    fr="Elle n’offre rien de précis à citer (substance {score}/3, 2 requis).",
)
LOW_TOTAL = info(
    "refused_low_total",
    en="It scored {total}/9, and 6 are required.",
    fr="Elle obtient {total}/9, alors qu’il en faut 6.",
)
