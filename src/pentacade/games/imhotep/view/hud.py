"""Health, the room's name, the clock, and the words that appear under them."""

from collections.abc import Mapping

from pentacade.games.imhotep.rules.world import MAX_HEALTH, ImhotepWorld, time_score
from pentacade.games.imhotep.view.look import (
    GOLD_TEXT,
    HEADING,
    LINE_PX,
    MAGIC,
    RED,
    TEXT,
    VIEW,
    AlphaOver,
)
from pentacade.shell.campaign.medals import Medal
from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.draw.geometry import Rect, clamp, ease_out
from pentacade.shell.draw.text import TextStyle, wrap
from pentacade.shell.texts import _, clock_time
from pentacade.sim.words import with_thousands

_HEIGHT_PX, _PIP_PX, _DIGIT_PX = 26, 10, 8
MARGIN_PX = 4
_LOW_HEALTH = 2
TITLE_S, _SLIDE_S = 3.2, 0.4
_MIDDLE_WIDTH_PX, _HEAD_PX = 336, 24
"""The first is what is free between the cartouches, unless touch buttons push them in."""
_UNDER_TITLE_PX = 26


def draw_health(canvas: Canvas, world: ImhotepWorld, blink: float, left: float) -> None:
    scarab = world.layout.scarab and ("scarab-0" if world.has_scarab else "scarab-missing")
    alpha = round(blink, 1) if world.health <= _LOW_HEALTH else 1
    canvas.layer(_draw_pips, world.health, alpha, scarab, x=left)


def _draw_pips(canvas: Canvas, health: int, alpha: float, scarab: str | None) -> None:
    box = Rect(0, 0, 42 + MAX_HEALTH * _PIP_PX + (20 if scarab else 0), _HEIGHT_PX)
    canvas.panel("hud/cartouche", box)
    canvas.sprite("ankh-0", 18, box.y)
    for pip in range(MAX_HEALTH):
        x = 33 + pip * _PIP_PX
        canvas.sprite("hud/health-lost", x, box.y)
        if pip < health:
            canvas.sprite("hud/health", x, box.y, alpha=alpha)
    if scarab:
        canvas.sprite(scarab, box.right - 19, box.y)


def draw_room_number(canvas: Canvas, number: str, right: float) -> None:
    text = _("Room {number}").format(number=number)
    box = _cartouche(canvas, right, canvas.text_width(text, TEXT))
    canvas.text(text, box.left, box.y, GOLD_TEXT, LEFT)


def draw_par(canvas: Canvas, placed: int, par: int, right: float) -> None:
    """Draws how many blocks are placed, beside the room's par."""
    text = _("Par {count}").format(count=par)
    box = _cartouche(canvas, right, canvas.text_width(text, TEXT) + 36)
    canvas.sprite("hud/block", box.left + 5, box.y)
    canvas.text(
        str(placed),
        box.left + 14,
        box.y,
        TEXT._replace(colour=MAGIC if placed <= par else RED),
        LEFT,
    )
    canvas.text(text, box.right, box.y, GOLD_TEXT, RIGHT)


def draw_clock(canvas: Canvas, ticks: int, medals: Mapping[Medal, int], right: float) -> None:
    """Draws the time, the score that a win now would earn, and the best medal still open."""
    medal = next((medal for medal, limit in medals.items() if ticks <= limit), "none")
    canvas.layer(_draw_times, clock_time(ticks)[:-1], medal, right)
    score = with_thousands(time_score(ticks))
    left = right - 13 - sum(map(_width_of, score))
    _draw_figures(canvas, score, left, _HEIGHT_PX / 2, GOLD_TEXT)


def _draw_times(canvas: Canvas, time: str, medal: str, right: float) -> None:
    box = _cartouche(canvas, right, 106)
    canvas.sprite(f"medal/{medal}", box.left + 5, box.y - 1)
    _draw_figures(canvas, time, box.left + 18, box.y, TEXT)


def free_width_px(left: float, right: float) -> int:
    """The width that is free, about the view's middle, between cartouches with these outer ends."""
    return _MIDDLE_WIDTH_PX - 2 * round(max(left - VIEW.left, VIEW.right - right) - MARGIN_PX)


def draw_title(canvas: Canvas, title: str, age_s: float, free_px: int) -> None:
    if (shown := ease_out(min(age_s, TITLE_S - age_s) / _SLIDE_S)) > 0:
        canvas.layer(_draw_plaque, title, free_px, y=round(1 + 12 * shown), alpha=shown)


def _draw_plaque(canvas: Canvas, title: str, free_px: int) -> None:
    width = min(round(canvas.text_width(title, HEADING) / 2) * 2 + 28, free_px)
    box = Rect.around(VIEW.x, 0, width, 24)
    canvas.panel("hud/tip", box)
    canvas.text(title, box.x, box.y, HEADING, width=box.width - 12)


def draw_note(
    canvas: Canvas,
    text: str,
    alpha: float,
    alpha_over: AlphaOver,
    title_age_s: float,
    free_px: int,
    *,
    spoken: bool,
) -> None:
    """Draws a hint or a prompt, in the title's place if that is free. Imhotep's have his head."""
    head = _HEAD_PX if spoken else 0
    lines = wrap(canvas.fonts[TEXT.font], text, TEXT.size, _MIDDLE_WIDTH_PX - head - 16)[:5]
    width = max(canvas.text_width(line, TEXT) for line in lines) + 16
    lowered = 1 if width + head > free_px else ease_out((TITLE_S - title_age_s) / _SLIDE_S)
    top = round(_UNDER_TITLE_PX * lowered)
    box = Rect(VIEW.x - (width + head) // 2, top, width + head, len(lines) * LINE_PX + 8)
    with canvas.faded(clamp(alpha) * alpha_over(box)):
        canvas.panel("hud/tip", box)
        if spoken:
            canvas.sprite("hud/imhotep", box.left + 15, box.y)
        for number, line in enumerate(lines):
            y = box.top + 11 + number * LINE_PX
            canvas.text(line, box.x + head // 2, y, TEXT, width=width - 12)


def draw_choice(canvas: Canvas, heading: str, text: str, alpha: float) -> None:
    """Draws the panel over a lost room."""
    lines = wrap(canvas.fonts[TEXT.font], text, TEXT.size, _MIDDLE_WIDTH_PX + 48)
    width = max(canvas.text_width(line, TEXT) for line in lines) // 2 * 2 + 40
    box = Rect(VIEW.x - width // 2, 40, width, len(lines) * LINE_PX + 50)
    with canvas.faded(clamp(alpha)):
        canvas.panel("hud/panel", box)
        canvas.text(heading, box.x, box.top + 22, HEADING)
        for number, line in enumerate(lines):
            canvas.text(line, box.x, box.top + 42 + number * LINE_PX, TEXT)


def draw_restart(canvas: Canvas, fraction: float) -> None:
    text = _("Restarting…")
    box = Rect.around(VIEW.x, VIEW.y, canvas.text_width(text, TEXT) + 24, 32)
    canvas.panel("hud/tip", box)
    canvas.text(text, box.x, box.top + 12, TEXT)
    canvas.fill(Rect(box.left + 8, box.bottom - 11, round((box.width - 16) * fraction), 4), MAGIC)


def _cartouche(canvas: Canvas, right: float, width: float) -> Rect:
    """Draws an empty cartouche that ends at `right`, and returns the box inside it."""
    box = Rect(right - width - 26, 0, width + 26, _HEIGHT_PX)
    canvas.panel("hud/cartouche", box)
    return Rect(box.left + 13, box.top, width, box.height)


def _width_of(figure: str) -> int:
    return _DIGIT_PX if figure.isdigit() else _DIGIT_PX // 2


def _draw_figures(canvas: Canvas, text: str, left: float, y: float, style: TextStyle) -> None:
    """Draws a number one digit at a time, each in a place of fixed width.

    The digits then hold still, and a host, which keeps a picture of every line, keeps few.
    """
    for figure in text:
        width = _width_of(figure)
        canvas.text(figure, left + width // 2, y, style)
        left += width
