"""Every relative link in the README and the docs leads to a file, and to a heading if it names one."""

import re
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from typer.main import get_command

from conclave.main import build_app

ROOT = Path(__file__).parents[2]


def tokens_of(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def relative_links(page):
    inline = (child for token in tokens_of(page) for child in token.children or ())
    targets = (child.attrs.get("href") or child.attrs.get("src") for child in inline)
    return [unquote(target) for target in targets if target and not urlsplit(target).scheme]


def anchors(page):
    """As GitHub makes them from the headings."""
    titles = (title.content for token, title in pairwise(tokens_of(page)) if token.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_every_relative_link_resolves():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    links = [(page, link) for page in pages for link in relative_links(page)]
    assert len(links) > len(pages)
    assert [f"{page.name}: {link}" for page, link in links if not resolves(page, link)] == []


def test_every_page_is_listed_in_the_readme():
    pages = {f"docs/{page.name}" for page in ROOT.glob("docs/*.md")}
    assert pages - set(relative_links(ROOT / "README.md")) == set()


def test_the_page_of_the_command_names_every_command_and_every_option_of_ask():
    page = (ROOT / "docs/cli.md").read_text()
    commands = get_command(build_app("ask")).commands
    options = [each.opts for each in commands["ask"].params if each.opts[0].startswith("--")]
    assert [name for name in commands if not re.search(rf"`(conclave )?{name}\b", page)] == []
    assert [name for name, *_ in options if name.removeprefix("-") not in page] == []
