"""The pixel artist's tools: text grids, shaded shapes, outlines, and declaring a sprite."""

from collections.abc import Iterable, Iterator

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageOps

from art.build.declare import Pixels
from art.imhotep.palette import COLOURS, INK

Art = Image.Image
Point = tuple[int, int]

TILE_PX = 32
MENU_DENSITY = 0.4
"""The shell's menus are 1600 units wide where the game is 640 pixels."""


def colour(letter: str) -> tuple[int, ...]:
    return ImageColor.getrgb(COLOURS.get(letter, letter))


def blank(width: int, height: int) -> Art:
    return Image.new("RGBA", (width, height))


def grid(text: str, **swaps: str) -> Art:
    """A picture from rows of palette letters, with `.` for clear."""
    rows = text.split()
    art = blank(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                art.putpixel((x, y), colour(swaps.get(letter, letter)))
    return art


def mirror(text: str) -> str:
    """The whole grid of which this is the left half."""
    return " ".join(row + row[::-1] for row in text.split())


def scale2x(text: str) -> str:
    """Doubles a grid and rounds its diagonals, so that it keeps the scene's pixel size."""
    rows = text.split()

    def at(x: int, y: int) -> str:
        return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[y]) else "."

    def quarter(x: int, y: int, across: int, down: int) -> str:
        beside, below = at(x + across, y), at(x, y + down)
        is_corner = beside == below and below != at(x, y - down) and beside != at(x - across, y)
        return beside if is_corner else at(x, y)

    return " ".join(
        "".join(quarter(x, y, across, down) for x in range(len(row)) for across in (-1, 1))
        for y, row in enumerate(rows)
        for down in (-1, 1)
    )


def outline(art: Art, letter: str = INK) -> Art:
    """The picture with a line round it, and so one pixel larger on every side."""
    lined = blank(art.width + 2, art.height + 2)
    for corner in (0, 1), (2, 1), (1, 0), (1, 2):
        lined.paste(colour(letter), corner, art)
    lined.alpha_composite(art, (1, 1))
    return lined


def silhouette(art: Art, letter: str) -> Art:
    shape = blank(*art.size)
    shape.paste(colour(letter), (0, 0), art)
    return shape


class Sheet:
    """A picture in the making. A ramp is three letters (shadow, body, light), or one for flat."""

    def __init__(self, width: int, height: int) -> None:
        self.art = blank(width, height)
        self.symmetric = False
        """While set, whatever is drawn is also drawn reflected left to right."""

    def put(self, part: Art | str, x: int, y: int) -> None:
        art = grid(part) if isinstance(part, str) else part
        self.art.alpha_composite(art, (x, y))
        if self.symmetric:
            self.art.alpha_composite(ImageOps.mirror(art), (self.art.width - x - art.width, y))

    def stand(self, part: Art, x: int, y: int) -> None:
        """Puts a picture with the middle of its foot here."""
        self.put(part, x - part.width // 2, y - part.height)

    def oval(self, ramp: str, left: int, top: int, width: int, height: int) -> None:
        mask, pen = self._mask()
        pen.ellipse((left, top, left + width - 1, top + height - 1), 255)
        self._shade(mask, ramp)

    def box(self, ramp: str, left: int, top: int, width: int, height: int, radius: int = 0) -> None:
        mask, pen = self._mask()
        pen.rounded_rectangle((left, top, left + width - 1, top + height - 1), radius, 255)
        self._shade(mask, ramp)

    def shape(self, ramp: str, *corners: Point) -> None:
        mask, pen = self._mask()
        pen.polygon(corners, 255)
        self._shade(mask, ramp)

    def line(self, ramp: str, width: int, *points: Point) -> None:
        mask, pen = self._mask()
        pen.line(points, 255, width, joint="curve")
        self._shade(mask, ramp)

    def _mask(self) -> tuple[Art, ImageDraw.ImageDraw]:
        mask = Image.new("L", self.art.size)
        return mask, ImageDraw.Draw(mask)

    def _shade(self, mask: Art, ramp: str) -> None:
        """Light comes from the upper left: a rim there, and a crescent of shadow opposite."""
        left, top, right, bottom = mask.getbbox() or (0, 0, 0, 0)
        depth = 1 + (min(right - left, bottom - top) > 12)
        if self.symmetric:
            mask = ImageChops.lighter(mask, ImageOps.mirror(mask))
        if len(ramp) != 3:
            self.art.paste(colour(ramp), (0, 0), mask)
            return
        lit = ImageChops.darker(mask, _shifted(mask, 1 - depth or -1, -depth))
        body = ImageChops.darker(lit, _shifted(mask, 1, depth))
        for letter, part in zip(ramp, (mask, body, ImageChops.subtract(lit, body)), strict=True):
            self.art.paste(colour(letter), (0, 0), part)


def _shifted(mask: Art, x: int, y: int) -> Art:
    return mask.crop((-x, -y, mask.width - x, mask.height - y))


def standing(name: str, art: Art) -> Pixels:
    """A sprite with its origin between its feet, so that its outline sinks into the floor."""
    return Pixels(name, art, (art.width // 2, art.height - 1), density=1)


def centred(name: str, art: Art, density: float = 1) -> Pixels:
    return Pixels(name, art, (art.width // 2, art.height // 2), density=density)


def cornered(name: str, art: Art, border_px: int = 0, density: float = 1) -> Pixels:
    """A sprite with its origin at the top left and its margins kept: a tile or a nine-slice."""
    return Pixels(name, art, (0, 0), density=density, border_px=border_px, trim=False)


def frames(name: str, arts: Iterable[Art], *, stands: bool = True) -> Iterator[Pixels]:
    for number, art in enumerate(arts):
        yield (standing if stands else centred)(f"{name}-{number}", art)
