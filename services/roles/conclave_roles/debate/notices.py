from conclave_shared.values.diagnostics import info, reservation

TOO_FEW_MODELS = reservation(
    "too_few_debaters",
    en="A debate needs at least 2 active models. Activate another, then resume.",
    fr="Une confrontation demande au moins 2 modèles actifs. Activez-en un autre, puis reprenez.",
)
PANEL_COMPLETED = info(
    "automatic_panel",
    en="The panel was filled from the active models, by vendor then by price: {models}.",
    fr="Le panel a été complété parmi les modèles actifs, par éditeur puis par prix : {models}.",
)
PANEL_REDUCED = info(
    "panel_reduced",
    en="The panel has {count} members rather than {wanted}, for want of active models.",
    fr="Le panel compte {count} membres au lieu de {wanted}, faute de modèles actifs.",
)
SAME_VENDOR = info(
    "panel_of_one_vendor",
    en="The whole panel comes from one vendor: its members may share blind spots.",
    fr="Tout le panel vient du même éditeur : ses membres peuvent avoir les mêmes angles morts.",
)
MEMBER_NOT_SEATED = info(
    "debater_not_seated",
    en="{model} is assigned to the panel but did not sit: it is off, withdrawn, or the arbiter.",
    fr="{model} est attribué au panel mais n’a pas siégé : il est désactivé, retiré, ou arbitre.",
)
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
