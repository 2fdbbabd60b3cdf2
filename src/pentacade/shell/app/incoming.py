"""Files that the player drops or picks: each goes where its content says."""

from collections.abc import Sequence

from pentacade.shell.app.importing import Importer
from pentacade.shell.app.navigator import Navigator
from pentacade.shell.arcade.received import open_replay, refuse
from pentacade.shell.host.events import MAX_FILE_BYTES, MAX_OFFERED_BYTES, FileOffered
from pentacade.shell.store import transfer
from pentacade.shell.texts import _
from pentacade.shell.ui.context import Context
from pentacade.shell.workshop.arrivals import is_for_a_level, take_levels
from pentacade.sim import replay
from pentacade.sim.errors import InputError


def take_files(
    context: Context, navigator: Navigator, importer: Importer, files: Sequence[FileOffered]
) -> None:
    """Open replays, keep levels and merge progress. What is unusable gets a notice."""
    for_levels = []
    for file in files:
        kind = replay.stated_format(file.data)
        try:
            _check_size(file, MAX_OFFERED_BYTES if kind == transfer.FORMAT else MAX_FILE_BYTES)
            if kind == replay.FORMAT:
                _take_replay(context, navigator, file)
            elif kind == transfer.FORMAT:
                importer.take(file)
            elif is_for_a_level(file):
                for_levels.append(file)
            else:
                sentence = _("{file} is not a level, a replay or exported progress, or is damaged.")
                raise InputError(sentence.format(file=file.name))
        except InputError as error:
            context.notices.warn(str(error))
    take_levels(context, navigator.games, for_levels)


def _check_size(file: FileOffered, max_bytes: int) -> None:
    if len(file.data) > max_bytes:
        sentence = _("{file} is over {size} MB, too large to be one of ours.")
        raise InputError(sentence.format(file=file.name, size=max_bytes >> 20))
    if not file.data.strip():
        sentence = _("{file} is empty, or is a folder. Save it again, or zip the folder.")
        raise InputError(sentence.format(file=file.name))


def _take_replay(context: Context, navigator: Navigator, file: FileOffered) -> None:
    run = replay.read_replay(file.data, file.name)
    try:
        game = navigator.find(run.setup.game)
    except InputError as error:
        refuse(context, file.name, str(error))
    else:
        open_replay(game, run, file.name)
