"""What a member may read of the back end's messages."""

import ast
import re
from pathlib import Path
from typing import get_args

import pytest

from conclave_gateway.remedies import with_remedy
from conclave_shared.configuration.casting import CHOSEN_BY_PRICE
from conclave_shared.configuration.setup import Role
from conclave_shared.llm.notices import PROMPT_CUT
from conclave_shared.stages.asking.notices import FALLBACK_SUCCEEDED

ROOT = Path(__file__).parents[2]
FOR_ADMINISTRATORS_OR_PROGRAMS = re.compile(
    r"gateway/(remedies|models/|questions/|chat/|calibration/)|scout/checks|law_service_not_configured"
    r"|key_from_setting|an openlegi source"
)
FAULTS = {
    "a setting": r"\b[A-Z]{3,}_[A-Z_]+",
    "a field": r"\b[a-z]+_(ids?|usd)\b",
    "a doubtful plural": r"\w\(s\)",
    "jargon": r"(?i)\b(runs?|exécutions?|ancrage|bâtisseur|éclaireur|builder|grounding"
    r"|plongements?|jetons|portail)\b",
}


def messages_in_both_languages():
    for file in (*ROOT.glob("services/*/conclave_*/**/*.py"), *ROOT.glob("shared/**/*.py")):
        source = file.read_text()
        for call in ast.walk(ast.parse(source if "fr=" in source else "")):
            for keyword in call.keywords if isinstance(call, ast.Call) else ():
                if keyword.arg in ("en", "fr") and isinstance(keyword.value, ast.Constant):
                    name = f"{file.relative_to(ROOT)} {ast.unparse(call.args[0]) if call.args else ''}"
                    yield name, re.sub(r"{\w+}", "", keyword.value.value)


def test_no_message_for_members_names_a_setting_a_field_or_our_jargon():
    messages = [
        each for each in messages_in_both_languages() if not FOR_ADMINISTRATORS_OR_PROGRAMS.search(each[0])
    ]
    assert len(messages) > 500
    assert [
        (name, fault) for name, text in messages for fault, sign in FAULTS.items() if re.search(sign, text)
    ] == []


@pytest.mark.parametrize("role", get_args(Role))
def test_a_role_reads_as_everyday_french_and_keeps_its_id_for_programs(role):
    note = CHOSEN_BY_PRICE(role=role, model="alpha/one")
    assert (f"« {role} »" in note.message_fr, note.params["role"]) == (False, role)


def test_an_administrator_also_gets_the_setting_behind_a_reported_cause():
    note = FALLBACK_SUCCEEDED(role="builder", fallback="b", cause=PROMPT_CUT(model="a"))
    assert ["CONCLAVE_LLM_CONTEXT_TOKENS" in each.message_fr for each in (note, with_remedy(note))] == [
        False,
        True,
    ]
