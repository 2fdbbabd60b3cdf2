"""Where the room and the HUD go on a display, clear of any touch controls."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from pentacade.games.roadhouse.view.floor import Floor, room_stage
from pentacade.shell.controls.touch import TouchButton, TouchControl, box_of
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import Stage
from pentacade.shell.host.environment import Display

PAUSE_BUTTON = TouchButton("pause", "icon/pause", -46, 42, scale=0.52)


class Layout(NamedTuple):
    """The stages of the room and of the HUD, and the HUD's limits in its own units."""

    room: Stage
    """On a small phone it is a little smaller than the HUD's, to fit between the thumbs."""
    hud: Stage
    top_right: float
    """How far right the drunks' portraits may reach."""
    foot_left: float
    foot_right: float


@lru_cache(maxsize=4)
def lay_out(display: Display, shown: Sequence[TouchControl]) -> Layout:
    """`shown` is the touch controls in view: none, the pause button, or that, pad and boot."""
    hud, fluid = room_stage(display), Stage.fluid(display)
    layout = Layout(hud, hud, hud.width, 0, hud.width)
    if not shown:
        return layout
    pause, *thumbs = (_seen_on(hud, box_of(control, fluid), fluid) for control in shown)
    layout = layout._replace(top_right=min(pause.left, hud.width))
    if not thumbs:
        return layout
    pad, boot = thumbs
    left, right = max(pad.right, 0), min(boot.left, hud.width)
    return layout._replace(room=_clear_of(hud, pad, boot), foot_left=left, foot_right=right)


def _seen_on(stage: Stage, box: Rect, source: Stage) -> Rect:
    """A box of one stage in the units of another."""
    ratio = source.scale / stage.scale
    corner = stage.from_pixels(*source.to_pixels(box.left, box.top))
    return Rect(*corner, box.width * ratio, box.height * ratio)


def _clear_of(stage: Stage, pad: Rect, boot: Rect) -> Stage:
    """The stage, shrunk and moved just enough that the floor lies above or between the controls."""
    floor, top = Floor(stage.portrait).box, min(pad.top, boot.top)
    if floor.bottom <= top or (pad.right <= floor.left and floor.right <= boot.left):
        return stage
    if stage.portrait:  # the head of the floor stays under the HUD
        zoom = (top - floor.top) / floor.height
        x, y = floor.x * (1 - zoom), floor.top * (1 - zoom)
    else:  # the foot of the floor stays above the counters
        zoom = min((boot.left - pad.right) / floor.width, 1)
        x, y = (pad.right + boot.left) / 2 - floor.x * zoom, floor.bottom * (1 - zoom)
    left_px, top_px = stage.to_pixels(x, y)
    return replace(stage, scale=stage.scale * zoom, left_px=round(left_px), top_px=round(top_px))
