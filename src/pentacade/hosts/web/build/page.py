"""Fills in the site's few files of fixed name: the page, its manifest and its licences."""

import html
import json
import re
from collections.abc import Iterable, Mapping
from importlib import metadata
from pathlib import Path
from typing import Any

from pentacade.edition.artwork import GROUND, ICON_PX, encoded, zoomed
from pentacade.edition.banner import banner
from pentacade.edition.record import Edition
from pentacade.hosts.web.build.runtime import PYODIDE

PAGE_FOLDER = Path(__file__).parent.parent / "page"
_ICON_SIZES_PX = (64, 192, ICON_PX)
_APPLE_ICON_PX = 180
_PREVIEW_SIZE = 1200, 630


def index_page(
    words: Mapping[str, str], shelf: str, scripts: Iterable[str], site: Mapping[str, Any]
) -> bytes:
    """The site's index.html.

    `shelf` is the markup of the launcher's picture, or empty on a site of one game.
    `scripts` are fetched side by side, and not as each one's importer arrives.
    """
    markup = {key: html.escape(value) for key, value in words.items()}
    markup["preloads"] = "\n".join(f'<link rel="modulepreload" href="{url}">' for url in scripts)
    emblem = '<img id="icon" src="{icon_192}" alt=""><h1>{title}</h1>'.format_map(markup)
    markup["front"] = shelf or emblem
    markup["site"] = json.dumps(site, separators=(",", ":")).replace("<", "\\u003c")
    template = (PAGE_FOLDER / "index.html").read_text(encoding="utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda found: markup[found[1]], template).encode()


def icons(edition: Edition) -> dict[str, bytes]:
    """The site's icons, by name. An iPhone's is opaque, or its corners would show black."""
    maskable = edition.artwork.maskable_icon()
    pictures = {f"icon_{size_px}": edition.artwork.icon_of(size_px) for size_px in _ICON_SIZES_PX}
    pictures |= {"maskable": maskable, "apple": zoomed(maskable, _APPLE_ICON_PX / ICON_PX)}
    return {f"icons/{name}.png": encoded(picture, "PNG") for name, picture in pictures.items()}


def preview(edition: Edition) -> bytes:
    """The picture that a chat or a feed shows for a link to the site."""
    return encoded(banner(edition, _PREVIEW_SIZE), "JPEG", quality=88)


def manifest(edition: Edition, icon_urls: Mapping[str, str]) -> bytes:
    """The web app manifest. `icon_urls` has the address of each of `icons`."""
    listed = [(f"icon_{size_px}", size_px, "any") for size_px in _ICON_SIZES_PX]
    content = {
        "name": edition.title,
        "short_name": edition.title,
        "description": edition.description,
        "start_url": "./",
        "scope": "./",
        "display": "fullscreen",
        "background_color": GROUND,
        "theme_color": GROUND,
        "icons": [
            {
                "src": icon_urls[f"icons/{name}.png"],
                "sizes": f"{size_px}x{size_px}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, size_px, purpose in [*listed, ("maskable", ICON_PX, "maskable")]
        ],
    }
    return json.dumps(content, indent=1).encode()


def licences(data_files: Mapping[str, bytes]) -> bytes:
    notice = (
        "Pentacade is under the MIT licence.\n\n"
        f"It runs on Pyodide {PYODIDE.version} (Mozilla Public License 2.0; source at\n"
        "https://github.com/pyodide/pyodide), which holds CPython (Python Software Foundation\n"
        "License; https://docs.python.org/3/license.html).\n\n"
        "The licences of segno, which makes its QR codes, and of its fonts follow.\n"
    )
    files = metadata.files("segno") or ()
    segno = [file.read_binary() for file in files if file.name.startswith("LICENSE")]
    fonts = dict.fromkeys(data for name, data in data_files.items() if ".licence." in name)
    return (b"\n" + b"-" * 79 + b"\n\n").join([notice.encode(), *segno, *fonts])
