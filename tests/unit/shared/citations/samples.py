"""Three sources and one document for the tests to cite."""

from datetime import date
from uuid import UUID

from conclave_shared.citations import Citable, check_citations
from conclave_shared.values.material import AttachedDocument, PageText, Source

HOUSING = "https://www.ademe.fr/logement/2025"
AUDIT = "https://www.ccomptes.fr/rapport_(eau)?tome=2&vue=web"
NOTICE = "(lien non vérifié retiré)"
SOURCES = (
    Source(
        title="Bilan des rénovations",
        url=HOUSING,
        publisher="Ademe",
        published=date(2025, 9, 10),
        text="Les chantiers reculent de 6,5 % en un an. Un chantier coûte 14 300 euros en moyenne. "
        "L'arrêté publié le 4 avril 2011 fixe un délai de quatre-vingt-dix jours. "
        "Une étude de 2008 le disait.",
    ),
    Source(
        title="Gestion de l'eau",
        url=AUDIT,
        publisher="Cour des comptes",
        published=date(2024, 2, 1),
        text="Les fuites touchent 19 % du réseau et coûtent 2,3 milliards d'euros. "
        "La Cour décrit une gestion « coûteuse et peu lisible ».",
    ),
    Source(
        title="World outlook",
        url="https://imf.org/weo",
        publisher="IMF",
        published=date(2026, 4, 15),
        text="Output grew by 2.7% in 2025. Some 48,200 households answered, as Ademe had advised.",
    ),
)
LEASE = AttachedDocument(id=UUID(int=1), label="D1", name="Bail été (2).pdf")
PAGES = tuple(
    PageText(document="D1", page=page, text=f"Le loyer est de {page}00 euros.") for page in (3, 4, 12)
)
CITABLE = Citable(sources=SOURCES, documents=(LEASE,), pages=PAGES)


def check(text, **changes):
    """The corrected text and the kinds of violation, once it is shown that a second check finds nothing."""
    citable = CITABLE.model_copy(update=changes)
    checked = check_citations(text, citable)
    again = check_citations(checked.text, citable)
    assert (again.text, again.violations) == (checked.text, ())
    return checked.text, [violation.kind for violation in checked.violations]
