from conclave_shared.values.diagnostics import reservation

FAILURES_IN_A_ROW = reservation(
    "campaign_failures_in_a_row",
    en="{count} cases in a row failed technically, so the campaign stopped. Check the model or its provider, "
    "then resume. Last cause: {cause}",
    fr="{count} cas de suite ont connu un échec technique : la campagne s’est arrêtée. Vérifiez le modèle ou "
    "son fournisseur, puis reprenez-la. Dernière cause : {cause}",
)
CASES_UNDECIDED = reservation(
    "campaign_cases_undecided",
    en="Cases that technical failures left undecided: {count}. Resuming makes only the missing reviews. "
    "Last cause: {cause}",
    fr="Des échecs techniques ont laissé {count} cas sans résultat. La reprise n’exécute que les relectures "
    "manquantes. Dernière cause : {cause}",
)
TRIALS_FAILED = reservation(
    "campaign_trials_failed",
    en="Reviews that failed technically: {count}. The others decided every case. Last cause: {cause}",
    fr="Relectures en échec technique : {count}. Les autres ont tranché tous les cas. "
    "Dernière cause : {cause}",
)
CALLS_FAILED_IN_A_ROW = reservation(
    "checker_campaign_failures_in_a_row",
    en="{count} calls in a row failed, so the campaign stopped. Check the model or its provider, then "
    "resume. Last cause: {cause}",
    fr="{count} appels de suite ont échoué : la campagne s’est arrêtée. Vérifiez le modèle ou son "
    "fournisseur, puis reprenez-la. Dernière cause : {cause}",
)
CLAIMS_UNJUDGED = reservation(
    "checker_campaign_claims_unjudged",
    en="Claims that technical failures left without a verdict: {count}. Resuming judges only those. "
    "Last cause: {cause}",
    fr="Affirmations laissées sans verdict par des échecs techniques : {count}. La reprise ne juge que "
    "celles-ci. Dernière cause : {cause}",
)
