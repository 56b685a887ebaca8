from conclave_shared.values.diagnostics import reservation

NO_MODEL_SERVER = reservation(
    "no_model_server",
    en="No model server is configured. Set OPENROUTER_API_KEY or CONCLAVE_LLM_URL, then restart.",
    fr="Aucun serveur de modèles n’est configuré. Renseignez OPENROUTER_API_KEY ou CONCLAVE_LLM_URL, "
    "puis redémarrez.",
)
SYNC_FAILED = reservation(
    "sync_failed",
    en="The list of models could not be read, so nothing was changed. {cause}",
    fr="La liste des modèles n’a pas pu être lue : rien n’a été modifié. {cause}",
)
CATALOGUE_EMPTY = reservation(
    "catalogue_empty", en="The server listed no model.", fr="Le serveur n’a listé aucun modèle."
)
NOTHING_TO_PROPOSE = reservation(
    "nothing_to_propose",
    en="The registry has no model to propose. Sync it, then choose models yourself.",
    fr="Le registre n’a aucun modèle à proposer. Synchronisez-le, puis choisissez vous-même.",
)
NOT_IN_REGISTRY = reservation(
    "model_not_in_registry",
    en="{model} is not in the registry. Check its id, or sync the registry.",
    fr="{model} n’est pas dans le registre. Vérifiez son identifiant, ou synchronisez le registre.",
)
MODEL_WITHDRAWN = reservation(
    "model_withdrawn",
    en="{model} has left its server's catalogue.",
    fr="{model} a quitté le catalogue de son serveur.",
)
NOT_FOR_CHAT = reservation(
    "model_not_for_chat",
    en="{model} is an embedding model: it writes no text.",
    fr="{model} est un modèle d’embeddings : il n’écrit pas de texte.",
)
NOT_FOR_EMBEDDING = reservation(
    "model_not_for_embedding",
    en="{model} is not an embedding model.",
    fr="{model} n’est pas un modèle d’embeddings.",
)
