from conclave_shared.values.diagnostics import reservation

ARBITER_ON_PANEL = reservation(
    "arbiter_on_panel",
    en="No model outside the panel could arbitrate. {model} did, blind, though it wrote one of the answers.",
    fr="Aucun modèle extérieur au panel ne pouvait arbitrer. {model} l’a fait, à l’aveugle, bien qu’il soit "
    "l’auteur d’une des réponses.",
)
MEMBER_FAILED = reservation(
    "member_failed",
    en="{model} gave no answer and took no part in the debate. {cause}",
    fr="{model} n’a pas répondu et n’a pas pris part à la confrontation. {cause}",
)
CRITIQUE_FAILED = reservation(
    "critique_failed",
    en="{model} gave no critique of the other answers. {cause}",
    fr="{model} n’a pas rendu de critique des autres réponses. {cause}",
)
RATED_TWICE = reservation(
    "label_rated_twice",
    en="{model} scored answer {label} more than once. Only its first score counts.",
    fr="{model} a noté plusieurs fois la réponse {label}. Seule sa première note compte.",
)
NOT_RATED = reservation(
    "label_not_rated",
    en="{model} left these answers without a score: {labels}.",
    fr="{model} a laissé ces réponses sans note : {labels}.",
)
