"""The command, the Python client under it, and MCP."""

import asyncio
import json

import pytest
from typer.testing import CliRunner

from conclave import ConclaveError
from conclave.main import build_app
from conclave_gateway.libraries import routes
from tests.integration.runs.test_mcp import over_http
from tests.support.api import ok
from tests.support.libraries import DELIBERATIONS, DEPOSIT, filled


@pytest.fixture
def conclave(api, tmp_path):
    settings = {"CONCLAVE_URL": api.url, "CONCLAVE_API_KEY": api.key, "CONCLAVE_HOME": str(tmp_path / "home")}

    async def invoke(*arguments):
        line, runner = list(map(str, arguments)), CliRunner()
        return await asyncio.to_thread(
            runner.invoke, build_app(line[0]), line, env=settings, catch_exceptions=False
        )

    return invoke


@pytest.fixture
def folder(tmp_path):
    for path, text in (
        DELIBERATIONS | {".git/config": "x", "film.mp4": "x", "e\u0301te\u0301.txt": "Été."}
    ).items():
        (tmp_path / "fonds" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "fonds" / path).write_text(text)
    return tmp_path / "fonds"


async def test_a_second_sync_sends_only_the_file_that_changed(conclave, folder, monkeypatch):
    first = await conclave("library", "sync", "Fonds", folder)
    assert first.stdout == "4 sent, 0 unchanged, 1 skipped.\n“Fonds”: 4 ready, 0 refused.\n"
    assert "Skipped film.mp4" in first.stderr
    (folder / "2022/cantine.txt").write_text("La cantine devient gratuite.")
    (folder / "2022/voirie.md").unlink()
    received, take_in = [], routes.take_in

    async def recording(*arguments):
        received.append(await take_in(*arguments))
        return received[-1]

    monkeypatch.setattr(routes, "take_in", recording)
    second = await conclave("library", "sync", "fonds", folder)

    assert [vars(each) for each in received] == [{"added": 0, "replaced": 1, "unchanged": 0}]
    assert "--delete removes them" in second.stderr
    assert "3 ready" in (await conclave("library", "sync", "Fonds", folder, "--delete")).stdout
    assert (await conclave("library", "search", "Fonds", "gratuit")).stdout.startswith("cantine.txt, p. 1")


async def test_an_empty_folder_deletes_nothing(conclave, api, tmp_path):
    await filled(api, name="Fonds")
    (tmp_path / "vide").mkdir()
    with pytest.raises(ConclaveError, match="holds no document"):
        await conclave("library", "sync", "Fonds", tmp_path / "vide", "--delete")


async def test_files_do_not_go_to_a_colleagues_library_of_the_same_name(conclave, api, instance, folder):
    colleague = await instance.user()
    library = await filled(colleague, name="Fonds")
    ok(
        await colleague.put(
            f"/libraries/{library}/shares", json={"email": api.account.email, "role": "editor"}
        )
    )
    with pytest.raises(ConclaveError, match=library):
        await conclave("library", "sync", "Fonds", folder)
    assert "1 sent" in (await conclave("library", "sync", library, folder)).stdout


async def test_a_library_is_shared_listed_and_deleted(conclave, api, instance):
    colleague = await instance.user()
    await filled(api, name="Fonds")
    await conclave("library", "share", "Fonds", colleague.account.email, "--role", "editor")
    assert [each["role"] for each in await colleague.json("/libraries")] == ["editor"]
    await conclave("library", "share", "Fonds", colleague.account.email, "--role", "none")
    assert await colleague.json("/libraries") == []
    with pytest.raises(ConclaveError, match="--yes"):
        await conclave("library", "delete", "Fonds")
    await conclave("library", "delete", "Fonds", "--yes")
    assert (await conclave("library", "list", "--json")).stdout == "[]\n"


async def test_a_follow_up_keeps_the_documents_and_libraries_and_says_so(conclave, api, folder):
    library = await filled(api, name="Fonds")
    asked = await conclave(
        "ask", "Quelle caution ?", "--library", "Fonds", "-f", folder / "2022/voirie.md", "--json"
    )
    first = json.loads(asked.stdout)
    following = ("ask", "Et ensuite ?", "--conversation", first["conversation_id"], "--json")

    second = await conclave(*following)

    request = json.loads(second.stdout)["request"]
    assert (request["library_ids"], request["document_ids"]) == ([library], first["request"]["document_ids"])
    assert "Keeping voirie.md" in second.stderr
    assert json.loads((await conclave(*following, "--no-keep-documents")).stdout)["documents"] == []


async def test_an_assistant_lists_searches_reads_and_asks(api, instance):
    library = await filled(api, name="Fonds")
    async with over_http(api) as client:
        listed = await client.call_tool("list_libraries", {})
        found = await client.call_tool("search_library", {"library_id": library, "query": "caution"})
        place = {name: found.structured_content["hits"][0][name] for name in ("document_id", "page")}
        page = await client.call_tool("read_page", place)
        asked = await client.call_tool("ask", {"question": "Quelle caution ?", "library_ids": [library]})
    assert (listed.structured_content["result"][0]["id"], page.structured_content["text"]) == (
        library,
        DEPOSIT,
    )
    assert "[D1] salle.txt" in asked.content[0].text
    async with over_http(await instance.user()) as stranger:
        assert (await stranger.call_tool("search_library", {"library_id": library, "query": "a"})).is_error
        assert (await stranger.call_tool("read_page", place)).is_error
