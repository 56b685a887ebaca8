from conclave_shared.values.diagnostics import info, reservation

DOCUMENT_GONE = reservation(
    "annotated_document_gone",
    en="{name} was deleted before it could be annotated.",
    fr="{name} a été supprimé avant d’avoir pu être annoté.",
)
NO_TEXT = reservation(
    "nothing_to_annotate",
    en="No text could be read in {name}, so there is nothing to annotate. A scan needs OCR (Tesseract).",
    fr="Aucun texte n’a pu être lu dans {name} : il n’y a rien à annoter. Un scan demande l’OCR (Tesseract).",
)
TOO_LONG = reservation(
    "too_long_to_annotate",
    en="{name} has {characters} characters, and at most {limit} can be annotated. Split the file.",
    fr="{name} compte {characters} caractères, et l’annotation s’arrête à {limit}. Scindez le fichier.",
)
PAGES_NOT_READ = reservation(
    "pages_not_annotated",
    en="These pages could not be read in full, so annotations may be missing there: {pages}.",
    fr="Ces pages n’ont pas pu être lues en entier ; des annotations peuvent y manquer : {pages}.",
)
ORDER_IN_DOCUMENT = info(
    "order_in_annotated_document",
    en="Page {page} seems to give orders to a model (“{order}”). The agents were told to treat it as text.",
    fr="La page {page} semble donner des ordres à un modèle (« {order} »). Les agents avaient pour "
    "consigne de n’y voir que du texte.",
)
AGENT_FAILED = reservation(
    "agent_failed",
    en="The agent “{agent}” failed, so its annotations are missing: {cause}",
    fr="L’agent « {agent} » a échoué ; ses annotations manquent : {cause}",
)
AGENT_MISSED_PAGES = reservation(
    "agent_missed_pages",
    en="The agent “{agent}” did not annotate all of these pages: {pages}. {cause}",
    fr="L’agent « {agent} » n’a pas annoté en entier ces pages : {pages}. {cause}",
)
ALL_AGENTS_FAILED = reservation(
    "all_agents_failed",
    en="No agent could annotate the document: {cause}",
    fr="Aucun agent n’a pu annoter le document : {cause}",
)
QUOTES_DROPPED = reservation(
    "quotes_dropped",
    en="Annotations by “{agent}” dropped because their quote is not in the text that it read: {count}.",
    fr="Annotations de « {agent} » retirées car leur citation est absente du texte lu : {count}.",
)
CAP_REACHED = reservation(
    "arbitration_cap_reached",
    en="The cap on arbitrations ({cap}) was reached. Overlaps left as the agents marked them: {count}.",
    fr="Le plafond d’arbitrages ({cap}) est atteint. Recoupements laissés en l’état : {count}.",
)
ARBITRATION_FAILED = reservation(
    "arbitration_failed",
    en="Overlaps left as they were because the supervisor failed: {count}. {cause}",
    fr="Recoupements laissés en l’état après un échec du superviseur : {count}. {cause}",
)
RULINGS_REFUSED = info(
    "rulings_refused",
    en="Rulings ignored because the supervisor invented, widened or went beyond its severity: {count}.",
    fr="Décisions ignorées car le superviseur inventait, élargissait ou outrepassait sa sévérité : {count}.",
)
NOT_RULED_ON = info(
    "annotations_not_ruled_on",
    en="Annotations kept as they were for want of a valid ruling: {count}.",
    fr="Annotations conservées telles quelles faute de décision valable : {count}.",
)
SUMMARY = info(
    "annotation_summary",
    en="Annotations kept: {kept}. Discarded: {discarded}. Overlaps arbitrated: {arbitrations} "
    "of {conflicts}.",
    fr="Annotations conservées : {kept}. Écartées : {discarded}. Recoupements arbitrés : {arbitrations} "
    "sur {conflicts}.",
)
