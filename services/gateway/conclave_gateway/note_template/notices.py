from conclave_shared.values.diagnostics import reservation

TEMPLATE_TOO_LARGE = reservation(
    "template_too_large",
    en="A template is at most {megabytes} MB. Compress its pictures, or remove the fonts that it embeds.",
    fr="Un modèle fait au plus {megabytes} Mo. Compressez ses images, ou retirez les polices incorporées.",
)
