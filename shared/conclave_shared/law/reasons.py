"""Why a reference has its status. Dates are written as in France, day first."""

from datetime import date

from conclave_shared.values.diagnostics import info

NOT_LOOKED_UP = info(
    "reference_not_looked_up",
    en="This set of rules does not look references up.",
    fr="Ce jeu de règles ne recherche pas les références.",
)
NO_LAW_SOURCE = info(
    "no_law_source",
    en="No source of law is set up on this instance.",
    fr="Aucune source de droit n’est configurée.",
)
NO_AUTHORITY = info(
    "reference_not_covered",
    en="No source of law on this instance holds this text.",
    fr="Aucune des sources de droit configurées ne couvre ce texte.",
)
KEPT_INSIDE = info(
    "reference_kept_inside",
    en="Search is off, so no outside service was asked.",
    fr="La recherche étant désactivée, aucun service extérieur n’a été interrogé.",
)
UNANSWERED = info("reference_unanswered", en="{cause}", fr="{cause}")
TOO_MANY = info(
    "too_many_look_ups",
    en="Only the first {limit} references of a text are put to outside services.",
    fr="Seules les {limit} premières références d’un texte sont soumises aux services extérieurs.",
)
NO_CODE = info(
    "reference_code_unknown",
    en="The text does not name a code that is known here for this article.",
    fr="Le texte ne rattache cet article à aucun code reconnu.",
)
NO_NUMBER = info(
    "reference_without_number",
    en="Without its number, this reference does not identify one text.",
    fr="Sans son numéro, cette référence ne désigne pas un texte unique.",
)
MAYBE_ELSEWHERE = info(
    "reference_in_doubt",
    en="{cause} It may be a former article, or belong to another code.",
    fr="{cause} Il peut s’agir d’un ancien article, ou d’un autre code.",
)
IN_THE_COPY = info(
    "found_in_local_copy",
    en="Read in the local copy of {date}. Later changes were not checked.",
    fr="Lu dans la copie locale du {date}. Les modifications ultérieures n’ont pas été vérifiées.",
)
ENDED_SINCE_THE_COPY = info(
    "ended_since_local_copy",
    en="Read in the local copy of {date}. This version was due to end on {end}: check what replaced it.",
    fr="Lu dans la copie locale du {date}. "
    "Cette version devait prendre fin le {end} : vérifiez ce qui la remplace.",
)
NOT_IN_THE_COPY = info(
    "not_in_local_copy",
    en="No article of this number was in force in this code on {date}, the date of the local copy.",
    fr="Aucun article de ce numéro n’était en vigueur dans ce code le {date}, date de la copie locale.",
)
COPY_IS_PARTIAL = info(
    "local_copy_partial",
    en="The local copy of {date} holds only part of this code, and not this article.",
    fr="La copie locale du {date} ne contient qu’une partie de ce code, sans cet article.",
)
NO_SUCH_ARTICLE = info(
    "no_such_article",
    en="{service} has no article of this number in this code.",
    fr="{service} ne connaît aucun article de ce numéro dans ce code.",
)
NO_SUCH_TEXT = info("no_such_text", en="{service} has no such text.", fr="{service} ne connaît pas ce texte.")
NOT_EXHAUSTIVE = info(
    "base_not_exhaustive",
    en="{service} does not have it, but does not hold every text of this kind.",
    fr="{service} ne le contient pas, mais cette base n’est pas exhaustive.",
)
ANOTHER_TEXT = info(
    "reference_mismatch",
    en="This number exists under another date or author: {title}.",
    fr="Ce numéro existe sous une autre date ou un autre auteur : {title}.",
)
NOT_YET_IN_FORCE = info(
    "not_yet_in_force", en="It is not in force yet.", fr="Il n’est pas encore entré en vigueur."
)
AS_PUBLISHED = info(
    "as_published",
    en="This is the text as adopted. Later amendments or a repeal were not checked.",
    fr="Il s’agit du texte tel qu’adopté. Ses modifications ou son abrogation n’ont pas été vérifiées.",
)
TITLE_ONLY = info(
    "title_only",
    en="The text exists under this title. Its content was not read.",
    fr="Le texte existe sous ce titre. Son contenu n’a pas été lu.",
)


def day(value: date) -> str:
    return f"{value:%d/%m/%Y}"
