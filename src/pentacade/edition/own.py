"""The artwork of a pack that has a name of its own, or of a maker's game."""

from pathlib import Path

from PIL import Image, ImageOps

from pentacade.edition.artwork import ICON_PX, SMOOTH, Artwork
from pentacade.shell.game.pack import Branding
from pentacade.sim.errors import InputError

_PIXEL_ART_PX = 64


def own_artwork(branding: Branding, ours: Artwork) -> Artwork:
    """A pack's artwork. Its logo stands in for a missing icon, and ours never for its title."""
    logo = _opened(branding.logo) if branding.logo else None
    source = _opened(branding.icon) if branding.icon else logo
    if not source:
        return Artwork(ours.icon) if branding.title else ours
    return Artwork(_as_icon(source), logo)


def icon_artwork(path: Path) -> Artwork:
    return Artwork(_as_icon(_opened(path)))


def _as_icon(source: Image.Image) -> Image.Image:
    scaling = Image.Resampling.NEAREST if max(source.size) <= _PIXEL_ART_PX else SMOOTH
    return ImageOps.pad(source, (ICON_PX, ICON_PX), scaling, color=(0, 0, 0, 0))


def _opened(path: Path) -> Image.Image:
    try:
        with Image.open(path) as picture:
            return picture.convert("RGBA")
    except (OSError, SyntaxError, ValueError) as error:
        raise InputError(f"{path} is damaged ({error}); save it again as PNG.") from None
