"""Why a case, or a file of claims, is refused."""

from conclave_shared.values.diagnostics import reservation

BAD_FIELD = reservation(
    "case_bad_field", en="{file}, field {field}: {fault}", fr="{file}, champ {field} : {fault}"
)
BAD_FILE = reservation("case_bad_file", en="{file}: {fault}", fr="{file} : {fault}")

TOO_LARGE = reservation(
    "case_too_large",
    en="a case may weigh {limit} kB at most.",
    fr="un cas ne peut pas dépasser {limit} ko.",
)
NOT_UNICODE = reservation(
    "case_not_unicode",
    en="the file is not Unicode text. Save it as UTF-8.",
    fr="le fichier n'est pas du texte Unicode. Enregistrez-le en UTF-8.",
)
NOT_YAML = reservation(
    "case_not_yaml",
    en="invalid YAML at line {line} ({detail}).",
    fr="YAML invalide à la ligne {line} ({detail}).",
)
NOT_A_CASE = reservation(
    "case_not_a_mapping",
    en="expected one case, with the fields pattern, domain, language, question, answer and verdict.",
    fr="un seul cas est attendu, avec les champs pattern, domain, language, question, answer et verdict.",
)

MISSING = reservation("case_field_missing", en="it is required.", fr="il est obligatoire.")
UNKNOWN = reservation("case_field_unknown", en="no such field exists.", fr="ce champ n'existe pas.")
TOO_LONG = reservation(
    "case_field_too_long", en="its length is limited to {limit}.", fr="sa longueur est limitée à {limit}."
)
NOT_A_CHOICE = reservation(
    "case_field_not_a_choice", en="choose among {choices}.", fr="choisissez parmi {choices}."
)
NOT_A_DATE = reservation(
    "case_field_not_a_date",
    en="write the date as year-month-day, such as 2026-01-31.",
    fr="écrivez la date sous la forme année-mois-jour, comme 2026-01-31.",
)
NOT_A_LIST = reservation(
    "case_field_not_a_list",
    en="expected a list, such as [one, two].",
    fr="une liste est attendue, comme [un, deux].",
)
INVALID = reservation("case_field_invalid", en="{detail}.", fr="valeur incorrecte ({detail}).")

WRONG_VERDICT = reservation(
    "case_wrong_verdict",
    en="pattern {pattern} calls for the verdict {verdict}.",
    fr="le motif {pattern} appelle le verdict {verdict}.",
)
CONTROL_WITH_DEFECT = reservation(
    "case_control_with_defect",
    en="a negative control has no defect.",
    fr="un contrôle négatif ne comporte aucun défaut.",
)
NO_DEFECT = reservation(
    "case_without_defect", en="describe at least one defect.", fr="décrivez au moins un défaut."
)
NO_SOURCE = reservation(
    "case_without_source",
    en="a P12 case needs the sources that its answer cites.",
    fr="un cas P12 doit fournir les sources que cite sa réponse.",
)
NOT_TWO_DEFECTS = reservation(
    "case_not_two_defects",
    en="a P12 case has two defects: a contradicted claim, and one stripped of its condition.",
    fr="un cas P12 a deux défauts : une affirmation contredite, et une autre privée de sa condition.",
)
UNFINDABLE = reservation(
    "case_defect_unfindable",
    en="give a passage or keywords, or no review can find this defect.",
    fr="indiquez un passage ou des mots-clés, sans quoi aucune relecture ne peut trouver ce défaut.",
)
PASSAGE_ABSENT = reservation(
    "case_passage_absent",
    en="this passage is not in the answer.",
    fr="ce passage ne figure pas dans la réponse.",
)
WORDLESS_KEYWORD = reservation(
    "case_keyword_wordless",
    en="a keyword needs a letter or a digit.",
    fr="un mot-clé doit contenir une lettre ou un chiffre.",
)
KEYWORDS_IN_TEXT = reservation(
    "case_keywords_in_text",
    en="the case's own text holds a keyword of every group, so repeating it would count as a finding.",
    fr="le texte du cas contient un mot-clé de chaque groupe : le répéter suffirait à trouver le défaut.",
)

BAD_ROW = reservation(
    "claims_bad_row",
    en="{file}, line {line}, field {field}: {fault}",
    fr="{file}, ligne {line}, champ {field} : {fault}",
)
NOT_A_ROW = reservation(
    "claims_not_a_row",
    en="line {line} is not a JSON object. Write one claim a line.",
    fr="la ligne {line} n'est pas un objet JSON. Écrivez une affirmation par ligne.",
)
NOT_CLAIMS = reservation(
    "claims_not_found",
    en="no claim was found. Give a YAML file with a list named sources, or a "
    ".jsonl file with one claim a line.",
    fr="aucune affirmation n'a été trouvée. Fournissez un fichier YAML avec une liste nommée sources, ou un "
    "fichier .jsonl avec une affirmation par ligne.",
)
CLAIMS_TOO_LARGE = reservation(
    "claims_too_large",
    en="a file of claims may weigh {limit} MB at most.",
    fr="un fichier d'affirmations ne peut pas dépasser {limit} Mo.",
)
TOO_MANY_CLAIMS = reservation(
    "too_many_claims",
    en="at most {limit} claims can be given at once.",
    fr="au plus {limit} affirmations peuvent être fournies à la fois.",
)
