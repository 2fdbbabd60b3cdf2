"""What the touch controls leave of the stage, and what room there is beyond it."""

from collections.abc import Iterable
from typing import NamedTuple

from pentacade.shell.controls.devices import Device
from pentacade.shell.controls.touch import TouchPad
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import Stage
from pentacade.shell.game.context import GameContext

_PAUSE_BUTTON_ROOM = 96


class Clearance(NamedTuple):
    """Where the touch controls cover the stage, so that the HUD and camera can avoid them."""

    hud: Rect
    """The stage, less what a pause button covers of its top right. Above 0 if there is room."""
    thumbs: tuple[Rect, ...] = ()
    sides: tuple[float, float] = (0, 0)
    """How far in from the left and the right the thumbs reach."""

    @classmethod
    def of(cls, context: GameContext, stage: Stage) -> "Clearance":
        above = (stage.top_px - stage.display.insets_px[1]) / stage.scale
        hud = Rect(0, -above, stage.width, stage.height + above)
        if context.devices.last is not Device.TOUCH:
            return cls(hud)
        fluid = Stage.fluid(stage.display)
        corner_px = fluid.to_pixels(fluid.width - _PAUSE_BUTTON_ROOM, _PAUSE_BUTTON_ROOM)
        left, bottom = stage.from_pixels(*corner_px)
        thumbs = []
        for control in context.game.touch:
            picture = "touch/stick-base" if isinstance(control, TouchPad) else "touch/button"
            size = context.assets.bundle.sprites[picture].width * control.scale
            size *= fluid.scale / stage.scale
            centre_px = fluid.to_pixels(control.x % fluid.width, control.y % fluid.height)
            thumbs.append(Rect.around(*stage.from_pixels(*centre_px), size, size))
        over = [thumb for thumb in thumbs if overlapped(thumb, [stage.box])]
        sides = (
            max((each.right for each in over if each.x < stage.box.x), default=0),
            max((stage.width - each.left for each in over if each.x >= stage.box.x), default=0),
        )
        hud = hud._replace(width=min(left, stage.width)) if bottom > 0 else hud
        return cls(hud, tuple(thumbs), sides)


def overlapped(box: Rect, others: Iterable[Rect]) -> Rect | None:
    """The first of the others that the box overlaps."""
    left, top, width, height = box
    for other in others:
        x, y, wide, tall = other
        if x - width <= left < x + wide and y - height <= top < y + tall:
            return other
    return None
