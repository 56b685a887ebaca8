"""What a run is told about the reading of its documents."""

from conclave_shared.values.diagnostics import info, reservation

DOCUMENT_LEFT_OUT = reservation(
    "document_left_out",
    en="“{name}” was not read. {cause}",
    fr="« {name} » n'a pas été lu. {cause}",
)
NOTHING_READABLE = reservation(
    "documents_unreadable",
    en="No attached document could be read, so no answer was written. {cause}",
    fr="Aucun document joint n'a pu être lu : aucune réponse n'a été rédigée. {cause}",
)
PAGES_UNREAD = reservation(
    "document_pages_unread",
    en="These pages of “{name}” could not be read in full (scanned, drawn or damaged): {pages}.",
    fr="Ces pages de « {name} » n'ont pas pu être bien lues (numérisées, dessinées, abîmées) : {pages}.",
)
PAGES_BY_OCR = info(
    "document_pages_ocr",
    en="These pages of “{name}” were read by OCR, which can misread a figure: {pages}.",
    fr="Ces pages de « {name} » ont été lues par OCR, qui peut se tromper sur un chiffre : {pages}.",
)
PAGES_ESTIMATED = info(
    "document_pages_estimated",
    en="“{name}” records too few page breaks: from page {page} on, its page numbers are Conclave's own.",
    fr="« {name} » a trop peu de sauts de page : dès la page {page}, la pagination est celle de Conclave.",
)
SAME_NAME = info(
    "document_same_name",
    en="Several documents are named “{name}” ({labels}). The note tells them apart by label only.",
    fr="Plusieurs documents s'appellent « {name} » ({labels}). La note ne les distingue que par leur repère.",
)
INJECTION = info(
    "document_injection",
    en="Page {page} of “{name}” tries to give orders to a model; they were ignored: “{quote}”",
    fr="La page {page} de « {name} » adresse des ordres à un modèle ; ils ont été ignorés : « {quote} »",
)

PAGES_READ = info(
    "reading_finished",
    en="The analyst read {read} of {total} pages, then judged that enough.",
    fr="L'analyste a lu {read} pages sur {total}, puis a jugé cela suffisant.",
)
PAGES_READ_CUT_SHORT = reservation(
    "reading_cut_short",
    en="The analyst read {read} of {total} pages, then had to stop. {cause}",
    fr="L'analyste a lu {read} pages sur {total}, puis a dû s'arrêter. {cause}",
)
OUT_OF_TURNS = reservation(
    "reading_out_of_turns", en="It had used its {turns} turns.", fr="Il avait épuisé ses {turns} tours."
)
OUT_OF_PAGES = reservation(
    "reading_out_of_pages",
    en="It had used its budget of {pages} pages.",
    fr="Il avait épuisé son budget de {pages} pages.",
)
NO_PAGE_CHOSEN = reservation(
    "reading_no_page_chosen",
    en="The analyst opened no page. The note was written on the {count} that best match the question.",
    fr="L'analyste n'a ouvert aucune page. La note porte sur les {count} plus proches de la question.",
)
MISSING = info(
    "reading_missing",
    en="Not found in the pages read: {what}",
    fr="Introuvable dans les pages lues : {what}",
)
AMBIGUOUS = info(
    "reading_ambiguous",
    en="The documents leave this open: {what}",
    fr="Les documents ne tranchent pas : {what}",
)
SEGMENTED = info(
    "reading_in_segments",
    en="The documents exceed the window of {model}, which has no tool calls. They were cut into {count} "
    "segments that overlap by 10%.",
    fr="Les documents dépassent la fenêtre de {model}, qui n'appelle pas d'outils. Ils ont été découpés en "
    "{count} segments qui se recouvrent de 10 %.",
)
SEGMENTS_SKIPPED = reservation(
    "reading_segments_skipped",
    en="Only the {read} segments of {total} that best match the question were read.",
    fr="Seuls les {read} segments sur {total} les plus proches de la question ont été lus.",
)
SEGMENT_FAILED = reservation(
    "reading_segment_failed",
    en="The analyst gave no note on {pages}. {cause}",
    fr="L'analyste n'a rendu aucune note sur {pages}. {cause}",
)

ANCHORS_REMOVED = reservation(
    "note_anchor_removed",
    en="The note cited pages that the analyst was never shown. These anchors were removed: {anchors}.",
    fr="La note citait des pages jamais montrées à l'analyste. Ces renvois ont été retirés : {anchors}.",
)
ANCHORS_MOVED = info(
    "note_anchor_moved",
    en="Some anchors of the note were moved to the page that holds their quotation: {anchors}.",
    fr="Des renvois de la note ont été reportés sur la page qui porte leur citation : {anchors}.",
)
ANCHORS_AMBIGUOUS = reservation(
    "note_anchor_ambiguous",
    en="The note cited a name that several documents share, and nothing shows which is meant: {anchors}.",
    fr="La note citait un nom que portent plusieurs documents, sans que rien ne les départage : {anchors}.",
)
QUOTES_REMOVED = info(
    "note_quote_removed",
    en="Quotations that are not on the page cited were removed from the note: {anchors}.",
    fr="Des citations absentes de la page indiquée ont été retirées de la note : {anchors}.",
)
NOTE_CUT = reservation(
    "note_cut",
    en="The note was too long to hand over: {kept} of its {total} findings were kept.",
    fr="La note était trop longue pour être transmise : {kept} de ses {total} constats ont été gardés.",
)
NO_USABLE_NOTE = reservation(
    "note_unusable",
    en="The analyst gave no usable note. The writer was given the documents' own text instead.",
    fr="L'analyste n'a rendu aucune note exploitable. Le rédacteur a reçu à la place le texte des documents.",
)
CORPUS_CUT = reservation(
    "corpus_cut",
    en="{percent}% of “{name}” was cut to fit. The writer saw only pages {pages} of {total}.",
    fr="{percent} % de « {name} » a été coupé. Le rédacteur n'a vu que les pages {pages} sur {total}.",
)
