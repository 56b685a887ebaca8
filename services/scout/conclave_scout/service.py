"""Wires the scout stage."""

from conclave_scout.bundled import install_packs
from conclave_scout.checks import search_status, search_test
from conclave_scout.draft_links import fetch_links
from conclave_scout.gate import GateReply
from conclave_scout.handlers import foresee, ground, search_missing
from conclave_scout.law.connection_test import law_status, law_test
from conclave_scout.law.look_up import look_up
from conclave_scout.queries import SearchPlan
from conclave_scout.settings import read_settings
from conclave_shared.connection_tests.law import LAW_STATUS, LAW_TEST
from conclave_shared.connection_tests.search import SEARCH_STATUS, SEARCH_TEST
from conclave_shared.law.lookups import LOOK_UP
from conclave_shared.runs.drafts import FETCH_LINKS
from conclave_shared.runs.routing import RUN
from conclave_shared.runs.scout_requests import SEARCH_MISSING, SEARCH_OUTLOOK
from conclave_shared.stages.service import Service

SERVICE = Service(
    stage="scout",
    handlers={
        RUN: ground,
        FETCH_LINKS: fetch_links,
        SEARCH_OUTLOOK: foresee,
        SEARCH_MISSING: search_missing,
        SEARCH_STATUS: search_status,
        SEARCH_TEST: search_test,
        LOOK_UP: look_up,
        LAW_STATUS: law_status,
        LAW_TEST: law_test,
    },
    slots={"runs": 500, "requests": 16},
    output_shapes={"scout": SearchPlan, "scout.gate": GateReply},
    register=install_packs,
    check_environment=read_settings,
)
