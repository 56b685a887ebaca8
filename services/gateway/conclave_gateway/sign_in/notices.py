from conclave_shared.diagnostics import reservation

WRONG_CREDENTIALS = reservation(
    "wrong_credentials",
    en="The address or the password is wrong. An administrator can give you a link to reset it.",
    fr="L’adresse ou le mot de passe est incorrect. Un administrateur peut vous donner un lien pour "
    "le réinitialiser.",
)
LINK_INVALID = reservation(
    "link_invalid",
    en="This link has expired, was already used, or was cut short. Ask for a new one.",
    fr="Ce lien a expiré, a déjà servi ou est incomplet. Demandez-en un nouveau.",
)
LINK_NEEDS_PASSWORD = reservation(
    "link_needs_password", en="Choose a password.", fr="Choisissez un mot de passe."
)
LINK_NEEDS_EMAIL = reservation(
    "link_needs_email", en="Give your e-mail address.", fr="Indiquez votre adresse e-mail."
)
EMAIL_TAKEN = reservation(
    "email_taken",
    en="This address already has an account. Choose another.",
    fr="Cette adresse a déjà un compte. Choisissez-en une autre.",
)
