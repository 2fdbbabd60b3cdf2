"""The launcher's posters and logo as small pictures, which the page shows before Python is in."""

import html
from collections.abc import Callable, Sequence

from PIL import Image

from pentacade.edition.artwork import encoded, launcher_logo, titled_poster, zoomed
from pentacade.shell.game import Game
from pentacade.shell.screens.card import POSTER

_QUALITY = 72

Publish = Callable[[str, bytes], str]
"""Adds a file to the site, and gives its address."""


def shelf_markup(games: Sequence[Game], publish: Publish, backdrop_url: str) -> str:
    """The HTML of the launcher's picture, in which each poster is a button."""
    logo_url = publish("cover/logo.webp", _webp(launcher_logo()))
    posters = "".join(_poster_button(game, publish) for game in games)
    return (
        f'<img id="backdrop" src="{backdrop_url}" alt="">'
        f'<img id="logo" src="{logo_url}" alt="Pentacade">'
        f'<div id="shelf" style="--posters: {len(games)}">{posters}</div>'
    )


def _poster_button(game: Game, publish: Publish) -> str:
    face = html.escape(game.title)
    if poster := titled_poster(game):
        url = publish(f"cover/{game.id}.webp", _webp(zoomed(poster, POSTER.width / poster.width)))
        face = f'<img src="{url}" alt="{face}">'
    style = f"--accent: #{game.theme.accent:06x}"
    return f'<button data-game="{game.id}" style="{style}">{face}</button>'


def _webp(picture: Image.Image) -> bytes:
    return encoded(picture, "WEBP", quality=_QUALITY)
