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
ADVISERS_CHOSEN = info(
    "automatic_advisers",
    en="No usable model is assigned to the {role} role. Its seats went to active models: {models}.",
    fr="Aucun modèle utilisable n’est attribué au rôle « {role} ». Ses sièges sont allés à des modèles "
    "actifs : {models}.",
)
