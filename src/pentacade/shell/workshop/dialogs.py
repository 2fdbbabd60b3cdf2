"""The list of My levels, and what can be done with one of them."""

from bisect import bisect
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pentacade.shell.draw.canvas import LEFT, Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.draw.text import first_line
from pentacade.shell.game.context import GameContext
from pentacade.shell.game.menus import GameDialog
from pentacade.shell.host.environment import Capability
from pentacade.shell.host.requests import CopyText, PickFile
from pentacade.shell.links.sharing import paste_button
from pentacade.shell.screens.map_warnings import warnings_buttons
from pentacade.shell.store.level_files import content_of
from pentacade.shell.texts import _
from pentacade.shell.ui.layout import row
from pentacade.shell.ui.stack import Scene
from pentacade.shell.ui.widgets import Button, Card, Look, Widget
from pentacade.shell.workshop.handing_over import export_level, share_level
from pentacade.shell.workshop.my_levels import MyLevels, title_of
from pentacade.shell.workshop.shipped import copy_ours_button
from pentacade.shell.workshop.watch import POLL_S, Stamps, play_map, stamps_of
from pentacade.sim.errors import InputError
from pentacade.tiled.kinds import MAP_SUFFIXES, is_map, suffix_of


def my_levels_button(context: GameContext) -> Button:
    return Button(_("My levels"), partial(show_my_levels, context), "icon/folder")


def my_levels_scene(context: GameContext, chosen: Path | None = None) -> Scene:
    """The game's list over its title: where a level or an editor goes back to."""
    return context.over_title(LevelList(context, chosen))


def show_my_levels(context: GameContext, chosen: Path | None = None) -> None:
    while isinstance(context.screens.top, LevelList | _LevelDialog):
        context.screens.pop()
    context.screens.push(LevelList(context, chosen))


@dataclass(slots=True)
class _Listed:
    path: Path
    name: str
    """Its path within the game's folder."""
    title: str = ""
    """Empty until the map has been opened."""
    error: str = ""
    stamps: Stamps | None = None
    """How its file stood when it was opened."""


class LevelList(GameDialog):
    """One game's list of My levels. It follows the folder as files come and go."""

    name = "my levels"
    width = 940

    def __init__(self, context: GameContext, chosen: Path | None = None) -> None:
        """`chosen` is a map, or a folder of them, to put the focus on."""
        super().__init__(context)
        self.game = context.game
        self._store = MyLevels(context)
        self._files = context.level_files
        self._lent: set[Path] = set()
        self._not_maps: set[Path] = set()
        self._levels: list[_Listed] = []
        self._top_was_at = 0.0
        self._list()
        places = (
            n for n, each in enumerate(self._levels) if each.path.is_relative_to(chosen or "")
        )
        self.focus = len(self._actions()) + next(places, 0) if self._levels else 0

    def heading(self) -> str:
        return _("My levels")

    def message(self) -> str:
        context = self.context
        lines = [] if context.is_open else [_(self.game.title)]
        if self._levels:
            return "\n".join(lines)
        if context.can(Capability.TOUCH):
            lines.append(_("Make a level, or add a map made in Tiled or a zip of one."))
        else:
            lines.append(_("Make a level, or drop a map made in Tiled or a zip of one here."))
        if context.environment.data_folder:
            lines.append(_("Maps saved in the levels folder are listed too."))
        return "\n".join(lines)

    def rows(self) -> list[Widget]:
        return [*self._actions()[::2], *self._cards]

    def widgets(self) -> list[Widget]:
        """The actions stand two to a row, so that a phone has room for levels under them."""
        widgets, actions = super().widgets(), self._actions()
        lines = len(actions[::2])
        for number, line in enumerate(widgets[:lines]):
            for action in row(actions[2 * number : 2 * number + 2], line.box):
                action.scrolls = True
        return [*actions, *widgets[lines:]]

    def on_top(self) -> None:
        self._look_s = self.age_s

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        if self.age_s >= self._look_s:
            self._look_s = self.age_s + POLL_S
            if (self._stamps, self._changes) != (stamps_of(self._stamps), self._files.changes):
                self._list()
            for level in self._in_view():
                if level.stamps != stamps_of([level.path]):
                    level.title = ""
        # One a frame, only those in view, and not while the list moves, so that it scrolls well.
        was_at, self._top_was_at = self._top_was_at, self._cards[0].box.top if self._cards else 0
        unread = next((level for level in self._in_view() if not level.title), None)
        if unread and abs(was_at - self._top_was_at) < 1:
            self._read(unread)

    def _in_view(self) -> list[_Listed]:
        first, end = (
            bisect(self._cards, y, key=lambda card: card.box.top)
            for y in (self.panel.top - TOUCH_SIZE, self.panel.bottom)
        )
        return self._levels[first:end]

    def _list(self) -> None:
        """List every file that may be a map. Their folders tell when one comes or goes."""
        folder, files = self._store.folder, self._store.files()
        self._stamps = stamps_of({folder, *(path.parent for path in files), *folder.glob("*/")})
        self._look_s, self._changes = self.age_s + POLL_S, self._files.changes
        sound = {level.path: level for level in self._levels if not level.error}
        self._levels = [
            sound.get(path) or _Listed(path, path.relative_to(folder).as_posix())
            for path in files
            if suffix_of(path.name) in MAP_SUFFIXES and path not in self._not_maps
        ]
        self._cards = [self._card(level) for level in self._levels]

    def _read(self, level: _Listed) -> None:
        store, path = self._store, level.path
        level.stamps = stamps_of([path])
        try:
            level.title, level.error = title_of(self.game, path), ""
        except InputError as error:
            level.title, level.error = path.stem, str(error)
            if not is_map(path.name, content_of(path)):  # a tileset, saved as JSON
                self._not_maps.add(path)
                self._list()
            elif path not in self._lent:  # it may have been put in the folder by hand, alone
                self._lent.add(path)
                store.save(store.tileset_lacked_by(path, content_of(path)))

    def _actions(self) -> list[Widget]:
        context, actions = self.context, list[Widget]()
        if editor := self.game.schema().editor:
            start = partial(context.open, partial(editor, context, None))
            actions.append(Button(_("New level"), start, "icon/pencil"))
            actions.append(copy_ours_button(context))
        actions.append(paste_button(context, _("Paste a link")))
        if context.can(Capability.PICK_FILE):
            actions.append(Button(_("Add a file"), lambda: context.ask(PickFile()), "icon/import"))
        if context.environment.data_folder and not self._levels:
            actions.append(Button(_("Copy the folder’s path"), self._copy_folder, "icon/copy"))
        return actions

    def _copy_folder(self) -> None:
        folder = self._store.folder
        with suppress(OSError):  # whoever saves a map there will be told why not
            folder.mkdir(parents=True, exist_ok=True)
        self.context.ask(CopyText(str(folder)))

    def _card(self, level: _Listed) -> Card:
        def choose() -> None:
            self._read(level)
            self.context.screens.push(_LevelDialog(self.context, level))

        paint = partial(self._paint, level)
        return Card(level.name, choose, paint=paint)

    def _paint(self, level: _Listed, canvas: Canvas, box: Rect, look: Look) -> None:
        if box.bottom < self.panel.top or box.top > self.panel.bottom:
            return
        Widget("", box=box).draw_plate(canvas, look)
        icon = "icon/warning" if level.error else "icon/map"
        canvas.sprite(icon, box.left + 44, box.y - 3, 0.9, tint=look.ink)
        left, width, body = box.left + 80, box.width - 108, look.theme.body
        canvas.text(
            level.title or level.path.stem,
            left,
            box.y - 15,
            body(0.92, look.ink),
            LEFT,
            width=width,
        )
        style = body(0.7, look.ink)
        font = canvas.fonts[style.font]
        detail = first_line(font, level.error or level.name, style.size, width - 20)
        canvas.text(detail, left, box.y + 14, style, LEFT, width=width, alpha=0.8)


class _LevelDialog(GameDialog):
    name = "my level"
    width = 760
    columns = 2

    def __init__(self, context: GameContext, level: _Listed) -> None:
        super().__init__(context)
        self._store = MyLevels(context)
        self._level = level
        self._removing = False
        self._warnings = context.game.map_support().warnings(level.path)

    def heading(self) -> str:
        return self._level.title

    def message(self) -> str:
        if self._removing:
            return _("Remove {file} from this device for good?").format(file=self._level.name)
        return self._level.error or self._level.name

    def rows(self) -> list[Widget]:
        context, game, path = self.context, self.context.game, self._level.path
        if self._removing:
            return [self.cancel_button(), Button(_("Remove"), self._remove, "icon/cross")]
        rows: list[Widget] = []
        if not self._level.error:
            play = partial(play_map, context, path, partial(my_levels_scene, context, path))
            rows.append(Button(_("Play"), play, "icon/play"))
            rows.append(Button(_("Share"), partial(share_level, context, path), "icon/share"))
        if editor := game.schema().editor:
            edit = partial(context.open, partial(editor, context, path))
            rows.append(Button(_("Edit"), edit, "icon/pencil"))
        rows += warnings_buttons(context, self._warnings)
        export = Button(
            _("Export"), partial(export_level, context, path, self._level.title), "icon/export"
        )
        return [*rows, export, Button(_("Remove"), self._ask_to_remove, "icon/cross")]

    def _ask_to_remove(self) -> None:
        self._removing, self.focus = True, 0

    def _remove(self) -> None:
        self._store.remove(self._level.path)
        self.context.screens.pop()
