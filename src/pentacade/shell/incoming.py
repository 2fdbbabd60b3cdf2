"""Files that the player drops or picks: each goes where its content says."""

import re
from typing import TYPE_CHECKING

from pentacade.shell.host.events import MAX_FILE_BYTES, FileOffered
from pentacade.shell.runs.received import open_replay
from pentacade.shell.store.transfer import import_progress
from pentacade.shell.texts import _
from pentacade.shell.workshop.arrivals import is_for_a_level, take_level
from pentacade.sim import replay
from pentacade.sim.errors import InputError

if TYPE_CHECKING:
    from pentacade.shell.app import App

_REPLAY_MARK = re.compile(rb'"format"\s*:\s*"%b"' % replay.FORMAT.encode())


def take_file(app: "App", file: FileOffered) -> None:
    try:
        if len(file.data) > MAX_FILE_BYTES:
            sentence = _("{file} is over {size} MB, too large to be one of ours.")
            raise InputError(sentence.format(file=file.name, size=MAX_FILE_BYTES >> 20))
        if _REPLAY_MARK.search(file.data):
            open_replay(app, replay.read_replay(file.data, file.name), file.name)
        elif is_for_a_level(file):
            take_level(app, file)
        else:
            _take_progress(app, file)
    except InputError as error:
        app.notices.warn(str(error))


def _take_progress(app: "App", file: FileOffered) -> None:
    fullscreen = app.settings.fullscreen
    import_progress(app.storage, file)
    app.settings.fullscreen = fullscreen  # it describes this window, not the other device's
    app.apply_language()
    app.notices.tell(_("Added the progress from {file}").format(file=file.name))
