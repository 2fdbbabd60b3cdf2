"""One frame's output. A host serves its requests, then plays its sounds, then draws.

A draw command is nine numbers, so that a whole list crosses into JavaScript as one array:

    VIEW    0       left_px top_px  scale    0        0      0      0
    SPRITE  sprite  x       y       scale_x  scale_y  angle  alpha  tint
    BOX     sprite  left    top     width    height   flips  alpha  tint
    RECT    0       left    top     width    height   0      alpha  colour
    TEXT    line    x       y       scale    align    0      alpha  max_width
    CLIP    on      left    top     width    height   0      0      0
    ENTER   0       x       y       zoom     0        0      alpha  0
    LEAVE   0       0       0       0        0        0      0      0
    LAYER   layer   x       y       zoom     0        0      alpha  0
    SPRAY   first   count   time_s  0        0        0      0      0

VIEW sets how later commands map to device pixels: `left_px + x * scale`. It comes first.
SPRITE puts the sprite's origin at (x, y), scales it (negative flips), then turns it clockwise
by `angle` degrees about the origin. BOX stretches a sprite over a box. BOX, RECT and CLIP round
each edge to a device pixel (`floor(edge + 0.5)`), so that neighbours never leave a line between
them. `flips` are Tiled's: 1 swaps x and y, then 4 mirrors left to right and 2 top to bottom.
TEXT puts the baseline at y, and `align` (0 to 1) of the line's width left of x; a line wider than
a `max_width` above 0 is squeezed to it. Colours are 0xRRGGBB, and a tint multiplies.
ENTER puts the origin at (x, y), rounded to a device pixel, and multiplies the view's scale by
`zoom` and every alpha by `alpha`, until its LEAVE. LAYER does the same, without rounding, for
the commands of the layer with that number. Both nest, but clips do not.
SPRAY draws `count` of the frame's `particles` from `first` on, as `sprayed` gives them.
A frame starts black and unclipped; one with no commands leaves the last picture as it is.
A sprite whose image is not loaded draws nothing.

A frame whose `oversample` is not 1 is drawn as `enlarged` gives it, on a surface that many times
the display's size, which is then filtered to fit the display. Pixel art asks for the size at which
its pixels are whole, and so stays crisp and even in a window of any size.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from struct import Struct
from typing import NamedTuple

from pentacade.shell.host.requests import Request

VIEW, SPRITE, BOX, RECT, TEXT, CLIP, ENTER, LEAVE, LAYER, SPRAY = range(10)
FLIP_DIAGONAL, FLIP_Y, FLIP_X = 1, 2, 4

Command = tuple[int, int, float, float, float, float, float, float, float]


class Line(NamedTuple):
    """A line of text. Hosts draw it at `round(size * view scale)` pixels per em, and cache it."""

    text: str
    font: str
    size: float
    colour: int
    outline: float
    """How far the outline reaches beyond the letters."""
    outline_colour: int
    foreign: bool
    """It has characters that the font lacks, so use a system font for it."""


class Particle(NamedTuple):
    """All that a particle's look at any time follows from, so that the app never moves one."""

    sprite: int
    born_s: float
    dies_s: float
    rest_x: float
    rest_y: float
    """Where drag would bring it to rest, were it not for `sinking`."""
    reach_x: float
    reach_y: float
    """How far that is from where it was born."""
    drag: float
    sinking: float
    """The speed at which drag balances gravity."""
    scale: float
    growth: float
    spin: float
    alpha: float
    fading: float
    tint: int


PACKED_PARTICLE = Struct(f"{len(Particle._fields)}d")


@dataclass(frozen=True, eq=False)
class Layer:
    """A recorded draw list. It never changes, so a host keeps what it makes of one while it lives.

    Its TEXT and LAYER commands name its own `lines` and `layers`. It has no SPRAY.
    """

    commands: list[Command]
    lines: list[Line]
    layers: dict[int, "Layer"]
    number: int = field(default_factory=count(1).__next__)


@dataclass(frozen=True, slots=True)
class PlayEffect:
    """Plays a loaded sound effect once."""

    path: str
    volume: float
    pan: float
    """From -1 (left) to 1."""


@dataclass(frozen=True, slots=True)
class PlayMusic:
    """Fades from the present track to this one, which the host fetches. "" fades to silence."""

    path: str
    loop_start_s: float = 0.0
    loop_end_s: float = 0.0
    """0 is the end of the file."""
    data: bytes | None = None
    """A user's own file. The path is then only a name for it."""


@dataclass(frozen=True, slots=True)
class SetMusicVolume:
    """Sets the music's gain, from 0 to 1."""

    volume: float


Sound = PlayEffect | PlayMusic | SetMusicVolume


@dataclass(slots=True)
class Frame:
    """All that the app gives a host for one frame. A TEXT command indexes `lines`."""

    commands: list[Command]
    lines: list[Line]
    sounds: list[Sound]
    requests: list[Request]
    layers: dict[int, Layer] = field(default_factory=dict)
    """Those that its LAYER commands draw, by number."""
    oversample: float = 1
    particles: list[bytes] = field(default_factory=list)
    """Those that its SPRAY commands draw, each a `PACKED_PARTICLE`."""

    def enlarged(self) -> "Frame":
        """The same picture, for a surface that is `oversample` times the display's size."""
        commands = [
            _enlarged_view(each, self.oversample) if each[0] == VIEW else each
            for each in self.commands
        ]
        return replace(self, commands=commands, oversample=1)

    def flattened(self) -> "Frame":
        """The same picture without ENTER, LEAVE, LAYER or SPRAY, for tools that read it."""
        lines: list[Line] = []
        commands = list(_flatten(self, (0, 0, 1), 1, lines))
        return replace(self, commands=commands, lines=lines, layers={}, particles=[])


View = tuple[float, float, float]
"""The left_px, top_px and scale of a VIEW."""


def entered(view: View, command: Command) -> View:
    """The view inside an ENTER or a LAYER."""
    (left_px, top_px, scale), (x, y, zoom) = view, command[2:5]
    left_px, top_px = left_px + x * scale, top_px + y * scale
    if command[0] == ENTER:
        left_px, top_px = math.floor(left_px + 0.5), math.floor(top_px + 0.5)
    return left_px, top_px, scale * zoom


def sprayed(frame: Frame, spray: Command) -> Iterator[Command]:
    """A SPRITE command for each of a SPRAY's particles that is alive."""
    first, count, now_s = spray[1:4]
    for (
        sprite, born_s, dies_s, x, y, reach_x, reach_y, drag, sinking,
        scale, growth, spin, alpha, fading, tint,
    ) in map(PACKED_PARTICLE.unpack, frame.particles[first : first + int(count)]):  # fmt: skip
        if now_s < dies_s:
            age_s = now_s - born_s
            to_go = math.exp(-drag * age_s)
            x -= reach_x * to_go
            y += sinking * age_s - reach_y * to_go
            scale += growth * age_s
            alpha -= fading * age_s * age_s
            yield SPRITE, int(sprite), x, y, scale, scale, spin * (age_s + 1), alpha, int(tint)


def own_commands(drawing: Frame | Layer) -> Iterator[Command]:
    """A draw list with its sprays written out."""
    for command in drawing.commands:
        if command[0] == SPRAY and isinstance(drawing, Frame):
            yield from sprayed(drawing, command)
        else:
            yield command


def _enlarged_view(command: Command, times: float) -> Command:
    left_px, top_px, scale = (each * times for each in command[2:5])
    return VIEW, 0, math.floor(left_px + 0.5), math.floor(top_px + 0.5), round(scale, 9), 0, 0, 0, 0


def _flatten(
    drawing: Frame | Layer, view: View, alpha: float, lines: list[Line]
) -> Iterator[Command]:
    first_line, outer = len(lines), list[tuple[View, float]]()
    lines += drawing.lines
    for command in own_commands(drawing):
        kind, number, x, y, across, down, angle, own_alpha, last = command
        if kind in (ENTER, LAYER):
            outer.append((view, alpha))
            view, alpha = entered(view, command), alpha * own_alpha
            if view != outer[-1][0]:
                yield VIEW, 0, *view, 0, 0, 0, 0
        elif kind != LEAVE:
            view = (x, y, across) if kind == VIEW else view
            number += first_line if kind == TEXT else 0
            yield kind, number, x, y, across, down, angle, own_alpha * alpha, last
        if kind == LAYER:
            yield from _flatten(drawing.layers[number], view, alpha, lines)
        if kind in (LEAVE, LAYER):
            inner, (view, alpha) = view, outer.pop()
            if view != inner:
                yield VIEW, 0, *view, 0, 0, 0, 0
