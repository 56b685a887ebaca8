"""Code articles through PISTE, in the shape in which OpenLegi gives them."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from conclave_scout.clients.articles import PERMALINK, Article
from conclave_scout.clients.bounded_http import RemoteService, objects_in
from conclave_scout.clients.openlegi import CodeSearch, FoundArticles
from conclave_scout.law.piste import Hits, Piste, heading_of, version_on
from conclave_scout.law.reading import date_of, text_of, with_note
from conclave_shared.law.articles import same_article
from conclave_shared.law.codes import named_code

KEYWORD_ARTICLES = 3


@dataclass(frozen=True)
class PisteCodes:
    piste: Piste
    today: date

    @property
    def service(self) -> RemoteService:
        return self.piste.service

    async def prepare(self) -> None:
        """Nothing is slow to load."""

    async def search(self, search: CodeSearch) -> FoundArticles:
        extracts = await (self._by_number(search) if search.by_number else self._by_keywords(search))
        return FoundArticles(articles=tuple([await self._article(extract) for extract in extracts]))

    async def _by_number(self, search: CodeSearch) -> list[dict[str, Any]]:
        """The version in force, or else the latest that there was or will be."""
        of_code: dict[str, object] = {"facette": "NOM_CODE", "valeurs": [search.code]}
        for collection, filters in (
            ("CODE_DATE", [of_code, version_on(self.today)]),
            ("CODE_ETAT", [of_code]),
        ):
            hits = await self.piste.search(collection, "NUM_ARTICLE", search.text, filters=filters)
            versions = [
                e for e in _extracts(hits, search.code) if same_article(text_of(e.get("num")), search.text)
            ]
            if versions:
                return [max(versions, key=_recency)]
            if not hits.whole:
                raise self.service.unreadable("too many results")
        return []

    async def _by_keywords(self, search: CodeSearch) -> list[dict[str, Any]]:
        filters: list[dict[str, object]] = [
            {"facette": "NOM_CODE", "valeurs": [search.code]},
            version_on(self.today),
        ]
        hits = await self.piste.search(
            "CODE_DATE", "ARTICLE", search.text, filters=filters, how="TOUS_LES_MOTS_DANS_UN_CHAMP", size=10
        )
        return _extracts(hits, search.code)[:KEYWORD_ARTICLES]

    async def _article(self, extract: dict[str, Any]) -> Article:
        """A search gives only fragments."""
        identifier = text_of(extract.get("id"))
        article = await self.piste.consult("getArticle", {"id": identifier}, "article")
        if not (text := text_of(article.get("texteHtml")) or text_of(article.get("texte"))):
            raise self.service.unreadable("no texte")
        return Article(
            number=text_of(article.get("num") or extract.get("num")),
            text=with_note(text, text_of(article.get("nota"))),
            url=PERMALINK + identifier if identifier.isalnum() else "",
            state=text_of(article.get("etat")),
            start=date_of(article.get("dateDebut")),
            end=date_of(article.get("dateFin")),
        )


def _extracts(hits: Hits, code: str) -> list[dict[str, Any]]:
    """The filter on the code is reported to let other codes through."""
    return [
        extract
        for result in hits.results
        if _is_of(heading_of(result)["title"], code)
        for section in objects_in(result.get("sections"))
        for extract in objects_in(section.get("extracts"))
    ]


def _is_of(title: str, code: str) -> bool:
    return title in ("", code) or (named_code(title) == code and not ("annexe" in title or "ancien" in title))


def _recency(extract: dict[str, Any]) -> tuple[bool, date]:
    return extract.get("legalStatus") == "VIGUEUR", date_of(extract.get("dateDebut")) or date.min
