from conclave_shared.values.diagnostics import reservation

ALREADY_INVITED = reservation(
    "account_exists", en="This address already has an account.", fr="Cette adresse a déjà un compte."
)
TOO_MANY_TESTS = reservation(
    "too_many_tests",
    en="These tests are charged, so the instance allows {per_minute} a minute and {per_hour} an hour. "
    "Try again in {seconds} s.",
    fr="Ces tests sont facturés : l’instance en permet {per_minute} par minute et {per_hour} par heure. "
    "Réessayez dans {seconds} s.",
)
ALREADY_DECIDED = reservation(
    "already_decided",
    en="Another administrator has changed this account since the list was read. Nothing was deleted.",
    fr="Un autre administrateur a modifié ce compte depuis la lecture de la liste. Rien n’a été supprimé.",
)
STOPPED_BY_SUSPENSION = reservation(
    "stopped_by_suspension",
    en="It was stopped when an administrator suspended this account. Resuming it repeats no finished call.",
    fr="Elle a été arrêtée quand un administrateur a suspendu ce compte. Si vous la reprenez, rien de ce qui "
    "a abouti ne sera refait ni refacturé.",
)
