"""Roadhouse's trophies."""

from typing import TYPE_CHECKING

from pentacade.games.roadhouse.progress import WeekProgress
from pentacade.games.roadhouse.rules.cast import Boss
from pentacade.games.roadhouse.rules.events import EventKind
from pentacade.games.roadhouse.rules.nights import CLASSIC, DUO, SHIFT, WEEK, is_tour
from pentacade.shell.game.deeds import Deeds
from pentacade.shell.game.trophies import BRONZE, GOLD, SILVER, Skin, Trophy, best_of
from pentacade.shell.store.record import Record
from pentacade.shell.texts import N_

if TYPE_CHECKING:
    from pentacade.games.roadhouse.rules.world import BrawlWorld


def _fight(deeds: Deeds) -> "BrawlWorld":
    fight: BrawlWorld = deeds.world.fight if is_tour(deeds.setup) else deeds.world
    return fight


def _nights_cleared(save: Record) -> int:
    weeks = WeekProgress(save, SHIFT), WeekProgress(save, DUO)
    return sum(any(week.best_tips(night) for week in weeks) for night in WEEK)


def _has_floored_anyone(save: Record) -> int:
    return _nights_cleared(save) or best_of(save, CLASSIC, lambda entry: entry.detail)


def _wins_a_late_night_unhurt(deeds: Deeds) -> bool:
    is_late = deeds.setup.level in ("friday", "saturday", "sunday")
    return is_late and deeds.now(EventKind.WON) and deeds.never(EventKind.HURT)


def _lands_a_heavy_hit(deeds: Deeds) -> bool:
    is_heavy = deeds.now(EventKind.WOUNDED, at_least=30) and not deeds.now(EventKind.DUNKED)
    return is_heavy and deeds.now(EventKind.HIT)


def _beats(boss: Boss, deeds: Deeds) -> bool:
    return deeds.now(EventKind.WON) and _fight(deeds).night.boss is boss


# fmt: off
TROPHIES = (
    Trophy("lights-out", BRONZE, "icon/tick", N_("Lights Out"),
           N_("Floor a drunk."),
           feat=lambda deeds: deeds.now(EventKind.FLOORED), progress=_has_floored_anyone),
    Trophy("long-shot", BRONZE, "icon/right", N_("Across the Room"),
           N_("Hit a drunk from nine cells away or more."),
           feat=lambda deeds: deeds.now(EventKind.LONG_SHOT, at_least=9)),
    Trophy("diesel", BRONZE, "icon/map", N_("Roadblock"),
           N_("Beat Diesel, the first boss of the tour."),
           feat=lambda deeds: _beats(Boss.BIKER, deeds)),
    Trophy("one-two-three", SILVER, "icon/two-players", N_("One, Two, Three"),
           N_("With two players, pass a piece there and back, and kick it on for triple."),
           feat=lambda deeds: deeds.setup.mode == DUO and deeds.now(EventKind.RELAYED, at_least=3)),
    Trophy("two-cushions", SILVER, "icon/replay", N_("Hustler"),
           N_("At the Corner Pocket, hit a drunk off two cushions."),
           feat=lambda deeds: deeds.now(EventKind.BANK_SHOT, at_least=2)),
    Trophy("heavy-hit", SILVER, "icon/action", N_("Demolition"),
           N_("Combine perks to deal 30 damage with one hit."),
           feat=_lands_a_heavy_hit),
    Trophy("week", SILVER, "icon/calendar", N_("Bouncer of the Year"),
           N_("Clear every night of the week."),
           progress=_nights_cleared, goal=len(WEEK), look=Skin("stetson", N_("Stetson"))),
    Trophy("unhurt", GOLD, "icon/star", N_("Not the Face"),
           N_("Clear Friday, Saturday or Sunday without being touched."),
           feat=_wins_a_late_night_unhurt),
    Trophy("tour", GOLD, "icon/map", N_("Legend of the Road"),
           N_("Finish the tour."),
           feat=lambda deeds: _beats(Boss.OWNER, deeds), look=Skin("crown", N_("Crown"))),
)
# fmt: on
