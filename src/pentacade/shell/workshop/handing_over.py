"""One of My levels on its way to a friend: as a link, or as a zip."""

from functools import partial
from pathlib import Path

from pentacade.shell.game.context import GameContext
from pentacade.shell.host.requests import Export
from pentacade.shell.links.making import level_link
from pentacade.shell.links.sharing import share, site_of
from pentacade.shell.store.file_names import safe_name
from pentacade.shell.store.level_files import content_of
from pentacade.shell.texts import _
from pentacade.shell.workshop.archive import zipped
from pentacade.shell.workshop.my_levels import MyLevels
from pentacade.sim.errors import InputError


def share_level(context: GameContext, path: Path) -> None:
    game = context.game
    try:
        setup = game.setup(map_path=path)
    except InputError as error:
        context.notices.warn(str(error))
        return
    best_ticks = context.best_ticks(setup)
    made = level_link(game, setup, site_of(context), path.parent, best_ticks)
    title = game.schema().title_of(setup)
    if best_ticks or game.schema().proof_ticks(setup):
        about = _("Whoever opens it plays “{title}”, with your best time to beat.")
    else:
        about = _("Whoever opens it plays “{title}”. Win it first to give them a time to beat.")
    share(context, made, about.format(title=title), partial(export_level, context, path, title))


def export_level(context: GameContext, path: Path, title: str) -> None:
    """Hand over a zip of a level's files, named after its title."""
    store = MyLevels(context)
    parts = [part.relative_to(store.folder) for part in store.parts_of(path)]
    top = parts[0].parts[0]  # the zip stands in for the folder that the level came in
    if not all(part.parent.is_relative_to(top) for part in parts):
        top = ""
    files = {part.relative_to(top).as_posix(): content_of(store.folder / part) for part in parts}
    context.ask(Export(safe_name(f"{title}.zip"), zipped(files)))
