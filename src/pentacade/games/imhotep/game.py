"""Imhotep's Revenge, as the shell knows it."""

from pentacade.games.imhotep import wiring
from pentacade.games.imhotep.launcher import GAME_ID, launcher_progress
from pentacade.games.imhotep.names import BLOCKS
from pentacade.games.imhotep.rules import MODES, RULES_VERSION
from pentacade.games.imhotep.rules.cheats import GIVE_ARGUMENTS
from pentacade.games.imhotep.rules.layout import KINDS
from pentacade.games.imhotep.trophies import TROPHIES
from pentacade.games.imhotep.view.look import THEME
from pentacade.shell.controls.bindings import Control
from pentacade.shell.controls.touch import TouchButton
from pentacade.shell.game import Cheat, Game, MapSupport
from pentacade.shell.texts import N_
from pentacade.shell.ui.chips import ChipSpot

_CONTROLS = (
    Control("left", N_("Left"), ("KeyA", "ArrowLeft"), ("PadLeft",)),
    Control("right", N_("Right"), ("KeyD", "ArrowRight"), ("PadRight",)),
    Control("jump", N_("Jump"), ("KeyW", "Space", "ArrowUp"), ("PadA",)),
    Control("place", N_("Place a block"), ("KeyE", "Enter"), ("PadRT", "PadX")),
    Control("action", N_("Take it back"), ("KeyQ", "KeyU"), ("PadB",)),
    Control("rewind", N_("Rewind"), ("KeyF", "KeyO"), ("PadLT",)),
    Control("restart", N_("Restart (hold)"), ("KeyR",), ("PadY",)),
    Control("survey", N_("Whole room"), ("KeyS", "ArrowDown"), ("PadBack",)),
    Control("previous", N_("Previous block"), ("KeyZ",), ("PadLB",)),
    Control("next", N_("Next block"), ("KeyX",), ("PadRB",)),
    Control("aim-up", N_("Aim up"), ("KeyI",)),
    Control("aim-left", N_("Aim left"), ("KeyJ",)),
    Control("aim-down", N_("Aim down"), ("KeyK",)),
    Control("aim-right", N_("Aim right"), ("KeyL",)),
    *(Control(kind.value, BLOCKS[kind].name, (f"Digit{kind.slot}",)) for kind in KINDS),
)

GAME = Game(
    id=GAME_ID,
    title="Imhotep’s Revenge",
    genre=N_("Build your escape"),
    blurb=N_("Conjure blocks out of thin air and escape the pyramid you built."),
    theme=THEME,
    oldest_rules_version=1,
    rules_version=RULES_VERSION,
    modes=MODES,
    levels=wiring.levels,
    world=wiring.world,
    bot=wiring.bot,
    controls=_CONTROLS,
    title_screen=wiring.title_screen,
    play_screen=wiring.play_screen,
    heavy_modules=(f"{__package__}.screens.play", f"{__package__}.screens.title"),
    progress=launcher_progress,
    touch=(
        TouchButton("left", "icon/left", 56, -54, scale=0.7),
        TouchButton("right", "icon/right", 172, -54, scale=0.7),
        TouchButton("jump", "icon/jump", -66, -66, scale=0.85),
        TouchButton("action", "icon/take-back", -56, -200, scale=0.55),
        TouchButton("rewind", "icon/rewind", 56, -200, scale=0.55),
        TouchButton("survey", "icon/map", 56, 56, scale=0.55),
    ),
    cheats=(
        Cheat("give", "KIND N", f"add to the stock ({', '.join(KINDS)})", GIVE_ARGUMENTS),
        Cheat("heal", "", "restore all health", ""),
    ),
    maps=MapSupport(
        wiring.gather,
        wiring.check,
        wiring.level_hash,
        schema=wiring.schema,
    ),
    timed=True,
    trophies=TROPHIES,
    chip_spot=ChipSpot(wide=(0, 0.2)),
)
