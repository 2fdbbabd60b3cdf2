"""The level select of our campaign: a map of the town, and the order of the chosen level."""

import math
from functools import partial
from itertools import groupby, pairwise

from pentacade.games.bread.campaign import LevelEntry
from pentacade.games.bread.names import WORLDS
from pentacade.games.bread.orders import CUSTOMERS, ORDERS
from pentacade.games.bread.screens.common import HEADER, BreadMenu, play_level
from pentacade.games.bread.screens.levels import LevelSelect
from pentacade.games.bread.view.look import BERRY, BROWN, COCOA, THEME, on_linen
from pentacade.games.bread.view.things import draw_flavouring
from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.draw.geometry import Point, Rect, clamp, wave
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.game.context import GameContext
from pentacade.shell.host.events import HostEvent, PointerDown
from pentacade.shell.texts import _, clock_time
from pentacade.shell.ui.screen import SHORT_IDLE_TIMEOUT_S
from pentacade.shell.ui.widgets import Card, Look, Widget
from pentacade.shell.workshop.dialogs import my_levels_button

_QUARTER_WIDTH, _QUARTER_HEIGHT, _STREET = 520, 312, 196
"""`_STREET` is how far down a quarter its buildings stand. Its stops lie below that."""
_MAX_COLUMNS = 3
_STOP_STEP, _WIDEST_STREET = 82, 420
_ORDER_WIDTH, _ORDER_HEIGHT, _TALL_ORDER_HEIGHT = 1180, 136, 216
_MY_LEVELS_WIDTH = 270
_ROAD_EDGE, _ROAD, _ROAD_AHEAD = 0x7A4030, 0xFBE4BC, 0xB89C8C
_SAILS_HEIGHT = 116


def level_select(context: GameContext, chosen: LevelEntry | None = None) -> BreadMenu:
    """The town for our levels, and plain cards for a pack's."""
    return (LevelSelect if context.source.pack else TownMap)(context, chosen)


class TownMap(BreadMenu):
    """Each world is a quarter of the town, and each level a stop on the road through it."""

    name = "levels"
    idle_timeout_s = SHORT_IDLE_TIMEOUT_S

    def __init__(self, context: GameContext, chosen: LevelEntry | None = None) -> None:
        super().__init__(context)
        entries = self.progress.entries
        self._open = {entry.id for entry in self.progress.open_entries()}
        self._filled = {entry.id for entry in entries if self.progress.is_filled(entry)}
        self._quarters = [list(levels) for _world, levels in groupby(entries, lambda at: at.world)]
        self._shown = chosen or self.progress.suggested
        self._tapped_from: LevelEntry | None = None
        self.focus = self.progress.number_of(self._shown) - 1

    def handle(self, event: HostEvent) -> None:
        if isinstance(event, PointerDown):
            self._tapped_from = None if event.finger is None else self._shown
        super().handle(event)
        if self.focus < len(self.progress.entries):
            self._shown = self.progress.entries[self.focus]

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        if self.focus < len(self.progress.entries):
            self._shown = self.progress.entries[self.focus]

    def widgets(self) -> list[Widget]:
        box, order = self.stage.box, self._order_box()
        self.scroll_area = Rect(8, HEADER, box.width - 34, order.top - 12 - HEADER)
        stops = [
            Card(
                _(entry.title),
                partial(self._choose, entry),
                paint=partial(self._paint_stop, entry),
                box=Rect.around(*place, TOUCH_SIZE, TOUCH_SIZE),
                enabled=entry.id in self._open,
                scrolls=True,
            )
            for entry, place in zip(self.progress.entries, self._stops(), strict=True)
        ]
        play = Card(
            _("Play"),
            partial(play_level, self.context, self._shown),
            paint=self._paint_order,
            box=order,
            enabled=self._shown.id in self._open,
        )
        mine = my_levels_button(self.context)
        width = _MY_LEVELS_WIDTH if box.width > 4 * _MY_LEVELS_WIDTH else TOUCH_SIZE
        mine.box = Rect(box.right - 24 - width, 20, width, TOUCH_SIZE)
        return [*stops, play, self.back_button(), mine]

    def draw_back(self, canvas: Canvas) -> None:
        window, stops = self.stage.window, self._stops()
        scrolled = self.placed()[0].box.y - stops[0][1]
        _draw_meadow(canvas, window, scrolled)
        with canvas.moved(0, scrolled):
            quarters = [(levels[0], *self._foot_of(n)) for n, levels in enumerate(self._quarters)]
            for first, x, y in quarters:
                self._draw_quarter(canvas, first, x, y)
            _draw_road(canvas, stops, len(self._open))
        below = self._order_box().top - 6
        with canvas.clipped(window._replace(top=HEADER - 4, height=below - HEADER + 4)):
            for first, x, y in quarters:
                name, style = _(WORLDS[first.world]), THEME.over_picture(1, "title")
                canvas.text(name, x, y + scrolled - 4, style)
        canvas.fill(window._replace(height=HEADER - 4 - window.top), THEME.ground)
        canvas.fill(window._replace(top=below, height=window.bottom - below), THEME.ground)
        self.draw_heading(canvas, _("The Town"), self.loaves_baked())

    def _choose(self, entry: LevelEntry) -> None:
        """A finger cannot hover, so its first tap on a stop only shows the order."""
        tapped_from, self._tapped_from = self._tapped_from, None
        if tapped_from in (None, entry):
            play_level(self.context, entry)

    @property
    def _columns(self) -> int:
        return int(clamp(self.stage.width // _QUARTER_WIDTH, 1, _MAX_COLUMNS))

    def _foot_of(self, quarter: int) -> Point:
        """The road winds: it runs to the right along one row, and back along the next."""
        columns, box = self._columns, self.stage.box
        row, column = divmod(quarter, columns)
        rows = math.ceil(len(self._quarters) / columns)
        step = clamp(
            (self._order_box().top - 12 - HEADER) / rows, _QUARTER_HEIGHT, 1.3 * _QUARTER_HEIGHT
        )
        across = (
            (column - (columns - 1) / 2)
            * (-1) ** row
            * min(box.width / columns, 1.1 * _QUARTER_WIDTH)
        )
        return box.x + across, HEADER + (row + 1) * step - _QUARTER_HEIGHT + _STREET

    def _stops(self) -> list[Point]:
        stops = []
        for quarter, levels in enumerate(self._quarters):
            (x, y), way = self._foot_of(quarter), (-1) ** (quarter // self._columns)
            step = max(_STOP_STEP, min(_WIDEST_STREET / (len(levels) - 1), 1.4 * _STOP_STEP))
            for place in range(len(levels)):
                stops.append(
                    (x + way * step * (place - (len(levels) - 1) / 2), y + 54 + place % 2 * 20)
                )
        return stops

    def _order_box(self) -> Rect:
        box = self.stage.box
        width = min(_ORDER_WIDTH, box.width - 16)
        height = _TALL_ORDER_HEIGHT if width < 0.7 * _ORDER_WIDTH else _ORDER_HEIGHT
        return Rect(box.x - width / 2, box.bottom - height - 8, width, height)

    def _draw_quarter(self, canvas: Canvas, first: LevelEntry, x: float, y: float) -> None:
        tint = 0xFFFFFF if first.id in self._open else 0xA8A0B8
        canvas.sprite(f"town/{first.world}", x, y, tint=tint)
        if first.world == "mill":
            canvas.sprite("town/sails", x, y - _SAILS_HEIGHT, angle=self.age_s * 24, tint=tint)

    def _paint_stop(self, entry: LevelEntry, canvas: Canvas, box: Rect, look: Look) -> None:
        is_open, size = entry.id in self._open, 1 + 0.12 * look.lift
        kind = "served" if entry.id in self._filled else "open" if is_open else "locked"
        if entry is self._shown:
            canvas.sprite("menu/doily", box.x, box.y, 0.74, angle=self.age_s * 20, tint=BERRY)
        canvas.sprite(f"town/stop-{kind}", box.x, box.y, size)
        number = str(self.progress.number_of(entry))
        canvas.text(number, box.x, box.y - 1, on_linen(32, COCOA), alpha=1 if is_open else 0.55)
        if medal := self.progress.medal(entry):
            canvas.sprite(f"medal/{medal}", box.x + 25, box.y + 18, 0.42)
        elif self.progress.is_won(entry):
            canvas.sprite("hud/tick", box.x + 24, box.y + 22)
        if entry is self._shown:
            canvas.sprite("hud/portrait", box.x - 30, box.y + 22 + 3 * wave(self.age_s, 0.9), 0.46)

    def _paint_order(self, canvas: Canvas, box: Rect, look: Look) -> None:
        """The customer and their words, then the bread and the level's record."""
        entry, is_tall = self._shown, box.height > _ORDER_HEIGHT
        order, is_open = ORDERS[entry.id], entry.id in self._open
        canvas.panel("hud/label-focus" if look.focused else "hud/label", box)
        record = Rect(box.right - 400, box.top, 380, box.height)
        if is_tall:
            record = Rect(box.left + 24, box.bottom - 92, box.width - 44, 80)
        left = box.left + 142
        width = (box.right - 24 if is_tall else record.left - 12) - left
        canvas.sprite(order.portrait(entry.id in self._filled), box.left + 76, box.top + 70, 0.95)
        heading = f"{_(entry.title)} · {_(CUSTOMERS[order.customer])}"
        canvas.text(heading, left, box.top + 34, on_linen(28, BERRY), LEFT, width=width)
        words = _(order.words) if is_open else _("Bake the level before this one first.")
        style = TextStyle(21 if is_tall else 25, COCOA)
        canvas.paragraph(words, Rect(left, box.top + 52, width, 0), style, LEFT)
        self._draw_record(canvas, entry, record)

    def _draw_record(self, canvas: Canvas, entry: LevelEntry, box: Rect) -> None:
        progress, is_open = self.progress, entry.id in self._open
        bread, ticks = progress.ordered_bread(entry), progress.best_ticks(entry)
        canvas.sprite(f"bread/{bread.id}", box.left + 50, box.y, 0.6)
        if entry.id in self._filled:
            canvas.sprite("hud/tick", box.left + 84, box.y + 24, 1.2)
        left = box.left + 112
        name, width = progress.book.name(bread), box.right - 70 - left
        canvas.text(name, left, box.y - 22, on_linen(23), LEFT, width=width)
        for place, (kind, found) in enumerate(progress.flavourings(entry).items()):
            draw_flavouring(canvas, kind, found, left + 20 + place * 46, box.y + 17)
        if progress.is_won(entry):
            time = clock_time(ticks) if ticks else _("Assisted")
            canvas.text(time, left + width, box.y + 17, on_linen(23), RIGHT, width=width - 96)
        canvas.sprite(
            "town/stop-served" if is_open else "town/stop-locked", box.right - 30, box.y, 0.8
        )
        canvas.sprite(
            "icon/play" if is_open else "icon/lock", box.right - 30, box.y, 0.8, tint=BROWN
        )


def _draw_meadow(canvas: Canvas, window: Rect, scrolled: float) -> None:
    side = canvas.sprites["town/meadow"].width
    top = window.top + scrolled % side - side
    for row in range(math.ceil(window.height / side) + 1):
        for column in range(math.ceil(window.width / side)):
            canvas.box("town/meadow", (window.left + column * side, top + row * side, side, side))


def _draw_road(canvas: Canvas, stops: list[Point], reached: int) -> None:
    """From one row to the next it swings out, round the buildings."""
    middle = canvas.stage.box.x
    stretches = []
    for number, (start, end) in enumerate(pairwise(stops), 1):
        bends = []
        if end[1] - start[1] > _QUARTER_HEIGHT / 2:
            x = max(start[0], end[0]) + 44 if start[0] > middle else min(start[0], end[0]) - 44
            bends = [(x, start[1] + 56), (x, end[1] - 56)]
        stretches += [(*ends, number < reached) for ends in pairwise([start, *bends, end])]
    for is_edge in True, False:
        for (x, y), (to_x, to_y), is_reached in stretches:
            tint = _ROAD_EDGE if is_edge else _ROAD if is_reached else _ROAD_AHEAD
            size, angle = 1.25 if is_edge else 0.95, math.degrees(math.atan2(to_y - y, to_x - x))
            length = math.dist((x, y), (to_x, to_y)) / 100
            canvas.sprite(
                "town/road", x, y, stretch_x=length, stretch_y=size, angle=angle, tint=tint
            )
            canvas.sprite("town/bend", x, y, size, tint=tint)
