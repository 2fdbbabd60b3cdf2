"""Adding an exported backup to what is here, a little on each frame."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pentacade.shell.host.events import FileOffered
from pentacade.shell.store.level_parts import LevelParts
from pentacade.shell.store.record import Record
from pentacade.shell.store.scores import MAX_NAME_CHARACTERS
from pentacade.shell.store.settings import Settings
from pentacade.shell.store.storage import OF_THIS_COPY, SETTINGS, Content
from pentacade.shell.store.transfer import import_level, read_backup, replays_named
from pentacade.shell.texts import LANGUAGES, _, language_of
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.errors import InputError
from pentacade.sim.replay import read_replay

_ASSISTS = "speed_percent", "invincible", "may_skip", "menus_pause"
_PERSONAL = "player_name", "language", *_ASSISTS
"""The settings that are taken over only if the player says so. The file may be a friend's."""


class Importer:
    """Takes in backups. Saves are merged at once, and replays and levels follow one at a time."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._steps: deque[Callable[[], object]] = deque()

    @property
    def settled(self) -> bool:
        return not self._steps

    def take(self, file: FileOffered) -> None:
        """Merge in a backup.

        Raises InputError, with nothing changed, unless the whole file is sound.
        """
        context, backup = self._context, read_backup(file)
        for name, save in backup.saves.items():
            context.storage.take_in(name, save)
        if backup.settings:
            self._take_settings(file.name, backup.settings)
        for replay_id in sorted(backup.replays.keys() & replays_named(context.storage)):
            self._steps.append(partial(self._take_replay, backup.replays[replay_id]))
        for level in LevelParts(backup.levels, backup.levels.__getitem__).levels():
            parts = {path: backup.levels[path] for path in level}
            self._steps.append(partial(import_level, context.level_files, parts))
        added = _("Added the progress from {file}").format(file=file.name)
        self._steps.append(partial(context.notices.tell, added))

    def update(self) -> None:
        if self._steps and self._context.level_files.settled:
            self._steps.popleft()()

    def _take_replay(self, text: str) -> None:
        with suppress(InputError):  # it was damaged on the other device already
            self._context.replays.supply(read_replay(text.encode(errors="replace"), "replay"))

    def _take_settings(self, file_name: str, theirs: Content) -> None:
        context, left_out = self._context, (*_PERSONAL, *OF_THIS_COPY)
        context.storage.take_in(
            SETTINGS, {key: theirs[key] for key in theirs if key not in left_out}
        )
        offered = Settings(Record(theirs, lambda: None))
        changes = {
            key: getattr(offered, key)
            for key in _PERSONAL
            if key in theirs and getattr(offered, key) != getattr(context.settings, key)
        }
        if changes:
            context.screens.push(_TakeOver(context, file_name, changes))


class _TakeOver(Dialog):
    name = "take over"
    width = 760
    columns = 2

    def __init__(self, context: Context, file_name: str, changes: Content) -> None:
        super().__init__(context)
        self._file_name = file_name
        self._changes = changes

    def heading(self) -> str:
        return _("Use its settings too?")

    def message(self) -> str:
        changes = self._changes
        lines = [_("The settings in {file} differ from yours.").format(file=self._file_name)]
        if "player_name" in changes:
            name = changes["player_name"][:MAX_NAME_CHARACTERS] or _("Anonymous")
            lines.append(_("Name: {name}").format(name=name))
        if "language" in changes:
            code = language_of(changes["language"] or self.context.environment.locale)
            lines.append(_("Language: {language}").format(language=LANGUAGES[code]))
        if changes.keys() & _ASSISTS:
            lines.append(_("Different assists"))
        return "\n".join(lines)

    def rows(self) -> list[Widget]:
        return [
            Button(_("Keep mine"), self.back, sound="ui/back"),
            Button(_("Use these"), self._take_over, "icon/import"),
        ]

    def _take_over(self) -> None:
        self.context.storage.take_in(SETTINGS, self._changes)
        self.context.screens.pop()
