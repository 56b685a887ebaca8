from conclave_shared.values.diagnostics import info, reservation

NO_CAPABLE_MODEL = reservation(
    "no_capable_model",
    en="No capable model is available, so the meaning of the statements was not checked. Only figures, "
    "quotations and legal references were compared, by code.",
    fr="Aucun modèle capable n’est disponible : le sens des affirmations n’a pas été vérifié. Seuls les "
    "chiffres, les citations et les références juridiques ont été comparés, par programme.",
)
DRAFT_PAGES_UNREAD = reservation(
    "draft_pages_unread",
    en="These pages of the text could not be read in full, so they were not checked in full: {pages}.",
    fr="Ces pages du texte n’ont pas pu être lues en entier, ni donc vérifiées en entier : {pages}.",
)
DRAFT_NOT_REVIEWED = reservation(
    "draft_not_reviewed",
    en="The text could not be reviewed as a whole, so it has no control index. {cause}",
    fr="Le texte n’a pas pu être relu dans son ensemble : il n’a donc pas d’indice de contrôle. {cause}",
)
REVIEW_CARRIED_OVER = info(
    "review_carried_over",
    en="Little has changed, so the index starts from the review of an earlier version.",
    fr="Le texte a peu changé : l’indice repart de la relecture d’une version antérieure.",
)
LINKS_NOT_OPENED = info(
    "links_not_opened",
    en="Links of the text that were not opened, since nothing may leave the instance: {count}.",
    fr="Liens du texte non ouverts, puisque rien ne doit sortir du serveur : {count}.",
)
LINK_NOT_READ = reservation(
    "link_not_read",
    en="{url}, which the text cites, could not be read. {cause}",
    fr="{url}, que cite le texte, n’a pas pu être lu. {cause}",
)
TOO_MANY_LINKS = reservation(
    "too_many_links",
    en="The text cites {count} pages. Only the first {limit} were opened.",
    fr="Le texte cite {count} pages. Seules les {limit} premières ont été ouvertes.",
)
NO_CORRECTIONS = reservation(
    "corrections_unavailable",
    en="No correction could be proposed for some of the faults. {cause}",
    fr="Aucune correction n’a pu être proposée pour certains défauts. {cause}",
)
