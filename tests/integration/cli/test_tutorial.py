"""Types the commands of docs/tutorial.md into a shell, and finds what the page says that they print."""

import asyncio
import os
import re
import subprocess
import sys
from pathlib import Path

import docx

from tests.fakes.provider import Calls
from tests.support.api import ok
from tests.support.claims import checker
from tests.support.command import only
from tests.support.documents import FINISH, finding, note
from tests.support.instances import ADMIN_KEY, embedded

ROOT = Path(__file__).parents[3]
PAGE = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
PRICE = "Le conseil porte le prix du repas à la cantine à 4,10 euros à compter du 1er septembre 2025."
ANSWER = "Depuis le 1er septembre 2025, un repas à la cantine coûte 4,10 euros [D1 p. 1]."


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


def script_the_answer(provider):
    def read_the_latest_decision(request):
        label = re.search(r"\[(L\d) p\. 1\] 2025-cantine", request.user)[1]
        return Calls(("read", {"document": label, "pages": [1]}))

    provider.script("tools", read_the_latest_decision, FINISH)
    provider.script("analyst", note(finding(1, PRICE, statement="Le repas coûte 4,10 euros.")))
    provider.script("text", ANSWER)
    provider.script("checker", checker({"4,10": ("supported", "4,10")}))


async def approve_and_download(api, folder):
    """What the app's two buttons do, on the latest run."""
    run = f"/runs/{(await api.json('/runs'))['items'][0]['id']}"
    marks = (await api.json(f"{run}/approval"))["open_marks"]
    ok(await api.put(f"{run}/approval", json={"acknowledged": [mark["id"] for mark in marks]}))
    receipt = await api.get(f"{run}/receipt")
    name = re.search(r'filename="(.+?)"', receipt.headers["content-disposition"])[1]
    (folder / name).write_bytes(receipt.content)


async def test_the_tutorial_can_be_followed(environment, provider, tmp_path):
    # The test's own environment and instance stand in for the two blocks that make them.
    _install, check, _up, search, ask, verify = blocks("sh")
    (faults,) = blocks("text")
    (tmp_path / "examples").symlink_to(ROOT / "examples")

    async with embedded(environment(rules="reinforced", models="")) as instance:
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        settings = only({"PATH": path, "CONCLAVE_URL": instance.url, "CONCLAVE_API_KEY": ADMIN_KEY})

        async def typed(commands):
            done = await asyncio.to_thread(
                subprocess.run,
                ["sh", "-ec", commands],
                cwd=tmp_path,
                env=settings,
                capture_output=True,
                text=True,
            )
            assert done.returncode == 0, done.stderr
            return done.stdout

        checked = await typed(check)
        assert [line for line in [*faults.splitlines(), "[○ not checked]"] if line not in checked] == []
        assert "trois mois" in " ".join(each.text for each in docx.Document(tmp_path / "note.docx").comments)

        ok(await instance.admin.post("/admin/models/sync"))
        ok(await instance.admin.post("/admin/models/starter"))
        assert "2025-cantine.txt, p. 1" in await typed(search)

        script_the_answer(provider)
        answered = await typed(ask)
        assert ANSWER in answered
        assert "1 proved by a source" in answered

        await approve_and_download(instance.admin, tmp_path)
        assert "Approved by admin@localhost" in await typed(verify)
