from conclave_shared.values.diagnostics import reservation

NAME_TAKEN = reservation(
    "library_name_taken",
    en="You already have a library of this name. Choose another.",
    fr="Vous avez déjà une bibliothèque de ce nom. Choisissez-en un autre.",
)
TOO_MANY_LIBRARIES = reservation(
    "too_many_libraries",
    en="An account has {limit} libraries at most. Delete one first.",
    fr="Un compte a {limit} bibliothèques au plus. Supprimez-en une d’abord.",
)
OWNER_ONLY = reservation(
    "library_owner_only",
    en="Only the library's owner can do this.",
    fr="Seul le propriétaire de la bibliothèque peut le faire.",
)
READ_ONLY = reservation(
    "library_read_only",
    en="This library is shared with you for reading. Ask its owner to make you an editor.",
    fr="Cette bibliothèque vous est ouverte en lecture. Demandez à son propriétaire le droit de la modifier.",
)
NO_SUCH_COLLEAGUE = reservation(
    "library_no_such_account",
    en="No other approved account has this address.",
    fr="Aucun autre compte approuvé n’a cette adresse.",
)
FULL = reservation(
    "library_full",
    en="A library holds {limit} files at most, and this upload would pass that. Use a second library.",
    fr="Une bibliothèque contient {limit} fichiers au plus, et ce dépôt irait au-delà. Créez-en une seconde.",
)
NOT_A_ZIP = reservation(
    "archive_damaged",
    en="This file is not a zip archive, or it is damaged. Make the archive again.",
    fr="Ce fichier n’est pas une archive zip, ou il est endommagé. Refaites l’archive.",
)
EMPTY_ARCHIVE = reservation(
    "archive_empty",
    en="The archive holds no file, hidden ones apart.",
    fr="L’archive ne contient aucun fichier, hormis des fichiers cachés.",
)
BOMB = reservation(
    "archive_expands_too_much",
    en="The archive would expand to {megabytes} MB, over the limit of {limit} MB for its size. "
    "Send its files in several archives.",
    fr="L’archive occuperait {megabytes} Mo une fois ouverte, au-delà des {limit} Mo admis pour sa taille. "
    "Envoyez ses fichiers en plusieurs archives.",
)
PATH_OUTSIDE = reservation(
    "archive_path_outside",
    en="The path “{path}” leads outside the folder, so nothing was added.",
    fr="Le chemin « {path} » sort du dossier : rien n’a été ajouté.",
)
PATH_TOO_LONG = reservation(
    "archive_path_too_long",
    en="The path “{path}” is over {limit} characters, so nothing was added. Shorten it.",
    fr="Le chemin « {path} » dépasse {limit} caractères : rien n’a été ajouté. Raccourcissez-le.",
)
ENTRY_UNREADABLE = reservation(
    "archive_entry_unreadable",
    en="This file could not be taken out of the archive: it is damaged, locked by a password, a link, or "
    "compressed in an unusual way. Send it on its own.",
    fr="Ce fichier n’a pas pu être extrait de l’archive : il est endommagé, protégé par un mot de passe, "
    "compressé d’une façon inhabituelle, ou c’est un lien. Envoyez-le seul.",
)
NO_EMBEDDING_MODEL = reservation(
    "library_no_embedding_model",
    en="Search by meaning is not turned on. An administrator can choose its model in the settings.",
    fr="La recherche par le sens n’est pas activée. Un administrateur peut le faire dans les réglages.",
)
QUOTE_OUTDATED = reservation(
    "library_quote_outdated",
    en="The search model or the library has changed since you read the cost. Read it again.",
    fr="Le modèle de recherche ou la bibliothèque a changé depuis que vous avez lu le coût. Relisez-le.",
)
ALREADY_EMBEDDING = reservation(
    "library_already_embedding",
    en="Search by meaning is already being prepared for this library.",
    fr="La recherche par le sens est déjà en préparation pour cette bibliothèque.",
)
NOT_IN_THIS_MODE = reservation(
    "library_not_in_this_mode",
    en="This mode works on one document, and searches no library.",
    fr="Ce mode travaille sur un seul document, et ne fouille aucune bibliothèque.",
)
NOTHING_TO_SEARCH = reservation(
    "library_empty",
    en="There is no readable document in {names}. Add some first.",
    fr="Il n’y a aucun document lisible dans {names}. Ajoutez-en d’abord.",
)
