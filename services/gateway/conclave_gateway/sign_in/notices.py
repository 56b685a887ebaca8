from conclave_shared.values.diagnostics import reservation

WRONG_CREDENTIALS = reservation(
    "wrong_credentials",
    en="The address or the password is wrong. Check both, or ask an administrator for a reset link.",
    fr="L’adresse ou le mot de passe est incorrect. Vérifiez-les, ou demandez à un administrateur un lien "
    "de réinitialisation.",
)
NOT_APPROVED = reservation(
    "request_not_approved",
    en="No administrator has approved this request for access yet.",
    fr="Aucun administrateur n’a encore approuvé cette demande d’accès.",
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
