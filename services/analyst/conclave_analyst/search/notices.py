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
    "no_embedding_model", en="No embedding model is set.", fr="Aucun modèle de plongement n'est défini."
)
STILL_EMBEDDING = info(
    "document_still_embedding",
    en="Embedding is still under way.",
    fr="Le calcul des plongements est encore en cours.",
)
TOO_LONG_TO_EMBED = info(
    "document_too_long_to_embed",
    en="The document has more than {limit} passages, too many to embed.",
    fr="Le document compte plus de {limit} passages, trop pour en calculer les plongements.",
)
VECTORS_DIFFER = info(
    "document_vectors_differ",
    en="The embedding model no longer gives vectors of the same size. Upload the document again.",
    fr="Le modèle de plongement ne rend plus des vecteurs de la même taille. Déposez de nouveau le document.",
)
