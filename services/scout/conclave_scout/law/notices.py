from conclave_shared.values.diagnostics import info, reservation

NOT_SET_UP = reservation(
    "law_service_not_configured",
    en="This service is not set up: the scout needs {settings}.",
    fr="Ce service n’est pas configuré : l’éclaireur a besoin de {settings}.",
)
WELL_KNOWN_TEXT_MISSING = reservation(
    "law_test_not_found",
    en="{service} answered, but did not find a text that it must hold ({reference}). Check its address.",
    fr="{service} a répondu sans trouver un texte qu’il contient forcément ({reference}). "
    "Vérifiez son adresse.",
)
READ_IN_THE_COPY = info(
    "local_copy_used",
    en="The {code} was read in the local copy of {date}. Later changes were not checked.",
    fr="Le {code} a été lu dans la copie locale du {date}. "
    "Les modifications ultérieures n’ont pas été vérifiées.",
)
OFF_TOPIC = info(
    "refused_off_topic",
    en="It only shares words with the question (relevance {score}/3, {needed} required).",
    fr="Elle ne partage que des mots avec la question (pertinence {score}/3, {needed} requis).",
)
ARTICLE_NOT_IN_THE_COPY = reservation(
    "article_not_in_local_copy", en="Article {article}: {cause}", fr="Article {article} : {cause}"
)
