"""The things that can be placed, and what can be set on each. The game's schema lists them."""

from collections.abc import Mapping
from functools import cache

from pentacade.games.bread.map_machines import SIDEWAYS
from pentacade.games.bread.rules.layout import Species
from pentacade.games.bread.schema import make_schema
from pentacade.shell.game.schema import Member, OneOf
from pentacade.shell.workshop.editor.draft import Thing
from pentacade.sim.input import Cell
from pentacade.tiled.model import Value

STRETCHING = ("belt", "fan", "lift", "hazard")
"""These span the cells that their rectangles do."""
_STANDING = ("start", "oven", "checkpoint", "bell", "cricket", "rival")
_AIRBORNE = (Species.WASP, Species.ICICLE)
_KIND, _COLOUR = "kind", "color"


@cache
def classes() -> Mapping[str, Mapping[str, Member]]:
    return make_schema().classes


def tools_for(role: str) -> list[str]:
    """A tool for each of a class's kinds or colours, such as `belt red`; or else just the one."""
    members = classes()[role]
    kinds = members.get(_KIND) or members.get(_COLOUR)
    return [f"{role} {each}" for each in kinds.values] if isinstance(kinds, OneOf) else [role]


def members_of(role: str, kind: str) -> dict[str, Member]:
    """The properties that make a difference to such a thing, besides its kind."""
    members = {name: each for name, each in classes()[role].items() if name != _KIND}
    if role != "enemy" or kind == Species.WASP:
        return members
    return {} if kind == Species.ICICLE else {"direction": OneOf(tuple(SIDEWAYS), "left")}


def default_of(member: Member) -> Value:
    return str(member.default) if isinstance(member, OneOf) else member


def new_thing(tool: str, cell: Cell) -> Thing:
    role, _space, variety = tool.partition(" ")
    kind = variety if _KIND in classes()[role] else ""
    settings = {name: default_of(each) for name, each in members_of(role, kind).items()}
    if _COLOUR in settings:
        settings[_COLOUR] = variety
    return Thing(role, cell, kind=kind, settings=tuple(settings.items()))


def with_setting(thing: Thing, name: str, value: Value) -> Thing:
    return thing._replace(settings=tuple((dict(thing.settings) | {name: value}).items()))


def stands(thing: Thing) -> bool:
    """Whether it drops to the floor when it is placed."""
    return thing.role in _STANDING or (thing.role == "enemy" and thing.kind not in _AIRBORNE)
