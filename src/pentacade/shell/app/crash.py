"""After an unexpected exception: hand over the log and the run, so that it can be reported."""

import traceback
from contextlib import suppress

from pentacade import __version__
from pentacade.shell.host.requests import Export, ReportError
from pentacade.shell.play.screen import PlayScreen
from pentacade.shell.texts import _
from pentacade.shell.ui.context import Context
from pentacade.sim.replay import write_replay


def report_crash(context: Context, error: Exception) -> None:
    trace = "".join(traceback.format_exception(error))
    name = f"pentacade-crash-{context.utc_date}"
    log = "\n".join([f"Pentacade {__version__}", *context.log, "", trace])
    context.ask(ReportError(trace))
    context.ask(Export(f"{name}.txt", log.encode(errors="replace")))
    if playing := context.screens.find(PlayScreen):
        with suppress(Exception):  # the world may be too broken even to sum up
            context.ask(Export(f"{name}.json", write_replay(playing.replay())))
    context.notices.warn(_("Sorry, something broke. Your progress is safe, and a report is saved."))
