"""Files that the player drops or picks: each goes where its content says."""

import re

from pentacade.shell.app.navigator import Navigator
from pentacade.shell.arcade.received import open_replay, refuse
from pentacade.shell.host.events import MAX_FILE_BYTES, FileOffered
from pentacade.shell.store.transfer import import_progress
from pentacade.shell.texts import _
from pentacade.shell.ui.context import Context
from pentacade.shell.workshop.arrivals import is_for_a_level, take_level
from pentacade.sim import replay
from pentacade.sim.errors import InputError

_REPLAY_MARK = re.compile(rb'"format"\s*:\s*"%b"' % replay.FORMAT.encode())


def take_file(context: Context, navigator: Navigator, file: FileOffered) -> None:
    """Open a replay, keep a level or merge progress. What is unusable gets a notice."""
    try:
        if len(file.data) > MAX_FILE_BYTES:
            sentence = _("{file} is over {size} MB, too large to be one of ours.")
            raise InputError(sentence.format(file=file.name, size=MAX_FILE_BYTES >> 20))
        if _REPLAY_MARK.search(file.data):
            _take_replay(context, navigator, file)
        elif is_for_a_level(file):
            take_level(context, navigator.games, file)
        else:
            _take_progress(context, file)
    except InputError as error:
        context.notices.warn(str(error))


def _take_replay(context: Context, navigator: Navigator, file: FileOffered) -> None:
    run = replay.read_replay(file.data, file.name)
    try:
        game = navigator.find(run.setup.game)
    except InputError as error:
        refuse(context, file.name, str(error))
    else:
        open_replay(game, run, file.name)


def _take_progress(context: Context, file: FileOffered) -> None:
    fullscreen = context.settings.fullscreen
    import_progress(context.storage, file)
    context.settings.fullscreen = fullscreen  # it describes this window, not the other device's
    context.apply_language()
    context.notices.tell(_("Added the progress from {file}").format(file=file.name))
