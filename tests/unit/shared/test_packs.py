from pathlib import Path

import pytest
from pydantic import ValidationError

from conclave_shared.runs.packs import Pack, PackSource


def test_publishers_are_kept_as_bare_domains_however_they_were_typed():
    typed = [" https://www.Insee.fr/fr/statistiques ", "*.gouv.fr", "éducation.fr.", "oecd.org:443"]
    pack = Pack(id="stats", name="Stats", primary_publishers=typed)
    assert pack.primary_publishers == ("insee.fr", "gouv.fr", "xn--ducation-90a.fr", "oecd.org")


@pytest.mark.parametrize("typed", ["", "insee", "le monde.fr", "a..fr", "http://["])
def test_a_publisher_that_is_no_domain_is_named(typed):
    with pytest.raises(ValidationError, match="is not a domain name"):
        Pack(id="stats", name="Stats", primary_publishers=[typed])


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("", "needs an address"),
        ("file:///etc/hosts", "needs an address"),
        ("https://user:secret@data.example/", "password"),
        ("https://{query}.example/", "after the host"),
        ("https://data.example/?q={question}", "only placeholder"),
    ],
)
def test_an_http_source_needs_a_usable_address(url, cause):
    with pytest.raises(ValidationError, match=cause):
        PackSource(type="http", name="Data", url=url)


def test_the_example_in_the_manual_is_a_valid_pack():
    manual = (Path(__file__).parents[3] / "docs" / "packs.md").read_text(encoding="utf-8")
    example = manual.partition("```json")[2].partition("```")[0]
    assert [source.type for source in Pack.model_validate_json(example).sources] == ["openlegi", "http"]
