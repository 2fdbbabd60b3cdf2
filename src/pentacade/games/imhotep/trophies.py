"""The trophies of Imhotep's Revenge. Like the launcher's line, they read no map."""

from pentacade.games.imhotep.folders import ASSETS
from pentacade.games.imhotep.rules.events import EventKind
from pentacade.shell.campaign.feats import count_golds, records_with
from pentacade.shell.game.trophies import BRONZE, GOLD, SILVER, Trophy
from pentacade.shell.store.record import Record
from pentacade.shell.texts import N_

_LAST_ROOM = "the-way-to-the-stars"


def _escapes(save: Record) -> int:
    return len(records_with(save.part("rooms"), "least_blocks"))


def _scarabs(save: Record) -> int:
    return len(records_with(save.part("rooms"), "scarab"))


def _golds(save: Record) -> int:
    return count_golds(save.part("rooms"), ASSETS / "proofs")


# fmt: off
TROPHIES = (
    Trophy("first-room", BRONZE, "icon/tick", N_("Architect at Large"),
           N_("Escape a room."),
           progress=_escapes),
    Trophy("first-scarab", BRONZE, "icon/star", N_("Grave Goods"),
           N_("Carry a golden scarab through the door."),
           progress=_scarabs),
    Trophy("dart-snake", BRONZE, "icon/action", N_("Friendly Fire"),
           N_("Let the pyramid’s own darts finish a snake."),
           feat=lambda deeds: deeds.now(EventKind.SNAKE_DEFEATED, "dart")),
    Trophy("posted-dart", SILVER, "icon/replay", N_("By Return of Post"),
           N_("Send a dart through a portal."),
           feat=lambda deeds: deeds.now(EventKind.TELEPORTED, "dart")),
    Trophy("first-gold", SILVER, "icon/clock", N_("Sands of Time"),
           N_("Win a gold medal in time attack."),
           progress=_golds, needs_game=True),
    Trophy("stars", SILVER, "icon/up", N_("Under the Stars"),
           N_("Escape the pyramid."),
           progress=lambda save: save.part("rooms", _LAST_ROOM).get("least_blocks", -1) >= 0),
    Trophy("scarabs", GOLD, "icon/star", N_("Pharaoh’s Hoard"),
           N_("Carry out the scarabs of thirty rooms."),
           progress=_scarabs, goal=30),
    Trophy("golds", GOLD, "icon/clock", N_("Ahead of Schedule"),
           N_("Win gold medals in twelve rooms."),
           progress=_golds, goal=12, needs_game=True),
)
# fmt: on
