"""The road between two bars: the route so far, what is next, and the three perks on offer."""

from pentacade.games.roadhouse.rules.perks import Perk
from pentacade.games.roadhouse.rules.tour.bars import BARS
from pentacade.games.roadhouse.rules.tour.world import OFFERED, TourWorld
from pentacade.games.roadhouse.view import look
from pentacade.games.roadhouse.view.scenery import draw_room
from pentacade.games.roadhouse.view.tour import words
from pentacade.shell.arcade.players import draw_badge
from pentacade.shell.draw.canvas import CENTRE, LEFT, Canvas
from pentacade.shell.draw.geometry import Point, Rect, ease_in_out, ease_out_back, lerp, wave
from pentacade.shell.draw.stage import Stage
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.texts import _

_EFFECT, _HINT = TextStyle(29, look.WHITE), TextStyle(28, look.QUIET)
_DRIVE_S = 1.2
_HEART_STEP = 44


def card_boxes(stage: Stage) -> list[Rect]:
    if stage.portrait:
        return [Rect(24, 700 + 244 * place, 712, 228) for place in range(OFFERED)]
    return [Rect(170 + 428 * place, 382, 404, 400) for place in range(OFFERED)]


def draw_backdrop(canvas: Canvas, bar_id: str) -> None:
    """A bar with its lights down."""
    draw_room(canvas, bar_id, canvas.stage.box.moved(0, 354))
    canvas.fill(canvas.stage.window, look.NIGHT, 0.72)


def draw_route(
    canvas: Canvas, box: Rect, columns: int, known: int, van_at: float | None, time_s: float
) -> list[Point]:
    """The bars along a road, lit as far as they are `known`. Gives the place of each.

    With no van, the road is left bare for their names.
    """
    width, height = box.width / columns, box.height * columns / len(BARS)
    size = min(width / 118, height / 150)
    places = [
        (box.left + (stop % columns + 0.5) * width, box.top + (stop // columns + 0.36) * height)
        for stop in range(len(BARS))
    ]
    canvas.layer(_draw_stops, box, columns, tuple(places), size, known, van_at is not None)
    if van_at is not None:
        (from_x, from_y), (x, y) = places[int(van_at)], places[min(int(van_at) + 1, len(BARS) - 1)]
        x = lerp(from_x if from_y == y else x - width / 2, x, van_at % 1) if van_at % 1 else from_x
        y = (y if van_at % 1 else from_y) + 80 * size + wave(time_s, 0.25)
        canvas.sprite("tour/van", x, y, 0.72 * size)
    return places


def _draw_stops(
    canvas: Canvas,
    box: Rect,
    columns: int,
    places: tuple[Point, ...],
    size: float,
    known: int,
    has_dashes: bool,
) -> None:
    width = box.width / columns
    for _x, y in places[::columns]:
        road = Rect(box.left, y + 54 * size, box.width, 26 * size)
        canvas.panel("ui/fill", road, tint=0x3A2860)
        for dash in range(2 * columns if has_dashes else 0):
            x = box.left + (dash + 0.5) * width / 2
            canvas.fill(Rect.around(x, road.y, width / 5, 3 * size), look.AMBER, 0.6)
    for stop, (bar, (x, y)) in enumerate(zip(BARS, places, strict=True)):
        tint = 0xFFFFFF if stop < known else 0x605078
        canvas.sprite(f"sign/{bar.id}", x, y, size * 0.95, tint=tint)
        if bar.night.boss:
            canvas.sprite("icon/star", x + 42 * size, y - 36 * size, 0.6 * size, tint=look.GOLD)


def draw_road(canvas: Canvas, world: TourWorld, age_s: float) -> None:
    stage, bar = canvas.stage, BARS[world.stop + 1]
    middle, is_upright = stage.width / 2, stage.portrait
    route = Rect(24, 110, 712, 290) if is_upright else Rect(170, 14, 1260, 134)
    van_at = world.stop + ease_in_out(age_s / _DRIVE_S)
    draw_route(canvas, route, 6 if is_upright else len(BARS), world.stop + 2, van_at, age_s)
    top, width = route.bottom + 50, route.width
    coming = _("Next: {bar}").format(bar=_(words.BAR_NAMES[bar.id]))
    canvas.text(coming, middle, top, look.shout(40, look.CYAN), width=width)
    canvas.paragraph(_(words.BAR_HINTS[bar.id]), Rect(route.left, top + 30, width), _HINT)
    boxes = card_boxes(stage)
    canvas.text(_("Choose a perk"), middle, boxes[0].top - 58, look.script(66), width=width)
    for place, (perk, box) in enumerate(zip(world.offer, boxes, strict=True)):
        with canvas.moved(0, 60 * (1 - ease_out_back(age_s * 3 - place / 4))):
            _draw_card(canvas, perk, box, place == world.cursor, age_s)
    draw_perks(canvas, world.fight.perks, Rect(route.left, boxes[-1].bottom + 20, width, 70))
    _draw_hearts(canvas, world, route, 1560 if is_upright else boxes[0].top - 58)


def _draw_hearts(canvas: Canvas, world: TourWorld, box: Rect, y: float) -> None:
    """The hearts with which each bouncer will drive on, since they may decide the choice."""
    most = world.fight.night.hearts
    for seat, health in enumerate(world.hearts_after(None)):
        left = box.right - 22 - _HEART_STEP * (most - 1) if seat else box.left + 22
        for heart in range(most):
            sprite = "hud/heart" if heart < health else "hud/heart-lost"
            canvas.sprite(sprite, left + _HEART_STEP * heart, y)
        if world.fight.partner:
            draw_badge(canvas, seat, left + _HEART_STEP * (-1.1 if seat else most + 0.1), y, 0.7)


def draw_perks(canvas: Canvas, perks: tuple[Perk, ...], box: Rect) -> None:
    """A row of the perks that have been chosen, in the middle of a box."""
    step = min(box.width / max(len(perks), 1), box.height)
    for place, perk in enumerate(perks):
        x = box.x + (place - (len(perks) - 1) / 2) * step
        canvas.sprite(f"perk/{perk}", x, box.y, step / 104)


def _draw_card(canvas: Canvas, perk: Perk, box: Rect, is_chosen: bool, time_s: float) -> None:
    name, effect = (_(text) for text in words.PERKS[perk])
    canvas.panel("hud/plate-pink" if is_chosen else "hud/plate-unlit", box.grown(8 * is_chosen))
    if box.width > 2 * box.height:
        icon, align = (box.left + 104, box.y), LEFT
        text = Rect(box.left + 206, box.top + 48, box.width - 226)
    else:
        icon, align = (box.x, box.top + 98), CENTRE
        text = Rect(box.left + 22, box.top + 204, box.width - 44)
    if is_chosen:
        canvas.sprite("fx/glow", *icon, 2.4, tint=look.PINK, alpha=0.3)
        canvas.sprite("hud/speech-tail", box.x, box.top - 10, 1.6, tint=look.PINK)
    angle = 6 * wave(time_s, 1.1) * is_chosen
    canvas.sprite(f"perk/{perk}", *icon, 1.7 if is_chosen else 1.45, angle=angle)
    style = look.shout(38, look.GOLD if is_chosen else look.WHITE)
    canvas.text(name, text.left + text.width * align, text.top, style, align, width=text.width)
    canvas.paragraph(effect, text.moved(0, 30), _EFFECT, align)
