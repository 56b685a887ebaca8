"""The local copy of codes, on an instance with no key."""

import asyncio
import json

import pytest
from typer.testing import CliRunner

from conclave.commands.law import app
from conclave.errors import ConclaveError
from conclave_consolidator.receipt import differences
from conclave_scout.law import import_files
from conclave_shared.runs.conclusion import Receipt
from tests.support.api import codes
from tests.support.claims import checker, repair
from tests.support.grounding import script_scout
from tests.support.instances import embedded
from tests.support.law import ARTICLES, LABOUR, archive, checked, load_copy, verdicts

CITING = "Voir les articles L. 1237-13 et L. 1237-99 du Code du travail."
LINE = {"code": LABOUR, "number": "L1237-13", "start": "2008-06-27", "text": "Quinze jours, c’est tout."}


@pytest.fixture(scope="module")
async def instance(environment):
    async with embedded(environment(rules="reinforced")) as running:
        yield running


@pytest.fixture(autouse=True)
async def whole_copy(instance, tmp_path):
    await load_copy(instance, tmp_path)


async def imported(folder, content, *flags):
    (file := folder / "codes").write_bytes(content)
    return await asyncio.to_thread(CliRunner().invoke, app, ["import", str(file), *flags])


async def test_an_article_is_found_with_its_text_and_an_invented_one_is_not(api):
    text = "😀 Articles L. 1221-19, R. 1234-2 et L. 1237-99 du Code du travail ; art. 1240 du Code civil."
    found = await checked(api, text)
    assert verdicts(found) == [
        ("found", "found_in_local_copy"),
        ("found", "found_in_local_copy"),
        ("not_found", "not_in_local_copy"),
        ("not_checked", "reference_not_covered"),
    ]
    assert [text[each["start"] : each["end"]] for each in found] == [each["text"] for each in found]
    assert found[0]["official_text"].startswith(f"{ARTICLES['L1221-19']}\nNOTA : ")
    assert all("27/03/2026" in each["reason"]["message_fr"] for each in found[:3])


async def test_an_article_whose_code_is_in_doubt_is_never_not_found(api):
    text = "Le CGCT et le Code du travail diffèrent : L. 2121-8, et l'ancien art. L. 122-14 C. trav."
    assert verdicts(await checked(api, text)) == [("not_checked", "reference_in_doubt")] * 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_json_lines_prove_no_absence_unless_the_code_is_declared_whole(api, tmp_path, encoding):
    content = f"{json.dumps(LINE, ensure_ascii=False)}\r\n\r\n".encode(encoding)
    assert "in part" in (await imported(tmp_path, content)).output
    found = await checked(api, CITING)
    assert (found[0]["official_text"], verdicts(found)[1]) == (
        LINE["text"],
        ("not_checked", "local_copy_partial"),
    )
    await imported(tmp_path, content, "--whole", "C. trav.", "--date", "2026-01-02")
    absent = (await checked(api, CITING))[1]
    assert (absent["status"], absent["authority"][-10:]) == ("not_found", "02/01/2026")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (archive({"L1": "Autre."})[:-30], "damaged or cut short"),
        (archive({"L1": "Autre."})[:-8] + bytes(8), "damaged or cut short"),
        (archive({}), "no title or no article"),
        (f"{json.dumps(LINE)}\n{json.dumps(LINE)[:40]}".encode(), "line 2 is not an article"),
        (json.dumps(LINE | {"text": " "}).encode(), "line 1 is not an article: text"),
        (b"", "holds no code"),
    ],
    ids=["cut archive", "wrong checksum", "empty code", "cut line", "no text", "empty file"],
)
async def test_a_damaged_file_is_refused_and_the_earlier_copy_stays(api, tmp_path, content, cause):
    before = await checked(api, CITING)
    error = (await imported(tmp_path, content)).exception
    assert isinstance(error, ConclaveError)
    assert cause in str(error)
    assert await checked(api, CITING) == before


async def test_the_copy_is_searched_as_a_source_and_shows_its_date(api, provider):
    script_scout(provider, keywords="rétracter rupture conventionnelle")
    run = await api.ask("Peut-on revenir sur sa signature ?", mode="quick", grounding="always")
    assert [source["title"] for source in run["sources"]] == [
        f"{LABOUR}, article L1237-13 (copie locale du 27/03/2026)"
    ]
    assert "local_copy_used" in codes(run, "info")


async def test_an_article_that_only_shares_words_grounds_nothing(api, provider):
    script_scout(provider, keywords="rupture conventionnelle", marks={"quinze jours": {"relevance": 1}})
    run = await api.ask("Un fonctionnaire peut-il rompre ?", mode="quick", grounding="always")
    assert (run["sources"], run["grounding_status"]) == ([], "partiel_non_probant")
    assert run["refused_sources"][0]["reason"]["code"] == "refused_off_topic"


async def test_a_real_article_cited_for_the_opposite_is_repaired_and_an_invented_one_caps_the_index(
    api, provider
):
    provider.script(
        "text",
        "\n\nAucune rétractation n'est possible, selon l'article L. 1237-13 du Code du travail. "
        "L'article L. 1237-99 du même code le confirme.",
    )
    provider.script(
        "checker",
        checker({"Aucune": ("contradicted", "quinze jours"), "quinze jours": ("supported", "quinze jours")}),
    )
    mended = "Chaque partie a quinze jours pour se rétracter (article L. 1237-13 du Code du travail) [S1]."
    provider.script("repair", repair({"Aucune": mended}))
    run = await api.ask("Peut-on revenir sur sa signature ?", grounding="never")

    assert run["answer"].startswith(mended)
    assert run["claims"][0]["verdict"] == "supported"
    assert [
        (run["answer"][each["start"] : each["end"]], each["status"]) for each in run["legal_references"]
    ] == [
        ("article L. 1237-13 du Code du travail", "found"),
        ("article L. 1237-99", "not_found"),
    ]
    assert run["control_index"]["score"] <= 49
    assert "reference_not_found" in [cap["code"] for cap in run["control_index"]["caps"]]
    assert differences(Receipt.model_validate(await api.json(f"/runs/{run['id']}/receipt"))) == []


async def test_with_no_source_of_law_a_run_has_one_info_and_no_reservation_for_it(instance, api, provider):
    await instance.database.execute("DELETE FROM law_codes")
    provider.script("text", CITING)
    run = await api.ask("Quel délai ?")
    assert verdicts(run["legal_references"]) == [("not_checked", "no_law_source")] * 2
    assert [note["kind"] for note in run["diagnostics"] if note["code"].startswith("references")] == ["info"]


async def test_an_oversized_code_is_refused_before_it_is_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(import_files, "MAX_FILE_BYTES", 1_000_000)
    error = (await imported(tmp_path, archive({"L1": "a" * 1_000_000}))).exception
    assert "LEGITEXT000006072050.json is over the limit of 1 MB" in str(error)
