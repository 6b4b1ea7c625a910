"""Every page's files, commands and snippets, run in order in an empty folder."""

import os
import re
import shlex
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
import shellingham
import uvicorn

from tests.suite.random_play import is_shipped
from whitecell.cli import serve
from whitecell.umpire.registry import game_named, game_names

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
TUTORIAL = ROOT / "docs" / "new-game.md"  # which has a test of its own
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
RUNNABLE = [page for page in PAGES if page != TUTORIAL and BLOCK.search(page.read_text("utf-8"))]


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def run_line(whitecell, line):
    words = shlex.split(line, comments=True)
    words, saved = (words[:-2], words[-1]) if ">" in words else (words, None)
    ran = whitecell(words[1:])
    assert (ran.status, ran.err) == (0, ""), line
    if saved:
        Path(saved).write_text(ran.out, encoding="utf-8")
    return ran.out


@pytest.fixture
def shell(whitecell, monkeypatch, tmp_path):
    """Runs a line. Servers stay on this computer, and whatever is installed goes in a home folder of its own."""
    monkeypatch.setattr(uvicorn.Server, "run", lambda server, sockets: None)
    monkeypatch.setattr(serve, "_listening", lambda host, port: socket.create_server(("127.0.0.1", 0)))
    monkeypatch.setattr(shellingham, "detect_shell", lambda: ("bash", "bash"))
    tools = {"UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin"), "SHELL": "bash"}
    cache = subprocess.check_output([sys.executable, "-m", "uv", "cache", "dir"], text=True).strip()
    for name, value in (tools | {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path), "UV_CACHE_DIR": cache}).items():
        monkeypatch.setenv(name, value)

    def run(line):
        program, *words = shlex.split(line, comments=True)
        if program == "dask":
            daemons.callback(daemons.enter_context(subprocess.Popen([sys.executable, "-m", "dask", *words])).terminate)
        elif program == "uv":  # compiling all of Dask is slow
            words = [word for word in words if word != "--compile-bytecode"]
            subprocess.run([sys.executable, "-m", "uv", *words], cwd=ROOT, check=True)
            subprocess.run([tmp_path / "bin" / "whitecell", "aid", "cas", "--page", "aid.html"], check=True)
            assert (tmp_path / "bin" / "dask").exists()
        elif words == ["--install-completion"]:
            with pytest.raises(SystemExit, match="0"):
                whitecell(words)
        elif program != "scripts/test":
            run_line(whitecell, line.replace("demo", "demo --dir demo"))

    with ExitStack() as daemons:
        yield run


@pytest.mark.parametrize("page", RUNNABLE, ids=name_of)
def test_the_examples_run(page, whitecell, shell):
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
            for line in filter(None, text.splitlines()):
                shell(line)
        else:
            assert kind == "text"
            assert not re.search(r"^whitecell (?!GAME)", text, re.MULTILINE), "a command that is not run"


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        if name.startswith("https://"):
            continue
        text = (page.parent / (name or page.name)).read_text("utf-8", "replace")
        headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
        assert not anchor or anchor in [
            re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
        ]


@pytest.mark.parametrize("name", [each for each in game_names() if is_shipped(game_named(each))])
def test_a_games_page_of_rules_is_what_the_command_prints(name, whitecell):
    """Run with WHITECELL_STORE=1 to write it again."""
    page, text = ROOT / "docs" / "rules" / f"{name}.md", whitecell(f"rules {name} --markdown").out
    if os.environ.get("WHITECELL_STORE"):
        page.write_text(text, encoding="utf-8")
    assert page.read_text(encoding="utf-8") == text
