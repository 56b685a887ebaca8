from conclave_shared.values.diagnostics import reservation

UNKNOWN_TIMEZONE = reservation(
    "unknown_timezone",
    en="{timezone} is not a known time zone. Use a name such as Europe/Paris.",
    fr="{timezone} n’est pas un fuseau horaire connu. Employez un nom comme Europe/Paris.",
)
WINDOW_REVERSED = reservation(
    "window_reversed", en="The period ends before it starts.", fr="La période finit avant de commencer."
)
WINDOW_TOO_LONG = reservation(
    "window_too_long",
    en="A period covers at most {limit} days.",
    fr="Une période couvre au plus {limit} jours.",
)
