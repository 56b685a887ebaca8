from conclave_shared.values.diagnostics import reservation

NEEDS_ONE_DRAFT = reservation(
    "one_draft_required",
    en="Give the text to check, either as draft or as draft_document_id.",
    fr="Fournissez le texte à vérifier, soit collé, soit dans un fichier.",
)
DRAFT_OUT_OF_PLACE = reservation(
    "draft_out_of_place",
    en="A draft is only taken by the mode check.",
    fr="Seul le mode « Vérifier mon texte » prend un texte à vérifier.",
)
DRAFT_EMPTY = reservation(
    "draft_empty",
    en="The text to check is empty.",
    fr="Le texte à vérifier est vide.",
)
DRAFT_UNREADABLE = reservation(
    "draft_unreadable",
    en="{name} cannot be checked. {cause}",
    fr="{name} ne peut pas être vérifié. {cause}",
)
DRAFT_NOT_READ = reservation(
    "draft_not_read",
    en="None of the pages of {name} could be read as text.",
    fr="Aucune page de {name} n’a pu être lue comme du texte.",
)
DRAFT_STILL_READ = reservation(
    "draft_still_being_read",
    en="{name} is still being read. Ask again once it is ready.",
    fr="{name} est encore en cours de lecture. Recommencez quand il sera prêt.",
)
DRAFT_TOO_LONG = reservation(
    "draft_too_long",
    en="{name} has {pages} pages and {characters} characters. A text to check has at most {max_pages} "
    "pages and {max_characters} characters: check it in parts.",
    fr="{name} compte {pages} pages et {characters} caractères. Un texte à vérifier est limité à {max_pages} "
    "pages et {max_characters} caractères : vérifiez-le par parties.",
)
NOTHING_TO_EDIT = reservation(
    "nothing_to_edit",
    en="This request has no text that can be edited.",
    fr="Cette demande n’a pas de texte modifiable.",
)
TEXT_UNCHANGED = reservation(
    "text_unchanged",
    en="The text is the same as in this version.",
    fr="Le texte est le même que dans cette version.",
)
NO_REDLINE = reservation(
    "no_redline",
    en="Only a text that was given to be checked has a redline. Export this answer as docx or pdf.",
    fr="Seul un texte soumis à vérification a une version annotée. Exportez cette réponse en docx ou en pdf.",
)
