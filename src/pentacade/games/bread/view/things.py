"""Draws what stands and floats in a level: ovens, checkpoints, locks, pickups and pests."""

import math
from collections.abc import Iterator

from pentacade.games.bread.rules.enemies import TOAST_CROUCH_TICKS, Enemy
from pentacade.games.bread.rules.layout import Item, Sort, Species
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.games.bread.view.look import (
    BERRY,
    CREAM,
    FIRELIGHT,
    TILE_SIZE,
    centre_of,
    foot_of,
    on_linen,
)
from pentacade.games.bread.view.own_things import OwnThings
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.culling import CullingIndex
from pentacade.shell.draw.geometry import Point, Rect, ease_out_back, wave
from pentacade.shell.texts import _

_HALOS = {
    Sort.INGREDIENT: 0xFFE49A,
    Sort.FLAVOURING: 0xFFB0E0,
    Sort.KEY: 0xFFE49A,
    Sort.LIFE: 0xFFB0E0,
}
_WEEVIL_FRAMES = 4
_FIRE_FRAMES, _FLAG_FRAMES, _MOULD_FRAMES, _WASP_FRAMES = 8, 6, 6, 4
_PUFFS = 4
_RATTLE_TICKS = 14
MAX_WISHES = 4


def sprite_of(item: Item) -> str:
    return item.kind if item.sort in (Sort.KEY, Sort.LIFE) else f"food/{item.kind}"


def draw_oven(
    canvas: Canvas, x: float, y: float, lit: bool, time_s: float, scale: float = 1
) -> None:
    if not lit:
        canvas.sprite("oven/cold", x, y, scale)
        return
    flicker = 0.05 * wave(time_s, 0.9) + 0.03 * wave(time_s, 0.37)
    with canvas.moved(x, y, scale):
        canvas.sprite("fx/glow", 0, -80, 5, alpha=0.6 + flicker, tint=FIRELIGHT)
        draw_smoke(canvas, 54, -216, time_s)
        canvas.sprite("oven/lit", 0, 0)
        canvas.sprite(f"oven/fire-{int(time_s * 12) % _FIRE_FRAMES}", 0, 0)


def draw_smoke(canvas: Canvas, x: float, y: float, time_s: float) -> None:
    for puff in range(_PUFFS):
        risen = (time_s * 0.4 + puff / _PUFFS) % 1
        drift = 26 * risen + 8 * wave(risen + puff / 3, 0.7)
        canvas.sprite(
            "fx/puff", x + drift, y - 100 * risen, 0.7 + risen * 1.3, alpha=0.6 * (1 - risen)
        )


def draw_flavouring(canvas: Canvas, kind: str, found: bool, x: float, y: float) -> None:
    """Draws a flavouring as a menu lists it: ticked if it is found, and else faint."""
    canvas.sprite("hud/socket-optional", x, y, 0.86)
    canvas.sprite(f"food/{kind}", x, y, 0.64, alpha=1 if found else 0.55)
    if found:
        canvas.sprite("hud/tick", x + 15, y + 14, 0.78)


class ThingsView:
    """Draws what stays where the map put it: ovens, checkpoints, locks and items."""

    def __init__(self, world: BreadWorld, own: OwnThings) -> None:
        self._world, self._own, layout = world, own, world.layout
        self.ovens = CullingIndex(layout.ovens, foot_of)
        ours = (cell for cell in layout.checkpoints if not own.has_fixture("checkpoint", cell))
        self._checkpoints = CullingIndex(ours, foot_of)
        self._items = CullingIndex(layout.items, lambda item: centre_of(item.cell))
        self._buttons = CullingIndex(layout.buttons, lambda button: centre_of(button.cell))
        lock_cells = ((lock, cell) for lock in layout.locks for cell in lock.cells)
        lock_cells = (each for each in lock_cells if not own.has_fixture("lock", each[1]))
        self._locks = CullingIndex(lock_cells, lambda each: centre_of(each[1]))

    def prizes_within(self, view: Rect) -> Iterator[Point]:
        """Where the buttons are, and the items that are still to be taken."""
        yield from ((x, y) for item, x, y in self._items.within(view) if not self._world.has(item))
        yield from self.buttons_within(view)

    def buttons_within(self, view: Rect) -> list[Point]:
        return [(x, y) for _button, x, y in self._buttons.within(view)]

    def draw_fixtures(self, canvas: Canvas, view: Rect, time_s: float) -> None:
        world, reach = self._world, view.grown(4 * TILE_SIZE)
        for cell, x, y in self.ovens.within(reach):
            if not self._own.has_fixture("oven", cell):
                draw_oven(canvas, x, y, world.oven_lit, time_s)
        flying = f"checkpoint/flying-{int(time_s * 10) % _FLAG_FRAMES}"
        for cell, x, y in self._checkpoints.within(reach):
            canvas.sprite(flying if cell == world.checkpoint else "checkpoint/limp", x, y)

    def draw_locks(self, canvas: Canvas, view: Rect, rattled_tick: int) -> None:
        rattling = max(rattled_tick + _RATTLE_TICKS - self._world.ticks, 0)
        shift = 0.3 * rattling * math.sin(rattling * 1.6)
        for (lock, _cell), x, y in self._locks.within(view.grown(TILE_SIZE)):
            if not self._world.has_opened(lock):
                canvas.sprite("lock", x + shift, y)

    def draw_items(self, canvas: Canvas, view: Rect, size: float, time_s: float) -> None:
        for item, x, y in self._items.within(view.grown(TILE_SIZE)):
            if not self._world.has(item) and not self._own.has_item(item):
                self._draw_item(canvas, item, x, y, size, time_s)

    def _draw_item(
        self, canvas: Canvas, item: Item, x: float, y: float, size: float, time_s: float
    ) -> None:
        own_s = time_s + item.id * 0.61
        if item.cell in self._world.layout.barriers:  # a halo would hide which colour it is set in
            canvas.sprite(sprite_of(item), x, y, 0.9, angle=7 * wave(own_s, 2.7))
            return
        y += 5 * wave(own_s, 1.8) - 4
        canvas.sprite("fx/glow", x, y, 1.25 * size, alpha=0.75, tint=_HALOS[item.sort])
        if item.sort is Sort.FLAVOURING:
            canvas.sprite("menu/rays", x, y, 0.22 * size, angle=own_s * 24)
        canvas.sprite(sprite_of(item), x, y, 1.08 * size, angle=7 * wave(own_s, 2.7))
        for side in -1, 1:
            glint = max(wave(own_s + side * 0.4, 1.5), 0)
            canvas.sprite("fx/spark", x + 35 * side, y - 22 * side, 0.62 * glint)


def draw_wishes(canvas: Canvas, world: BreadWorld, shown: float, time_s: float) -> None:
    """Bubbles over a cold oven, with what it still needs."""
    items = world.layout.items_of(Sort.INGREDIENT)
    wishes = list(dict.fromkeys(item.kind for item in items if not world.has(item)))[:MAX_WISHES]
    size = 0.8 * ease_out_back(shown)
    for oven_x, oven_y in map(foot_of, world.layout.ovens):
        for number, kind in enumerate(wishes):
            x = oven_x + (number - (len(wishes) - 1) / 2) * 76
            y = oven_y - 196 + 4 * wave(time_s + number * 0.3, 1.6)
            canvas.sprite("hud/bubble", x, y, size)
            canvas.sprite(f"food/{kind}", x, y, size)


def draw_advice(canvas: Canvas, x: float, y: float, shown: float, time_s: float) -> None:
    """Draws "Jump on it!" over a button, for a newcomer who has pressed none."""
    words, style = _("Jump on it!"), on_linen(28, BERRY)
    width = canvas.text_width(words, style) + 56
    with canvas.faded(shown):
        canvas.panel("hud/label", Rect.around(x, y - 176, width, 72))
        canvas.text(words, x, y - 178, style)
        canvas.sprite("icon/down", x, y - 116 + 8 * wave(time_s, 0.7), 1.1, tint=CREAM)


def draw_enemy(canvas: Canvas, enemy: Enemy, x: float, y: float, time_s: float) -> None:
    own_s = time_s + enemy.id * 0.37
    facing = enemy.facing
    match enemy.species:
        case Species.WASP:
            name = f"wasp/fly-{int(own_s * 26) % _WASP_FRAMES}"
            y += 3 * wave(own_s, 0.5) - 20
            facing = facing if enemy.lair.heading[0] else -1
        case Species.MOULD:
            name = f"mould/crawl-{int(own_s * 9) % _MOULD_FRAMES}"
        case Species.WEEVIL:
            name = f"weevil/crawl-{int(own_s * 16) % _WEEVIL_FRAMES}"
        case Species.ICICLE:
            is_hanging = enemy.grounded and not enemy.crouch_ticks
            x += 3 * wave(own_s, 0.07) if enemy.crouch_ticks else 0
            canvas.sprite("icicle/asleep" if is_hanging else "icicle/awake", x, y)
            return
        case Species.TOAST:
            name = _toast_sprite(enemy)
            x += 2 * wave(own_s, 0.07) if enemy.crouch_ticks else 0
    if enemy.species is Species.TOAST:  # it smoulders, or it would be lost against the night
        canvas.sprite("fx/glow", x, y - 34, 1.3, alpha=0.7, tint=FIRELIGHT)
    if enemy.grounded and enemy.species is not Species.WASP:
        canvas.sprite("shadow", x, y + 1, 1.1)
    canvas.sprite(name, x, y, 0.92, stretch_x=facing)


def _toast_sprite(toast: Enemy) -> str:
    if not toast.grounded:
        return "toast/hop"
    if not toast.crouch_ticks:
        return "toast/crouch-0"
    return "toast/crouch-1" if toast.crouch_ticks > TOAST_CROUCH_TICKS * 0.7 else "toast/crouch-2"
