"""The pictures that stand for an edition, cut from the launcher's own."""

import io
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageStat

from pentacade.shell.assets import PACKAGE_FOLDER, SHELL_BUNDLE
from pentacade.shell.game import Game
from pentacade.shell.screens.card import POSTER

ICON_PX = 512
GROUND = "#150c30"
SMOOTH = Image.Resampling.LANCZOS

_SHELL = PACKAGE_FOLDER / SHELL_BUNDLE
_POSTER_DENSITY = 1.6
_LOGO_ABOVE_BOTTOM = 58
"""Where a game's logo stands on its poster, as in the launcher."""
_ICON_TOP_FRACTION = 0.05
"""Where the square with a poster's hero begins."""
_ICON_ROUNDING = 0.22
_MASK_SAFE_FRACTION = 0.8
"""A phone may cut a maskable icon down to a circle of this width."""


@dataclass(frozen=True, slots=True)
class Artwork:
    """An edition's pictures, all RGBA. An icon alone is enough."""

    icon: Image.Image
    """A square, best of `ICON_PX`."""
    logo: Image.Image | None = None
    posters: tuple[Image.Image, ...] = ()

    def icon_of(self, size_px: int) -> Image.Image:
        return self.icon.resize((size_px, size_px), SMOOTH)

    def maskable_icon(self) -> Image.Image:
        """The icon in the middle of an opaque square, into which its edges fade."""
        small = Image.alpha_composite(Image.new("RGBA", (64, 64), GROUND), self.icon_of(64))
        edge = ImageChops.subtract(_rounded_mask(64, inset_px=1), _rounded_mask(64, inset_px=4))
        ground = tuple(ImageStat.Stat(small, edge).median)
        picture = Image.new("RGBA", (ICON_PX, ICON_PX), ground)
        side_px = round(ICON_PX * _MASK_SAFE_FRACTION)
        icon, fade = self.icon_of(side_px), _rounded_mask(side_px, inset_px=16)
        fade = fade.filter(ImageFilter.GaussianBlur(8))
        icon.putalpha(ImageChops.multiply(icon.getchannel("A"), fade))
        picture.alpha_composite(icon, ((ICON_PX - side_px) // 2,) * 2)
        return picture


def collection_artwork(games: Sequence[Game]) -> Artwork:
    posters = filter(None, map(titled_poster, games))
    return Artwork(_emblem(), _sprite(_SHELL, "launcher/logo")[0], tuple(posters))


def game_artwork(game: Game) -> Artwork:
    """One game's artwork, from its card. Its icon is the top of its poster."""
    if not (card := _card_of(game)).is_dir():
        return Artwork(_emblem())
    poster = _sprite(card, "poster")[0]
    top_px = round(poster.height * _ICON_TOP_FRACTION)
    icon = poster.crop((0, top_px, poster.width, top_px + poster.width))
    icon = icon.resize((ICON_PX, ICON_PX), SMOOTH)
    icon.putalpha(_rounded_mask(ICON_PX))
    return Artwork(icon, _sprite(card, "logo")[0], (poster,))


def titled_poster(game: Game) -> Image.Image | None:
    """A game's poster with its logo on it, if it has a card."""
    if not (card := _card_of(game)).is_dir():
        return None
    scale = _POSTER_DENSITY
    poster = Image.new("RGBA", (round(POSTER.width * scale), round(POSTER.height * scale)))
    for name, y in ("poster", POSTER.height / 2), ("logo", POSTER.height - _LOGO_ABOVE_BOTTOM):
        picture, entry = _sprite(card, name)
        zoom, (origin_x, origin_y) = scale / entry["density"], entry["origin"]
        corner = round(poster.width / 2 - origin_x * zoom), round(y * scale - origin_y * zoom)
        poster.alpha_composite(zoomed(picture, zoom), corner)
    return poster


def launcher_logo() -> Image.Image:
    """The collection's logo, at one pixel to a stage unit."""
    logo, entry = _sprite(_SHELL, "launcher/logo")
    return zoomed(logo, 1 / entry["density"])


def zoomed(picture: Image.Image, zoom: float) -> Image.Image:
    size = max(round(picture.width * zoom), 1), max(round(picture.height * zoom), 1)
    return picture.resize(size, SMOOTH)


def encoded(picture: Image.Image, kind: str, **options: object) -> bytes:
    """A picture as a file of one of Pillow's formats."""
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def _card_of(game: Game) -> Path:
    return PACKAGE_FOLDER / "games" / game.id / "assets/card"


def _emblem() -> Image.Image:
    with Image.open(_SHELL / f"icon-{ICON_PX}.png") as icon:
        return icon.convert("RGBA")


@cache
def _sprite(bundle: Path, name: str) -> tuple[Image.Image, dict[str, Any]]:
    """A sprite's pixels, and its entry in the manifest."""
    manifest = json.loads((bundle / "pictures.json").read_bytes())
    entry = manifest["sprites"][name]
    left, top, width, height = entry["rect"]
    with Image.open(bundle / manifest["images"][entry["image"]]["file"]) as atlas:
        return atlas.crop((left, top, left + width, top + height)).convert("RGBA"), entry


def _rounded_mask(side_px: int, inset_px: int = 0) -> Image.Image:
    times = 3  # Pillow's shapes have hard edges, so this one is drawn large and shrunk
    mask = Image.new("L", (side_px * times,) * 2)
    near, far = inset_px * times, (side_px - inset_px) * times - 1
    ImageDraw.Draw(mask).rounded_rectangle((near, near, far, far), far * _ICON_ROUNDING, fill=255)
    return mask.reduce(times)
