from conclave_shared.values.diagnostics import reservation

TOO_LARGE = reservation(
    "document_too_large",
    en="The file is over the limit of {megabytes} MB. Split it and attach the parts together.",
    fr="Le fichier dépasse la limite de {megabytes} Mo. Scindez-le et joignez les parties ensemble.",
)
NO_FILE = reservation(
    "document_no_file",
    en="Send one file, as multipart/form-data, in a field named `file`.",
    fr="Envoyez un seul fichier, en multipart/form-data, dans un champ nommé `file`.",
)
STILL_PROCESSING = reservation(
    "document_still_processing",
    en="The document is still being processed. Wait until it is ready.",
    fr="Le document est encore en cours de traitement. Attendez qu'il soit prêt.",
)
NO_SUCH_PAGE = reservation(
    "document_no_such_page",
    en="There is no such page: this document's pages go from 1 to {count}.",
    fr="Cette page n'existe pas : les pages de ce document vont de 1 à {count}.",
)
FILE_NOT_KEPT = reservation(
    "document_file_not_kept",
    en="This document was refused, so its file was not kept.",
    fr="Ce document a été refusé : son fichier n'a pas été conservé.",
)
