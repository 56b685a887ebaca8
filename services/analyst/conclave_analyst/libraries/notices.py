"""What a search or a run says of its libraries."""

from conclave_shared.values.diagnostics import info, reservation

NOT_EMBEDDED = info(
    "library_not_embedded",
    en="The library's owner has not prepared it for search by meaning.",
    fr="Le propriétaire de la bibliothèque n’a pas demandé la recherche par le sens.",
)
PARTLY_EMBEDDED = info(
    "library_partly_embedded",
    en="Only {embedded} of the {total} documents could be searched by meaning; all were searched by words.",
    fr="Seuls {embedded} documents sur {total} ont été fouillés par le sens ; tous l’ont été par les mots.",
)
WITHDRAWN = reservation(
    "library_withdrawn",
    en="The library “{name}” was deleted, or is no longer shared with you: it was not searched further.",
    fr="La bibliothèque « {name} » a été supprimée, ou n’est plus partagée avec vous : elle n’a plus été "
    "fouillée.",
)
STILL_FILLING = reservation(
    "library_still_processing",
    en="Documents of the library were still being processed ({count}), and were not searched.",
    fr="Des documents de la bibliothèque encore en traitement ({count}) n’ont pas été fouillés.",
)
SOME_REFUSED = info(
    "library_documents_refused",
    en="Files of the library could not be read ({count}), and were not searched.",
    fr="Des fichiers de la bibliothèque n’ont pas pu être lus ({count}) : ils n’ont pas été fouillés.",
)
REACH = info(
    "library_searched",
    en="Library documents searched: {searched}. Read: {read}. The answer may not be exhaustive.",
    fr="Documents fouillés en bibliothèque : {searched}. Lus : {read}. La réponse peut ne pas être "
    "exhaustive.",
)
NOTHING_FOUND = reservation(
    "library_nothing_found",
    en="No page of the libraries matched, so the answer rests on none of their documents.",
    fr="Aucune page des bibliothèques ne correspondait : la réponse ne s’appuie pas sur elles.",
)
BEST_PAGES = info(
    "library_best_pages",
    en="The pages read in the libraries are those that best match the question.",
    fr="Les pages lues en bibliothèque sont les plus proches de la question.",
)
CUT_SHORT = reservation(
    "library_reading_cut_short",
    en="The analyst had to stop searching the libraries; pages read: {read}. {cause}",
    fr="L’analyste a dû cesser de fouiller les bibliothèques ; pages lues : {read}. {cause}",
)
NO_TEXT = reservation(
    "library_document_without_text",
    en="No text could be read in this file: it is scanned or damaged. If the instance has no OCR, send it "
    "again once it has.",
    fr="Aucun texte n’a pu être lu dans ce fichier, numérisé ou abîmé. Si l’instance n’a pas d’OCR, "
    "renvoyez-le quand elle en aura.",
)
