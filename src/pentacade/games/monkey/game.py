"""Coding Monkey, as the shell knows it."""

from pentacade.games.monkey import wiring
from pentacade.games.monkey.records import GAME_ID, MODE, launcher_progress
from pentacade.games.monkey.rules import MODES, RACE, RULES_VERSION
from pentacade.games.monkey.trophies import TROPHIES
from pentacade.games.monkey.view.look import THEME, metres
from pentacade.shell.controls.bindings import LEFT, RIGHT, Control
from pentacade.shell.game import Game, Level, TopTen
from pentacade.shell.texts import N_
from pentacade.shell.ui.chips import ChipSpot

_THROW = Control(
    "action", N_("Throw a dart"), ("Space",), ("PadA", "PadX"), (("Space",), ("Enter",))
)

GAME = Game(
    id=GAME_ID,
    title="Coding Monkey",
    genre=N_("Endless climber"),
    blurb=N_("Bounce up an endless tree, catching bits and dodging viruses."),
    theme=THEME,
    oldest_rules_version=1,
    rules_version=RULES_VERSION,
    modes=MODES,
    levels=lambda _mode: [Level("tree", N_("The endless tree"))],
    world=wiring.world,
    bot=wiring.bot,
    controls=(LEFT, RIGHT, _THROW),
    title_screen=wiring.title_screen,
    play_screen=wiring.play_screen,
    heavy_modules=(f"{__package__}.screens.play", f"{__package__}.screens.title"),
    progress=launcher_progress,
    analog=True,
    tilt=True,
    top_ten=TopTen(lambda world: world.height_px, metres, {MODE: N_("Endless"), RACE: N_("Race")}),
    daily_mode=MODE,
    is_for_two=lambda setup: setup.mode == RACE,
    trophies=TROPHIES,
    chip_spot=ChipSpot(wide=(0, 0), upright=(0, 1)),
)
