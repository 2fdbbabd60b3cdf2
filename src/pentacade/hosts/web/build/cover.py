"""The launcher's posters and logo as small pictures, which the page shows before Python is in."""

import html
import io
import json
from collections.abc import Callable, Sequence
from pathlib import Path

from PIL import Image

from pentacade.shell.assets import PACKAGE_FOLDER, SHELL_BUNDLE
from pentacade.shell.game import Game
from pentacade.shell.screens.card import POSTER

_QUALITY = 72
_LOGO_ABOVE_BOTTOM = 58
"""Where a game's logo stands on its poster, as in the launcher."""

Publish = Callable[[str, bytes], str]
"""Adds a file to the site, and gives its address."""


def shelf_markup(games: Sequence[Game], publish: Publish, backdrop_url: str) -> str:
    """The HTML of the launcher's picture, in which each poster is a button."""
    logo, _origin = _sprite(PACKAGE_FOLDER / SHELL_BUNDLE, "launcher/logo")
    logo_url = publish("cover/logo.webp", _webp(logo))
    posters = "".join(_poster_button(game, publish) for game in games)
    return (
        f'<img id="backdrop" src="{backdrop_url}" alt="">'
        f'<img id="logo" src="{logo_url}" alt="Pentacade">'
        f'<div id="shelf" style="--posters: {len(games)}">{posters}</div>'
    )


def _poster_button(game: Game, publish: Publish) -> str:
    card, face = PACKAGE_FOLDER / "games" / game.id / "assets/card", html.escape(game.title)
    if card.is_dir():
        url = publish(f"cover/{game.id}.webp", _webp(_poster(card)))
        face = f'<img src="{url}" alt="{face}">'
    style = f"--accent: #{game.theme.accent:06x}"
    return f'<button data-game="{game.id}" style="{style}">{face}</button>'


def _poster(card: Path) -> Image.Image:
    poster = Image.new("RGBA", (round(POSTER.width), round(POSTER.height)))
    for name, y in ("poster", POSTER.height / 2), ("logo", POSTER.height - _LOGO_ABOVE_BOTTOM):
        picture, (origin_x, origin_y) = _sprite(card, name)
        poster.alpha_composite(picture, (round(POSTER.width / 2 - origin_x), round(y - origin_y)))
    return poster


def _sprite(bundle: Path, name: str) -> tuple[Image.Image, tuple[float, float]]:
    """A sprite at one pixel to a stage unit, with its origin."""
    manifest = json.loads((bundle / "pictures.json").read_bytes())
    entry = manifest["sprites"][name]
    (left, top, width, height), (x, y), density = entry["rect"], entry["origin"], entry["density"]
    with Image.open(bundle / manifest["images"][entry["image"]]["file"]) as atlas:
        cut = atlas.convert("RGBA").crop((left, top, left + width, top + height))
    size = round(width / density), round(height / density)
    return cut.resize(size, Image.Resampling.LANCZOS), (x / density, y / density)


def _webp(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "WEBP", quality=_QUALITY)
    return file.getvalue()
