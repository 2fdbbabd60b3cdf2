"""A game's controls, and which keys and pad buttons the player has bound to them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from pentacade.shell.store.record import Record
from pentacade.shell.texts import N_

RESERVED = ("Escape", "Backquote", "F11", "PadStart")
"""Pause, console and fullscreen. They work everywhere, so nothing else can be bound to them."""
_MOVING_LETTERS = ("KeyA", "KeyQ", "KeyW", "KeyZ", "KeyY", "KeyM")
"""These keys have other letters on a French or a German keyboard."""


@dataclass(frozen=True, slots=True)
class Control:
    """One action of a game, with its default keys and pad buttons."""

    name: str
    """One that the rules know (`left`, `jump`...), or one for the game's screen (`map`)."""
    label: str
    keys: tuple[str, ...]
    pad: tuple[str, ...] = ()
    halves: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    """The first and the second player's default keys, when two share the keyboard."""


LEFT = Control("left", N_("Left"), ("ArrowLeft", "KeyA"), ("PadLeft",), (("KeyA",), ("ArrowLeft",)))
RIGHT = Control(
    "right", N_("Right"), ("ArrowRight", "KeyD"), ("PadRight",), (("KeyD",), ("ArrowRight",))
)
UP = Control("up", N_("Up"), ("ArrowUp", "KeyW"), ("PadUp",), (("KeyW",), ("ArrowUp",)))
DOWN = Control("down", N_("Down"), ("ArrowDown", "KeyS"), ("PadDown",), (("KeyS",), ("ArrowDown",)))
DIRECTIONS = (LEFT, RIGHT, UP, DOWN)


def is_pad(code: str) -> bool:
    return code.startswith("Pad")


class Bindings:
    """The keys and pad buttons of one game's controls: the player's, or else the defaults."""

    def __init__(self, controls: Sequence[Control], stored: Record) -> None:
        self.controls = {control.name: control for control in controls}
        self._stored = stored
        self.neighbour: Bindings | None = None
        """Those of the other player, who may be at the same keyboard."""

    def codes(self, name: str, pad: bool) -> list[str]:
        """The pad buttons, or the keys, that are bound to a control."""
        control = self.controls[name]
        default = list(control.pad if pad else control.keys)
        codes = self._stored.part(name).get(_device_key(pad), default)
        if codes is default:
            # A control that is newer than the player's bindings must not share a key with one.
            for other in self.controls.keys() & self._stored.names():
                taken = self._stored.part(other).get(_device_key(pad), [])
                codes = [code for code in codes if code not in taken]
        return [code for code in codes if isinstance(code, str)]

    def prompted(self, name: str, pad: bool, knows_layout: bool = False) -> list[str]:
        """The one code, or none, by which a prompt names a control.

        Of default keys whose labels are unknown, it is the likeliest to be named rightly.
        """
        codes = self.codes(name, pad)
        if not (pad or knows_layout) and set(codes) <= set(self.controls[name].keys):
            codes.sort(key=lambda code: (not code.startswith("Arrow"), code in _MOVING_LETTERS))
        return codes[:1]

    def controls_of(self, code: str) -> list[str]:
        """The names of the controls that a key or pad button is bound to."""
        return [name for name in self.controls if code in self.codes(name, is_pad(code))]

    def bind(self, name: str, slot: int, code: str) -> Control | None:
        """Put a code in one of a control's slots, and give the control that had it, if any.

        That one gets the replaced code in exchange, so that no key does two things.
        """
        pad = is_pad(code)
        codes = self.codes(name, pad)
        replaced = codes[slot : slot + 1]
        rivals = [(self, other) for other in self.controls_of(code) if other != name]
        if self.neighbour and not pad:
            rivals += [(self.neighbour, other) for other in self.neighbour.controls_of(code)]
        for owner, rival in rivals:
            kept = [each for each in owner.codes(rival, pad) if each != code]
            owner._stored.part(rival).set(_device_key(pad), kept + replaced)
        if code in codes:
            codes[codes.index(code)] = replaced[0] if replaced else code
        codes[slot : slot + 1] = [code]
        self._stored.part(name).set(_device_key(pad), list(dict.fromkeys(codes)))
        return self.controls[rivals[0][1]] if rivals else None

    def reset(self) -> None:
        """Go back to the defaults. A neighbour who has taken one of those keys goes back too."""
        for name in self._stored.names():
            self._stored.set(name, {})
        keys = (key for control in self.controls.values() for key in control.keys)
        if self.neighbour and any(map(self.neighbour.controls_of, keys)):
            for name in self.neighbour._stored.names():
                self.neighbour._stored.set(name, {})


def bindings_for_two(controls: Sequence[Control], stored: Record) -> tuple[Bindings, Bindings]:
    """The first and the second player's bindings, which never share a key."""
    first, second = (
        Bindings([_half_of(each, seat) for each in controls], stored.part(part))
        for seat, part in enumerate(("p1", "p2"))
    )
    first.neighbour, second.neighbour = second, first
    return first, second


@lru_cache(maxsize=64)
def _half_of(control: Control, seat: int) -> Control:
    """A control with one player's default keys. Prompts ask for it in every frame."""
    return replace(control, keys=control.halves[seat])


def _device_key(pad: bool) -> str:
    return "pad" if pad else "keys"
