"""The scan of the working folder that precedes a council."""

import os
import subprocess

import pytest

from conclave.workspace.scan import MAX_FILE_BYTES, scan
from conclave.workspace.secrets import holds_a_secret

QUESTION = "Should we raise the price of the Atlas subscription?"
ON_TOPIC = "The Atlas subscription has had the same price since 2023."


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for name in ("HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    return tmp_path / "work"


def fill(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def chosen(folder, question=QUESTION, **options):
    return [each.path.as_posix() for each in scan(folder, question, **options).chosen]


def test_three_files_are_chosen_and_memory_does_not_hide_the_figures(folder):
    memories = {f"memory/note-{n}.md": ON_TOPIC for n in range(4)}
    others = {"finance/revenue.csv": "month,mrr\nMay,4100", "holidays.md": "We close in August."}
    fill(folder, {"CLAUDE.md": "We are four people.", **memories, **others})
    first, *rest = chosen(folder)
    assert (first, sorted(rest)) == ("CLAUDE.md", ["finance/revenue.csv", "memory/note-3.md"])


def test_an_earlier_transcript_is_taken_only_on_its_subject(folder):
    fill(folder, {"council-transcript-1.md": ON_TOPIC, "council-transcript-2.md": "Which office to rent?"})
    assert chosen(folder) == ["council-transcript-1.md"]


def test_a_folder_with_nothing_on_the_topic_gives_nothing(folder):
    fill(folder, {"soup.md": "Raise the heat, then add the leeks.", "price.py": ON_TOPIC, "price.md": " "})
    assert chosen(folder) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
def test_french_files_are_found_however_they_were_saved(folder, encoding):
    fill(folder, {"a.txt": "Fréquentation des médiathèques".encode(encoding), "b.txt": "Voirie"})
    assert chosen(folder, "Comment relancer la frequentation de la mediatheque ?") == ["a.txt"]


def test_a_named_file_takes_no_place(folder):
    fill(folder, {"a.md": ON_TOPIC, "b.md": ON_TOPIC})
    assert chosen(folder, named=[folder / "b.md"]) == ["a.md"]


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        ({".gitignore": "private/"}, "private/price.md"),
        ({".gitignore": "!\n*.CSV\r\n"}, "price.csv"),
        ({".gitignore": "CLAUDE.md".encode("utf-16")}, "CLAUDE.md"),
        ({"docs/.gitignore": "/price.md"}, "docs/price.md"),
        ({".conclaveignore": "price*"}, "price.md"),
        ({"../.git/HEAD": "", "../.gitignore": "work/price.md"}, "price.md"),
        ({"../.git/HEAD": "", "../.gitignore": "work/"}, "price.md"),
        ({".git/info/exclude": "price.md"}, "price.md"),
        ({"../home/git/ignore": "price.md"}, "price.md"),
        ({}, ".drafts/price.md"),
        ({}, "node_modules/lib/price.md"),
        ({}, "secrets/price.md"),
        ({}, "price-api_keys.txt"),
        ({}, "Mots de passe.txt"),
    ],
)
def test_an_ignored_hidden_or_secret_file_is_never_taken(folder, rules, name):
    fill(folder, {name: ON_TOPIC, **rules})
    assert chosen(folder) == []


def test_the_excludes_file_named_in_gits_settings_applies(folder):
    fill(folder, {"price.md": ON_TOPIC, "plans.md": ON_TOPIC, "../mine": "price.md"})
    subprocess.run(["git", "init", "-q"], cwd=folder, check=True)
    subprocess.run(["git", "config", "core.excludesFile", folder.parent / "mine"], cwd=folder, check=True)
    assert chosen(folder) == ["plans.md"]


def test_a_nearer_rule_can_bring_a_file_back(folder):
    fill(folder, {".gitignore": "*.md", "docs/.gitignore": "!price.md", "docs/price.md": ON_TOPIC})
    assert chosen(folder) == ["docs/price.md"]


def test_links_are_not_followed_and_pipes_are_not_read(folder):
    fill(folder, {"../outside/price.md": ON_TOPIC, "plans.md": ON_TOPIC})
    (folder / "price.md").symlink_to(folder.parent / "outside/price.md")
    (folder / "prices").symlink_to(folder.parent / "outside")
    os.mkfifo(folder / "price.txt")
    assert chosen(folder) == ["plans.md"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_that_holds_a_secret_is_named_and_frees_its_place(folder, encoding):
    plain = {f"{n}.md": ON_TOPIC for n in range(3)}
    fill(folder, {"CLAUDE.md": "Billing password: hunter2".encode(encoding), **plain})
    found = scan(folder, QUESTION)
    assert (len(found.chosen), list(map(str, found.withheld))) == (3, ["CLAUDE.md"])


def test_what_cannot_be_checked_is_only_mentioned(folder):
    fill(folder, {"price.pdf": b"%PDF", "revenue.csv": b"1" * (MAX_FILE_BYTES + 1), "soup.pdf": b"%PDF"})
    found = scan(folder, QUESTION)
    assert (found.chosen, list(map(str, found.unchecked))) == ([], ["price.pdf", "revenue.csv"])


def test_a_scan_out_of_time_says_so(folder):
    fill(folder, {"price.md": ON_TOPIC})
    assert (scan(folder, QUESTION).complete, scan(folder, QUESTION, seconds=0).complete) == (True, False)


@pytest.mark.parametrize(
    "text",
    [
        "-----BEGIN RSA " + "PRIVATE KEY-----",
        "Use sk_" + "live_" + "x" * 12 + " in production.",
        "AKIA" + "X" * 16,
        "postgres://shop:hunter2@db.example/shop",
        '{"client_secret": "a1b2c3", "x": 1}',
        "STRIPE_KEY=abc123",
        "**Mot de passe** : tournesol",
        "The password for the portal is Tr0ub4dor, as before.",
        "site;login;password\nshop;ann;x",
        "site ,user ,password \rshop,ann,x",
        '{"password": "tournesol", "price": 3}',
        "password: tournesol  # checked",
    ],
)
def test_secrets_are_recognised(text):
    assert holds_a_secret(f"Notes\r\n{text}\r\nEnd")


@pytest.mark.parametrize(
    "text",
    [
        "The secret is patience, not luck.",
        "Le secrétaire : Mme Roy",
        "Customers forget their password and leave.",
        "Key figures: 4,100 in May",
        "See https://example.org:8443/a or write to ann@example.org",
        "month,tokens,cost\nMay,1200,3",
    ],
)
def test_ordinary_notes_are_no_secret(text):
    assert not holds_a_secret(text)
