from conclave_shared.values.diagnostics import info, reservation

FINAL_CHECK_UNAVAILABLE = reservation(
    "final_check_unavailable",
    en="The final check could not be made for {count} of the {total} statements. {cause}",
    fr="Le contrôle final n’a pas pu avoir lieu pour {count} des {total} affirmations. {cause}",
)
TOO_SMALL_TO_CHECK = info(
    "too_small_to_check",
    en="{model} is too small to judge, so the meaning of the statements was not checked.",
    fr="{model} est trop petit pour juger : le sens des affirmations n’a pas été vérifié.",
)
REPAIR_UNAVAILABLE = reservation(
    "repair_unavailable",
    en="Statements that failed the final check could not be repaired, so they stay, marked. {cause}",
    fr="Des affirmations prises en défaut n’ont pas pu être corrigées : elles restent, signalées. {cause}",
)
REPAIR_NOT_CHECKED = info(
    "repair_not_checked",
    en="Repairs that could not be checked in their turn, and so were left out: {count}.",
    fr="Corrections écartées faute d’avoir pu être vérifiées à leur tour : {count}.",
)
STATEMENTS_REPAIRED = info(
    "statements_repaired",
    en="Statements rewritten after the final check, then checked again: {count}.",
    fr="Affirmations réécrites après le contrôle final, puis vérifiées de nouveau : {count}.",
)
