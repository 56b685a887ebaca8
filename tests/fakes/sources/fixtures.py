"""Each server starts once, and each test finds it empty."""

import pytest

from tests.fakes.sources.law import FakeEurLex, FakeJudilibre, FakePiste
from tests.fakes.sources.openlegi import FakeOpenLegi
from tests.fakes.sources.search import FakeExa, FakeSearxng, FakeSite


def _fixtures(name, fake_type):
    @pytest.fixture(scope="session", name=f"{name}_server")
    def server():
        with fake_type() as fake:
            yield fake

    @pytest.fixture(name=name)
    def emptied(request):
        fake = request.getfixturevalue(f"{name}_server")
        fake.reset()
        return fake

    return server, emptied


exa_server, exa = _fixtures("exa", FakeExa)
searxng_server, searxng = _fixtures("searxng", FakeSearxng)
site_server, site = _fixtures("site", FakeSite)
openlegi_server, openlegi = _fixtures("openlegi", FakeOpenLegi)
piste_server, piste = _fixtures("piste", FakePiste)
judilibre_server, judilibre = _fixtures("judilibre", FakeJudilibre)
eurlex_server, eurlex = _fixtures("eurlex", FakeEurLex)
