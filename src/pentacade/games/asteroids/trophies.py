"""Asteroid Alley's trophies."""

from pentacade.games.asteroids.rules.events import EventKind
from pentacade.games.asteroids.rules.levels import CLASSIC, ENDLESS
from pentacade.shell.game.deeds import Deeds
from pentacade.shell.game.trophies import BRONZE, GOLD, SILVER, Skin, Trophy, best_of
from pentacade.shell.store.record import Record
from pentacade.shell.texts import N_
from pentacade.sim.units import TICKS_PER_SECOND


def _classic_s(save: Record) -> int:
    return save.get("classic_ticks", 0) // TICKS_PER_SECOND


def _endless_s(save: Record) -> int:
    return best_of(save, ENDLESS, lambda entry: entry.detail)


def _wins_unhit(deeds: Deeds) -> bool:
    return deeds.setup.mode == CLASSIC and deeds.now(EventKind.WON) and deeds.world.lives == 3


def _rams_three(deeds: Deeds) -> bool:
    shattered = EventKind.SHATTERED
    return deeds.now(shattered) and deeds.since(EventKind.COLLECTED, shattered) >= 3


# fmt: off
TROPHIES = (
    Trophy("close-call", BRONZE, "icon/tick", N_("Paint Scraper"),
           N_("Skim past an asteroid."),
           feat=lambda deeds: deeds.now(EventKind.CLOSE_CALL)),
    Trophy("first-minute", BRONZE, "icon/clock", N_("Out of the Blue"),
           N_("Survive 60 seconds in classic."),
           progress=_classic_s, goal=60),
    Trophy("ram-three", BRONZE, "icon/action", N_("Wrecking Ball"),
           N_("Smash three asteroids with one shield."),
           feat=_rams_three),
    Trophy("both-powers", SILVER, "icon/star", N_("Belt and Braces"),
           N_("Have slime and the shield at once. Leave one lying until the next is near."),
           feat=lambda deeds: len(deeds.world.powers.effects) == 2),
    Trophy("chain", SILVER, "icon/replay", N_("Thread the Needle"),
           N_("Chain five close calls."),
           feat=lambda deeds: deeds.now(EventKind.CLOSE_CALL) and deeds.world.chain == 5),
    Trophy("five-cuts", SILVER, "icon/two-players", N_("Cheese Wire"),
           N_("With two players, cut five asteroids before you lose a life."),
           feat=lambda deeds: deeds.world.cuts >= 5 and deeds.never(EventKind.HIT)),
    Trophy("classic", SILVER, "icon/map", N_("Through the Alley"),
           N_("Survive all 180 seconds of classic."),
           progress=_classic_s, goal=180, look=Skin("courier", N_("Courier"))),
    Trophy("endless", GOLD, "icon/clock", N_("Deep Space"),
           N_("Survive 240 seconds in endless."),
           progress=_endless_s, goal=240),
    Trophy("unhit", GOLD, "icon/star", N_("Not a Scratch"),
           N_("Win classic without losing a life."),
           feat=_wins_unhit, look=Skin("nightjar", N_("Nightjar"))),
)
# fmt: on
