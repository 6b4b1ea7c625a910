import re
import shutil
import subprocess
import sys

import pytest
from fastapi.testclient import TestClient
from playwright.sync_api import sync_playwright

from tests.web.visitors import Visitor
from whitecell.web.app import create_app

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser")  # the first is much the quickest


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One server in process, for tests of HTTP. Each visitor has cookies of its own."""
    app = create_app(tmp_path_factory.mktemp("games"))
    with TestClient(app):
        yield app


@pytest.fixture
def stranger(site):
    return Visitor(site)


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("served")


@pytest.fixture(scope="session")
def served(folder):
    """The real command, on a free port of this machine. Gives the host's private link."""
    command = [sys.executable, "-u", "-m", "whitecell", "serve", folder, "--port", "0"]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as server:
        yield re.search(r"http\S+", server.stdout.readline())[0]
        server.terminate()


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=next(filter(None, map(shutil.which, BROWSERS)), None))


@pytest.fixture
def phone(chromium, served):
    """Opens an address in a new browser context. A script's error or a request to elsewhere fails the test."""
    contexts, faults, base = [], [], served.partition("/join")[0]

    def open_page(address="/", **settings):
        contexts.append(chromium.new_context(base_url=base, **{"viewport": {"width": 390, "height": 800}, **settings}))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.on("request", lambda request: request.url.startswith(base) or faults.append(request.url))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
