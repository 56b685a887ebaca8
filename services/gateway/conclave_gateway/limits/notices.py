from conclave_shared.values.diagnostics import reservation

QUOTA_REACHED = reservation(
    "storage_quota_reached",
    en="This file would take your documents past your quota of {quota} MB ({used} MB are used). "
    "Delete some, or ask an administrator for more room.",
    fr="Ce fichier porterait vos documents au-delà de votre quota de {quota} Mo ({used} Mo sont utilisés). "
    "Supprimez-en, ou demandez plus de place à un administrateur.",
)
