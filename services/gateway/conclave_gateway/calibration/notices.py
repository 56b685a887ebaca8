from conclave_shared.values.diagnostics import reservation

NOT_A_REVIEWER = reservation(
    "not_a_reviewer",
    en="{model} cannot review: it must be active and offer structured output. These can: {able}.",
    fr="{model} ne peut pas relire : il doit être actif et proposer la sortie structurée. "
    "Modèles possibles : {able}.",
)
NO_CASE = reservation(
    "campaign_without_case",
    en="No case matches this choice. If the built-in cases are missing, run `conclave migrate`.",
    fr="Aucun cas ne correspond à ce choix. Si les cas fournis manquent, lancez `conclave migrate`.",
)
ALREADY_RUNNING = reservation(
    "campaign_already_running",
    en="Campaign {id} is already measuring {model}. Wait for it to end, or stop it.",
    fr="La campagne {id} mesure déjà {model}. Attendez sa fin, ou arrêtez-la.",
)
NOT_RESUMABLE = reservation(
    "campaign_not_resumable",
    en="Only a stopped or failed campaign can be resumed.",
    fr="Seule une campagne arrêtée ou en échec peut être reprise.",
)
NAME_TAKEN = reservation(
    "case_name_taken", en="A case is already named {name}.", fr="Un cas porte déjà le nom {name}."
)
TOO_MANY_CASES = reservation(
    "too_many_cases",
    en="An instance holds at most {limit} cases of its own. Delete one first.",
    fr="Une instance compte au plus {limit} cas qui lui sont propres. Supprimez-en un d’abord.",
)
NOT_A_CHECKER = reservation(
    "not_a_checker",
    en="{model} cannot check statements: it must be active and offer structured output. These can: {able}.",
    fr="{model} ne peut pas vérifier d’affirmations : il doit être actif et proposer la sortie structurée. "
    "Modèles possibles : {able}.",
)
NO_CLAIM = reservation(
    "campaign_without_claim",
    en="There is no labelled claim to judge. Run `conclave migrate` to register the built-in ones.",
    fr="Il n’y a aucune affirmation étiquetée à juger. Lancez `conclave migrate` pour enregistrer celles qui "
    "sont fournies.",
)
SET_NAME_TAKEN = reservation(
    "claim_set_name_taken",
    en="A file of claims is already named {name}. Delete it, or rename the new one.",
    fr="Un fichier d’affirmations porte déjà le nom {name}. Supprimez-le, ou renommez le nouveau.",
)
TOO_MANY_SETS = reservation(
    "too_many_claim_sets",
    en="An instance holds at most {limit} files of claims of its own. Delete one first.",
    fr="Une instance compte au plus {limit} fichiers d’affirmations qui lui sont propres. Supprimez-en un "
    "d’abord.",
)
