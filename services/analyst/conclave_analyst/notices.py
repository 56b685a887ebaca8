"""Why work on a file was given up, or a document is gone."""

from conclave_shared.values.diagnostics import reservation

TOO_SLOW = reservation(
    "document_time_limit",
    en="Work on this file was stopped after {seconds} s. Split it, or export it again.",
    fr="Le traitement de ce fichier a été arrêté après {seconds} s. Scindez-le ou exportez-le de nouveau.",
)
TOO_HEAVY = reservation(
    "document_memory_limit",
    en="This file needs more than {megabytes} MB of memory to open. Split it, or export it again.",
    fr="Ouvrir ce fichier demande plus de {megabytes} Mo de mémoire. Scindez-le ou exportez-le de nouveau.",
)
READER_CRASHED = reservation(
    "document_reader_crashed",
    en="The reader crashed on this file ({cause}): it is damaged or needs too much memory. Export it again.",
    fr="Le lecteur s'est arrêté sur ce fichier ({cause}) : il est endommagé ou demande trop de mémoire. "
    "Exportez-le de nouveau.",
)
DOCUMENT_DELETED = reservation(
    "document_deleted", en="The document was deleted.", fr="Le document a été supprimé."
)
