from conclave_shared.diagnostics import reservation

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
