from conclave_shared.values.diagnostics import reservation

NOT_FOUND = reservation("not_found", en="Nothing is at this address.", fr="Il n’y a rien à cette adresse.")
UNKNOWN_ID = reservation(
    "unknown_id",
    en="Something that this request refers to does not exist, or was deleted.",
    fr="Cette demande renvoie à un élément qui n’existe pas ou a été supprimé.",
)
INVALID_REQUEST = reservation("invalid_request", en="{faults}", fr="{faults}")
REFUSED = reservation("refused", en="{reason}.", fr="Requête refusée ({reason}).")
BODY_TOO_LARGE = reservation(
    "body_too_large",
    en="The request is larger than {megabytes} MB. Attach long texts as documents.",
    fr="La requête dépasse {megabytes} Mo. Joignez les textes longs comme documents.",
)
DATABASE_UNAVAILABLE = reservation(
    "database_unavailable",
    en="The database cannot be reached. Nothing is lost: try again shortly.",
    fr="La base de données est injoignable. Rien n’est perdu : réessayez dans un instant.",
)
SERVICE_UNAVAILABLE = reservation(
    "service_unavailable",
    en="The {service} service is not answering. Check that it is running, then try again.",
    fr="Le service « {service} » ne répond pas. Vérifiez qu’il tourne, puis réessayez.",
)
GATEWAY_ERROR = reservation(
    "gateway_error",
    en="The server met an internal error. Its logs have the details.",
    fr="Le serveur a rencontré une erreur interne. Ses journaux la détaillent.",
)
NOT_JSON = reservation(
    "file_not_json",
    en="This file is not valid JSON: the fault is at line {line}, column {column}.",
    fr="Ce fichier n’est pas du JSON valide : l’erreur se trouve ligne {line}, colonne {column}.",
)
JSON_EXTRA_COMMA = reservation(
    "file_json_extra_comma",
    en="This file is not valid JSON: line {line} has a comma too many. Remove it.",
    fr="Ce fichier n’est pas du JSON valide : il y a une virgule de trop ligne {line}. Supprimez-la.",
)
JSON_MISSING_COMMA = reservation(
    "file_json_missing_comma",
    en="This file is not valid JSON: a comma is missing on line {line}.",
    fr="Ce fichier n’est pas du JSON valide : il manque une virgule ligne {line}.",
)
JSON_COMMENT = reservation(
    "file_json_comment",
    en="This file is not valid JSON: line {line} has a comment. Remove it.",
    fr="Ce fichier n’est pas du JSON valide : il y a un commentaire ligne {line}. Supprimez-le.",
)
JSON_QUOTES = reservation(
    "file_json_quotes",
    en="This file is not valid JSON: line {line} needs straight double quotes.",
    fr="Ce fichier n’est pas du JSON valide : il faut des guillemets droits et doubles ligne {line}.",
)
REPEATED_FIELD = reservation(
    "file_repeats_field",
    en="The field {field} appears twice in one object of this file. Keep one.",
    fr="Le champ {field} figure deux fois dans un même objet de ce fichier. N’en gardez qu’un.",
)
TOO_MANY_VALUES = reservation(
    "too_many_values",
    en="The request holds more than {limit} fields and list items. Send it in several parts.",
    fr="La requête compte plus de {limit} champs et éléments de liste. Envoyez-la en plusieurs fois.",
)
DISK_FULL = reservation(
    "disk_full",
    en="The server's disk is full, so nothing can be stored. An administrator must free some space.",
    fr="Le disque du serveur est plein : rien ne peut être enregistré. Un administrateur doit libérer de "
    "la place.",
)
CHANGED_MEANWHILE = reservation(
    "changed_meanwhile",
    en="Someone else saved this since you opened it, so nothing was changed. Reload it, then save again.",
    fr="Quelqu’un d’autre l’a enregistré depuis que vous l’avez ouvert : rien n’a été modifié. Rechargez, "
    "puis enregistrez de nouveau.",
)
