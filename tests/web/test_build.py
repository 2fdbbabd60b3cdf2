"""`pentacade web build`, and what it writes."""

import base64
import gzip
import hashlib
import json
import os
import re
import sys
import zipfile
import zlib

import pytest

from pentacade.catalogue import GAMES
from pentacade.hosts.web.build.folder import RECEIPT, write_folder
from pentacade.hosts.web.build.npm import Package
from pentacade.hosts.web.build.runtime import CDN, FILE_BYTES, PYODIDE
from pentacade.hosts.web.build.site import Plan, build_site
from pentacade.sim.errors import InputError
from tests.support.bread_pack import write_pack
from tests.support.browser import IN_BROWSER, site
from tests.support.command import pentacade

ELSEWHERE = "https://example.invalid/pyodide/"
"""Only written into the page. A site on it builds quickly, with no snapshot."""
LEVEL = "......\n.S..O.\n######"


def described(page):
    return json.loads(re.search(rb'<script id="site"[^>]*>(.*)</script>', page)[1])


def archived(files):
    about = described(files["index.html"])
    parts = [about["code"], about["data"], *(game["archive"] for game in about["games"].values())]
    archives = (zlib.decompress(files[part["url"]]) for part in parts)
    return [name for archive in archives for name in json.loads(archive.partition(b"\n")[0])]


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    """No Node.js and nothing cached. The folder returned is all of the PATH."""
    monkeypatch.setenv("PENTACADE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(programs := tmp_path / "bin"))
    programs.mkdir()
    return programs


@IN_BROWSER
def test_the_site_holds_every_game_and_its_runtime_and_few_files():
    files = site(installable=False)
    about = described(files["index.html"])
    assert {name: len(files[about["runtime"] + name]) for name in FILE_BYTES} == FILE_BYTES
    assert about["snapshot"]["url"] in files
    for game in GAMES:
        assert any(path.startswith(f"games/{game.id}/assets/") for path in about["media"])
    assert "pentacade/games/imhotep/assets/rooms/tiles.png" in archived(files)
    assert not any(name.startswith("pentacade/hosts/desktop") for name in archived(files))
    assert b"SIL OPEN FONT LICENSE" in files["licences.txt"].upper()
    assert len(files) < 1000


def test_one_game_goes_into_a_folder_and_a_zip_with_the_page_at_its_root(tmp_path):
    folder, upload = tmp_path / "site", tmp_path / "site.zip"
    options = "--game", "bread", "--zip", upload, "--runtime", ELSEWHERE
    assert pentacade("web", "build", folder, *options).code == 0
    page = (folder / "index.html").read_bytes()
    assert b"<title>Breadwinner</title>" in page
    assert [path.name for path in (folder / "games").iterdir()] == ["bread"]
    with zipfile.ZipFile(upload) as archive:
        assert archive.read("index.html") == page
        assert sorted(archive.namelist()) == json.loads((folder / RECEIPT).read_bytes())["files"]


@IN_BROWSER
@pytest.mark.sweep
def test_a_site_of_one_game_carries_nothing_of_another():
    files = site(game="bread")
    others = [f"games/{game.id}/" for game in GAMES if game.id != "bread"]
    assert not [name for name in archived(files) if any(other in name for other in others)]
    memory = zlib.decompress(files[described(files["index.html"])["snapshot"]["url"]])
    assert b"pentacade.shell.app.root" in memory
    assert b"pentacade.games.imhotep" not in memory


def test_without_npm_the_site_uses_the_cdn_and_says_so(bare_machine):
    told = []
    files = build_site(Plan("bread"), told.append)
    assert described(files["index.html"])["runtime"] == CDN
    assert f"npm was not found, so the site loads Pyodide from {CDN}" in told[0]


@pytest.mark.sweep
def test_a_runtime_folder_is_copied_and_without_node_there_is_no_snapshot(bare_machine, tmp_path):
    for name in FILE_BYTES:
        (tmp_path / name).write_text(name)
    told = []
    files = build_site(Plan("bread", runtime=str(tmp_path)), told.append)
    about = described(files["index.html"])
    assert files[about["runtime"] + "pyodide.js"] == b"pyodide.js"
    assert about["snapshot"] is None
    assert "needs Node.js" in told[0]


@pytest.mark.skipif(os.name == "nt", reason="the stand-in for npm is a script")
def test_only_a_genuine_package_is_used_and_cached(bare_machine, tmp_path):
    npm = bare_machine / "npm"
    npm.write_text(f"#!{sys.executable}\nopen('x.tgz', 'wb').write({gzip.compress(bytes(1024))!r})")
    npm.chmod(0o755)
    with pytest.raises(InputError, match="fails its integrity check"):
        PYODIDE.files(FILE_BYTES)
    assert not (tmp_path / "cache").exists()

    packed = gzip.compress(bytes(1024), mtime=0)
    npm.write_text(f"#!{sys.executable}\nopen('x.tgz', 'wb').write({packed!r})")
    digest = base64.b64encode(hashlib.sha512(packed).digest()).decode()
    genuine = Package("empty", "1", f"sha512-{digest}")
    assert genuine.files([]) == {}
    npm.write_text(f"#!{sys.executable}\nraise SystemExit('no network')")
    assert genuine.files([]) == {}
    (tmp_path / "cache/npm/empty@1.tgz").write_bytes(b"damaged")
    with pytest.raises(InputError, match=r"npm could not fetch empty@1 \(no network\)"):
        genuine.files([])


def test_a_pack_brings_its_maps_and_pictures_and_nothing_else(tmp_path):
    pack = write_pack(tmp_path / "mine", LEVEL)
    (pack / "letter.docx").write_text("private")
    (pack / ".secret.json").write_text("{}")
    files = build_site(Plan(pack=pack, runtime=ELSEWHERE))
    assert [name for name in archived(files) if name.startswith("packs/")] == [
        "packs/mine/sprites/platforms.png",
        "packs/mine/sprites/player.png",
        "packs/mine/tilesets/levels.txt",
        "packs/mine/tilesets/one.json",
    ]


def test_a_pack_that_needs_a_file_outside_its_folder_is_refused(tmp_path):
    pack = write_pack(tmp_path / "mine", LEVEL)
    level = json.loads((pack / "tilesets/one.json").read_bytes())
    (tmp_path / "outside.tsj").write_text(json.dumps(level["tilesets"][0]))
    level["tilesets"] = [{"firstgid": 1, "source": "../../outside.tsj"}]
    (pack / "tilesets/one.json").write_text(json.dumps(level))
    with pytest.raises(InputError, match=r"only the files inside .*outside\.tsj"):
        build_site(Plan(pack=pack, runtime=ELSEWHERE))


def test_a_folder_with_other_files_is_left_as_it_is(tmp_path):
    (tmp_path / "index.html").write_text("my homepage")
    done = pentacade("web", "build", tmp_path)
    assert (done.code, done.out) == (1, "")
    assert "has files that Pentacade did not write" in done.err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["my homepage"]


def test_building_again_removes_only_what_the_last_build_wrote(tmp_path):
    folder = tmp_path / "site"
    (folder / ".git").mkdir(parents=True)
    write_folder(folder, {"index.html": b"old", "js.1/main.js": b"old"})
    (folder / "CNAME").write_text("mine")
    (tmp_path / "beside.txt").write_text("mine")
    (folder / RECEIPT).write_text('{"files": ["index.html", "js.1/main.js", "../beside.txt"]}')
    write_folder(folder, {"index.html": b"new"})
    assert {path.name for path in folder.iterdir()} == {".git", RECEIPT, "CNAME", "index.html"}
    assert (folder / "index.html").read_bytes() == b"new"
    assert (tmp_path / "beside.txt").exists()


@pytest.mark.parametrize(
    ("words", "code", "sentence"),
    [
        ("", 2, "nowhere to put the site"),
        ("site --game chess", 2, "There is no game 'chess'"),
        ("site --runtime missing", 1, "give --runtime the folder or the address"),
        ("site --pack missing", 1, "has no tilesets folder"),
        ("file", 1, "cannot be written"),
    ],
)
def test_a_mistake_gets_one_sentence_and_writes_nothing(
    words, code, sentence, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    done = pentacade("web", "build", *words.split())
    assert (done.code, done.err.count("\n")) == (code, 1)
    assert sentence in done.err
    assert not (tmp_path / "site").exists()
