"""A maker's game as a site: what it holds, and how it plays and reloads in a browser."""

import io
import json
import re
import zlib

import pytest
from PIL import Image

from pentacade.catalogue import GAMES
from pentacade.hosts.web.build.site import Plan, build_site
from pentacade.hosts.web.serve.watching import WatchedSite
from pentacade.maker.imports import IN_PYODIDE
from pentacade.shell.assets import PACKAGE_FOLDER
from tests.support.browser import IN_BROWSER, LAPTOP, blank_tab, require, serving
from tests.support.command import pentacade
from tests.support.making import ACORNS, BRICKS, ROOT, WAV, png, save, source, write_game

ELSEWHERE = "https://example.invalid/pyodide/"
"""With this as its runtime, a site is built without npm. Nothing is fetched from it."""
FONT = next(PACKAGE_FOLDER.glob("shell/assets/fonts/*.ttf"))


def names_in_archives(files):
    archives = (data for name, data in files.items() if name.endswith(".bin"))
    return {name for data in archives for name in json.loads(zlib.decompress(data).split(b"\n")[0])}


def test_a_site_has_the_makers_title_icon_and_files_and_nothing_of_ours(tmp_path):
    files = {"icon.png": png("red"), "sfx/né #1.wav": WAV.read_bytes(), "words.txt": "hello"}
    files |= dict.fromkeys([".env.txt", "test_game.py", "venv/pyvenv.cfg", "venv/x.py"], "")
    site = build_site(Plan(str(write_game(tmp_path, files)), runtime=ELSEWHERE))
    manifest = json.loads(site["manifest.webmanifest"])
    assert (manifest["name"], b"<title>Toy</title>" in site["index.html"]) == ("Toy", True)
    for icon in manifest["icons"]:
        assert Image.open(io.BytesIO(site[icon["src"]])).resize((3, 3)).getpixel((1, 1))[0] > 240
    assert WAV.read_bytes() in site.values()
    assert all(re.fullmatch(r"[\w./-]+", name, re.ASCII) for name in site)
    packed = names_in_archives(site)
    own = {name.removeprefix("game/") for name in packed if name.startswith("game/")}
    assert own == {".listing.json", "game.py", "icon.png", "words.txt"}
    assert [name for name in (*site, *packed) if "games/" in name] == []


def test_our_own_site_has_nothing_that_could_run_a_makers_code():
    packed = names_in_archives(build_site(Plan(GAMES[0].id, runtime=ELSEWHERE)))
    assert "pentacade/shell/assets.py" in packed
    assert [name for name in packed if "maker" in name] == []


@pytest.mark.parametrize("command", [("web", "build"), ("bundle",)], ids=["site", "download"])
def test_an_import_that_would_be_missing_stops_the_build(tmp_path, command):
    folder = write_game(tmp_path / "toy", top="import json, PIL.Image", step="import sqlite3")
    done = pentacade(*command, tmp_path / "out", "--game", folder)
    assert (done.code, (tmp_path / "out").exists()) == (1, False)
    lacked = re.findall(r"game.py, (line \d+ imports \w+), which .* Python lacks", done.err)
    assert lacked == ["line 4 imports PIL", "line 11 imports sqlite3"]


def test_a_served_folder_is_handed_over_afresh_after_a_save_and_nothing_else_is(tmp_path):
    site = WatchedSite({"index.html": b"page"}, write_game(tmp_path))
    first = json.loads(site["folder.json"])
    assert json.loads(site["folder.json"]) == first
    save(tmp_path / "game.py", source(top="import numpy"))
    second = json.loads(site["folder.json"])["archive"]["url"]
    assert b"line 4 imports numpy" in zlib.decompress(site[second])
    assert set(site) == {"index.html", "folder.json", second}


def shows(tab, words):
    lines = "app.frame(0, [Resized(app.context.display)]).flattened().lines"
    return words in " ".join(
        tab.python(
            f"[line.text for line in {lines}]", "from pentacade.shell.host.events import Resized"
        )
    )


@IN_BROWSER
@pytest.mark.sweep
def test_a_page_plays_reloads_shows_errors_and_agrees_with_the_desktop(tmp_path):
    require("npm")
    walk, draw = (
        "s.x += run.steer_x",
        "screen.sprite('dot', 640, 600); screen.text(1, 9, 9, font='own')",
    )
    files = {
        "dot.png": png("red", size=(90, 90)),
        "né #1.wav": WAV.read_bytes(),
        "own.ttf": FONT.read_bytes(),
    }
    folder = write_game(tmp_path / "toy", files, top="import colorsys", step=walk, draw=draw)
    site = build_site(Plan(str(folder), installable=False, is_watched=True), tell=pytest.fail)
    with serving(WatchedSite(site, folder)) as server, blank_tab(LAPTOP.coarse) as tab:

        def colour_of_dot():
            tab.frames(4)
            return tab.screenshot().getpixel((240, 225))

        tab.visit(server.url, game="/app/game")
        assert "There is no game" in tab.trouble()
        tab.open(server.url, start=1)
        with tab.holding("ArrowRight"):
            tab.wait_until("summary.state.x >= 10")
        walked = tab.wait_ticks(3)["state"]["x"]
        assert colour_of_dot() == (255, 0, 0)
        while not any(url.endswith(".wav") for url in tab.requested):
            tab.page.wait_for_event("request")

        save(folder / "game.py", source("s.x.y = 1"))
        tab.wait_for_python("app._watcher.error")
        assert shows(tab, "game.py, line 11: AttributeError")
        save(folder / "dot.png", png("blue", size=(90, 90)))
        save(folder / "game.py", source(walk + " * 2", top="import calendar", draw=draw))
        tab.wait_until(f"summary.state.x == {2 * walked}")
        tab.wait_for_python("not app.context.assets.busy")
        assert colour_of_dot() == (0, 0, 255)

        for example, words in (
            (BRICKS, ["--bot"]),
            (ACORNS, ["--script", ROOT / "tests/maker/acorns.txt"]),
        ):
            here = pentacade("simulate", example, *words, "--record", tmp_path / "run.json").json
            assert verify_in(tab, example, tmp_path / "run.json") == here
        importable = "importlib.util.find_spec(name)"
        names = sorted(name for name in IN_PYODIDE if not name.startswith("_"))
        assert (
            tab.python(f"[name for name in {names} if not {importable}]", "import importlib.util")
            == []
        )


def verify_in(tab, example, replay):
    """The summary of a replay, played by the page's Python."""
    texts = {
        path.name: path.read_text() for path in example.iterdir() if path.suffix in (".py", ".tmx")
    }
    texts |= {path.name: "" for path in example.glob("*.wav")}
    program = f"""
import pathlib
from pentacade.maker.project import Project
from pentacade.sim.replay import read_replay
from pentacade.sim.script import expand
folder = pathlib.Path("/tmp/{example.name}")
folder.mkdir()
for name, text in {texts!r}.items():
    (folder / name).write_text(text)
replay = read_replay({replay.read_bytes()!r}, "run.json")
run = Project(folder).record().start(replay.setup)
run.play(expand(replay.spans))
"""
    return tab.python("run.summary()", program)
