from conclave_shared.values.diagnostics import info, reservation

RESUMED = info(
    "resumed",
    en="The request resumed after an interruption. No finished call was repeated.",
    fr="La demande a repris après une interruption. Aucun appel terminé n’a été rejoué.",
)
RETRY_SUCCEEDED = info(
    "retry_succeeded",
    en="A second try worked for the {role} step. The first had failed: {cause}",
    fr="Un nouvel essai a réussi à l’étape « {role} ». Le premier avait échoué : {cause}",
)
REPLAY_DRIFT = reservation(
    "replay_drift",
    en="On resuming, a step reused its recorded result although its request had changed. "
    "That result may not fit the rest of the answer.",
    fr="À la reprise, une étape a réutilisé son résultat enregistré alors que sa requête avait changé. "
    "Ce résultat peut ne pas correspondre au reste du travail.",
)
BUDGET_REACHED = reservation(
    "budget_reached",
    en="The spending limit set for this request was reached, so no further call was made.",
    fr="Le plafond de dépense fixé pour cette demande est atteint : aucun autre appel n’a été lancé.",
)
DAILY_LIMIT_REACHED = reservation(
    "daily_limit_reached",
    en="This account has spent its {limit} USD for the day (UTC). An administrator can raise that budget.",
    fr="Ce compte a dépensé ses {limit} USD du jour (UTC). Un administrateur peut relever ce budget.",
)
MONTHLY_LIMIT_REACHED = reservation(
    "monthly_limit_reached",
    en="This account has spent its {limit} USD for the month. An administrator can raise that budget.",
    fr="Ce compte a dépensé ses {limit} USD du mois. Un administrateur peut relever ce budget.",
)
INSTANCE_DAILY_LIMIT_REACHED = reservation(
    "instance_daily_limit_reached",
    en="The instance has spent its budget for the day (UTC). An administrator can raise it.",
    fr="Le budget commun du jour (UTC) est épuisé. Un administrateur peut le relever.",
)
INSTANCE_MONTHLY_LIMIT_REACHED = reservation(
    "instance_monthly_limit_reached",
    en="The instance has spent its budget for the month. An administrator can raise it.",
    fr="Le budget commun du mois est épuisé. Un administrateur peut le relever.",
)
NO_WORKER = reservation(
    "no_worker",
    en="No {stage} service has been running for {minutes} minutes. Start one, then resume.",
    fr="Aucun service « {stage} » ne tourne depuis {minutes} minutes. Démarrez-en un, puis reprenez.",
)
SERVICE_ABSENT = reservation(
    "service_absent",
    en="The {service} service is not running.",
    fr="Le service « {service} » ne tourne pas.",
)
TOO_MANY_CRASHES = reservation(
    "too_many_crashes",
    en="The {stage} service stopped abruptly {count} times on this work. Its logs may say why.",
    fr="Le service « {stage} » s’est arrêté brutalement {count} fois sur ce travail. Consultez ses journaux.",
)
INTERNAL_ERROR = reservation(
    "internal_error",
    en="The {stage} service met an internal error ({error}). Its logs have the details.",
    fr="Le service « {stage} » a rencontré une erreur interne ({error}). Ses journaux la détaillent.",
)
