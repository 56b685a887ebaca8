from conclave_shared.runs.council import Adviser
from conclave_shared.runs.council_wording import ADVISER_NAMES
from conclave_shared.values.diagnostics import Diagnostic, info, reservation

FRAMING_UNAVAILABLE = reservation(
    "framing_unavailable",
    en="The question could not be framed, so the advisers got it as it was asked. {cause}",
    fr="La question n’a pas pu être cadrée : les conseillers l’ont reçue telle quelle. {cause}",
)
NOT_CLARIFIED = info(
    "council_not_clarified",
    en="The council went on from stated assumptions, for want of a reply to this: {question}",
    fr="Le conseil a siégé sur des hypothèses déclarées, faute de réponse à ceci : {question}",
)
ADVISER_REPLACED = reservation(
    "adviser_replaced",
    en="{model} failed in the seat “{adviser}”, so {stand_in} was asked instead. {cause}",
    fr="{model} a échoué au siège « {adviser} » : {stand_in} a été sollicité à sa place. {cause}",
)
ADVISER_FAILED = reservation(
    "adviser_failed",
    en="The seat “{adviser}” gave no advice, so the verdict lacks that angle. {cause}",
    fr="Le siège « {adviser} » n’a pas rendu d’avis : cet angle manque au verdict. {cause}",
)
ADVICE_CORRECTED = reservation(
    "advice_citations_corrected",
    en="Citations corrected in the advice of the seat “{adviser}”: {count}.",
    fr="Citations corrigées dans l’avis du siège « {adviser} » : {count}.",
)
REVIEW_FAILED = reservation(
    "peer_review_failed",
    en="{model} gave no peer review. {cause}",
    fr="{model} n’a pas rendu de revue par les pairs. {cause}",
)
UNDECIDED = reservation(
    "chair_undecided",
    en="The chair was asked twice for one recommendation, and still did not choose.",
    fr="Invité deux fois à faire une seule recommandation, le président n’a pas tranché.",
)


def named(adviser: Adviser) -> Diagnostic:
    """As a notice's parameter, it reads as the adviser's name in each language."""
    return info(adviser, en=ADVISER_NAMES["en"][adviser], fr=ADVISER_NAMES["fr"][adviser])()
