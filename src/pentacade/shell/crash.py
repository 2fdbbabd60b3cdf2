"""After an unexpected exception: hand over the log and the run, so that it can be reported."""

import traceback
from contextlib import suppress
from typing import TYPE_CHECKING

from pentacade import __version__
from pentacade.shell.host.requests import Export, ReportError
from pentacade.shell.texts import _
from pentacade.sim.replay import write_replay

if TYPE_CHECKING:
    from pentacade.shell.app import App


def report_crash(app: "App", error: Exception) -> None:
    trace = "".join(traceback.format_exception(error))
    name = f"pentacade-crash-{app.utc_date}"
    log = "\n".join([f"Pentacade {__version__}", *app.log, "", trace])
    app.ask(ReportError(trace))
    app.ask(Export(f"{name}.txt", log.encode(errors="replace")))
    if playing := app.playing:
        with suppress(Exception):  # the world may be too broken even to sum up
            app.ask(Export(f"{name}.json", write_replay(playing.replay())))
    app.notices.warn(_("Sorry, something broke. Your progress is safe, and a report is saved."))
