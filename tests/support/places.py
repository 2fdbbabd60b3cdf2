"""Short cuts from anywhere to the screens that lie many presses deep, in any language."""

from functools import cache, partial
from itertools import islice

from pentacade.catalogue import GAMES
from pentacade.games.bread.screens.town import level_select
from pentacade.shell.arcade.leaderboard import Leaderboard
from pentacade.shell.arcade.name_entry import NameEntry
from pentacade.shell.game import find_game
from pentacade.shell.host.events import FileOffered, Pasted, Pressed
from pentacade.shell.links.making import level_link, run_link
from pentacade.shell.play.run_dialog import RunDialog
from pentacade.shell.screens.rebinding import ControlsDialog
from pentacade.shell.texts import _
from pentacade.shell.workshop.dialogs import show_my_levels
from pentacade.sim.replay import Replay, write_replay


def choose(player, *labels):
    """Press widgets by their English labels."""
    for label in labels:
        player.widget(_(label)).press()
        player.send()


def launcher(player, *labels):
    player.context.screens.skip_iris()
    player.context.screens.cut(player.app.navigator.home())
    player.settle()
    choose(player, *labels)


def title(player, game_id):
    launcher(player)
    game = player.game_of(game_id)
    game.open(game.title_screen)
    player.settle()
    return game


def play(player, game_id, **setup):
    game = title(player, game_id)
    game.open(partial(game.play_screen, game.game.setup(**setup)))
    player.settle()
    player.send()
    return game


@cache
def short_replay(game_id):
    game = find_game(GAMES, game_id)
    run = game.start(game.setup(seed=1))
    run.play(islice(run.inputs_of(game.bot(run.setup)), 400))
    return Replay.of(run)


def _my_levels(player, game_id, *labels):
    show_my_levels(title(player, game_id))
    choose(player, *labels)


def _for_two(player, game_id):
    game = player.game_of(game_id).game
    setups = (game.setup(level.id, mode) for mode in game.modes for level in game.levels(mode))
    setup = next(filter(game.is_for_two, setups))
    player.context.devices.seats.clear()
    play(player, game_id, level=setup.level, mode=setup.mode)


def _two_playing(player, game_id):
    _for_two(player, game_id)
    player.press("Space", "Enter", "Enter")


def _rewinding(player):
    play(player, "imhotep")
    while player.screen != "play":  # the first room opens with a lesson
        player.wait(0.5)
        player.press("Enter")
    player.hold("ArrowRight", 0.5)
    player.send(Pressed("KeyF"))


def _daily(player):
    launcher(player, "Daily", "Asteroid Alley")


def _controls(player, game_id):
    launcher(player)
    player.context.screens.push(ControlsDialog(player.game_of(game_id)))


def _town(player):
    player.context.screens.cut(level_select(title(player, "bread")))


def _after_a_run(player, *labels):
    play(player, "asteroids")
    player.wait(0.5)
    player.context.screens.push(RunDialog(player.app.playing))
    choose(player, *labels)


def _top_ten(player, is_naming=False):
    game, replay = title(player, "asteroids"), short_replay("asteroids")
    run = game.game.start(replay.setup)
    run.play(islice(run.inputs_of(game.game.bot(run.setup)), replay.ticks))
    line, mode = game.finish(run).line, run.setup.mode
    game.screens.push(Leaderboard(game, mode))
    if is_naming and line:
        game.screens.push(NameEntry(game, game.scores(mode), line, lambda _line: None))


def _waiting_run(player):
    game = play(player, "bread")
    player.hold("ArrowRight", 0.3)
    game.playing.leave()
    player.settle()
    player.send()
    game.open()
    player.settle()


def _dropped_replay(player):
    launcher(player)
    player.send(FileOffered("run.json", write_replay(short_replay("monkey"))))


def _dropped_level(player):
    launcher(player)
    starter = player.game_of("imhotep").game.schema().starter
    player.send(FileOffered(starter.name, starter.read_bytes()))
    player.finish_writing()


def _level_link(player):
    launcher(player)
    game = player.game_of("bread").game
    made = level_link(game, game.setup(map_path=game.schema().starter), "", None, 600)
    player.send(Pasted(made.text))


def _run_link(player):
    launcher(player)
    made = run_link(player.game_of("roadhouse").game, short_replay("roadhouse"), "", None)
    player.send(Pasted(made.text))


def _seed(player):
    launcher(player)
    player.send(Pasted("42"))


SHELL_PLACES = {
    "launcher": launcher,
    "dailies": lambda player: launcher(player, "Daily"),
    "daily": _daily,
    "trophies": lambda player: launcher(player, "Trophies"),
    "settings": lambda player: launcher(player, "Settings"),
    "assists": lambda player: launcher(player, "Settings", "Assists"),
    "address": lambda player: launcher(player, "Settings", "Address for links"),
    "controls": partial(_controls, game_id="imhotep"),
    "seed": _seed,
    "join": partial(_for_two, game_id="asteroids"),
    "run": _after_a_run,
    "share": lambda player: _after_a_run(player, "Share the run"),
    "leaderboard": _top_ten,
    "name": partial(_top_ten, is_naming=True),
    "received": _dropped_replay,
    "continue": _waiting_run,
    "my levels": partial(_my_levels, game_id="bread"),
}
"""By the name of the screen that each leads to."""

GAME_PLACES = {
    "replay": lambda player: _after_a_run(player, "Watch"),
    "Breadwinner's editor": lambda player: _my_levels(player, "bread", "New level"),
    "Imhotep's editor": lambda player: _my_levels(player, "imhotep", "New level"),
    "a dropped level": _dropped_level,
    "a level's link": _level_link,
    "a run's link": _run_link,
    "the town": _town,
    "rewinding": _rewinding,
    "the race": partial(_two_playing, game_id="monkey"),
    "two bouncers": partial(_two_playing, game_id="roadhouse"),
    "two rockets": partial(_two_playing, game_id="asteroids"),
    "the tour": partial(play, game_id="roadhouse", mode="tour"),
}
