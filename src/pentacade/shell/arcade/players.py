"""How each of two players is marked: by a badge with a shape, a number and a colour of its own."""

from pentacade.shell.controls.seats import KEYBOARD
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.game.context import GameContext

PLAYER_COLOURS = (0x5FF0F8, 0xFFD04A)


def draw_badge(canvas: Canvas, seat: int, x: float, y: float, scale: float = 1) -> None:
    canvas.sprite(f"icon/player-{seat + 1}", x, y, scale, tint=PLAYER_COLOURS[seat])


def codes_of(context: GameContext, seat: int, *names: str) -> list[str]:
    """The first key or pad button that a player has for each of these controls."""
    on_pad = context.devices.seats.devices[seat] not in (None, KEYBOARD)
    bindings = context.bindings_for_two[seat]
    return [code for name in names for code in bindings.codes(name, on_pad)[:1]]
