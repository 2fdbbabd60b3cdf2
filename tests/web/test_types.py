"""The page's JavaScript passes `tsc --checkJs`."""

import subprocess

import pytest

from pentacade.hosts.web.build.cache import cache_folder
from pentacade.hosts.web.build.page import PAGE_FOLDER
from tests.support.browser import require

TYPESCRIPT = "typescript@5.9.3"


@pytest.mark.parametrize("project", ["tsconfig.json", "tsconfig.worker.json"])
def test_the_javascript_type_checks(project):
    folder = cache_folder() / TYPESCRIPT
    tsc = folder / "node_modules/typescript/bin/tsc"
    if not tsc.exists():
        folder.mkdir(parents=True, exist_ok=True)
        install = [require("npm"), "install", "--silent", "--no-audit", "--prefix", folder]
        subprocess.run([*install, TYPESCRIPT], check=True)
    command = [require("node"), tsc, "--project", PAGE_FOLDER / project]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
