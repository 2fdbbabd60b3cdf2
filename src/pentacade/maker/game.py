"""The record in which a maker hands over a game."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Generic, Literal, TypeVar, get_args

from pentacade.maker.errors import GameError, unknown
from pentacade.maker.look import Colour, packed
from pentacade.shell.controls.bindings import RESERVED
from pentacade.shell.host.events import PAD_BUTTONS

if TYPE_CHECKING:
    from pentacade.maker.run import Run
    from pentacade.maker.screen import Screen

State = TypeVar("State")

ControlName = Literal["left", "right", "up", "down", "jump", "action"]

_KEYS = {
    *(f"Key{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    *(f"{block}{digit}" for block in ("Digit", "Numpad") for digit in range(10)),
    *(f"Arrow{way}" for way in ("Left", "Right", "Up", "Down")),
    *(f"{key}{side}" for key in ("Shift", "Control", "Alt") for side in ("Left", "Right")),
    *("Space", "Enter", "Tab", "Backspace", "Comma", "Period", "Slash", "Minus", "Equal"),
}
_SIDES = range(16, 8193)


@dataclass(frozen=True, slots=True)
class Control:
    """One of the six controls, with its own label, keys or pad buttons in place of the usual."""

    name: ControlName
    label: str = ""
    _: KW_ONLY
    keys: Sequence[str] | None = None
    pad: Sequence[str] | None = None

    def __post_init__(self) -> None:
        if self.name not in get_args(ControlName):
            raise unknown("control", self.name, get_args(ControlName))
        for kind, codes, known in ("key", self.keys, _KEYS), ("pad button", self.pad, PAD_BUTTONS):
            if isinstance(codes, str):
                raise GameError(f"A control takes a list of each {kind}; write [{codes!r}].")
            for code in codes or ():
                if code not in known or code in RESERVED:
                    raise unknown(f"free {kind}", code, set(known) - set(RESERVED))


@dataclass(frozen=True, slots=True)
class Game(Generic[State]):
    """A whole game: its state, a step, a draw and its controls. `game.py` makes exactly one."""

    title: str
    start: Callable[["Run"], State]
    """Makes the state of a new run."""
    step: Callable[[State, "Run"], object]
    """Moves the state on by a sixtieth of a second."""
    draw: Callable[[State, "Screen"], object]
    """Draws the state, and changes nothing."""
    controls: Sequence[ControlName | Control] = ()
    _: KW_ONLY
    pointer: bool = False
    """The game reads the mouse or a finger."""
    touch: Sequence[ControlName] | None = None
    """The controls that a touch screen shows. By default all, or with `pointer` none."""
    size: tuple[int, int] = (1280, 720)
    pixel_art: bool = False
    blurb: str = ""
    accent: Colour = "#ffb030"
    scored: bool = True
    """It has a score, and so a top ten and a daily challenge."""
    id: str = ""
    """The name under which saves and replays are kept, if not the title."""
    version: int = 1
    """Raise it when the rules change, so that older replays are not played by the new ones."""
    bot: Callable[[State], str] | None = None
    """Says what to hold on the next tick, in a script's words, such as "right jump"."""

    def __post_init__(self) -> None:
        if not isinstance(self.title, str) or not self.title.strip():
            raise GameError('A game needs a title first, as in Game("My Game", start, step, draw).')
        for part in "start", "step", "draw":
            if not callable(getattr(self, part)):
                raise GameError(f"{part} must be a function or a class; name it without brackets.")
        if len(self.size) != 2 or any(side not in _SIDES for side in self.size):
            raise GameError(f"size takes two whole numbers from {_SIDES[0]} to {_SIDES[-1]}.")
        packed(self.accent)
        names = [control.name for control in controls_of(self)]
        for name in self.touch or ():
            if name not in names:
                raise unknown("control of this game's", name, names, "add it to controls")


def controls_of(game: Game[State]) -> list[Control]:
    return [each if isinstance(each, Control) else Control(each) for each in game.controls]
