"""A five-page note with ten planted faults, the file and the law that it is checked against.

All of it is written for the test: the articles paraphrase the Code du travail, and nobody in it is real.
"""
# ruff: noqa: E501

import io
import re
from datetime import date
from typing import NamedTuple

from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.shared import Pt

from conclave_gateway.exports.docx_footnotes import Footnotes
from conclave_gateway.exports.docx_house_style import blank_document
from conclave_scout.clients.articles import Article
from conclave_scout.law.import_files import Code

ARTICLES = {
    "L1237-11": "L'employeur et le salarié peuvent convenir ensemble des conditions de la rupture du contrat. "
    "La rupture conventionnelle ne peut être imposée par l'une ou l'autre des parties.",
    "L1237-12": "Les parties conviennent du principe de la rupture lors d'un ou plusieurs entretiens. Le salarié "
    "peut s'y faire assister par un membre du personnel. L'employeur ne peut se faire assister que si le salarié "
    "l'est lui-même.",
    "L1237-13": "La convention fixe le montant de l'indemnité, qui ne peut être inférieur à l'indemnité légale de "
    "licenciement. Chaque partie dispose de quinze jours calendaires après la signature pour se rétracter.",
    "L1237-14": "L'autorité administrative dispose de quinze jours ouvrables pour instruire la demande. Son silence "
    "vaut homologation. La validité de la convention est subordonnée à son homologation. Tout recours est formé "
    "devant le conseil de prud'hommes dans les douze mois de l'homologation.",
    "L1232-1": "Tout licenciement pour motif personnel est justifié par une cause réelle et sérieuse.",
    "L1232-2": "L'entretien préalable se tient au moins cinq jours ouvrables après la présentation de la convocation.",
    "L1232-6": "La lettre de licenciement énonce ses motifs. Elle part au plus tôt deux jours ouvrables après "
    "l'entretien.",
    "L1234-1": "Le préavis est d'un mois entre six mois et deux ans d'ancienneté. Il est de deux mois à partir de "
    "deux ans d'ancienneté.",
    "L1234-9": "Le salarié licencié qui compte 8 mois d'ancienneté a droit à une indemnité, sauf en cas de faute "
    "grave.",
    "R1234-2": "L'indemnité vaut au moins un quart de mois de salaire par année d'ancienneté jusqu'à dix ans.",
    "L1234-19": "À la fin du contrat, l'employeur délivre un certificat de travail.",
    "L1234-20": "Le reçu pour solde de tout compte peut être dénoncé dans les six mois de sa signature.",
}
REPEALED = Article(
    number="L122-14",
    text="L'employeur convoque le salarié.",
    url="",
    state="ABROGE",
    start=date(1991, 1, 20),
    end=date(2008, 5, 1),
)
LABOUR_CODE = Code(
    "Code du travail",
    [
        REPEALED,
        *(
            Article(number=n, text=text, url="", state="VIGUEUR", start=date(2008, 5, 1), end=None)
            for n, text in ARTICLES.items()
        ),
    ],
    whole=True,
    latest_change=None,
)

FILE = """Fiche du poste de responsable de l'accueil
La salariée a été embauchée le 3 septembre 2018 en contrat à durée indéterminée.
Son ancienneté sera de 8 ans à la date de départ envisagée.
Son salaire de référence est de 2 800 euros bruts par mois.
Elle a demandé une rupture conventionnelle par une lettre du 14 avril 2026.
Elle ne détient aucun mandat de représentant du personnel.
Son dossier ne comporte aucune sanction.
Il lui reste 12 jours de congés payés.
L'association emploie 34 salariés, dont 3 à l'accueil.
Le budget prévoit une provision de 9 500 euros pour les départs.
Le dernier recrutement à l'accueil a duré onze semaines.
"""


class Said(NamedTuple):
    """`text` may hold **bold**, a {footnote's call} and the <page> turn that Word recorded."""

    text: str
    proof: str = ""
    """Words of the sentence that decides it. With none, it states no fact."""
    verdict: str = "supported"
    """What a capable checker answers, or a hasty one where code is to catch the fault."""
    fault: str = ""
    """The verdict, or the status of its legal reference, that it must end with."""
    fixed: tuple[str, str] | None = None

    @property
    def plain(self):
        return re.sub(r"\*\*|\{\w+\}|<page>", "", self.text)

    @property
    def corrected(self):
        return self.plain.replace(*self.fixed) if self.fixed else self.plain


def wrong(text, proof, fixed, verdict="contradicted", fault=""):
    return Said(text, proof, verdict, fault or verdict, fixed)


NOTES = {
    "hired": wrong("L’embauche date du 3 septembre 2016.", "embauchée le", ("2016", "2018")),
    "recourse": Said("Voir l’article L. 1237-14 du code du travail, sur le recours.", "Tout recours"),
    "budget": Said("Cette provision de 9 500 euros figure au budget.", "une provision"),
}
BLOCKS = [
    ("Title", Said("Note au conseil d’administration")),
    ("Subtitle", Said("Départ de la responsable de l’accueil")),
    ("Heading 1", Said("Objet de la note")),
    (
        "Normal",
        Said(
            "La responsable de l’accueil a demandé une **rupture conventionnelle** le 14 avril 2026.",
            "par une lettre",
        ),
        Said(
            "La présente note expose au conseil la procédure à suivre, son coût et son calendrier, puis la compare à celle d’un licenciement."
        ),
        Said(
            "Elle se termine par une recommandation, sur laquelle il est proposé de délibérer lors de la prochaine séance."
        ),
    ),
    ("Heading 1", Said("La situation de la salariée")),
    (
        "Normal",
        Said("L’intéressée est employée en contrat à durée indéterminée{hired}.", "embauchée le"),
        Said(
            "Elle comptera huit ans d’ancienneté à la date envisagée pour son départ.", "Son ancienneté sera"
        ),
        wrong(
            "Son salaire de référence s’élève à **3\u00a0250 euros** bruts par mois.",
            "salaire de référence",
            ("3\u00a0250", "2\u00a0800"),
        ),
        Said(
            "Elle n’exerce aucun mandat de représentation du personnel, et aucune sanction ne figure à son dossier.",
            "aucun",
        ),
    ),
    (
        "Normal",
        Said("L’association compte 34 salariés, dont trois sont affectés à l’accueil.", "emploie 34"),
        Said(
            "Le conseil voudra sans doute mesurer l’effet de ce départ sur une équipe aussi réduite avant d’en arrêter la date."
        ),
        Said(
            "Il avait fallu onze semaines pour mener à bien le dernier recrutement dans ce service.",
            "onze semaines",
        ),
    ),
    ("Heading 1", Said("<page>La rupture conventionnelle")),
    ("Heading 2", Said("Un accord des deux parties")),
    (
        "Normal",
        Said(
            "L’article L. 1237-11 du code du travail permet à l’employeur et au salarié de convenir ensemble des conditions de la rupture.",
            "convenir ensemble",
        ),
        wrong(
            "Selon ce même article, la rupture conventionnelle peut être imposée par l’employeur.",
            "être imposée",
            ("peut être", "ne peut pas être"),
        ),
        Said(
            "Il convient donc d’examiner avec soin la manière dont les échanges seront conduits, et d’en garder une trace écrite."
        ),
    ),
    (
        "Normal",
        Said(
            "Le principe de la rupture est arrêté au cours d’un ou de plusieurs entretiens (art. L. 1237-12 du même code).",
            "plusieurs entretiens",
        ),
        Said("Deux règles gouvernent l’assistance des parties\u00a0:"),
    ),
    (
        "List Bullet",
        Said("la salariée peut venir accompagnée d’un membre du personnel\u00a0;", "membre du personnel"),
    ),
    (
        "List Bullet",
        Said("l’employeur ne peut être assisté que si elle l’est elle-même.", "que si le salarié"),
    ),
    (
        "Normal",
        wrong(
            "L’article L. 1237-99 du code du travail impose en outre un compte rendu de chaque entretien.",
            "",
            ("L’article L. 1237-99 du code du travail impose", "La prudence conseille"),
            "unsourced",
            "not_found",
        ),
        Said("La direction se propose de le rédiger et de le soumettre à la relecture de l’intéressée."),
    ),
    ("Heading 2", Said("Les délais")),
    (
        "Normal",
        wrong(
            "En vertu de l’article L. 1237-13 du code du travail, chaque partie peut se rétracter pendant **dix jours** calendaires.",
            "se rétracter",
            ("dix", "quinze"),
        ),
        Said(
            "L’administration a ensuite quinze jours ouvrables pour instruire la demande, <page>et son silence vaut homologation.",
            "instruire la demande|Son silence",
        ),
        wrong(
            "L’article L. 1237-14 précise que «\u00a0la validité de la convention est indépendante de son homologation\u00a0».",
            "subordonnée",
            ("indépendante de", "subordonnée à"),
            "supported",
            "doubtful",
        ),
        Said(
            "Un recours reste ouvert devant le conseil de prud’hommes pendant douze mois{recourse}.",
            "Tout recours",
        ),
    ),
    ("Heading 2", Said("Le coût")),
    (
        "Normal",
        Said(
            "L’indemnité convenue ne peut pas être inférieure à l’indemnité légale de licenciement.",
            "être inférieur",
        ),
        Said(
            "Celle-ci vaut «\u00a0un quart de mois de salaire par année d’ancienneté\u00a0» jusqu’à dix ans (C. trav., art. R. 1234-2).",
            "un quart",
        ),
        wrong(
            "La provision disponible pour les départs atteint 19\u00a0500 euros{budget}.",
            "une provision",
            ("19\u00a0500", "9\u00a0500"),
            "supported",
            "doubtful",
        ),
        Said("Il faudra aussi solder 12 jours de congés payés.", "congés payés"),
        Said(
            "Le conseil dira s’il entend s’en tenir au minimum ou laisser à la direction une marge de négociation."
        ),
    ),
    ("Heading 1", Said("La comparaison avec un licenciement")),
    (
        "Normal",
        Said(
            "Un licenciement pour motif personnel suppose une **cause réelle et sérieuse**, comme l’exige l’article L. 1232-1 du code du travail.",
            "cause réelle",
        ),
        Said(
            "La comparaison qui suit n’a donc qu’un but\u00a0: éclairer le conseil sur ce que l’accord lui épargne."
        ),
        wrong(
            "La convocation à l’entretien est régie par l’article L. 122-14 du code du travail.",
            "convoque le salarié|préalable se tient",
            ("122-14", "1232-2"),
            "supported",
            "repealed",
        ),
        wrong(
            "Tout salarié licencié après 8 mois d’ancienneté a droit à une indemnité, <page>d’après l’article L. 1234-9 du code du travail.",
            "sauf en cas",
            ("indemnité,", "indemnité, sauf faute grave,"),
            "partial",
        ),
    ),
    ("Normal", Said("Le tableau suivant résume les délais propres à cette voie.")),
    (
        "Table",
        Said("Étape\tDélai\tTexte"),
        Said(
            "Entretien préalable\tCinq jours ouvrables après la convocation\tArticle L. 1232-2 du code du travail",
            "cinq jours",
        ),
        Said(
            "Envoi de la lettre\tDeux jours ouvrables après l’entretien\tArticle L. 1232-6 du code du travail",
            "au plus tôt",
        ),
        wrong(
            "Préavis après deux ans\t**Trois mois**\tArticle L. 1234-1 du code du travail",
            "à partir de",
            ("Trois", "Deux"),
        ),
    ),
    ("Heading 1", Said("Les suites du départ")),
    (
        "Normal",
        Said(
            "Quelle que soit la voie retenue, l’employeur remet un certificat de travail à la fin du contrat (article L. 1234-19 du code du travail).",
            "certificat",
        ),
        Said(
            "Le reçu pour solde de tout compte peut être dénoncé pendant six mois, aux termes de l’article L. 1234-20 du même code.",
            "solde de tout",
        ),
        Said(
            "Il paraît souhaitable de préparer ces pièces à l’avance, et de prévoir un temps de passation avec la personne qui reprendra le poste."
        ),
    ),
    ("Heading 2", Said("L’organisation de l’accueil")),
    (
        "Normal",
        Said(
            "Le service repose aujourd’hui sur 3 personnes, soit moins d’un dixième de l’effectif.",
            "emploie 34",
        ),
        Said(
            "Deux solutions peuvent être envisagées pour la période qui séparera le départ de l’arrivée d’un successeur."
        ),
        Said(
            "La première consisterait à réduire les horaires d’ouverture, au risque de décevoir les usagers qui viennent en fin de journée."
        ),
        Said(
            "La seconde serait de confier la coordination à l’un des agents en place, avec une prime dont le conseil fixerait le montant."
        ),
    ),
    (
        "Normal",
        Said("La direction préfère la seconde, qui lui paraît mieux préserver la qualité du service rendu."),
        Said(
            "Elle suggère d’en parler d’abord à l’équipe, puis de revenir devant le conseil si des difficultés apparaissaient."
        ),
    ),
    ("Heading 1", Said("<page>Recommandation")),
    (
        "Normal",
        Said("Au vu de ce qui précède, la direction recommande d’accueillir favorablement la demande."),
        Said("Elle invite le conseil à se prononcer sur les points suivants\u00a0:"),
    ),
    ("List Number", Said("Autoriser la direction à ouvrir les entretiens.")),
    ("List Number", Said("Fixer le plafond de l’indemnité qu’elle pourra consentir.")),
    ("List Number", Said("Lancer sans attendre le recrutement.")),
    ("Quote", Said("Le projet de délibération sera joint à la convocation.")),
]
SAID = [*(said for _, *sentences in BLOCKS for said in sentences), *NOTES.values()]
FAULTS = [said for said in SAID if said.fault]


def word_file():
    document = blank_document("fr")
    footnotes, normal = Footnotes(document), document.styles["Normal"]
    normal.font.size, normal.paragraph_format.line_spacing = Pt(12), 2
    normal.paragraph_format.alignment = WD_ALIGN_PARAGRAPH.JUSTIFY
    document.sections[0].header.paragraphs[0].text = "Direction des ressources humaines"
    for style, *sentences in BLOCKS:
        if style == "Table":
            table = document.add_table(0, 3, "Light Grid Accent 1")
            for row in sentences:
                for cell, text in zip(table.add_row().cells, row.text.split("\t"), strict=True):
                    _type(cell.paragraphs[0], text, footnotes)
        else:
            _type(document.add_paragraph(style=style), " ".join(said.text for said in sentences), footnotes)
    document.save(file := io.BytesIO())
    return file.getvalue()


def _type(paragraph, text, footnotes):
    for piece in filter(None, re.split(r"(\*\*.+?\*\*|\{\w+\}|<page>)", text)):
        if piece == "<page>":
            paragraph.add_run().element.append(OxmlElement("w:lastRenderedPageBreak"))
        elif piece.startswith("{"):
            footnotes.add(paragraph).add_run(NOTES[piece[1:-1]].text)
        else:
            # Word cuts runs wherever the author paused, even inside a word.
            for run in re.findall(".{1,37}", piece.strip("*")):
                paragraph.add_run(run).bold = piece.startswith("**") or None
