"""The official services that the operator has set up, in the order in which they are asked."""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache

import httpx

from conclave_scout.clients.openlegi import OpenLegi
from conclave_scout.law.authority import Authority, CodeAuthority, CodeService
from conclave_scout.law.eurlex import EurLex
from conclave_scout.law.judilibre import Judilibre
from conclave_scout.law.piste import Piste
from conclave_scout.law.piste_codes import PisteCodes
from conclave_scout.law.piste_decisions import PisteDecisions
from conclave_scout.law.piste_texts import PisteTexts
from conclave_scout.settings import ScoutSettings
from conclave_shared.connection_tests.law import LawService

# These two learn something that is worth keeping: a token, and the names of a tool's arguments.
_piste = lru_cache(maxsize=4)(Piste)
_openlegi = lru_cache(maxsize=4)(OpenLegi)


@dataclass(frozen=True)
class LawServices:
    codes: tuple[CodeService, ...]
    by_name: dict[LawService, tuple[Authority, ...]]

    @property
    def authorities(self) -> list[Authority]:
        return [authority for authorities in self.by_name.values() for authority in authorities]


def law_services(http: httpx.AsyncClient, settings: ScoutSettings, today: date) -> LawServices:
    codes: list[CodeService] = []
    by_name: dict[LawService, tuple[Authority, ...]] = {}
    if settings.judilibre_key:
        by_name["judilibre"] = (Judilibre(http, str(settings.judilibre_url), settings.judilibre_key),)
    if settings.piste_client_id and settings.piste_client_secret:
        addresses = str(settings.piste_url), str(settings.piste_token_url)
        piste = _piste(http, *addresses, settings.piste_client_id, settings.piste_client_secret)
        codes.append(PisteCodes(piste, today))
        by_name["piste"] = (CodeAuthority(codes[-1]), PisteTexts(piste), PisteDecisions(piste))
    if settings.openlegi_token:
        codes.append(_openlegi(str(settings.openlegi_url), settings.openlegi_token))
        by_name["openlegi"] = (CodeAuthority(codes[-1]),)
    if settings.eurlex_url:
        by_name["eurlex"] = (EurLex(http, str(settings.eurlex_url)),)
    return LawServices(tuple(codes), by_name)
