"""Seeded texts that exercise every rule of the checks. Changing them makes the recorded results useless."""

import hashlib
import json
import random
from datetime import date
from uuid import UUID

DETAILS = [
    "2 ans",
    "2 mois",
    "deux mois",
    "six mois",
    "quinze jours ouvrés",
    "15 jours",
    "340 inscrits",
    "112 340",
    "3,50 €",
    "3 € 50",
    "1 250 €",
    "1,250 €",
    "−4 200 €",
    "+4 200 €",
    "environ 2,3 millions d’euros",
    "2 312 450 euros",
    "un million et demi",
    "1,5 million",
    "$4m",
    "4,000,000 dollars",
    "3.5%",
    "3,5 pour cent",
    "un quart",
    "25 %",
    "quatre-vingt-dix",
    "twenty-one days",
    "2018–19",
    "CO2",
    "l’article R. 421-1",
    "l’article L. 421-1 du code civil",
    "L. 600-1",
    "L. 600-1-2",
    "l’art. 1231-3",
    "le 3 avril 2024",
    "le 04/03/2024",
    "2024-03-04",
    "April 4th, 2011",
    "mai 2011",
    "le douze mars",
    "en 2021",
    "« recevable »",
    "irrecevable",
    "« le maire […] peut déléguer »",
    "le maire ne peut déléguer",
    "“Bilan Annuel”",
    "la zone (S3)",
    "le formulaire (S1)",
    "(Cass. com. 4 mai 2021)",
    "C. trav. Art. 3",
    "M. Roy",
    "`t[S9]`",
    "$x_1$",
    "https://faux.example/a",
    "[a](https://a.example/r)",
    "www.a.example/r",
    "&#91;S2&#93;",
    "**7 km**",
    "(p. 4)",
    "<b>12</b>",
]
OPENINGS = [
    "Il faut",
    "The limit is",
    "Selon le Conseil d’État,",
    "Selon l'Ademe (publié le 3 juin 2021),",
    "D'après l'ademe,",
    "Selon un rapport de 2021 de la chambre régionale,",
    "According to a 2019 IMF study,",
    "The IMF reports",
    "Selon la Cour de cassation,",
    "Dans son rapport du 5 mai 2019, l'Ademe note",
    "(Ademe, 2008)",
    "Pour le FMI,",
    "J'ai vérifié les sources, et",
    "I have checked all links. Then",
    "Après vérification,",
    "Voir aides.fr pour",
    "Cass. com. J'ai vérifié les sources :",
]
REFERENCES = [
    "[S1]",
    "[S2]",
    "[S3]",
    "[S4]",
    "[S1]",
    "[S2]",
    "[S1][S3]",
    "[S1, S9]",
    "[S1-S3]",
    "(S2)",
    "【S2】",
    "[1, 2]",
    "[2]",
    "[Source 3]",
    "[D1 p. 3]",
    "[bail.pdf, p. 3]",
    "[D1 p. 9]",
    "[S1, p. 4]",
    "(source : S9)",
    "",
]
LAYOUTS = [
    "{0} {1} {3}. ",
    "{0} {1} {3}, puis {2} {4}.\n\n",
    "{0} {1}. {0} {2}. {3}\r\n\r\n",
    "\n\n{0} :\n- {1} {3}\n- {2} {4}\n\n",
    "\n\n> {0} {1}\n> et {2} {3}.\n\n",
    "\n\n| Cas | Délai | Source |\n|-|-|-|\n| {1} | {2} | {3} |\n| {2} {4} | a | |\n\n",
    "\n\n## {0} {1} {3}\n\n```\n{4}\n```\n\n",
]
PUBLISHERS = ["Ademe", "Conseil d’État", "IMF", "Cour de cassation"]


def case(seed):
    """A text, and the fields of what it may cite."""
    rng = random.Random(seed)

    def pick(items):
        # Only `random()` is promised to give the same numbers in every version of Python.
        return items[int(rng.random() * len(items))]

    def material():
        ends = [". ", ".\n", "\n", " ; ", "\n\n"]
        return "".join(f"{pick(OPENINGS)} {pick(DETAILS)}{pick(ends)}" for _ in range(pick([0, 3, 12, 30])))

    sources = [
        {"title": "Bilan Annuel", "url": f"https://{host}.example/r", "publisher": name, "text": material()}
        | {"published": pick([date(2026, 6, 15), date(2021, 6, 1), None])}
        for host, name in zip("abcd", PUBLISHERS, strict=True)
    ]
    citable = {
        "sources": sources,
        "documents": [{"id": UUID(int=1), "label": "D1", "name": "bail.pdf"}],
        "pages": [{"document": "D1", "page": 3, "text": material()}],
        "user_text": f"Que dire de {pick(DETAILS)} ?",
        "grounded": rng.random() < 0.9,
        "language": pick(["fr", "en"]),
    }
    kinds = [OPENINGS, DETAILS, DETAILS, REFERENCES, REFERENCES]
    return "".join(pick(LAYOUTS).format(*map(pick, kinds)) for _ in range(6)), citable


def fingerprint(checked, evidence):
    fields = {"sentence", "start", "end", "references", "passage", "passages", "missing"}
    found = [
        checked.model_dump(include={"text", "violations", "citation_count"}),
        *(entry.model_dump(include=fields) for entry in evidence),
    ]
    return hashlib.sha256(json.dumps(found, sort_keys=True).encode()).hexdigest()[:8]
