"""What Breadwinner hands to people who make levels."""

from pathlib import Path

from pentacade.games.bread import wiring
from pentacade.games.bread.build import level_of
from pentacade.games.bread.campaign import our_campaign
from pentacade.games.bread.folders import ASSETS, MAPS_FOLDER
from pentacade.games.bread.map_machines import DEFAULTS, HEADINGS, SIDEWAYS
from pentacade.games.bread.map_objects import CLASSES
from pentacade.games.bread.proofs.my_levels import PROVER
from pentacade.games.bread.rules.layout import Colour, Species
from pentacade.games.bread.rules.recipes import FLAVOURINGS, INGREDIENTS
from pentacade.shell.game.schema import LevelSchema, Member, OneOf

_OWN_TILESETS = "mill", "ice-house", "night-market"
_MEMBERS: dict[str, dict[str, Member]] = {
    "ingredient": {"kind": OneOf(INGREDIENTS)},
    "flavouring": {"kind": OneOf(FLAVOURINGS)},
    "enemy": {
        "kind": OneOf(tuple(Species), Species.MOULD),
        "direction": OneOf(tuple(HEADINGS), "left"),
        "range": 3,
    },
}


def _machine_members(role: str) -> dict[str, Member]:
    lists = {"color": tuple(Colour), "direction": tuple(HEADINGS if role == "lift" else SIDEWAYS)}
    return {
        name: OneOf(lists[name], default) if isinstance(default, str) else default
        for name, default in DEFAULTS.get(role, {}).items()
    }


def make_schema() -> LevelSchema:
    return LevelSchema(
        starter=Path(__file__).parent / "starter" / "starter.json",
        tileset=ASSETS / MAPS_FOLDER / "platforms.tsj",
        more_tilesets=tuple(ASSETS / MAPS_FOLDER / f"{name}.tsj" for name in _OWN_TILESETS),
        classes={name: _MEMBERS.get(name) or _machine_members(name) for name in CLASSES},
        title_of=lambda setup: level_of(setup).title,
        proof_ticks=PROVER.ticks_of,
        editor=wiring.editor,
        shipped=lambda: {entry.path: entry.title for entry in our_campaign()},
    )
