from conclave_shared.values.diagnostics import info, reservation

AUDIT_UNAVAILABLE = reservation(
    "audit_unavailable",
    en="The review could not be made, so this is the unreviewed draft. {cause}",
    fr="La relecture n’a pas pu avoir lieu : ce texte est le brouillon, non relu. {cause}",
)
REVISION_UNAVAILABLE = reservation(
    "revision_unavailable",
    en="The revision could not be made, so the problems that the review found remain. {cause}",
    fr="La correction n’a pas pu avoir lieu : les problèmes relevés à la relecture demeurent. {cause}",
)
REVISION_SET_ASIDE = reservation(
    "revision_set_aside",
    en="The revision dropped {percent}% of a text that the review found mostly sound, so this is the draft, "
    "with its problems. The revision can be read under Technical detail.",
    fr="La correction supprimait {percent} % d’un texte jugé sain pour l’essentiel : celui-ci est donc le "
    "brouillon, avec ses problèmes. La correction se lit dans le détail des appels.",
)
RECHECK_UNAVAILABLE = reservation(
    "recheck_unavailable",
    en="The revised text could not be reviewed again, so the criteria missed earlier stay so. {cause}",
    fr="Le texte corrigé n’a pas pu être relu : les critères manqués auparavant le restent. {cause}",
)
CRITERION_NOT_JUDGED = info(
    "criterion_not_judged",
    en="This criterion was left unjudged, so it counts as missed: {criterion}",
    fr="Ce critère n’a pas été jugé ; il compte donc comme manqué : {criterion}",
)
MATCHED_BY_RANK = info(
    "journal_matched_by_rank",
    en="The revision's journal did not name {problems}. Entries were paired by their order, which makes "
    "the index less sure on these points.",
    fr="Le journal de correction ne nommait pas {problems}. Ses entrées ont été rapprochées par leur ordre, "
    "ce qui rend l’indice moins sûr sur ces points.",
)
DRAFT_REWRITTEN = reservation(
    "draft_rewritten",
    en="{percent}% of the first draft's citations were wrong, so it was rewritten.",
    fr="{percent} % des citations du premier brouillon étaient fausses : il a été réécrit.",
)
REWRITE_UNAVAILABLE = reservation(
    "rewrite_unavailable",
    en="{percent}% of the draft's citations were wrong, and it could not be rewritten. {cause}",
    fr="{percent} % des citations du brouillon étaient fausses et il n’a pas pu être réécrit. {cause}",
)
PAGES_WITHHELD = info(
    "pages_withheld",
    en="{count} cited pages did not fit in the reviewer's window: it judged those claims on the note.",
    fr="{count} pages citées dépassaient la fenêtre du relecteur : il a jugé ces points d’après la note.",
)
