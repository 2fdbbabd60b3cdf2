"""Draws a frame's commands. The only module that uses pygame's experimental Renderer."""

import math
from collections import OrderedDict
from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame._sdl2.video import Renderer, Texture

from pentacade.hosts.desktop.decoder import decode
from pentacade.hosts.desktop.lettering import colour_of, letter
from pentacade.hosts.desktop.overdraw import (
    OPAQUE_ALPHA,
    Area,
    Part,
    is_worth_flattening,
    leading_layer,
    visible_parts,
)
from pentacade.shell.host import frame as ops
from pentacade.shell.host.events import Loaded
from pentacade.shell.host.frame import Command, Frame, Layer, Line, View
from pentacade.shell.host.requests import Load, SpriteSource

_COVER, _BLEND = 0, 1
_MAX_CACHED_LINES = 400
_BAND_PX = 64
_LARGE_PX = 128 * 128
_MIN_IN_PARTS_PX = 320 * 320
"""A sprite that is drawn smaller is not worth a call for each of its parts."""
_HALF = 0.5001
"""A hair over, so that an edge on a half pixel rounds alike from both of its sides."""


class _Image(NamedTuple):
    pixels: Texture | pygame.Surface
    """A surface, once it has turned out to be a sheet that tiles are cut from."""
    smooth: bool
    opaque: set[Area]
    """The areas of its large sprites that nothing shows through."""
    parts: dict[Area, list[Part] | None]


class _CutSprite(NamedTuple):
    """A sprite ready to draw. Sizes are in stage units; the centre is measured from the origin."""

    texture: Texture
    area: pygame.Rect | None
    width: float
    height: float
    centre_x: float
    centre_y: float
    opaque: bool
    """It need not be blended, which matters where there is no GPU."""
    parts: list[Part] | None = None
    """What is drawn in its place, if much of it is clear."""


class _Backdrop(NamedTuple):
    """A layer that frames begin with, and its picture if that is quicker to draw."""

    key: object
    picture: Texture | None


class Painter:
    """Draws frames in a window, and keeps the textures of their images and lines of text."""

    def __init__(self, window: pygame.Window, on_screen: bool) -> None:
        self._renderer, self._is_accelerated = _renderer_for(window, on_screen)
        self._backdrop = _Backdrop(None, None)
        self._last_start: object = None
        self._loads: dict[str, Load] = {}
        self._images: dict[str, _Image] = {}
        self._sources: list[SpriteSource] = []
        self._cuts: dict[int, _CutSprite] = {}
        self._lines: OrderedDict[tuple[Line, float], tuple[Texture, int, int]] = OrderedDict()
        self._view = (0.0, 0.0, 1.0)
        self._alpha = 1.0
        self._large: Texture | None = None
        """What oversampled frames are drawn on."""
        self._clip_corner = (0, 0)
        self._left, self._top, self._scale = self._view

    @property
    def size_px(self) -> tuple[int, int]:
        self._renderer.set_viewport(None)
        return self._renderer.get_viewport().size

    def load(self, load: Load, decoding: Future[pygame.Surface] | None = None) -> Loaded:
        try:
            surface = decoding.result() if decoding else decode(load)
            texture = self._texture(surface, load.smooth)
        except (pygame.error, OSError, RuntimeError) as error:
            return Loaded(load.path, error=str(error))
        areas = {source[1:5] for source in self._sources if source.image == load.path}
        opaque = {area for area in areas if _is_large(area) and _is_opaque(surface, area)}
        # SDL's own renderer puts each part on whole pixels, which would leave gaps between them.
        split = areas - opaque if self._is_accelerated and load.smooth else ()
        parts = {area: visible_parts(surface, area) for area in split}
        self._images[load.path] = _Image(texture, load.smooth, opaque, parts)
        self.forget_backdrop()
        self._loads[load.path] = load
        return Loaded(load.path, *surface.size)

    def unload(self, paths: Iterable[str]) -> None:
        for path in paths:
            self._images.pop(path, None)
            self._loads.pop(path, None)
        self._cuts.clear()
        self.forget_backdrop()

    def forget_backdrop(self) -> None:
        """Free the picture of the layer that frames begin with. It is made again if need be."""
        self._backdrop = _Backdrop(None, None)

    def define(self, sprites: Iterable[SpriteSource]) -> None:
        self._sources += sprites

    def paint(self, frame: Frame) -> None:
        if frame.oversample != 1:
            self._paint_oversampled(frame)
            return
        count = leading_layer(frame)
        if count and (picture := self._flattened(frame, count)):
            frame = replace(frame, commands=frame.commands[: count - 1] + frame.commands[count:])
            self._start()
            picture.draw()
        else:
            self._start()
        self._draw(frame)

    def present(self) -> None:
        self._renderer.present()

    def picture(self) -> pygame.Surface:
        self._renderer.set_viewport(None)
        return self._renderer.to_surface()

    def _start(self) -> None:
        self._clip((ops.CLIP, 0, 0, 0, 0, 0, 0, 0, 0))
        self._renderer.draw_color = (0, 0, 0, 255)
        self._renderer.clear()
        self._alpha = 1.0

    def _flattened(self, frame: Frame, count: int) -> Texture | None:
        """The picture of a frame's first commands, once two frames in a row have begun so."""
        size_px = self.size_px
        start = frame.commands[:count], size_px
        is_still, self._last_start = start == self._last_start, start
        if is_still and start != self._backdrop.key:
            self._backdrop = _Backdrop(start, None)
            backdrop = replace(frame, commands=frame.commands[:count])
            if self._is_accelerated and is_worth_flattening(backdrop, size_px):
                picture = Texture(self._renderer, size_px, target=True, scale_quality=0)
                target, self._renderer.target = self._renderer.target, picture
                self._start()
                self._draw(backdrop)
                self._renderer.target = target
                picture.blend_mode = _COVER
                self._backdrop = _Backdrop(start, picture)
        return self._backdrop.picture if start == self._backdrop.key else None

    def _draw(self, drawing: Frame | Layer) -> None:
        outer: list[tuple[View, float]] = []
        for command in ops.own_commands(drawing):
            kind = command[0]
            if kind == ops.BOX:
                self._box(command)
            elif kind == ops.SPRITE:
                self._sprite(command)
            elif kind == ops.TEXT:
                self._text(command, drawing.lines[command[1]])
            elif kind == ops.RECT:
                self._rectangle(command)
            elif kind == ops.ENTER:
                outer.append(self._enter(command))
            elif kind == ops.LEAVE:
                self._leave(*outer.pop())
            elif kind == ops.LAYER:
                before = self._enter(command)
                self._draw(drawing.layers[command[1]])
                self._leave(*before)
            elif kind == ops.VIEW:
                self._set_view(command[2:5])
            else:
                self._clip(command)

    def _enter(self, command: Command) -> tuple[View, float]:
        """Returns the view and the alpha to go back to."""
        before = self._view, self._alpha
        self._set_view(ops.entered(self._view, command))
        self._alpha *= command[7]
        return before

    def _leave(self, view: View, alpha: float) -> None:
        self._set_view(view)
        self._alpha = alpha

    def _rectangle(self, command: Command) -> None:
        alpha = command[7] * self._alpha
        self._renderer.draw_blend_mode = _COVER if alpha >= 1 else _BLEND
        self._renderer.draw_color = (*colour_of(int(command[8])), _opacity(alpha))
        self._renderer.fill_rect(self._snapped(command))

    def _paint_oversampled(self, frame: Frame) -> None:
        size = tuple(round(side * frame.oversample) for side in self.size_px)
        if not self._large or self._large.get_rect().size != size:
            self._large = Texture(self._renderer, size, target=True, scale_quality=1)
            self._large.blend_mode = _COVER
        self._renderer.target = self._large
        self.paint(frame.enlarged())
        self._renderer.target = None
        self._renderer.set_viewport(None)
        self._large.draw()

    def _sprite(self, command: Command) -> None:
        _kind, number, x, y, across, down, angle, alpha, tint = command
        cut = self._cuts.get(number) or self._cut(number)
        if cut is None:
            return
        texture, area, width, height, centre_x, centre_y, _opaque, parts = cut
        centre_x *= across
        centre_y *= down
        if angle:
            centre_x, centre_y = pygame.Vector2(centre_x, centre_y).rotate(angle)
        scale = self._scale
        width *= abs(across) * scale
        height *= abs(down) * scale
        left = self._left + (x + centre_x) * scale - width / 2
        top = self._top + (y + centre_y) * scale - height / 2
        _set_blending(cut, alpha * self._alpha, tint)
        if parts is None or angle or down < 0 or width * height < _MIN_IN_PARTS_PX:
            texture.draw(area, (left, top, width, height), angle, None, across < 0, down < 0)
        else:
            _draw_parts(cut, (left, top, width, height), across < 0)

    def _box(self, command: Command) -> None:
        cut = self._cuts.get(command[1]) or self._cut(command[1])
        left, top, width, height = box = self._snapped(command)
        if cut is None or width <= 0 or height <= 0:
            return
        texture, flips = cut.texture, int(command[6])
        _set_blending(cut, command[7] * self._alpha, command[8])
        flip_x, flip_y = bool(flips & ops.FLIP_X), bool(flips & ops.FLIP_Y)
        if flips & ops.FLIP_DIAGONAL:  # SDL flips first and turns after; Tiled does the reverse
            turned = (left + (width - height) / 2, top + (height - width) / 2, height, width)
            texture.draw(cut.area, turned, 90, None, flip_y, not flip_x)
        elif cut.parts is None or flip_y or width * height < _MIN_IN_PARTS_PX:
            texture.draw(cut.area, box, 0, None, flip_x, flip_y)
        else:
            _draw_parts(cut, box, flip_x)

    def _text(self, command: Command, line: Line) -> None:
        _kind, _number, x, y, zoom, align, _angle, alpha, max_width = command
        texture, margin, baseline = self._line(line)
        letters_px = texture.width - 2 * margin
        squeeze = min(max_width * self._scale / max(letters_px, 1), 1) if max_width else 1
        left = self._left + x * self._scale - (margin + letters_px * align) * zoom * squeeze
        top = self._top + y * self._scale - baseline * zoom
        size = texture.width * zoom * squeeze, texture.height * zoom
        texture.alpha = _opacity(alpha * self._alpha)
        texture.draw(None, (round(left), round(top), *size))

    def _line(self, line: Line) -> tuple[Texture, int, int]:
        key = line, self._scale
        if key in self._lines:
            self._lines.move_to_end(key)
        else:
            surface, margin, baseline = letter(line, self._scale)
            self._lines[key] = self._texture(surface, smooth=True), margin, baseline
            if len(self._lines) > _MAX_CACHED_LINES:
                self._lines.popitem(last=False)
        return self._lines[key]

    def _clip(self, command: Command) -> None:
        """A viewport is all the clipping that pygame offers, and it moves the origin too."""
        self._clip_corner = (0, 0)
        self._set_view(self._view)
        self._renderer.set_viewport(None)
        if command[1]:
            area = pygame.Rect(self._snapped(command)).clip(self._renderer.get_viewport())
            self._renderer.set_viewport(area)
            self._clip_corner = area.topleft
            self._set_view(self._view)

    def _set_view(self, view: View) -> None:
        left, top, self._scale = self._view = view
        self._left, self._top = left - self._clip_corner[0], top - self._clip_corner[1]

    def _snapped(self, command: Command) -> tuple[int, int, int, int]:
        """A command's box in device pixels, with each edge rounded to a whole one."""
        x, y, width, height = command[2:6]
        scale, floor = self._scale, math.floor
        from_x, from_y = self._left + _HALF, self._top + _HALF
        left, top = floor(from_x + x * scale), floor(from_y + y * scale)
        right, bottom = floor(from_x + (x + width) * scale), floor(from_y + (y + height) * scale)
        return left, top, right - left, bottom - top

    def _cut(self, number: int) -> _CutSprite | None:
        source = self._sources[number]
        path, left, top, width, height, origin_x, origin_y, density, unpadded = source
        if path not in self._images:
            return None
        image, area = self._images[path], (left, top, width, height)
        if unpadded and isinstance(image.pixels, Texture):
            image = self._images[path] = image._replace(pixels=decode(self._loads[path]))
        if isinstance(image.pixels, Texture):
            texture, part, opaque = image.pixels, pygame.Rect(area), area in image.opaque
        else:
            texture = self._texture(image.pixels.subsurface(area), image.smooth)
            part, opaque = None, _is_opaque(image.pixels, area)
        centre = (width / 2 - origin_x) / density, (height / 2 - origin_y) / density
        size, parts = (width / density, height / density), image.parts.get(area) if part else None
        cut = _CutSprite(texture, part, *size, *centre, opaque, parts)
        self._cuts[number] = cut
        return cut

    def _texture(self, surface: pygame.Surface, smooth: bool) -> Texture:
        """A texture of the surface.

        `Texture.from_surface` would always filter by nearest neighbour.
        """
        texture = Texture(self._renderer, surface.size, static=True, scale_quality=int(smooth))
        # In bands, since pygame first converts all that it is given into a copy.
        for top in range(0, surface.height, _BAND_PX):
            band = pygame.Rect(0, top, surface.width, min(_BAND_PX, surface.height - top))
            # As a tuple: given a Rect, pygame puts every band at the top.
            texture.update(surface.subsurface(band), tuple(band))
        texture.blend_mode = _BLEND
        return texture


def _renderer_for(window: pygame.Window, on_screen: bool) -> tuple[Renderer, bool]:
    """A renderer, and whether it is a graphics driver's and not SDL's own."""
    if on_screen:
        with suppress(RuntimeError):
            return Renderer(window, accelerated=1, vsync=True), True
    return Renderer(window, accelerated=0, vsync=on_screen), False


def _draw_parts(cut: _CutSprite, box: tuple[float, float, float, float], mirrored: bool) -> None:
    texture, whole, (left, top, width, height) = cut.texture, cut.area, box
    assert whole
    across, down, covers = width / whole.width, height / whole.height, texture.alpha == 255
    for area, opaque in cut.parts or ():
        x = left + (whole.width - area.right if mirrored else area.left) * across
        place = x, top + area.top * down, area.width * across, area.height * down
        texture.blend_mode = _COVER if opaque and covers else _BLEND
        texture.draw(area.move(whole.topleft), place, 0, None, mirrored)


def _set_blending(cut: _CutSprite, alpha: float, tint: float) -> None:
    texture = cut.texture
    texture.alpha, texture.color = _opacity(alpha), _colour(tint)
    texture.blend_mode = _COVER if cut.opaque and alpha >= 1 else _BLEND


def _is_large(area: Area) -> bool:
    """A change of blending ends a batch, which a small sprite would not pay for."""
    return area[2] * area[3] >= _LARGE_PX


def _is_opaque(surface: pygame.Surface, area: Area) -> bool:
    if not surface.get_masks()[3] and surface.get_bitsize() > 8 and not surface.get_colorkey():
        return True
    if not surface.get_rect().contains(area) or surface.get_at(area[:2]).a < OPAQUE_ALPHA:
        return False
    solid = pygame.mask.from_surface(surface.subsurface(area), OPAQUE_ALPHA - 1)
    return solid.count() == area[2] * area[3]


@lru_cache(maxsize=256)
def _colour(packed: float) -> pygame.Color:
    return pygame.Color(colour_of(int(packed)))


def _opacity(alpha: float) -> int:
    return 255 if alpha >= 1 else max(int(alpha * 255), 0)
