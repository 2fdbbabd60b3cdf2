"""Assembles the static site, as bytes by path.

Every path is relative, so the site works from any folder. All but four have their content's hash
in them, so that no cache can mix two builds, and a new build downloads only what changed.
"""

import hashlib
import json
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from pentacade.edition.files import pack_files, pack_folder
from pentacade.edition.record import Edition, choose_edition
from pentacade.hosts.web.build import contents, languages, makers, page
from pentacade.hosts.web.build.contents import ROOT, pack_archive
from pentacade.hosts.web.build.cover import shelf_markup
from pentacade.hosts.web.build.runtime import FILE_BYTES, PYODIDE, find_runtime
from pentacade.hosts.web.build.snapshot import Prepared, prepare_python
from pentacade.shell.assets import PACKAGE_FOLDER, SHELL_BUNDLE
from pentacade.shell.game import Game

_ENTRY = "pentacade.hosts.web.entry"
_HASH_DIGITS = 10


@dataclass(frozen=True, slots=True)
class Plan:
    """What a site is to hold, and how it is to be built."""

    game: str | None = None
    """A game's id or a maker's folder, or None for every game, behind the launcher."""
    pack: Path | None = None
    runtime: str | None = None
    """A folder or an address, in place of npm's Pyodide."""
    installable: bool = True
    url: str | None = None
    """Where it will be published. A link's preview needs that to find its picture."""
    is_watched: bool = False
    """Whether the page follows a maker's folder, which `serve.watching` hands it."""
    share_url: str = ""
    """The site that players' links open, in place of the page itself."""


def _to_standard_error(sentence: str) -> None:
    print(sentence, file=sys.stderr)


def build_site(plan: Plan, tell: Callable[[str], None] = _to_standard_error) -> dict[str, bytes]:
    """Every file of the site, by its path.

    The page comes last, so that writing in order never shows a page without its files.
    """
    edition = choose_edition(plan.game, plan.pack, plan.is_watched)
    only_game, games = edition.only_game, edition.games
    pack_path, pack = _pack(only_game, edition.pack)
    files, folder = HashedFiles(), edition.folder
    makers_own = makers.publish_folder(folder, files.add, plan.is_watched) if folder else None
    runtime = find_runtime(plan.runtime, tell)
    code, data = contents.code_files(bool(folder)), contents.data_files(bool(folder))
    code |= contents.library_files()
    modules = [_ENTRY] if only_game else [_ENTRY, "pentacade.catalogue"]
    if folder:
        modules += makers.MODULES
    if isinstance(runtime, str):
        python = Prepared(None, {}, code)
    else:
        python = prepare_python(runtime, code, data, modules, tell)
    by_language = languages.sorted_by_language(data)
    first, archives = _archives(games, python.later, by_language.pop(""))

    scripts = {path.name: path.read_bytes() for path in sorted(page.PAGE_FOLDER.glob("js/*.js"))}
    scripts_url = files.add_folder("js", scripts)
    if isinstance(runtime, str):
        runtime_url = runtime
    else:
        runtime_url = files.add_folder(f"pyodide-{PYODIDE.version}", runtime)
    media = contents.media_files(games)
    site: dict[str, Any] = {
        "runtime": runtime_url,
        "runtime_bytes": FILE_BYTES,
        "snapshot": python.snapshot
        and files.add("python/snapshot.bin", python.snapshot.data) | python.snapshot.layout,
        "code": files.add("python/code.bin", pack_archive(python.imported)),
        "data": files.add("python/data.bin", pack_archive(first | pack)),
        "games": {
            game.id: {
                "archive": makers_own["archive"]
                if makers_own
                else files.add(f"python/{game.id}.bin", pack_archive(archives[game.id])),
                "media": contents.game_media(game),
            }
            for game in games
        },
        "languages": {
            language: files.add(f"locale/{language}.bin", pack_archive(_for_games(own, games)))
            for language, own in by_language.items()
        },
        "words": languages.page_words(),
        "media": {path: files.add(path, content) for path, content in media.items()},
        "first_media": contents.first_media(games),
        "offer": {"game": only_game and only_game.id, "pack": pack_path},
        "share_url": plan.share_url,
        "installable": plan.installable,
    }
    if makers_own:
        site["media"] |= makers_own["media"]
        site["offer"] |= {"folder": makers.IN_THE_PAGE, "is_watched": plan.is_watched}
    backdrop = site["media"][f"{SHELL_BUNDLE}/pictures/launcher/backdrop.webp"]["url"]
    shelf = "" if only_game else shelf_markup(games, files.add_for_page, backdrop)
    script_urls = [scripts_url + name for name in scripts]
    front = _front(edition, plan.url, shelf, site, script_urls, files)
    return files.by_url | {"licences.txt": page.licences(data)} | front


def _archives(
    games: Sequence[Game], code: Mapping[str, bytes], data: Mapping[str, bytes]
) -> tuple[dict[str, bytes], dict[str, dict[str, bytes]]]:
    """What Python needs before the launcher, and by id what each game needs once it is chosen."""
    parts = contents.sorted_by_game({**code, **data})
    first, archives = parts[None], {game.id: parts[game.id] for game in games}
    for archive in archives.values():
        for name in list(filter(contents.is_read_by_the_launcher, archive)):
            first[name] = archive.pop(name)
    return first, archives


def _for_games(files: Mapping[str, bytes], games: Sequence[Game]) -> dict[str, bytes]:
    """The files without licences, and without those of games that the site lacks."""
    parts = contents.sorted_by_game(files)
    wanted = (parts[owner] for owner in (None, *(game.id for game in games)))
    return {name: data for part in wanted for name, data in part.items() if ".licence." not in name}


class HashedFiles:
    """A site's files so far, each under an address with its content's hash."""

    def __init__(self) -> None:
        self.by_url: dict[str, bytes] = {}

    def add(self, name: str, data: bytes) -> dict[str, Any]:
        """Add a file, and return its `url` and its size in `bytes`."""
        path = PurePosixPath(name)
        url = str(path.with_stem(f"{path.stem}.{_hash([data])}"))
        self.by_url[url] = data
        return {"url": url, "bytes": len(data)}

    def add_for_page(self, name: str, data: bytes) -> str:
        """Add a file that the page's markup names, and return its address."""
        return str(self.add(name, data)["url"])

    def add_folder(self, name: str, files: Mapping[str, bytes]) -> str:
        """Add files that name one another, and so keep their names. Returns their folder."""
        folder = f"{name}.{_hash(files.values())}/"
        self.by_url |= {folder + each: data for each, data in files.items()}
        return folder


def _front(
    edition: Edition,
    site_url: str | None,
    shelf: str,
    site: dict[str, Any],
    scripts: Sequence[str],
    files: HashedFiles,
) -> dict[str, bytes]:
    """The files of fixed name that a visit begins with. Their pictures are added to `files`."""

    def url_of(name: str) -> str:
        return str(site["media"][f"{SHELL_BUNDLE}/{name}"]["url"])

    icons = {name: files.add_for_page(name, data) for name, data in page.icons(edition).items()}
    sizes = {url: len(data) for url, data in files.by_url.items()}
    sizes |= {site["runtime"] + name: size for name, size in FILE_BYTES.items()}
    kept = [
        {"url": url, "bytes": size, "language": languages.language_of_file(url)}
        for url, size in sizes.items()
    ]
    site = site | {"files": files.add("files.json", json.dumps(kept).encode())}
    preview = files.add_for_page("preview.jpg", page.preview(edition))
    fonts = json.loads((PACKAGE_FOLDER / SHELL_BUNDLE / "fonts.json").read_bytes())
    words = {
        "title": edition.title,
        "description": edition.description,
        "preview": f"{site_url.rstrip('/')}/{preview}" if site_url else preview,
        "main": next(url for url in scripts if url.endswith("/main.js")),
        **{PurePosixPath(name).stem: url for name, url in icons.items()},
        **{f"{name}_font": url_of(font["file"]) for name, font in fonts.items()},
    }
    build_id = _hash([page.index_page(words, shelf, scripts, site)])
    return {
        "manifest.webmanifest": page.manifest(edition, icons),
        "service-worker.js": (page.PAGE_FOLDER / "service-worker.js").read_bytes(),
        "index.html": page.index_page(words, shelf, scripts, site | {"build": build_id}),
    }


def _pack(game: Game | None, pack: Path | None) -> tuple[str | None, dict[str, bytes]]:
    """Where Python finds the pack in the browser, and its files for the archive."""
    if not game or not pack:
        return None, {}
    return f"{ROOT}/{pack_folder(pack)}", pack_files(game, pack)


def _hash(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:_HASH_DIGITS]
