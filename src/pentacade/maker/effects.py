"""What a step asks to be heard and seen. The rules never read these."""

from typing import NamedTuple


class PlaySound(NamedTuple):
    file: str
    volume: float


class Sparks(NamedTuple):
    x: float
    y: float
    colour: int
    amount: int
    speed: float
    gravity: float
    file: str | None
    scale: float


class Popup(NamedTuple):
    text: str
    x: float
    y: float
    colour: int


class Shake(NamedTuple):
    distance: float


Effect = PlaySound | Sparks | Popup | Shake
