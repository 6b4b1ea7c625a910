"""Make the pictures in docs/pictures. Run as: python -m scripts.pictures [MODULE ...]"""

import pkgutil
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from scripts.pictures.studio import Studio
from tests.web.browsing import chromium_path


def main(names: list[str]) -> None:
    modules = [each.name for each in pkgutil.iter_modules([str(Path(__file__).parent)])]
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        command = [sys.executable, "-u", "-m", "whitecell", "serve", folder, "--port", "0", "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                hosts_link = re.search(r"http\S+", server.stdout.readline())[0]
                studio = Studio(playwright.chromium.launch(executable_path=chromium_path()), hosts_link, Path(folder))
                for name in names or [each for each in modules if each not in ("__main__", "studio")]:
                    import_module(f"scripts.pictures.{name}").take(studio)
            finally:
                server.terminate()


main(sys.argv[1:])
