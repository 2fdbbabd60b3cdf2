"""Sees that everything reaches storage: routes its answers, tries again, and tidies up after."""

from collections.abc import Sequence
from typing import NamedTuple

from pentacade.shell.app.importing import Importer
from pentacade.shell.app.run_keeper import RunKeeper
from pentacade.shell.host.events import Conflicted, Fetched, Written
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.store import level_files, replays
from pentacade.shell.store.level_parts import level_files_in
from pentacade.shell.store.tidying import tidy
from pentacade.shell.store.transfer import replays_named
from pentacade.shell.store.waiting_runs import is_a_run
from pentacade.shell.store.whole_files import WholeFiles
from pentacade.shell.texts import _
from pentacade.shell.ui.context import Context

_RETRY_EVERY_S = 5.0
_MUCH_TO_LOSE_FILES = 12


class _Reminder(NamedTuple):
    text: str
    earlier_files: int
    """How many files there were at the reminder before."""


class Safekeeping:
    """The app's housekeeping of all that is stored."""

    def __init__(self, context: Context, files: WholeFiles, game_ids: Sequence[str]) -> None:
        self._context = context
        self._files = files
        self._game_ids = game_ids
        self.runs = RunKeeper(context)
        self.importer = Importer(context)
        self._waited_s = 0.0
        self._has_grown = False
        self._reminder: _Reminder | None = None
        self._level_names: set[str] = set()

    @property
    def settled(self) -> bool:
        """Whether every write has been made, or has failed and been reported."""
        context = self._context
        stores = context.storage, context.level_files, self._files, self.importer
        return all(store.settled for store in stores)

    def update(self, elapsed_s: float) -> None:
        context = self._context
        self.runs.update(elapsed_s)
        self.importer.update()
        self._waited_s += elapsed_s
        if self._waited_s >= _RETRY_EVERY_S:
            self.retry()
        if context.replays.has_news and self._is_all_stored:
            context.replays.has_news, self._has_grown = False, True
            for game_id in self._game_ids:
                tidy(context.save_of(game_id), context.replays)
        if self._has_grown and self.settled and not self._is_player_absorbed:
            self._has_grown = False
            self._remind_of_export()
        elif self._reminder and self._is_player_absorbed:
            self._put_off(self._reminder)

    def retry(self) -> None:
        self._waited_s = 0
        self._context.storage.retry()
        self._context.level_files.retry()
        self._files.retry()

    def on_answer(self, answer: Written | Conflicted | Fetched) -> None:
        context = self._context
        match answer:
            case Fetched():
                self._files.on_fetched(answer)
            case Written(name) | Conflicted(name) if name.startswith(level_files.FOLDER):
                context.level_files.on_answer(answer)
                self._has_grown |= name not in self._level_names
                self._level_names.add(name)
            case Written(name) if name.startswith(replays.FOLDER) or is_a_run(name):
                self._files.on_written(answer)
            case Written():
                context.storage.on_written(answer)
            case Conflicted():
                context.storage.on_conflict(answer)

    @property
    def _is_all_stored(self) -> bool:
        return self._context.storage.is_stored and self._files.is_stored and self.importer.settled

    @property
    def _is_player_absorbed(self) -> bool:
        screens = self._context.screens
        return screens.top.tells_a_story or screens.find(PlayScreen) is not None

    def _remind_of_export(self) -> None:
        """Warn that a browser may forget, once it holds much and whenever that doubles."""
        context, settings = self._context, self._context.settings
        if context.environment.data_folder:
            return
        files = len(replays_named(context.storage)) + len(level_files_in(context.level_files.root))
        if files >= max(_MUCH_TO_LOSE_FILES, 2 * settings.reminded_at_files):
            sentence = _("A browser can forget what you have earned. Settings can export a copy.")
            self._reminder = _Reminder(sentence, settings.reminded_at_files)
            settings.reminded_at_files = files
            context.notices.tell(sentence, "icon/export")

    def _put_off(self, reminder: _Reminder) -> None:
        """Take the reminder out of the way. If it was hardly seen, it comes again."""
        self._reminder = None
        if self._context.notices.withdraw(reminder.text):
            self._context.settings.reminded_at_files, self._has_grown = reminder.earlier_files, True
