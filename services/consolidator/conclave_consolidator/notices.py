from conclave_shared.values.diagnostics import info, reservation

UNUSABLE_OUTPUT = reservation(
    "unusable_output",
    en="The model returned raw data instead of an answer. It can be read under Technical detail.",
    fr="Le modèle a renvoyé des données brutes au lieu d’une réponse. Voyez le détail des appels.",
)
UNUSABLE_REVISION = reservation(
    "unusable_revision",
    en="The revision returned raw data instead of an answer, so this is the draft, with its problems.",
    fr="La correction a renvoyé des données brutes : ce texte est le brouillon, avec ses problèmes.",
)
RAW_DATA_REMOVED = reservation(
    "raw_data_removed",
    en="The model mixed raw data into its answer. Only the text was kept.",
    fr="Le modèle a mêlé des données brutes à sa réponse. Seul le texte a été conservé.",
)
PROMPT_TAGS_REMOVED = info(
    "prompt_tags_removed",
    en="The model copied tags from its prompt into its answer. They were removed.",
    fr="Le modèle a recopié dans sa réponse des balises de sa consigne. Elles ont été retirées.",
)
CITATIONS_CORRECTED = reservation(
    "citation_corrected",
    en="Citations, links or claims of verification that code corrected or removed: {count}.",
    fr="Citations, liens ou prétentions de vérification corrigés ou retirés par le contrôle : {count}.",
)
EVIDENCE_NOT_FOUND = info(
    "evidence_not_found",
    en="These figures or quotations were not found in the passages cited for them: {missing}",
    fr="Ces chiffres ou citations ne figurent pas dans les passages cités à leur appui : {missing}",
)
STATEMENTS_FAILED = reservation(
    "statements_failed",
    en="The sources contradict, do not make, or support only in part {count} of the statements. "
    "See the marks in the text.",
    fr="Les sources contredisent, ne contiennent pas ou n’étayent qu’en partie {count} des affirmations. "
    "Voyez les marques dans le texte.",
)
STATEMENTS_UNCHECKED = reservation(
    "statements_unchecked",
    en="The final check passed over {count} of the statements. See the marks in the text.",
    fr="Le contrôle final a omis {count} des affirmations. Voyez les marques dans le texte.",
)
STATEMENTS_DOUBTFUL = info(
    "statements_doubtful",
    en="The checker approved {count} of the statements on a proof that code could not confirm.",
    fr="Le vérificateur a approuvé {count} des affirmations sur une preuve qui n’a pas été confirmée.",
)
CODE_BLOCKS_NOT_CHECKED = info(
    "code_blocks_not_checked",
    en="The final check does not read code blocks: what they say is neither checked nor counted.",
    fr="Le contrôle final ne lit pas les blocs de code : leur contenu n’est ni vérifié ni compté.",
)
ANSWER_DECLINED = info(
    "answer_declined",
    en="The text declines to answer the question, so it has no control index.",
    fr="Le texte ne répond pas à la question : il n’a donc pas d’indice de contrôle.",
)
WRONG_LANGUAGE = reservation(
    "wrong_language",
    en="The answer is not written in the language of the question.",
    fr="La réponse n’est pas rédigée dans la langue de la question.",
)
