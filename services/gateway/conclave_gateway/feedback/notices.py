from conclave_shared.values.diagnostics import reservation

NOTHING_TO_RATE = reservation(
    "nothing_to_rate",
    en="This request has no answer to give feedback on.",
    fr="Cette demande n’a pas de réponse sur laquelle donner un avis.",
)
CRITERIA_FULL = reservation(
    "rerun_criteria_full",
    en="Your feedback is saved, but the criteria are too long to take it in. Remove one, then ask again.",
    fr="Votre avis est enregistré, mais les critères sont trop longs pour l’accueillir. Retirez-en un, puis "
    "reposez la question.",
)
TAKES_NO_CRITERIA = reservation(
    "rerun_takes_no_criteria",
    en="Your feedback is saved. Asking again would do the same work: change the agents' instructions first.",
    fr="Votre avis est enregistré. Relancer referait le même travail : modifiez d’abord les consignes des "
    "agents.",
)
