"""The cockpit's instruments. Each draws itself round the origin."""

import math

from pentacade.games.asteroids.rules import levels
from pentacade.games.asteroids.rules.field import FIELD
from pentacade.games.asteroids.rules.powers import EFFECT_TICKS, WANING_TICKS, Power
from pentacade.games.asteroids.rules.rocket import TOP_SPEED
from pentacade.games.asteroids.rules.world import CHAIN_TICKS, LIVES, LONGEST_CHAIN, AlleyWorld
from pentacade.games.asteroids.view import look
from pentacade.games.asteroids.view.look import readout
from pentacade.games.asteroids.view.things import draw_ring
from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.draw.geometry import Rect, clamp, degrees_of, wave
from pentacade.shell.texts import _, number
from pentacade.sim.units import TICKS_PER_SECOND

_DIAL_STEPS = 36
_PILOT_ROWS = 6
_LABEL, _RANK = 0xE4EAFF, 0x78C8C8
_HALF_HEIGHTS = {"score": 82, "chain": 62, "lives": 75, "route": 98, "pilots": 165}
_SCORE, _MY_POINTS = readout(54, look.GOLD), look.THEME.body(0.84, look.GOLD)

Rivals = tuple[tuple[str, int], ...]
"""The names and scores of the top ten."""


def _draw_case(canvas: Canvas, name: str, label: str) -> None:
    canvas.sprite(f"cockpit/{name}", 0, 0)
    half = _HALF_HEIGHTS[name]
    canvas.text(label, -128, 21 - half, readout(25, _LABEL), LEFT, width=232)


def draw_score(canvas: Canvas, world: AlleyWorld, shown: int) -> None:
    canvas.layer(_draw_score_case, world.level)
    swell = 1 + 0.1 * clamp((world.score - shown) / 60)
    canvas.text(number(shown), 0, 0, _SCORE, width=250, scale=swell)


def _draw_score_case(canvas: Canvas, level: int) -> None:
    _draw_case(canvas, "score", _("Score"))
    rate = _("+{points} a second").format(points=number(levels.points_per_second(level)))
    canvas.text(rate, 0, 46, look.THEME.body(0.87, 0xE8C898), width=270)


def draw_chain(canvas: Canvas, world: AlleyWorld) -> None:
    canvas.layer(_draw_links, world.chain)
    if world.chain:
        canvas.fill(Rect(-132, 33, 264 * world.chain_ticks / CHAIN_TICKS, 6), look.GOLD)


def _draw_links(canvas: Canvas, chain: int) -> None:
    _draw_case(canvas, "chain", _("Close calls"))
    for link in range(1, LONGEST_CHAIN + 1):
        x, lit = (link - 3) * 53, link <= chain
        tint = look.DIM if not lit else look.PINK if chain == LONGEST_CHAIN else look.GOLD
        canvas.sprite("cockpit/cell", x, 8, tint=tint, alpha=1 if lit else 0.6)
        canvas.text(f"×{link}", x, 8, look.THEME.body(0.84, look.INK if lit else 0xA8B4F0))


def draw_lives(canvas: Canvas, world: AlleyWorld, blink: float) -> None:
    is_hit = world.safe_ticks > 0
    blinks = is_hit or world.lives == 1
    canvas.layer(_draw_rockets, world.lives, is_hit, round(blink, 1) if blinks else 1)


def _draw_rockets(canvas: Canvas, lives: int, is_hit: bool, blink: float) -> None:
    _draw_case(canvas, "lives", _("Lives"))
    if lives == 1:
        canvas.sprite("fx/glow", -92, 14, 0.9, alpha=blink * 0.8, tint=look.RED)
    for life in range(LIVES):
        x = (life - 1) * 92
        if life < lives:
            canvas.sprite("rocket/plain", x, 17, 0.8)
        else:
            tint, alpha = (look.RED, blink) if 0 < life == lives and is_hit else (look.DIM, 0.7)
            canvas.sprite("rocket/blank", x, 17, 0.8, tint=tint, alpha=alpha)


def draw_gauge(canvas: Canvas, world: AlleyWorld, power: Power, blink: float) -> None:
    left_ticks = world.powers.effects.get(power, 0)
    if left_ticks:
        tint = look.POWER_TINTS[power]
        canvas.sprite("cockpit/gauge", 0, 0)
        with canvas.faded(blink if left_ticks <= WANING_TICKS else 1):
            canvas.sprite("fx/glow", 0, 0, 0.9, alpha=0.6, tint=tint)
            draw_ring(canvas, 0, 0, 1, left_ticks / EFFECT_TICKS, tint)
    canvas.layer(_draw_power, power, left_ticks > 0)


def _draw_power(canvas: Canvas, power: Power, is_on: bool) -> None:
    if not is_on:
        canvas.sprite("cockpit/gauge", 0, 0)
    canvas.sprite(f"power/{power}", 0, 0, 1.25, alpha=1 if is_on else 0.35)
    style = look.THEME.body(0.87, look.POWER_TINTS[power] if is_on else _LABEL)
    canvas.text(_(look.POWER_NAMES[power]), 0, 97, style, width=132)


def draw_dial(canvas: Canvas, world: AlleyWorld) -> None:
    """Draws the clock and the ring round it.

    In classic it fills once in a run, in each level's colour; in endless, once a level.
    """
    endless, level = world.endless, world.level
    span = levels.LEVEL_TICKS if endless else levels.CLASSIC_TICKS
    lit = (world.ticks % span if endless else world.ticks) / span * _DIAL_STEPS
    ticks = world.ticks if endless else span - world.ticks + TICKS_PER_SECOND - 1
    canvas.layer(_draw_dial_face, endless, level, int(lit))
    canvas.layer(_draw_dial_step, endless, level, int(lit), alpha=lit % 1)
    canvas.layer(_draw_clock, ticks // TICKS_PER_SECOND)


def _draw_dial_face(canvas: Canvas, endless: bool, level: int, steps: int) -> None:
    canvas.sprite("cockpit/dial", 0, 0)
    for step in range(steps):
        _draw_dial_step(canvas, endless, level, step)
    level_name = _("Level {number}").format(number=level)
    canvas.text(level_name, 0, -47, look.THEME.body(0.94, look.sector_of(level).tint), width=124)
    caption = _("Survived") if endless else _("To go")
    canvas.text(caption, 0, 46, look.THEME.body(0.94, look.PALE), width=124)


def _draw_dial_step(canvas: Canvas, endless: bool, level: int, step: int) -> None:
    level = level if endless else 1 + step * levels.CLASSIC_LEVELS // _DIAL_STEPS
    angle, tint = step * 360 / _DIAL_STEPS, look.sector_of(level).tint
    canvas.sprite("cockpit/dial-step", 0, 0, angle=angle, tint=tint)


def _draw_clock(canvas: Canvas, seconds: int) -> None:
    canvas.text(look.clock_text(seconds * TICKS_PER_SECOND), 0, 0, readout(52), width=156)


def draw_route(canvas: Canvas, world: AlleyWorld, time_s: float) -> None:
    level = world.level
    first = max(level - 1, 1) if world.endless else 1
    flown = world.ticks / levels.LEVEL_TICKS + 1 - first
    canvas.layer(_draw_chart, level, first)
    canvas.fill(Rect(-132, 26, 88 * flown, 3), look.CYAN)
    name, size = f"planet-{look.sector_of(level).number}", 0.27 + 0.008 * wave(time_s, 2)
    canvas.sprite(name, (level - first - 1) * 88, -17, size)
    canvas.sprite("rocket/plain", -132 + 88 * flown, 27, 0.26, angle=90)


def _draw_chart(canvas: Canvas, level: int, first: int) -> None:
    """The route without the planet of this level, which throbs."""
    _draw_case(canvas, "route", _("Route"))
    canvas.fill(Rect(-132, 26, 264, 3), look.DIM)
    for place in range(3):
        if first + place != level:
            name = f"planet-{look.sector_of(first + place).number}"
            canvas.sprite(name, (place - 1) * 88, -17, 0.17, alpha=0.6)
    sector = look.sector_of(level)
    canvas.text(_(sector.name), 0, 60, readout(25, sector.tint), width=270)


def draw_pilots(canvas: Canvas, rivals: Rivals, score: int, whose: str) -> None:
    """The best scores, with this run climbing through them."""
    mine = len([points for _name, points in rivals if points >= score])
    canvas.layer(_draw_rivals, rivals, mine, whose)
    y = -94 + 43 * min(mine, _PILOT_ROWS - 1)
    canvas.text(number(score), 132, y, _MY_POINTS, RIGHT, width=98)


def _draw_rivals(canvas: Canvas, rivals: Rivals, mine: int, whose: str) -> None:
    """The list without this run's own points, which are always changing."""
    _draw_case(canvas, "pilots", _("Best pilots"))
    rows = [(name or _("Anonymous"), number(points)) for name, points in rivals]
    rows.insert(mine, (whose or _("You"), ""))
    first = max(mine + 1 - _PILOT_ROWS, 0)
    for place in range(first, first + _PILOT_ROWS):
        y, colour = -94 + 43 * (place - first), look.GOLD if place == mine else 0xC0F0E8
        if place == mine:
            canvas.fill(Rect(-140, y - 19, 280, 38), look.GOLD, 0.16)
        canvas.text(str(place + 1), -120, y, look.THEME.body(0.84, colour))
        if place >= len(rows):
            canvas.fill(Rect(-96, y, 228, 2), _RANK, 0.2)
            continue
        name, points = rows[place]
        canvas.text(name, -96, y, look.THEME.body(0.84, colour), LEFT, width=124)
        canvas.text(points, 132, y, look.THEME.body(0.84, colour), RIGHT, width=98)


def draw_pilot(canvas: Canvas, mood: str) -> None:
    canvas.sprite("cockpit/monitor", 0, 0)
    canvas.sprite(f"pilot/{mood}", 0, 0)


def draw_stick(canvas: Canvas, world: AlleyWorld) -> None:
    canvas.sprite("cockpit/gate", 0, 0)
    x, y = 40 * world.rocket.velocity.x / TOP_SPEED, 40 * world.rocket.velocity.y / TOP_SPEED
    reach, angle = math.hypot(x, y) / 40, degrees_of(x, y)
    canvas.sprite("cockpit/shaft", 0, 0, stretch_x=max(reach, 0.3), angle=angle)
    canvas.sprite("cockpit/knob", x, y)


def draw_touchpad(canvas: Canvas, world: AlleyWorld, box: Rect) -> None:
    """Crosshairs that follow the rocket. A stick here would invite holding it to one side."""
    across, down = (along / FIELD for along in world.rocket.place)
    x, y = box.left + box.width * across, box.top + box.height * down
    canvas.fill(Rect(box.left, y - 1, box.width, 2), look.CYAN, 0.3)
    canvas.fill(Rect(x - 1, box.top, 2, box.height), look.CYAN, 0.3)
    canvas.sprite("fx/glow", x, y, 0.9, alpha=0.5, tint=look.CYAN)
    canvas.sprite("force-field", x, y, 0.9)
    for way, out_x, out_y in ("left", -1, 0), ("right", 1, 0), ("up", 0, -1), ("down", 0, 1):
        canvas.sprite(f"icon/{way}", x + 64 * out_x, y + 64 * out_y, 0.7, tint=look.CYAN)
