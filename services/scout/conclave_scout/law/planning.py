"""Which articles and codes a run will consult before anyone writes."""

from collections.abc import Collection
from dataclasses import dataclass

from conclave_scout import notices
from conclave_shared.law.articles import ArticleReference, cited_articles
from conclave_shared.law.codes import named_code, official_title
from conclave_shared.stages.run_context import RunContext
from conclave_shared.values.diagnostics import Diagnostic

MAX_CITED_ARTICLES = 8


@dataclass(frozen=True)
class Lookups:
    articles: tuple[ArticleReference, ...] = ()
    codes: tuple[str, ...] = ()
    """Where the keywords are searched, one code at a time."""
    rest_of_copy: tuple[str, ...] = ()
    """The codes of the local copy that are searched together, when the question names none."""

    @property
    def needs_keywords(self) -> bool:
        return any(self.codes) or bool(self.rest_of_copy)


def plan_lookups(run: RunContext, *, live: bool, copied: Collection[str]) -> tuple[Lookups, list[Diagnostic]]:
    """What to ask, and a word on each cited article or source of the pack that will not be consulted."""
    question, previous = run.request.question, run.input.memory.question if run.input.memory else ""
    cited = _cited(run, named_code(previous))
    located = [each for each in cited if each.code and (live or each.code in copied)]
    diagnostics = _left_out(cited, located, has_source=live or bool(copied))
    named = named_code(question) or (located[0].code if located else named_code(previous))
    applying = [s for s in run.pack.sources if s.type == "openlegi" and s.applies(run.routing.volatility)]
    of_pack = [named or official_title(source.default_code) for source in applying]
    keywords = run.routing.classification and run.routing.classification.legal_keywords
    wanted = of_pack or [named] * bool(located or named in copied or (named and keywords))
    codes = tuple(code for code in dict.fromkeys(wanted) if live or code in copied)
    if of_pack and not codes:
        diagnostics.append(notices.PACK_SOURCE_FAILED(name="Légifrance", cause=notices.NO_TOKEN()))
    may_be_law = keywords != "" or run.request.grounding == "always"
    rest = tuple(code for code in copied if code not in codes) if may_be_law and not named else ()
    return Lookups(tuple(located[:MAX_CITED_ARTICLES]), codes, rest), diagnostics


def _cited(run: RunContext, earlier_code: str) -> list[ArticleReference]:
    defaults = (s.default_code for s in run.pack.sources if s.type == "openlegi" and s.default_code)
    cited = cited_articles(run.request.question, earlier_code or official_title(next(defaults, "")))
    if not run.input.has_documents:
        return list(cited)
    # "Article 3", with no code named, is then an article of the document.
    certain = {reference.number for reference in cited_articles(run.request.question)}
    return [reference for reference in cited if reference.number in certain]


def _left_out(
    cited: list[ArticleReference], located: list[ArticleReference], *, has_source: bool
) -> list[Diagnostic]:
    unknown = [each for each in cited if has_source and not each.code]
    causes = [
        (notices.CODE_UNKNOWN(), unknown),
        (notices.NO_TOKEN(), [each for each in cited if each not in located and each not in unknown]),
        (notices.TOO_MANY_ARTICLES(limit=MAX_CITED_ARTICLES), located[MAX_CITED_ARTICLES:]),
    ]
    return [
        notices.ARTICLES_NOT_CONSULTED(articles=", ".join(map(str, references)), cause=cause)
        for cause, references in causes
        if references
    ]
