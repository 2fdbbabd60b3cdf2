"""Roadhouse, as the shell knows it."""

from pentacade.games.roadhouse import wiring
from pentacade.games.roadhouse.progress import GAME_ID, ROTA, launcher_progress, next_leg
from pentacade.games.roadhouse.rules import RULES_VERSION
from pentacade.games.roadhouse.rules.nights import (
    CLASSIC,
    DUO,
    MODES,
    SHIFT,
    TOUR,
    TOUR_DUO,
    WEEK,
    is_for_two,
    is_tour,
)
from pentacade.games.roadhouse.trophies import TROPHIES
from pentacade.games.roadhouse.view.look import BILLS, MODE_NAMES, THEME, dollars, drunks_floored
from pentacade.shell.controls.bindings import DIRECTIONS, Control
from pentacade.shell.controls.touch import TouchButton, TouchPad
from pentacade.shell.game import Game, Level, TopTen
from pentacade.shell.texts import N_
from pentacade.shell.ui.chips import ChipSpot

_KICK = Control("action", N_("Kick"), ("Space",), ("PadA", "PadX"), (("Space",), ("Enter",)))


def _levels(mode: str) -> list[Level]:
    if mode in (TOUR, TOUR_DUO):
        return [Level(mode, MODE_NAMES[mode])]
    nights = {SHIFT: tuple(WEEK), DUO: ROTA}.get(mode, (mode,))
    return [Level(night, BILLS[night].title) for night in nights]


GAME = Game(
    id=GAME_ID,
    title="Roadhouse",
    genre=N_("Bar-room brawler"),
    blurb=N_("He is too big to wrestle. Line up a chair and kick it at him."),
    theme=THEME,
    oldest_rules_version=1,
    rules_version=RULES_VERSION,
    modes=MODES,
    levels=_levels,
    world=wiring.world,
    bot=wiring.bot,
    controls=(*DIRECTIONS, _KICK),
    touch=(
        TouchPad(88, -90, diagonals=False, scale=0.64),
        TouchButton("action", "icon/kick", -74, -84, scale=0.9),
    ),
    title_screen=wiring.title_screen,
    play_screen=wiring.play_screen,
    heavy_modules=(f"{__package__}.screens.play", f"{__package__}.screens.title"),
    progress=launcher_progress,
    top_ten=TopTen(lambda world: world.all_floored, drunks_floored, MODE_NAMES, dollars),
    carry_on=next_leg,
    daily_mode=CLASSIC,
    is_for_two=is_for_two,
    run_waits=is_tour,
    trophies=TROPHIES,
    chip_spot=ChipSpot(upright=(1, 0.115)),
)
