"""Asteroid Alley, as the shell knows it."""

from pentacade.games.asteroids import wiring
from pentacade.games.asteroids.rules import RULES_VERSION
from pentacade.games.asteroids.rules.levels import CLASSIC, CLASSIC_TICKS, DUO, MODES
from pentacade.games.asteroids.trophies import TROPHIES
from pentacade.games.asteroids.view.look import MODE_NAMES, THEME, clock_text
from pentacade.shell.controls.bindings import DIRECTIONS
from pentacade.shell.game import Cheat, Game, Level, Progress, TopTen
from pentacade.shell.store.record import Record
from pentacade.shell.store.scores import Scores
from pentacade.shell.texts import N_, _, number
from pentacade.shell.ui.chips import ChipSpot
from pentacade.sim.units import TICKS_PER_SECOND


def _progress(save: Record) -> Progress:
    best = max(Scores(save, mode).best for mode in MODES)
    if not best:
        return Progress(_("Not flown yet"))
    fraction = min(save.get("classic_ticks", 0) / CLASSIC_TICKS, 1)
    return Progress(_("Best: {score}").format(score=number(best)), fraction)


GAME = Game(
    id="asteroids",
    title="Asteroid Alley",
    genre=N_("Space dodger"),
    blurb=N_("Survive three minutes among the asteroids. The closer you fly, the more you score."),
    theme=THEME,
    oldest_rules_version=1,
    rules_version=RULES_VERSION,
    modes=MODES,
    levels=lambda _mode: [Level("alley", "Asteroid Alley")],
    world=wiring.world,
    bot=wiring.bot,
    controls=DIRECTIONS,
    analog=True,
    top_ten=TopTen(
        lambda world: world.ticks // TICKS_PER_SECOND,
        lambda seconds: clock_text(seconds * TICKS_PER_SECOND),
        MODE_NAMES,
    ),
    daily_mode=CLASSIC,
    is_for_two=lambda setup: setup.mode == DUO,
    title_screen=wiring.title_screen,
    play_screen=wiring.play_screen,
    heavy_modules=(f"{__package__}.screens.play", f"{__package__}.screens.title"),
    progress=_progress,
    cheats=(
        Cheat("skip", "", "go to the end of this level"),
        Cheat("slime", "", "ten seconds of slime"),
        Cheat("shield", "", "ten seconds of shield"),
        Cheat("repair", "", "back to three lives"),
    ),
    trophies=TROPHIES,
    chip_spot=ChipSpot(wide=(0, 1), upright=(0.5, 1)),
)
