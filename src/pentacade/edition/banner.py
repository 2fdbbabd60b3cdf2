"""An edition's key art at any size: a store's cover, or the picture of a link's preview."""

import json

from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from pentacade.edition.artwork import GROUND, SMOOTH, zoomed
from pentacade.edition.record import Edition
from pentacade.shell.assets import PACKAGE_FOLDER, SHELL_BUNDLE

_SHELL = PACKAGE_FOLDER / SHELL_BUNDLE
_FAN_DEGREES = 3.5
_RIM = "#fff3d0"


def banner(edition: Edition, size: tuple[int, int]) -> Image.Image:
    """The logo over the posters, or for one game its hero over its logo."""
    artwork, (width, height) = edition.artwork, size
    logo = artwork.logo or _lettering(edition.title)
    if len(artwork.posters) > 1:
        with Image.open(_SHELL / "pictures/launcher/backdrop.webp") as backdrop:
            picture = ImageOps.fit(backdrop.convert("RGBA"), size, Image.Resampling.BILINEAR)
        _fan_out(picture, artwork.posters)
        _place(picture, _within(logo, width * 0.9, height * 0.24), width / 2, height * 0.18)
    else:
        picture = _haze(artwork.icon, size)
        hero = artwork.icon_of(round(min(height * 0.68, width * 0.8)))
        _place(picture, _framed(hero).rotate(4, Image.Resampling.BICUBIC), width / 2, height * 0.41)
        _place(picture, _within(logo, width * 0.9, height * 0.34), width / 2, height * 0.79)
    return picture.convert("RGB")


def _fan_out(picture: Image.Image, posters: tuple[Image.Image, ...]) -> None:
    """Spread the posters like a hand of cards, with the middle one on top."""
    middle, step = (len(posters) - 1) / 2, picture.width * 0.94 / len(posters)
    for place, poster in sorted(enumerate(posters), key=lambda each: -abs(each[0] - middle)):
        aside = place - middle
        card = _framed(_within(poster, step * 0.97, picture.height * 0.54))
        card = card.rotate(-aside * _FAN_DEGREES, Image.Resampling.BICUBIC, expand=True)
        y = picture.height * (0.6 + 0.009 * aside**2)
        _place(picture, card, picture.width / 2 + aside * step, y)


def _haze(icon: Image.Image, size: tuple[int, int]) -> Image.Image:
    """A dim ground in the icon's colours."""
    haze = Image.new("RGBA", (48, 48), GROUND)
    haze.alpha_composite(icon.resize((60, 60), SMOOTH), source=(6, 6))
    haze = Image.blend(haze, Image.new("RGBA", haze.size, GROUND), 0.45)
    return haze.filter(ImageFilter.GaussianBlur(5)).resize(size, Image.Resampling.BICUBIC)


def _framed(card: Image.Image) -> Image.Image:
    """A card with a light rim round its shape, and room to be turned."""
    card = ImageOps.expand(card, card.width // 12)
    rim = Image.new("RGBA", card.size, _RIM)
    spread = card.getchannel("A").filter(ImageFilter.GaussianBlur(card.height / 150))
    rim.putalpha(spread.point(lambda alpha: min(max(alpha - 12, 0) * 7, 255)))
    rim.alpha_composite(card)
    return rim


def _place(picture: Image.Image, part: Image.Image, x: float, y: float) -> None:
    """Centre a part on a point, over its shadow."""
    blur_px = picture.height // 50
    part = ImageOps.expand(part, 3 * blur_px)
    left, top = round(x - part.width / 2), round(y - part.height / 2)
    shadow = part.getchannel("A").filter(ImageFilter.GaussianBlur(blur_px))
    picture.paste("#08041a", (left, top + blur_px), shadow.point(lambda alpha: alpha * 0.75))
    picture.paste(part, (left, top), part)


def _within(part: Image.Image, width: float, height: float) -> Image.Image:
    return zoomed(part, min(width / part.width, height / part.height))


def _lettering(title: str) -> Image.Image:
    """A title in the shell's heading font, for an edition that has no logo."""
    file = json.loads((_SHELL / "fonts.json").read_bytes())["title"]["file"]
    font, outline_px = ImageFont.truetype(_SHELL / file, 160), 12
    left, top, right, bottom = font.getbbox(title, stroke_width=outline_px)
    picture = Image.new("RGBA", (round(right - left), round(bottom - top) + 80))
    ImageDraw.Draw(picture).text(
        (-left, 40 - top), title, "#ffd27a", font, stroke_width=outline_px, stroke_fill=GROUND
    )
    return picture
