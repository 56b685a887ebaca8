from datetime import date

import pytest
from pydantic import SecretStr

from conclave_scout.clients.articles import parse_articles
from conclave_scout.clients.openlegi import CodeSearch, OpenLegi
from conclave_shared.values.calls import CallError
from tests.fakes.sources.openlegi import CGCT, TOKEN, CodeArticle, listing
from tests.fakes.sources.server import status

RULES = CodeArticle("L2121-8", "Le conseil &amp; son règlement.\n\nSecond alinéa.\nNotes: à part")
SEARCH = CodeSearch(code=CGCT, text="L2121-8", by_number=True)
TODAY = date(2026, 8, 15)


async def cause(openlegi, token=TOKEN):
    with pytest.raises(CallError) as caught:
        await OpenLegi(openlegi.url, SecretStr(token)).search(SEARCH)
    return caught.value.cause


async def test_an_article_comes_with_its_version_date_and_permalink(openlegi):
    openlegi.articles = [RULES]
    (article,) = (await OpenLegi(openlegi.url, SecretStr(TOKEN)).search(SEARCH)).articles
    assert (article.number, article.start, article.url) == ("L2121-8", date(2020, 3, 1), RULES.url)
    assert article.text == "Le conseil & son règlement.\n\nSecond alinéa.\nNOTA : à part"
    assert openlegi.requests == [("L2121-8", CGCT, "NUM_ARTICLE", "EXACTE")]


async def test_no_match_is_a_result_and_an_unreadable_reply_is_not(openlegi):
    assert (await OpenLegi(openlegi.url, SecretStr(TOKEN)).search(SEARCH)).articles == ()
    openlegi.reply = f"Maintenance en cours pour {TOKEN}"
    unreadable = await cause(openlegi)
    assert unreadable.code == "source_unreadable"
    assert TOKEN not in unreadable.model_dump_json()


async def test_each_failure_has_its_own_cause(openlegi):
    assert (await cause(openlegi, token="wrong")).code == "source_key_rejected"
    openlegi.reply = RuntimeError("quota")
    assert (await cause(openlegi)).code == "source_error"
    openlegi.faults = [status(429)]
    assert (await cause(openlegi)).code == "source_rate_limited"
    openlegi.faults = [status(200, "<html>", content_type="text/html")]
    assert (await cause(openlegi)).code == "source_error"


def test_every_bullet_is_optional():
    bare = "\r\n".join(line for line in listing([RULES]).split("\n") if not line.startswith("•"))
    (article,) = parse_articles(bare)
    assert (article.number, article.state, article.start, article.url) == ("L2121-8", "VIGUEUR", None, "")


def test_a_block_with_no_text_is_not_proof_of_absence():
    assert parse_articles(listing([CodeArticle("L2121-8", "")])) is None


@pytest.mark.parametrize(
    ("version", "in_force"),
    [
        ({}, True),
        ({"state": "ABROGE_DIFF", "end": "01/01/2027"}, True),
        ({"state": "VIGUEUR", "end": "01/01/2026"}, False),
        ({"state": "VIGUEUR_DIFF", "start": "01/01/2027"}, False),
        ({"state": "ABROGE"}, False),
    ],
)
def test_dates_count_as_much_as_the_state(version, in_force):
    (article,) = parse_articles(listing([CodeArticle("L1", "Texte.", **version)]))
    assert article.in_force(TODAY) is in_force
