"""Rules that hold across the whole code base."""

import re
from collections import Counter
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

from conclave_shared.environment.settings import Settings, SettingsError, read_environment
from conclave_shared.values.diagnostics import Notice

ROOT = Path(__file__).parents[2]
PACKAGES = [*ROOT.glob("services/*/conclave_*"), ROOT / "shared/conclave_shared"]


@pytest.fixture(scope="module")
def notices():
    files = [(package, file) for package in PACKAGES for file in package.rglob("*.py")]
    names = [
        ".".join(file.relative_to(package.parent).with_suffix("").parts)
        for package, file in files
        if "conclave_shared.values.diagnostics" in file.read_text()
    ]
    return {
        value for name in names for value in vars(import_module(name)).values() if isinstance(value, Notice)
    }


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_a_code_means_one_thing(notices):
    assert len(notices) > 50
    assert [code for code, uses in Counter(notice.code for notice in notices).items() if uses > 1] == []


def test_both_languages_give_the_same_facts(notices):
    assert [notice.code for notice in notices if placeholders(notice.en) != placeholders(notice.fr)] == []


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"CONCLAVE_DATABASE_URL": ""}, "CONCLAVE_DATABASE_URL is not set."),
        ({"CONCLAVE_LLM_URL": "secret-pasted-here"}, "CONCLAVE_LLM_URL is invalid"),
        ({"CONCLAVE_LLM_SERVERS": "mistral=secret"}, "CONCLAVE_LLM_SERVERS is invalid: Invalid JSON"),
        ({"CONCLAVE_LLM_SERVERS": '{"a": {"key": "secret"}}'}, "CONCLAVE_LLM_SERVERS is invalid: url: Field"),
        ({"CONCLAVE_LLM_SERVERS": '{"secret!": {"url": "http://a"}}'}, "CONCLAVE_LLM_SERVERS is invalid"),
    ],
)
def test_a_bad_setting_is_named_and_never_repeated(monkeypatch, variables, message):
    for name, value in ({"CONCLAVE_DATABASE_URL": "x", "CONCLAVE_REDIS_URL": "x"} | variables).items():
        monkeypatch.setenv(name, value)
    with pytest.raises(SettingsError) as error:
        read_environment(Settings)
    assert str(error.value).startswith(message)
    assert "secret" not in str(error.value)


def files_matching(pattern):
    files = (file for package in PACKAGES for file in package.rglob("*.py"))
    return {"/".join(file.parts[-2:]) for file in files if re.search(pattern, file.read_text())}


def test_only_the_engine_writes_the_journal():
    writers = files_matching(r"(INSERT INTO|UPDATE|DELETE FROM) (steps|calls)\b")
    assert {writer.partition("/")[0] for writer in writers} == {"jobs"}


def test_paths_into_a_runs_stored_json_are_named_in_one_place():
    assert files_matching(r"\b(input|output|outcome) ?(->|#>)") == {"runs/json_paths.py"}
