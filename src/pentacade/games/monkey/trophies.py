"""Coding Monkey's trophies."""

from pentacade.games.monkey.records import BEST_HEIGHT, MISSIONS_DONE
from pentacade.games.monkey.rules import ENDLESS
from pentacade.games.monkey.rules.events import EventKind
from pentacade.games.monkey.rules.things import Kind
from pentacade.games.monkey.view.look import PX_PER_METRE
from pentacade.shell.game.deeds import Deeds
from pentacade.shell.game.trophies import BRONZE, GOLD, SILVER, Skin, Trophy, best_of
from pentacade.shell.store.record import Record
from pentacade.shell.texts import N_


def _best_metres(save: Record) -> int:
    return save.get(BEST_HEIGHT, 0) // PX_PER_METRE


def _mixes_drinks(deeds: Deeds) -> bool:
    return deeds.setup.mode == ENDLESS and {Kind.COFFEE, Kind.BEER} <= deeds.world.effects.keys()


def _climbs_clean(deeds: Deeds) -> bool:
    is_high = deeds.setup.mode == ENDLESS and deeds.world.height_px >= 500 * PX_PER_METRE
    return is_high and deeds.never(EventKind.DART_THROWN, EventKind.INFECTED)


# fmt: off
TROPHIES = (
    Trophy("canopy", BRONZE, "icon/up", N_("Hello, World"),
           N_("Climb 200 m, to the canopy."),
           progress=_best_metres, goal=200),
    Trophy("seven", BRONZE, "icon/star", N_("All Ones"),
           N_("Catch the bit 111. It always lies beside a danger."),
           feat=lambda deeds: deeds.now(EventKind.BIT_TAKEN, "111")),
    Trophy("horse", BRONZE, "icon/action", N_("Antivirus"),
           N_("Hit the Trojan horse with a dart."),
           feat=lambda deeds: deeds.now(EventKind.DART_HIT, Kind.HORSE)),
    Trophy("parry", BRONZE, "icon/two-players", N_("Return to Sender"),
           N_("In a race, dart something that was sent to you."),
           feat=lambda deeds: deeds.now(EventKind.PARRIED)),
    Trophy("mixed-drinks", SILVER, "icon/replay", N_("Undefined Behaviour"),
           N_("Be on coffee and beer at once."),
           feat=_mixes_drinks),
    Trophy("missions", SILVER, "icon/tick", N_("Shipped It"),
           N_("Complete six missions."),
           progress=lambda save: len(save.get(MISSIONS_DONE, [])), goal=6,
           look=Skin("beanie", N_("Propeller beanie"))),
    Trophy("clean", SILVER, "icon/jump", N_("Clean Install"),
           N_("Climb 500 m without throwing a dart or touching a virus."),
           feat=_climbs_clean),
    Trophy("bytes", GOLD, "icon/import", N_("Big Data"),
           N_("End a climb with 32,768 bytes."),
           progress=lambda save: best_of(save, ENDLESS, lambda entry: entry.score), goal=32_768),
    Trophy("cyberspace", GOLD, "icon/up", N_("Root Access"),
           N_("Climb 1,200 m, to cyberspace."),
           progress=_best_metres, goal=1200, look=Skin("crown", N_("Crown"))),
)
# fmt: on
