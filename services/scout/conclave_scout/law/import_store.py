"""Replaces codes of the local copy, all of them or none."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from conclave_scout.clients.articles import Article
from conclave_scout.law.authority import best_version
from conclave_scout.law.import_files import Code
from conclave_shared.law.numbers import number_key
from conclave_shared.store.database import Database

_TAKE_TURN = "SELECT pg_advisory_xact_lock(hashtext('conclave.law_import'))"
_FORGET = "DELETE FROM law_codes WHERE title = %(title)s"
_ADD = "INSERT INTO law_codes VALUES (%(title)s, %(copy_date)s, %(whole)s, %(articles)s)"
_FILL = 'COPY law_articles (code, key, number, url, state, start, "end", text) FROM STDIN'


async def store_codes(database: Database, codes: Sequence[Code], copy_date: date) -> None:
    """Runs under way go on reading the earlier copy until this one is whole."""
    versions = {code.title: _one_version_each(code.articles, copy_date) for code in codes}
    async with database.transaction() as transaction, transaction.connection() as connection:
        await transaction.execute(_TAKE_TURN)
        for code in codes:
            articles = versions[code.title]
            row = {
                "title": code.title,
                "copy_date": copy_date,
                "whole": code.whole,
                "articles": len(articles),
            }
            await transaction.execute(_FORGET, row)
            await transaction.execute(_ADD, row)
            async with connection.cursor().copy(_FILL) as table:
                for key, a in articles.items():
                    await table.write_row((code.title, key, a.number, a.url, a.state, a.start, a.end, a.text))
    await database.execute("ANALYZE law_articles")


def _one_version_each(articles: Sequence[Article], day: date) -> dict[str, Article]:
    versions = defaultdict(list)
    for article in articles:
        versions[number_key(article.number)].append(article)
    return {key: best_version(each, day) for key, each in versions.items()}
