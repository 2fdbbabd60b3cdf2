"""What a step asks to be heard and seen. The rules never read these."""

from typing import NamedTuple


class PlaySound(NamedTuple):
    """What `Run.sound` asks for."""

    file: str
    volume: float


class Sparks(NamedTuple):
    """What `Run.burst` asks for."""

    x: float
    y: float
    colour: int
    amount: int
    speed: float
    gravity: float
    file: str | None
    scale: float


class Popup(NamedTuple):
    """What `Run.popup` asks for."""

    text: str
    x: float
    y: float
    colour: int


class Shake(NamedTuple):
    """What `Run.shake` asks for."""

    distance: float


Effect = PlaySound | Sparks | Popup | Shake
