"""What both a debate and a council may have to report."""

from conclave_shared.values.diagnostics import info, reservation

LABEL_REWORDED = info(
    "label_reworded",
    en="{model} named the answers in its own words or language. Code matched them to their letters.",
    fr="{model} a désigné les réponses avec ses mots ou dans une autre langue. Le code a retrouvé "
    "leurs lettres.",
)
UNKNOWN_LABEL = reservation(
    "unknown_label",
    en="{model} judged “{label}”, which is none of the answers it was shown. That judgement was not counted.",
    fr="{model} a jugé « {label} », qui ne désigne aucune des réponses soumises. Ce jugement n’a pas compté.",
)
NOBODY_ANSWERED = reservation(
    "nobody_answered",
    en="No member could answer. The first failure: {cause}",
    fr="Aucun membre n’a pu répondre. Premier échec : {cause}",
)
LONE_ANSWER = reservation(
    "lone_answer",
    en="Only {model} answered. This is its own text, which nobody has criticised or weighed.",
    fr="Seul {model} a répondu. Ce texte est le sien, que personne n’a critiqué ni mis en balance.",
)
NO_CONCLUSION = reservation(
    "no_conclusion",
    en="No conclusion was drawn. What follows is each member's own answer.",
    fr="Aucune conclusion n’a été rendue. Voici la réponse propre à chaque membre.",
)
