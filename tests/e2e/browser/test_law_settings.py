from playwright.async_api import expect

from tests.e2e.browser.gestures import button
from tests.e2e.browser.screens import inspect
from tests.fakes.sources.law import FakeEurLex, FakeJudilibre, FakePiste, Version, law_settings
from tests.fakes.sources.server import status
from tests.support.instances import ADMIN_KEY, embedded
from tests.support.law import load_copy


async def test_the_sources_of_law_are_shown_and_tested(environment, provider, open_page, tmp_path):
    with FakePiste() as piste, FakeJudilibre() as judilibre, FakeEurLex() as eurlex:
        piste.versions = [Version("1240", "Tout fait quelconque.", "Code civil")]
        judilibre.faults = [status(401)]
        async with embedded(environment(**law_settings(piste, judilibre, eurlex))) as instance:
            await load_copy(instance, tmp_path)
            page = await open_page(f"{instance.url}/settings/search", api_key=ADMIN_KEY, language="fr")
            await expect(page.get_by_text("3 articles, au 27 mars 2026")).to_be_visible()
            await button(page, "Tester Légifrance (PISTE)").click()
            await expect(page.get_by_text("Code civil, article 1240")).to_be_visible()
            await button(page, "Tester Judilibre").click()
            await expect(page.get_by_text("Judilibre a refusé l’accès")).to_be_visible()
            await inspect(page, "law")
