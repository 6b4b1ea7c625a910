"""Every page's files, commands and snippets, run in order in an empty folder."""

import os
import re
import shlex
from pathlib import Path

import pytest

from tests.suite.random_play import is_shipped
from whitecell.umpire.registry import game_named, game_names

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
TUTORIAL = ROOT / "docs" / "new-game.md"  # which has a test of its own
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
RUNNABLE = [page for page in PAGES if page != TUTORIAL and BLOCK.search(page.read_text("utf-8"))]


def run_line(whitecell, line):
    words = shlex.split(line, comments=True)
    words, saved = (words[:-2], words[-1]) if ">" in words else (words, None)
    ran = whitecell(words[1:])
    assert (ran.status, ran.err) == (0, ""), line
    if saved:
        Path(saved).write_text(ran.out, encoding="utf-8")
    return ran.out


@pytest.mark.parametrize("page", RUNNABLE, ids=lambda page: page.name)
def test_the_examples_run(page, whitecell):
    for kind, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        first, _, rest = text.partition("\n")
        if kind in ("yaml", "csv"):
            Path(first.removeprefix("# ")).write_text(text, encoding="utf-8")
        elif kind == "mail":
            Path("reply.txt").write_text(text, encoding="utf-8")
        elif kind == "console":
            assert run_line(whitecell, first.removeprefix("$ ")) == rest
        elif kind == "python":
            exec(text, {})
        elif kind == "sh":
            for line in text.splitlines():
                if line and not line.startswith("scripts/test"):
                    run_line(whitecell, line.replace("demo", "demo --dir demo"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        headings = re.findall(r"^#+ (.*)", (page.parent / (name or page.name)).read_text("utf-8"), re.MULTILINE)
        assert not anchor or anchor in [heading.lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("name", [each for each in game_names() if is_shipped(game_named(each))])
def test_a_games_page_of_rules_is_what_the_command_prints(name, whitecell):
    """Run with WHITECELL_STORE=1 to write it again."""
    page, text = ROOT / "docs" / "rules" / f"{name}.md", whitecell(f"rules {name} --markdown").out
    if os.environ.get("WHITECELL_STORE"):
        page.write_text(text, encoding="utf-8")
    assert page.read_text(encoding="utf-8") == text
