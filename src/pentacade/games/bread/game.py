"""Breadwinner, as the shell knows it."""

from pentacade.games.bread import wiring
from pentacade.games.bread.launcher import launcher_progress
from pentacade.games.bread.rules import PLAY_VERSION, RULES_VERSION
from pentacade.games.bread.trophies import TROPHIES
from pentacade.games.bread.view.look import THEME
from pentacade.shell.controls.bindings import DOWN, LEFT, RIGHT, Control
from pentacade.shell.controls.touch import TouchButton, TouchPad
from pentacade.shell.game import Cheat, Game, MapSupport
from pentacade.shell.texts import N_
from pentacade.shell.ui.chips import ChipSpot

GAME = Game(
    id="bread",
    title="Breadwinner",
    genre=N_("Puzzle platformer"),
    blurb=N_("Gather the ingredients, hop on the buttons and reach the oven."),
    theme=THEME,
    oldest_rules_version=1,
    rules_version=RULES_VERSION,
    play_version=PLAY_VERSION,
    modes=("story",),
    levels=wiring.levels,
    world=wiring.world,
    bot=wiring.bot,
    controls=(
        LEFT,
        RIGHT,
        Control("up", N_("Climb or jump"), ("ArrowUp", "KeyW"), ("PadUp",)),
        DOWN,
        Control("jump", N_("Jump"), ("Space",), ("PadA", "PadB")),
        Control("map", N_("Whole map"), ("Tab", "KeyM"), ("PadY", "PadBack")),
        Control("restart", N_("Restart (hold)"), ("KeyR",), ("PadX",)),
    ),
    touch=(
        TouchPad(112, -112, scale=0.8),
        TouchButton("jump", "icon/jump", -100, -104, scale=1.1),
        TouchButton("map", "icon/map", -56, -262, scale=0.55),
    ),
    title_screen=wiring.title_screen,
    play_screen=wiring.play_screen,
    heavy_modules=(f"{__package__}.screens.play", f"{__package__}.screens.title"),
    progress=launcher_progress,
    timed=True,
    cheats=(Cheat("give", "life|key|ingredients", "a life, or what the level holds of these"),),
    maps=MapSupport(
        wiring.gather,
        wiring.check,
        wiring.level_hash,
        pack_levels=wiring.pack_levels,
        schema=wiring.schema,
        warnings=lambda path: wiring.check(path, None).warnings,
    ),
    trophies=TROPHIES,
    chip_spot=ChipSpot(wide=(0, 0.2), upright=(0, 0.77)),
)
