"""Breadwinner's trophies. Like the launcher's line, they read no map."""

from pentacade.games.bread.folders import ASSETS, LIST_FILE, MAPS_FOLDER
from pentacade.games.bread.rules.events import EventKind
from pentacade.shell.campaign.feats import count_golds, records_with
from pentacade.shell.game.deeds import Deeds
from pentacade.shell.game.trophies import BRONZE, GOLD, SILVER, Trophy
from pentacade.shell.store.record import Record
from pentacade.shell.texts import N_
from pentacade.tiled.listing import listed_ids

_LEVELS = len(listed_ids(ASSETS / MAPS_FOLDER / LIST_FILE))


def _baked(save: Record) -> list[Record]:
    return records_with(save.part("levels"), "least_ticks")


def _flavourings(save: Record) -> int:
    return len({kind for level in _baked(save) for kind in level.get("flavourings", [])})


def _golds(save: Record) -> int:
    return count_golds(save.part("levels"), ASSETS / "proofs")


def _spares_every_pest(deeds: Deeds) -> bool:
    harm = EventKind.ENEMY_STOMPED, EventKind.ENEMY_SQUASHED, EventKind.HURT, EventKind.FELL
    return deeds.now(EventKind.BAKED) and len(deeds.world.layout.lairs) >= 3 and deeds.never(*harm)


# fmt: off
TROPHIES = (
    Trophy("first-loaf", BRONZE, "icon/tick", N_("Fresh from the Oven"),
           N_("Bake a loaf."),
           progress=lambda save: len(_baked(save))),
    Trophy("two-flavourings", BRONZE, "icon/star", N_("House Special"),
           N_("Bake one loaf with two flavourings."),
           feat=lambda deeds: deeds.now(EventKind.BAKED)
           and deeds.count(EventKind.FLAVOURING_TAKEN) >= 2),
    Trophy("squash", BRONZE, "icon/action", N_("Mind the Doors"),
           N_("Catch a pest in a barrier as it shuts."),
           feat=lambda deeds: deeds.now(EventKind.ENEMY_SQUASHED)),
    Trophy("spare-pests", SILVER, "icon/jump", N_("Live and Let Live"),
           N_("Win a level that has three pests or more, with no harm to them or to you."),
           feat=_spares_every_pest),
    Trophy("flavourings", SILVER, "icon/map", N_("Spice Rack"),
           N_("Find six different flavourings, and bake with each."),
           progress=_flavourings, goal=6),
    Trophy("first-gold", SILVER, "icon/clock", N_("Quick Bread"),
           N_("Win a gold medal."),
           progress=_golds, needs_game=True),
    Trophy("every-level", GOLD, "icon/tick", N_("Master Baker"),
           N_("Bake the loaf of every level."),
           progress=lambda save: len(_baked(save)), goal=_LEVELS),
    Trophy("golds", GOLD, "icon/clock", N_("Golden Crust"),
           N_("Win gold medals in twelve levels."),
           progress=_golds, goal=12, needs_game=True),
)
# fmt: on
