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
TEMPLATE_NOT_WORD = reservation(
    "template_not_word",
    en="This is no Word template. Save it from Word as .docx or .dotx, with no password and not as Strict.",
    fr="Ce fichier n’est pas un modèle Word. Enregistrez-le depuis Word en .docx ou .dotx, sans mot de passe "
    "et hors format Strict.",
)
TEMPLATE_HAS_MACROS = reservation(
    "template_has_macros",
    en="This template holds macros, which would go out with every note. Save it as .docx or .dotx.",
    fr="Ce modèle contient des macros, qui partiraient avec chaque note. Enregistrez-le en .docx ou .dotx.",
)
TEMPLATE_PLACEHOLDER = reservation(
    "template_placeholder",
    en="The template holds {name}, which nothing would fill. Only text, title and date can stand in braces.",
    fr="Le modèle contient {name}, que rien ne remplirait. Seuls texte, titre et date vont entre accolades.",
)
TEMPLATE_TEXT_MISPLACED = reservation(
    "template_text_misplaced",
    en="{name} must stand once in the template, outside any header, footer or text box.",
    fr="{name} doit figurer une seule fois dans le modèle, hors en-tête, pied de page et zone de texte.",
)
