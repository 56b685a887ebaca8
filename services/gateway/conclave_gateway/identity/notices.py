from conclave_shared.values.diagnostics import reservation

PROVIDER_UNAVAILABLE = reservation(
    "identity_provider_unavailable",
    en="{provider} cannot be reached. Try again later.",
    fr="{provider} est injoignable. Réessayez plus tard.",
)
LAST_WAY_IN = reservation(
    "last_way_in",
    en="{provider} is this account's only way to sign in. Set a password first.",
    fr="{provider} est le seul moyen de se connecter à ce compte. Définissez d’abord un mot de passe.",
)
