"""Reads the local copy of codes. Nothing leaves the instance."""

from collections.abc import Collection, Sequence
from datetime import date

from conclave_scout.clients.articles import Article
from conclave_scout.law.authority import finding_of
from conclave_shared.connection_tests.law import CopiedCode
from conclave_shared.law import reasons
from conclave_shared.law.lookups import Finding, Target
from conclave_shared.law.numbers import number_key
from conclave_shared.store.database import Session

MIN_SHARE = 0.6
"""Of the keywords' weight, the part that an article must hold."""

_CODES = "SELECT * FROM law_codes ORDER BY title"
_FIELDS = 'a.code, a.key, a.number, a.url, a.state, a.start, a."end", a.text'
_BY_NUMBER = f"""
SELECT {_FIELDS} FROM unnest(%(codes)s::text[], %(keys)s::text[]) wanted (code, key)
JOIN law_articles a USING (code, key)
"""
# A rare word weighs more. Among articles that hold the same words, the densest comes first, then the statute.
_BY_KEYWORDS = f"""
WITH terms AS MATERIALIZED (
    SELECT term, ln(1 + (SELECT sum(articles) FROM law_codes)::float
                        / (1 + (SELECT count(*) FROM law_articles WHERE words @@ term))) AS weight
    FROM unnest(tsvector_to_array(to_tsvector('french', searchable(%(keywords)s)))) word,
         LATERAL (SELECT quote_literal(word)::tsquery AS term) quoted
    WHERE word ~ '^[a-z0-9-]{{2,}}$'
), scored AS (
    SELECT code, key, sum(weight) AS held, sum(weight * ts_rank(words, term, 1)) AS density
    FROM terms JOIN law_articles ON words @@ term WHERE code = ANY(%(codes)s) GROUP BY code, key
)
SELECT {_FIELDS} FROM scored JOIN law_articles a USING (code, key)
WHERE held >= %(share)s * (SELECT sum(weight) FROM terms) AND a.number !~ '^(Annexe|Tableau)'
ORDER BY held * held * density * CASE WHEN a.number LIKE 'L%%' THEN 1.3 ELSE 1 END DESC, code, key
LIMIT %(count)s
"""


async def copied_codes(session: Session) -> dict[str, CopiedCode]:
    return {row["title"]: CopiedCode.model_validate(row) for row in await session.rows(_CODES)}


async def copied_articles(session: Session, targets: Sequence[Target]) -> dict[Target, Article]:
    places = {each: (each.code, number_key(each.number or "")) for each in targets if each.code}
    params = {"codes": [code for code, _ in places.values()], "keys": [key for _, key in places.values()]}
    rows = {(row["code"], row["key"]): row for row in await session.rows(_BY_NUMBER, params)}
    return {target: Article.model_validate(rows[place]) for target, place in places.items() if place in rows}


async def search_copy(
    session: Session, codes: Collection[str], keywords: str, count: int
) -> list[tuple[str, Article]]:
    """Each article with its code, the best first."""
    params = {"codes": list(codes), "keywords": keywords, "share": MIN_SHARE, "count": count}
    return [(row["code"], Article.model_validate(row)) for row in await session.rows(_BY_KEYWORDS, params)]


def name_of(code: CopiedCode) -> str:
    return f"Légifrance, copie locale du {reasons.day(code.copy_date)}"


def copy_says(code: CopiedCode, article: Article | None, today: date) -> Finding:
    """The copy knows the law of its own date, and claims no more."""
    copied_on = reasons.day(code.copy_date)
    if article is None and code.whole:
        return Finding(
            status="not_found", reason=reasons.NOT_IN_THE_COPY(date=copied_on), authority=name_of(code)
        )
    if article is None:
        return Finding(reason=reasons.COPY_IS_PARTIAL(date=copied_on), authority=name_of(code))
    finding = finding_of(article, code.title, name_of(code), code.copy_date)
    reason = reasons.IN_THE_COPY(date=copied_on)
    if article.end and code.copy_date < article.end <= today:
        reason = reasons.ENDED_SINCE_THE_COPY(date=copied_on, end=reasons.day(article.end))
    elif article.is_to_come(today):
        reason = reasons.NOT_YET_IN_FORCE()
    return finding.model_copy(update={"reason": reason})
