"""Finds pixels that need not be filled. Without a GPU, filling them is nearly all of a frame."""

from itertools import groupby
from typing import NamedTuple

import pygame

from pentacade.shell.host.frame import BOX, CLIP, ENTER, LAYER, RECT, VIEW, Frame

Area = tuple[int, int, int, int]

OPAQUE_ALPHA = 254
"""The least alpha that counts as opaque. Blurring leaves a painted backdrop one short of full."""
_BLOCKS_A_SIDE = 20
_MIN_SPLIT_PX = 192 * 192
_MAX_BLENDED_FRACTION = 0.8
_MIN_STILL_DEPTH = 1.8
"""How many times over a backdrop must fill the window to be slower to draw than a copy of it."""
_CLEAR, _BLENDED, _OPAQUE = range(3)


class Part(NamedTuple):
    """A piece of a sprite, from the sprite's top left."""

    area: pygame.Rect
    opaque: bool


def visible_parts(surface: pygame.Surface, area: Area) -> list[Part] | None:
    """A large sprite without its clear parts, the opaque ones first. None if that gains little."""
    whole = pygame.Rect((0, 0), area[2:])
    if whole.width * whole.height < _MIN_SPLIT_PX or not surface.get_rect().contains(area):
        return None
    pixels = surface.subsurface(area)
    seen, solid = (
        pygame.mask.from_surface(pixels, 0),
        pygame.mask.from_surface(pixels, OPAQUE_ALPHA - 1),
    )
    side = max(whole.size) // _BLOCKS_A_SIDE
    block = pygame.Mask((side + 2, side + 2), fill=True)  # filtering reaches a pixel

    def kind_at(left: int, top: int) -> int:
        reach = block.get_rect(topleft=(left - 1, top - 1))
        if not seen.overlap(block, reach.topleft):
            return _CLEAR
        inside = reach.clip(whole)
        is_solid = solid.overlap_area(block, reach.topleft) == inside.width * inside.height
        return _OPAQUE if is_solid else _BLENDED

    parts: list[Part] = []
    open_runs: dict[tuple[int, int, int], pygame.Rect] = {}
    for top in range(0, whole.height, side):
        above, open_runs, left = open_runs, {}, 0
        for kind, run in groupby(kind_at(x, top) for x in range(0, whole.width, side)):
            box = pygame.Rect(left, top, len(list(run)) * side, side).clip(whole)
            key, left = (kind, box.left, box.width), box.right
            if key in above:
                above[key].union_ip(box)
            elif kind != _CLEAR:
                parts.append(Part(box, kind == _OPAQUE))
            open_runs[key] = above.get(key, box)
    blended_px = sum(box.width * box.height for box, opaque in parts if not opaque)
    if blended_px > _MAX_BLENDED_FRACTION * whole.width * whole.height:
        return None
    return sorted(parts, key=lambda part: not part.opaque)


def leading_layer(frame: Frame) -> int:
    """How many commands there are up to and with a layer that is drawn first, or else 0."""
    for count, command in enumerate(frame.commands, 1):
        if command[0] not in (VIEW, ENTER):
            return count if command[0] == LAYER else 0
    return 0


def is_worth_flattening(backdrop: Frame, size_px: tuple[int, int]) -> bool:
    window, filled_px = pygame.FRect((0, 0), size_px), 0.0
    left, top, scale = 0.0, 0.0, 1.0
    for kind, _number, x, y, across, down, *_rest in backdrop.flattened().commands:
        if kind == VIEW:
            left, top, scale = x, y, across
        elif kind == CLIP:
            return False
        elif kind in (BOX, RECT):
            box = window.clip(left + x * scale, top + y * scale, across * scale, down * scale)
            filled_px += box.width * box.height
    return filled_px >= _MIN_STILL_DEPTH * window.width * window.height
