"""What Imhotep's Revenge hands to people who make rooms."""

from pathlib import Path

from pentacade.games.imhotep import wiring
from pentacade.games.imhotep.build import level_of
from pentacade.games.imhotep.campaign import our_campaign
from pentacade.games.imhotep.folders import ROOMS
from pentacade.games.imhotep.map_objects import CLASSES, TUTORS
from pentacade.games.imhotep.proofs.my_levels import PROVER
from pentacade.games.imhotep.rules.layout import KINDS
from pentacade.shell.game.schema import LevelSchema, Member, OneOf

_MEMBERS: dict[str, dict[str, Member]] = {
    "saw": {"axis": OneOf(("x", "y"), "x"), "travel": 0, "speed": 3.0},
    "shooter": {"direction": OneOf(("left", "right", "up", "down")), "period": 1.5, "delay": 0.0},
    "tutor": {"kind": OneOf(TUTORS, TUTORS[0]), "dialog": OneOf(KINDS, KINDS[0])},
}


def make_schema() -> LevelSchema:
    return LevelSchema(
        starter=Path(__file__).parent / "starter" / "starter.json",
        tileset=ROOMS / "tiles.tsj",
        classes={name: _MEMBERS.get(name, {}) for name in CLASSES},
        title_of=lambda setup: level_of(setup).title,
        editor=wiring.editor,
        shipped=lambda: {entry.path: entry.title for entry in our_campaign()},
        proof_ticks=PROVER.ticks_of,
        shows_pictures=False,
    )
