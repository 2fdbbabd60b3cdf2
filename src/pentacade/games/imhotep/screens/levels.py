"""Level select: the levels, and the rooms of the chosen one with their records."""

from functools import partial

from pentacade.games.imhotep.campaign import RoomEntry
from pentacade.games.imhotep.level import FIRST_TRIAL
from pentacade.games.imhotep.map_objects import Decoration
from pentacade.games.imhotep.names import LEVELS
from pentacade.games.imhotep.rules import STORY, TIME_ATTACK
from pentacade.games.imhotep.screens.cards import draw_level_slot, draw_room_slot
from pentacade.games.imhotep.screens.common import progress_of
from pentacade.games.imhotep.screens.story import Introduction, TrialsStory, enter_room
from pentacade.games.imhotep.view.look import THEME, TILE_PX
from pentacade.games.imhotep.view.painting import Room
from pentacade.games.imhotep.view.scenery import Scenery
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.game.context import GameContext
from pentacade.shell.game.menus import GameMenu
from pentacade.shell.host.events import HostEvent, Pressed
from pentacade.shell.texts import _
from pentacade.shell.ui.layout import GAP, column_height, grid
from pentacade.shell.ui.screen import SHORT_IDLE_TIMEOUT_S
from pentacade.shell.ui.widgets import Button, Card, Widget
from pentacade.sim.platformer.grid import SOLID, Grid

_HEADER_BUTTONS, _STEP = 3, TOUCH_SIZE + GAP
_WIDEST, _MODE_WIDTH = 1290, 410
_TALLEST_CARD, _LOWEST_CARD = 275, 190
_HALL_CELLS = 26, 11
_HALL_SHOWN_PX = 360
_HALL = Rect(0, 0, _HALL_CELLS[0] * TILE_PX, _HALL_CELLS[1] * TILE_PX)


class LevelSelect(GameMenu):
    """The screen of tabs for levels and cards for rooms."""

    name = "levels"
    music = "theme"
    idle_timeout_s = SHORT_IDLE_TIMEOUT_S

    def __init__(self, context: GameContext, near: RoomEntry | None = None) -> None:
        super().__init__(context)
        self._progress = progress = progress_of(context)
        self._open = progress.open_entries()
        has_trials = any(entry.is_a_trial for entry in (*self._open, *filter(None, [near])))
        shown = (entry for entry in progress.entries if has_trials or not entry.is_a_trial)
        self._clusters = sorted({entry.cluster for entry in shown})
        """The trials keep out of sight until the first of them is open."""
        near = near or progress.suggested
        self._show(near.cluster)
        self.focus = (
            len(self._clusters) + _HEADER_BUTTONS + progress.in_cluster(near.cluster).index(near)
        )

    def back(self) -> None:
        self.context.screens.go(self.context.title_screen)

    def handle(self, event: HostEvent) -> None:
        if isinstance(event, Pressed) and event.code in ("PadLB", "PadRB", "PageUp", "PageDown"):
            step = 1 if event.code in ("PadRB", "PageDown") else -1
            place = self._clusters.index(self._cluster) + step
            self._show(self._clusters[place % len(self._clusters)])
            self.context.audio.play("ui/move")
        else:
            super().handle(event)

    def widgets(self) -> list[Widget]:
        header, tabs, rooms = self._areas()
        is_story = self._progress.mode == STORY
        back = Button(
            _("Back"), self.back, "icon/back", "ui/back", box=header._replace(width=TOUCH_SIZE)
        )
        story = Button(
            _("The story so far"), self._retell, "icon/scroll", box=back.box.moved(_STEP, 0)
        )
        mode = Button(
            _("Mode: story") if is_story else _("Mode: time attack"),
            partial(setattr, self._progress, "mode", TIME_ATTACK if is_story else STORY),
            "icon/map" if is_story else "icon/clock",
            "ui/toggle",
            box=header._replace(left=header.right - _MODE_WIDTH, width=_MODE_WIDTH),
        )
        return [
            back,
            story,
            mode,
            *grid(self._level_slots(), tabs, self._tabs_a_row),
            *self._room_slots(rooms),
        ]

    def draw_back(self, canvas: Canvas) -> None:
        window = self.stage.window
        zoom = max(window.width / _HALL.width, window.height / _HALL_SHOWN_PX)
        canvas.fill(window, THEME.ground)
        with canvas.moved(window.x, window.y, zoom), canvas.moved(-_HALL.x, -_HALL.y):
            self._hall.draw(canvas, _HALL, self.age_s)
        canvas.fill(window, THEME.ground, 0.25)
        header, tabs, _rooms = self._areas()
        taken = _STEP + TOUCH_SIZE
        room = header._replace(left=header.left + taken, width=header.width - taken - _MODE_WIDTH)
        if self.stage.portrait:
            room = tabs._replace(height=TOUCH_SIZE).moved(0, -TOUCH_SIZE - GAP / 2).grown(GAP, 0)
        canvas.panel("ui/field", room.grown(-GAP, -4))
        style = THEME.title()
        canvas.text(_(LEVELS[self._cluster]), room.x, room.y, style, width=room.width - 60)

    @property
    def _tabs_a_row(self) -> int:
        """How many tabs share a row. On an upright phone the trials have their own."""
        return FIRST_TRIAL - 1 if self.stage.portrait else len(self._clusters)

    def _retell(self) -> None:
        context, near = self.context, self._progress.in_cluster(self._cluster)[0]
        back_here = partial(context.screens.go, lambda: LevelSelect(context, near))
        story = TrialsStory if near.is_a_trial else Introduction
        context.screens.go(lambda: story(context, back_here))

    def _show(self, cluster: int) -> None:
        self._cluster = cluster
        self._hall = Scenery(self.context.assets, _hall(), cluster)
        self._hall.prepare(_HALL)

    def _areas(self) -> tuple[Rect, Rect, Rect]:
        stage = self.stage
        width = min(_WIDEST, stage.width - 40)
        spare = 0 if stage.portrait else min(max(stage.height - 660, 0) / 6, 40)
        header = Rect((stage.width - width) / 2, 12 + spare / 2, width, TOUCH_SIZE)
        tabs = header.moved(0, TOUCH_SIZE * (1 + stage.portrait) + GAP + spare / 2)
        tabs = tabs._replace(height=column_height(-(-len(self._clusters) // self._tabs_a_row)))
        top = tabs.bottom + GAP + spare / 2
        return header, tabs, Rect(header.left, top, width, stage.height - top - 12 - spare)

    def _level_slots(self) -> list[Widget]:
        progress, slots = self._progress, list[Widget]()
        for cluster in self._clusters:
            entries = progress.in_cluster(cluster)
            escaped = [progress.bests(entry).escaped for entry in entries]
            is_open, is_chosen = entries[0] in self._open, cluster == self._cluster
            paint = partial(draw_level_slot, cluster, escaped, is_open, is_chosen)
            slots.append(Card(_(LEVELS[cluster]), partial(self._show, cluster), paint=paint))
        return slots

    def _room_slots(self, area: Rect) -> list[Widget]:
        slots: list[Widget] = [
            Card(
                _(entry.title),
                partial(enter_room, self.context, entry, self._progress.mode),
                paint=partial(draw_room_slot, self._progress, entry, entry in self._open),
                enabled=entry in self._open,
                scrolls=True,
            )
            for entry in self._progress.in_cluster(self._cluster)
        ]
        self.scroll_area = area
        height = min(max((area.height - GAP) / 2, _LOWEST_CARD), _TALLEST_CARD)
        if self.stage.portrait:
            return grid(slots, area, 1, _LOWEST_CARD)
        return grid(slots, area, 3, height)


def _hall() -> Room:
    """An empty room, to stand behind the menu in each level's colours."""
    columns, rows = _HALL_CELLS
    cells = bytes(SOLID * (row in (0, rows - 1)) for row in range(rows) for _ in range(columns))
    things = {"torch": ((3, 4), (22, 4), (10, 3), (15, 3)), "jar": ((3, 9), (22, 9), (9, 9))}
    decorations = tuple(
        Decoration(cell, kind) for kind, places in things.items() for cell in places
    )
    shafts = tuple((column, row) for column in (1, 6, 19, 24) for row in range(1, rows - 1))
    return Room(Grid(columns, rows, cells), 1, decorations, shafts)
