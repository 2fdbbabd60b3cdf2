"""`pentacade bundle`, and the download that it writes, played with no Python in reach."""

import json
import shutil
import subprocess
import sys
import tarfile

import pytest
from PIL import Image

from pentacade.catalogue import GAMES
from pentacade.edition.record import choose_edition
from pentacade.hosts.desktop.bundle import build, linux
from tests.support.bread_pack import write_pack
from tests.support.browser import require
from tests.support.command import pentacade
from tests.support.display import keep_trying, virtual_display, xdotool

ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="it needs Xvfb or a Linux desktop")
MAX_PACKED_BYTES = 60e6
WALK_TO_THE_OVEN = "......\n.S..O.\n######"


def without_python(display):
    return {name: display[name] for name in ("DISPLAY", "SDL_AUDIODRIVER", "PENTACADE_HOME")}


def win_by_walking_right(command, title, data_folder):
    """Presses Enter and walks until a level is won, and gives that run's replay."""
    with (
        virtual_display() as display,
        subprocess.Popen(command, env=without_python(display), stderr=subprocess.PIPE) as game,
    ):
        try:
            search = "search", "--sync", "--onlyvisible", "--name", f"^{title}$"
            xdotool(display, "windowfocus", *xdotool(display, *search))
            keys = "key", "Return", "keydown", "Right", "sleep", "1", "keyup", "Right"
            keep_trying(display, keys, lambda: any(data_folder.glob("replays/**/*.json")))
        finally:
            game.kill()
        assert b"Traceback" not in game.stderr.read()
    return next(data_folder.glob("replays/**/*.json"))


@ON_LINUX
@pytest.mark.sweep
def test_the_archive_is_small_and_complete_and_plays_anywhere(tmp_path, data_folder):
    assert pentacade("bundle", tmp_path / "out").code == 0
    [archive] = tmp_path.glob("out/pentacade-linux-*.tar.xz")
    assert archive.stat().st_size < MAX_PACKED_BYTES
    with tarfile.open(archive) as packed:
        packed.extractall(tmp_path / "José’s games", filter="data")
    shutil.rmtree(tmp_path / "out")
    [program] = tmp_path.glob("José’s games/*/pentacade")

    licences = {path.stem: path.read_text() for path in program.parent.glob("licences/*")}
    assert "MIT License" in licences["pentacade"]
    assert "LESSER GENERAL PUBLIC" in licences["pygame-ce"]
    assert "PYTHON SOFTWARE FOUNDATION" in licences["python"]
    assert "SIL OPEN FONT LICENSE" in licences["fonts"].upper()
    assert all(licences.values())
    assert not any(program.parent.glob("_internal/hypothesis*")), "an optional import came along"

    def run(*words):
        return subprocess.run([program, *words], env={}, capture_output=True, text=True, timeout=60)

    for game in GAMES:
        words = "simulate", game.id, "--bot", "--ticks", "120"
        there = run(*words, "--screenshot", tmp_path / "frame.png")
        assert there.returncode == 0, there.stderr
        assert json.loads(there.stdout) == pentacade(*words).json
    assert "simulate" in run("--help").stdout
    assert run("levels", "bread").returncode == 0
    assert "install Pentacade with Python" in run("web", "serve").stderr
    assert "There is no display" in run().stderr

    pack = write_pack(tmp_path / "pack", WALK_TO_THE_OVEN)
    command = [program, "play", "bread", "--pack", pack]
    replay = win_by_walking_right(command, "Pentacade", data_folder)
    assert pentacade("replay", replay, "--verify").json["outcome"] == "won"


@ON_LINUX
@pytest.mark.sweep
def test_a_packs_download_has_one_game_and_opens_on_it(tmp_path, data_folder, monkeypatch):
    monkeypatch.setattr(build, "_pack", lambda folder: folder)  # half of the time, and tried above
    pack = write_pack(tmp_path / "Crème", WALK_TO_THE_OVEN)
    edition = choose_edition(pack=pack)
    folder = build.build_download(edition, tmp_path / "out").folder
    shutil.rmtree(pack)
    assert [path.name for path in folder.glob("_internal/pentacade/games/*")] == ["bread"]
    assert b"pentacade.games.imhotep" not in (folder / "pentacade").read_bytes()
    replay = win_by_walking_right([folder / "pentacade"], edition.title, data_folder)
    assert pentacade("replay", replay, "--verify").json["level"] == "one"


@ON_LINUX
def test_the_desktop_file_and_its_copy_in_the_menu_are_valid(tmp_path):
    folder, share = tmp_path / "my $games 100%", tmp_path / "share"
    linux.add_launchers(choose_edition("imhotep"), folder)
    environment = {"XDG_DATA_HOME": str(share), "PATH": "/usr/bin:/bin"}
    subprocess.run([folder / "add-to-menu.sh"], env=environment, check=True)
    installed = share / "applications/pentacade-imhoteps-revenge.desktop"
    assert f'Exec="{tmp_path}/my \\\\$games 100%%/pentacade"' in installed.read_text()
    with Image.open(share / "icons/hicolor/256x256/apps/pentacade-imhoteps-revenge.png") as icon:
        assert icon.size == (256, 256)
    validate = require("desktop-file-validate")
    subprocess.run([validate, installed, folder / "pentacade.desktop"], check=True)


def test_a_folder_that_is_not_an_earlier_download_is_left_alone(tmp_path):
    folder = build.folder_of(choose_edition(), tmp_path)
    folder.mkdir()
    (folder / "notes.txt").write_text("mine")
    done = pentacade("bundle", tmp_path)
    assert (done.code, done.err.count("\n")) == (1, 1)
    assert "is not an earlier download" in done.err
    assert (folder / "notes.txt").read_text() == "mine"


def test_without_pyinstaller_it_names_the_extra(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "PyInstaller", None)
    done = pentacade("bundle", tmp_path / "out")
    assert (done.code, (tmp_path / "out").exists()) == (1, False)
    assert '".[bundle]"' in done.err


@pytest.mark.parametrize(
    ("options", "sentence"),
    [
        ("--game chess", "There is no game 'chess'"),
        ("--pack missing", "missing"),
        ("--game monkey --pack missing", "cannot play a pack"),
    ],
)
def test_a_mistake_gets_one_sentence_and_writes_nothing(options, sentence, tmp_path):
    done = pentacade("bundle", tmp_path / "out", *options.split())
    assert done.code
    assert (done.err.count("\n"), (tmp_path / "out").exists()) == (1, False)
    assert sentence in done.err
