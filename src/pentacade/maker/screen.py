"""What a game's `draw` is given."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from pentacade.maker.errors import unknown
from pentacade.maker.geometry import Rect, clamp
from pentacade.maker.look import WHITE, Colour, Sheet, check_figures, packed
from pentacade.maker.media import Media
from pentacade.maker.run import Run
from pentacade.maker.tile_map import TileMap
from pentacade.shell.assets import Sprite
from pentacade.shell.draw import geometry
from pentacade.shell.draw.canvas import CENTRE, LEFT, LINE_SPACING, RIGHT, Canvas
from pentacade.shell.draw.text import TextStyle
from pentacade.sim.units import TICKS_PER_SECOND

_ALIGNMENTS = {"left": LEFT, "centre": CENTRE, "center": CENTRE, "right": RIGHT}


class Screen:
    """One frame's picture. What is drawn later lies on top, and the camera moves it all."""

    def __init__(self, canvas: Canvas, media: Media, run: Run, offset: tuple[float, float]) -> None:
        self._canvas = canvas
        self._media = media
        self._run = run
        self._offset = offset
        self._view = run.camera.view
        self.width, self.height = run._shared.game.size

    @property
    def view(self) -> Rect:
        """The part of the game that is on the screen."""
        return Rect(self._view.left, self._view.top, self.width, self.height)

    @property
    def score(self) -> int:
        return int(self._run.score)

    @property
    def ticks(self) -> int:
        """How many steps have been played, for animation."""
        return self._run.ticks

    @contextmanager
    def fixed(self) -> Iterator[None]:
        """Inside, (0, 0) is the screen's top left, whatever the camera and the shake do."""
        before = self._view, self._offset
        with self._canvas.moved(-self._offset[0], -self._offset[1]):
            self._view, self._offset = Rect(0, 0, self.width, self.height), (0, 0)
            yield
        self._view, self._offset = before

    def fill(self, colour: Colour, alpha: float = 1) -> None:
        """Paint the whole screen."""
        with self.fixed():
            self.rect(self._view, colour, alpha=alpha)

    def backdrop(self, picture: str, *, scroll: float = 0) -> None:
        """Cover the screen with a picture. It moves sideways at `scroll` of the camera's pace."""
        if not (sprite := self._media.sprite(picture)):
            return
        box = covering(sprite, geometry.Rect(0, 0, self.width, self.height))
        left = (box.left - self._view.left * scroll) % -box.width
        with self.fixed():
            while left < self.width:
                self._canvas.box(sprite, box._replace(left=left))
                left += box.width

    def sprite(
        self,
        picture: str | Sheet,
        centre_x: float,
        centre_y: float,
        *,
        frame: int = 0,
        scale: float = 1,
        degrees: float = 0,
        flip_x: bool = False,
        flip_y: bool = False,
        tint: Colour = WHITE,
        alpha: float = 1,
    ) -> None:
        """A picture, or a frame of a sheet. `degrees` turns it clockwise."""
        check_figures(centre_x, centre_y, scale, degrees)
        if sprite := self._media.sprite(picture, frame):
            self._canvas.sprite(
                sprite,
                centre_x,
                centre_y,
                scale,
                stretch_x=-1 if flip_x else 1,
                stretch_y=-1 if flip_y else 1,
                angle=degrees,
                alpha=_fraction(alpha),
                tint=packed(tint),
            )

    def text(
        self,
        text: object,
        x: float,
        centre_y: float,
        *,
        size: float = 32,
        colour: Colour = WHITE,
        align: Literal["left", "centre", "right"] = "centre",
        font: str = "body",
        outline: Colour | None = "#160c28",
        alpha: float = 1,
    ) -> None:
        """Text, or anything that `str` makes text of. `centre_y` is that of its first line."""
        check_figures(x, centre_y, size)
        if align not in _ALIGNMENTS:
            raise unknown("alignment", align, _ALIGNMENTS)
        style = TextStyle(size, packed(colour), self._media.font(font))
        if outline:
            style = style._replace(outline=size / 11, outline_colour=packed(outline))
        for number, line in enumerate(str(text).splitlines()):
            y = centre_y + number * size * LINE_SPACING
            self._canvas.text(line, x, y, style, _ALIGNMENTS[align], alpha=_fraction(alpha))

    def rect(self, box: Rect, colour: Colour, *, radius: float = 0, alpha: float = 1) -> None:
        """A filled box, with round corners of this radius."""
        left, top, width, height = box.left, box.top, box.width, box.height
        check_figures(left, top, width, height)
        canvas, tint, alpha = self._canvas, packed(colour), _fraction(alpha)
        if min(width, height) <= 0:
            return
        edge = clamp(radius, 0, min(width, height) / 2)
        canvas.fill(geometry.Rect(left, top + edge, width, height - 2 * edge), tint, alpha)
        if not edge:
            return
        corners = iter(self._media.corners)
        for y in top, top + height - edge:
            canvas.fill(geometry.Rect(left + edge, y, width - 2 * edge, edge), tint, alpha)
            for x in left, left + width - edge:
                canvas.box(next(corners), (x, y, edge, edge), alpha=alpha, tint=tint)

    def circle(
        self, centre_x: float, centre_y: float, radius: float, colour: Colour, *, alpha: float = 1
    ) -> None:
        """A filled circle."""
        check_figures(centre_x, centre_y, radius)
        disc, tint = self._media.disc, packed(colour)
        self._canvas.sprite(disc, centre_x, centre_y, 2 * radius, alpha=_fraction(alpha), tint=tint)

    def line(
        self,
        start: tuple[float, float],
        end: tuple[float, float],
        colour: Colour,
        *,
        width: float = 3,
        alpha: float = 1,
    ) -> None:
        """A straight line between two points, each (x, y)."""
        check_figures(*start, *end, width)
        across, down = end[0] - start[0], end[1] - start[1]
        self._canvas.sprite(
            self._media.square,
            start[0] + across / 2,
            start[1] + down / 2,
            stretch_x=math.hypot(across, down),
            stretch_y=width,
            angle=geometry.degrees_of(across, down),
            alpha=_fraction(alpha),
            tint=packed(colour),
        )

    def tiles(self, tile_map: TileMap, layer: str | None = None) -> None:
        """A map's visible layers, or only the one of this name."""
        view = geometry.Rect(self._view.left, self._view.top, self.width, self.height)
        view = view.grown(tile_map.tile_size / 2)  # a shake shows a little more
        self._media.draw_map(self._canvas, tile_map, layer, view, self.ticks / TICKS_PER_SECOND)


def covering(sprite: Sprite, box: geometry.Rect) -> geometry.Rect:
    """The least box of a sprite's shape that covers another, with the same centre."""
    scale = max(box.width / sprite.width, box.height / sprite.height)
    size = sprite.width * scale, sprite.height * scale
    return geometry.Rect.around(box.centre_x, box.centre_y, *size)


def _fraction(alpha: float) -> float:
    return clamp(float(alpha), 0.0, 1.0)
