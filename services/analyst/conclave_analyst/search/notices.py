"""How a search was made."""

from conclave_shared.values.diagnostics import info

SEARCH_HYBRID = info(
    "document_search_hybrid",
    en="Documents were searched by words and by meaning ({model}).",
    fr="Les documents ont été fouillés par les mots et par le sens ({model}).",
)
SEARCH_WORDS_ONLY = info(
    "document_search_words_only",
    en="Documents were searched by words alone. {cause}",
    fr="Les documents ont été fouillés par les mots seuls. {cause}",
)
NO_EMBEDDING_MODEL = info(
    "no_embedding_model",
    en="Search by meaning is not turned on.",
    fr="La recherche par le sens n'est pas activée.",
)
STILL_EMBEDDING = info(
    "document_still_embedding",
    en="Search by meaning is still being prepared.",
    fr="La recherche par le sens est encore en préparation.",
)
TOO_LONG_TO_EMBED = info(
    "document_too_long_to_embed",
    en="The document has more than {limit} passages, too many to embed.",
    fr="Le document compte plus de {limit} passages, trop pour une recherche par le sens.",
)
VECTORS_DIFFER = info(
    "document_vectors_differ",
    en="The model that searches by meaning has changed. Upload the document again.",
    fr="Le modèle de la recherche par le sens a changé. Déposez de nouveau le document.",
)
IN_A_LIBRARY = info(
    "document_in_a_library",
    en="A library's document is searched by meaning only through its library.",
    fr="Un document de bibliothèque ne se fouille par le sens qu’à travers sa bibliothèque.",
)
