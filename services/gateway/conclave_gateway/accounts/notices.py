from conclave_shared.values.diagnostics import reservation

NOT_SIGNED_IN = reservation(
    "not_signed_in",
    en="Sign in, or send a valid API key as `Authorization: Bearer <key>`.",
    fr="Connectez-vous, ou envoyez une clé d’API valide dans l’en-tête `Authorization: Bearer <clé>`.",
)
ACCOUNT_PENDING = reservation(
    "account_pending",
    en="This account is waiting for an administrator's approval.",
    fr="Ce compte attend l’accord d’un administrateur.",
)
ACCOUNT_SUSPENDED = reservation(
    "account_suspended", en="This account is suspended.", fr="Ce compte est suspendu."
)
ADMIN_ONLY = reservation(
    "admin_only", en="Only an administrator may do this.", fr="Cette action est réservée aux administrateurs."
)
CSRF_HEADER_MISSING = reservation(
    "csrf_header_missing",
    en="A request that uses the sign-in cookie needs the header `{header}: 1`.",
    fr="Une requête qui utilise le cookie de connexion doit porter l’en-tête `{header}: 1`.",
)
TOO_MANY_ATTEMPTS = reservation(
    "too_many_attempts",
    en="Too many attempts. Try again in {minutes} min.",
    fr="Trop de tentatives. Réessayez dans {minutes} min.",
)
THROTTLE_UNAVAILABLE = reservation(
    "throttle_unavailable",
    en="Passwords cannot be checked while Redis is unreachable. Try again shortly.",
    fr="Aucun mot de passe ne peut être vérifié pour le moment. Réessayez dans un instant.",
)
WRONG_CURRENT_PASSWORD = reservation(
    "wrong_current_password",
    en="This is not your current password.",
    fr="Ce n’est pas votre mot de passe actuel.",
)
OWN_RIGHTS = reservation(
    "own_rights",
    en="Administrators cannot change their own rights or delete their own account. Ask another one.",
    fr="Un administrateur ne peut ni modifier ses propres droits ni supprimer son compte. "
    "Demandez-le à un autre.",
)
TOO_MANY_KEYS = reservation(
    "too_many_keys",
    en="An account has at most {limit} API keys. Revoke one first.",
    fr="Un compte a au plus {limit} clés d’API. Révoquez-en une d’abord.",
)
KEY_FROM_SETTING = reservation(
    "key_from_setting",
    en="This key comes from CONCLAVE_ADMIN_KEY. Change or remove that setting first.",
    fr="Cette clé vient de CONCLAVE_ADMIN_KEY. Modifiez ou retirez d’abord ce réglage.",
)
NO_SUCH_PACK = reservation(
    "no_such_pack", en="There is no pack named {pack}.", fr="Aucun pack ne s’appelle {pack}."
)
