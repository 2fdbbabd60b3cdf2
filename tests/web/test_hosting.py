"""The site works wherever it is put, and whichever Node.js built it."""

import io
import json
import os
import re
import subprocess
import zipfile
from functools import partial
from pathlib import Path

import pytest
from PIL import Image

from pentacade.hosts.web.build.folder import write_folder, write_zip
from pentacade.hosts.web.build.runtime import FILE_BYTES, PYODIDE
from pentacade.hosts.web.build.site import Plan, build_site
from tests.support.browser import IN_BROWSER, SMALL_WINDOW, blank_tab, require, serving, site
from tests.support.hosting import GZIP_MAGIC, Itch, Pages, hosted, python_http_server

pytestmark = IN_BROWSER

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1"
)
ITCH_ALLOWS = "autoplay; fullscreen *; gamepad; gyroscope; accelerometer"


def play_from_the_snapshot(tab):
    """From the launcher into a game that answers a key."""
    tab.wait_until_loaded()
    tab.page.mouse.click(20, 200)
    tab.press("Enter")
    tab.wait_for_screen("title")
    tab.press("Enter")
    tab.wait_for_screen("play")
    with tab.holding("ArrowRight"):
        assert tab.wait_ticks(2)["game"] == "bread"
    assert not [url for url in tab.requested if "python/code." in url], "it started cold"


def test_no_file_begins_as_gzip():
    """itch.io would have the browser inflate it before the page can."""
    files = site(installable=False)
    assert [name for name, data in files.items() if data.startswith(GZIP_MAGIC)] == []


def test_a_link_has_a_preview_and_the_icons_include_a_maskable_one():
    plan = Plan("monkey", runtime="https://example.invalid/", url="https://example.invalid/a")
    files = build_site(plan)
    tags = dict(re.findall(r'property="og:(\w+)" content="(.*)"', files["index.html"].decode()))
    assert tags["title"] == "Coding Monkey"
    preview = files[tags["image"].removeprefix("https://example.invalid/a/")]
    assert Image.open(io.BytesIO(preview)).size == (1200, 630)
    icons = json.loads(files["manifest.webmanifest"])["icons"]
    pictures = {icon["purpose"]: Image.open(io.BytesIO(files[icon["src"]])) for icon in icons}
    assert pictures["maskable"].getchannel("A").getextrema() == (255, 255)
    assert pictures["maskable"].size == pictures["any"].size == (512, 512)


@pytest.mark.sweep
def test_the_zip_plays_in_itchs_frame_from_another_origin(tmp_path):
    write_zip(tmp_path / "site.zip", site())
    with zipfile.ZipFile(tmp_path / "site.zip") as upload:
        upload.extractall(tmp_path / "html/1234")
    with hosted(Itch, tmp_path) as url, serving({}) as shop, blank_tab(SMALL_WINDOW) as tab:
        source = f"{url}html/1234/index.html?v=1700000000"
        frame = f'<iframe src="{source}" allow="{ITCH_ALLOWS}" width=470 height=260>'
        shop.files = {"index.html": b"<link rel=icon href=data:,><body style=margin:0>"}
        shop.files["index.html"] += frame.encode()
        shop_url = shop.url.replace("127.0.0.1", "localhost")  # another site, not only another port
        tab.servers.append(url)
        tab.visit(shop_url)
        tab.game = tab.page.wait_for_selector("iframe").content_frame()
        play_from_the_snapshot(tab)
        tab.page.evaluate("history.back()")
        tab.wait_for_screen("pause")


@pytest.mark.sweep
@pytest.mark.parametrize("host", [partial(hosted, Pages), python_http_server], ids=["pages", "py"])
def test_the_folder_plays_on_a_static_host(host, tmp_path):
    write_folder(tmp_path / "pentacade", site())
    with host(tmp_path) as url, blank_tab(SMALL_WINDOW) as tab:
        tab.visit(url + "pentacade")  # as people type it, without the last slash
        tab.wait_until_loaded()
        tab.click("Breadwinner")
        tab.wait_for_screen("title")
        assert not [url for url in tab.requested if "python/code." in url], "it started cold"
        tab.page.wait_for_function("navigator.serviceWorker.controller", polling=100)


@pytest.mark.sweep
def test_a_snapshot_from_a_new_node_is_restored_on_an_iphone(tmp_path, monkeypatch):
    node = require(os.environ.get("PENTACADE_NEW_NODE", "node"))
    version = subprocess.check_output([node, "--version"], text=True)
    if int(version[1:].split(".")[0]) < 22:
        require("Node.js 22 or later, in PENTACADE_NEW_NODE,")
    for name, data in PYODIDE.files(FILE_BYTES).items():
        (tmp_path / name).write_bytes(data)
    monkeypatch.setenv("PENTACADE_CACHE", str(tmp_path / "cache"))
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(Path(node).parent))
        files = build_site(Plan(runtime=str(tmp_path), installable=False), tell=pytest.fail)
    with serving(files) as server, blank_tab(SMALL_WINDOW, user_agent=IPHONE) as tab:
        tab.visit(server.url)
        play_from_the_snapshot(tab)
