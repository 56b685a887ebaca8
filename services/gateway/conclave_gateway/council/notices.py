from conclave_shared.values.diagnostics import reservation

NO_COUNCIL = reservation(
    "no_council",
    en="This request has no council to report on: it used another mode, or the council has not "
    "finished sitting.",
    fr="Cette demande n’a pas de conseil à restituer : elle relève d’un autre mode, ou la séance n’est pas "
    "allée à son terme.",
)
