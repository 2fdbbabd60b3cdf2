"""Health on both sides, what is left to kick, complaints, tips, and the night's bill."""

from functools import lru_cache

from pentacade.games.roadhouse.rules import scoring
from pentacade.games.roadhouse.rules.cast import Act, Drunk, Hero
from pentacade.games.roadhouse.rules.nights import MAX_COMPLAINTS
from pentacade.games.roadhouse.rules.world import BrawlWorld
from pentacade.games.roadhouse.view import look, poses
from pentacade.games.roadhouse.view.layout import Layout
from pentacade.games.roadhouse.view.look import dollars
from pentacade.games.roadhouse.view.names import name_of
from pentacade.games.roadhouse.view.rig import Costume
from pentacade.games.roadhouse.view.tour.words import BOSS_TEMPERS
from pentacade.shell.arcade.players import draw_badge
from pentacade.shell.draw.canvas import LEFT, RIGHT, Canvas
from pentacade.shell.draw.geometry import Rect, wave
from pentacade.shell.draw.text import TextStyle, wrap
from pentacade.shell.effects.feedback import RollingScore, fade_in_and_out
from pentacade.shell.texts import _

BILL_S = 7
_POSTER_FOOT = 12
_LABEL, _ASIDE = TextStyle(25, look.WHITE), TextStyle(25, look.QUIET)
_TIPS = TextStyle(38, look.GOLD)
_FEW_OBJECTS = 2
_MIN_NAME_SCALE = 0.92
_HEART_STEP, _HEARTS_WIDTH = 43, 172
_WIDEST_PIP, _QUEUE_STEP = 44, 48
_MAX_QUEUE_SHOWN, _MAX_PIPS = 3, 20
_BOUNCERS_PLATES = Rect(50, 14, 370, 70), Rect(50, 98, 370, 70)
_MAX_PLATES, _LOW_PLATE = 3, 62
"""Three drunks' plates must end above the bar, so they are lower and name no temper."""


class Hud:
    """The plates round the room, laid out for a wide display or an upright one."""

    def __init__(self, world: BrawlWorld, bouncers: list[str], label: str) -> None:
        self._world = world
        self._bouncers = bouncers
        self._label = label
        self._tips = RollingScore(world.score)
        self._time_s = 0.0

    def update(self, elapsed_s: float) -> None:
        self._time_s += elapsed_s
        self._tips.update(self._world.score, elapsed_s)

    def draw_fighters(self, canvas: Canvas, layout: Layout) -> None:
        """The top of a wide display."""
        world = self._world
        for hero in world.heroes:
            self._draw_bouncer(canvas, hero, _BOUNCERS_PLATES[hero.seat])
        plates = _drunks_plates(drunk_plate(layout), world.night.at_once)
        for drunk, plate in zip(world.drunks, plates, strict=False):
            self._draw_drunk(canvas, drunk, plate)

    def draw_foot(self, canvas: Canvas, layout: Layout) -> None:
        """The foot of a wide display."""
        supply, complaints, tips, door = _foot_plates(layout.foot_left, layout.foot_right)
        self._draw_supply(canvas, supply)
        self._draw_complaints(canvas, complaints)
        self._draw_tips(canvas, tips)
        self._draw_door(canvas, door)

    def draw_upright(self, canvas: Canvas, layout: Layout) -> None:
        for hero in self._world.heroes:  # two players have no touch controls at the foot
            top = 1484 if hero.seat else 12
            self._draw_bouncer(canvas, hero, Rect(46, top, 236, 72), named=False)
        self._draw_tips(canvas, Rect(282, 12, min(layout.top_right - 286, 372), 72))
        left = max(layout.foot_left + 2, 226)
        width = min(layout.foot_right - 2, 536) - left
        self._draw_supply(canvas, Rect(left, 1414, width, 66))
        self._draw_complaints(canvas, Rect(301, 1484, 160, 66))
        self._draw_door(canvas, Rect(left, 1554, width, 66))

    def draw_upright_drunks(self, canvas: Canvas, layout: Layout) -> None:
        step = layout.top_right / 2
        for place, drunk in enumerate(self._world.drunks):
            line, column = divmod(place, 2)
            self._draw_drunk(canvas, drunk, Rect(2 + step * column, 90 + 80 * line, step - 50, 78))

    def _draw_bouncer(self, canvas: Canvas, hero: Hero, box: Rect, named: bool = True) -> None:
        who, world = self._bouncers[hero.seat], self._world
        mood = "ouch" if hero.safe_ticks or hero.health <= 0 else "cool"
        canvas.layer(_draw_bouncers_plate, box, who, hero.seat, mood, named, bool(world.partner))
        beat = round(0.25 * max(wave(self._time_s, 0.8), 0), 2) if hero.health == 1 else 0
        canvas.layer(_draw_hearts, box, hero.health, world.night.hearts, beat)

    def _draw_drunk(self, canvas: Canvas, drunk: Drunk, box: Rect) -> None:
        mood = "dazed" if drunk.act is Act.STUNNED else "yell" if drunk.path else "leer"
        temper = BOSS_TEMPERS[drunk.boss] if drunk.boss else look.TEMPER_NAMES[drunk.temper]
        who = drunk.name, temper, poses.drunk_costume(drunk), mood
        canvas.layer(_draw_drunks_plate, box, *who, drunk.health, drunk.full_health)

    def _draw_supply(self, canvas: Canvas, box: Rect) -> None:
        canvas.layer(_draw_objects_left, box, self._world.objects_left)

    def _draw_complaints(self, canvas: Canvas, box: Rect) -> None:
        if self._world.bystanders:
            canvas.layer(_draw_slips, box, self._world.complaints)

    def _draw_door(self, canvas: Canvas, box: Rect) -> None:
        """Who has yet to come in, or where there is no end to them, how many have gone out."""
        world = self._world
        is_counted = world.night.endless or not world.night.supply_percent
        if is_counted and world.all_floored:
            canvas.layer(_draw_floored, box, world.all_floored)
        elif world.outside and not is_counted:
            first = tuple(map(poses.drunk_costume, world.outside[:_MAX_QUEUE_SHOWN]))
            canvas.layer(_draw_queue, box, first, len(world.outside))

    def _draw_tips(self, canvas: Canvas, box: Rect) -> None:
        canvas.layer(_draw_tips_plate, box, self._label, scoring.multiplier(self._world.streak))
        if (shown := self._tips.shown) == self._world.score:
            canvas.layer(_draw_total, box, shown)
        else:
            _draw_total(canvas, box, shown)


def _draw_total(canvas: Canvas, box: Rect, tips: int) -> None:
    canvas.text(dollars(tips), box.right - 22, box.y, _TIPS, RIGHT, width=box.width - 212)


@lru_cache(maxsize=1)
def _foot_plates(free_left: float, free_right: float) -> tuple[Rect, ...]:
    left, right = free_left + 16, free_right - 16
    door = min(right - left - 872, 320)
    spans = (left, 310), (left + 314, 160), (right - 390, 390), (right - 394 - door, door)
    return tuple(Rect(start, 826, width, 72) for start, width in spans)


@lru_cache(maxsize=1)
def _drunks_plates(first: Rect, at_once: int) -> list[Rect]:
    if at_once > 2:
        first = first._replace(top=2, height=_LOW_PLATE)
    return [first.moved(0, (first.height - 2) * place) for place in range(_MAX_PLATES)]


def _draw_bouncers_plate(
    canvas: Canvas, box: Rect, who: str, seat: int, mood: str, named: bool, has_partner: bool
) -> None:
    canvas.panel("hud/plate-amber" if seat else "hud/plate-cyan", box)
    canvas.sprite("hud/disc-amber" if seat else "hud/disc-cyan", box.left + 4, box.y + 2, 0.95)
    canvas.sprite(f"{who}/side/head-{mood}", box.left + 5, box.y + 23, 0.92)
    if has_partner:
        draw_badge(canvas, seat, box.left - 26, box.y + 24, 0.6)
    if named:
        name = _(look.BOUNCERS[who]).upper()
        canvas.text(name, box.left + 58, box.y, TextStyle(27, look.WHITE), LEFT)


def _draw_hearts(canvas: Canvas, box: Rect, health: int, hearts: int, beat: float) -> None:
    step = min(_HEARTS_WIDTH / hearts, _HEART_STEP)
    for heart in range(hearts):
        sprite = "hud/heart" if heart < health else "hud/heart-lost"
        x, size = box.right - 16.5 - step * (hearts - 0.5 - heart), step / _HEART_STEP
        canvas.sprite(sprite, x, box.y + 1, size if heart else size + beat)


def _draw_drunks_plate(
    canvas: Canvas,
    box: Rect,
    name: str,
    temper: str,
    costume: Costume,
    mood: str,
    health: int,
    full_health: int,
) -> None:
    x, size = box.right - 4, box.height / 78
    canvas.panel("hud/plate-red", box)
    canvas.sprite("hud/disc-red", x, box.y + 2, 0.95 * size)
    _draw_mugshot(canvas, costume, mood, x, box.y + 19 * size, 0.74 * size)
    left, right, y = box.left + 18, box.right - 50, box.bottom - 24 * size
    fits = canvas.text_width(name_of(name).upper(), _LABEL) * _MIN_NAME_SCALE <= right - left
    name = name_of(name, with_nickname=fits).upper()
    canvas.text(name, right, box.top + 25 * size, _LABEL, RIGHT, width=right - left)
    temper = "" if box.height == _LOW_PLATE else _(temper)
    canvas.text(temper, left, y, _ASIDE, LEFT)
    room = right - left - canvas.text_width(temper, _ASIDE) - 12
    pips = min(full_health, _MAX_PIPS)
    step = min(room / pips, _WIDEST_PIP)
    for pip in range(pips):
        sprite = "hud/pip" if pip * full_health < health * pips else "hud/pip-lost"
        canvas.box(sprite, (right - (pip + 1) * step, y - 9 * size, step, 18 * size))


def _draw_objects_left(canvas: Canvas, box: Rect, left: int) -> None:
    few = left <= _FEW_OBJECTS
    canvas.panel("hud/plate-red" if few else "hud/plate-amber", box)
    canvas.sprite("thing/chair", box.left + 36, box.y, 0.56)
    count = TextStyle(32, look.RED if few else look.AMBER)
    canvas.text(f"×{left}", box.left + 88, box.y, count, width=60)
    canvas.text(_("LEFT TO KICK"), box.left + 122, box.y, _LABEL, LEFT, width=box.width - 138)


def _draw_slips(canvas: Canvas, box: Rect, made: int) -> None:
    canvas.panel("hud/plate-red" if made else "hud/plate-unlit", box)
    for slip in range(MAX_COMPLAINTS):
        sprite = "hud/complaint" if slip < made else "hud/no-complaint"
        canvas.sprite(sprite, box.x + 42 * (slip - 1), box.y)


def _draw_floored(canvas: Canvas, box: Rect, count: int) -> None:
    canvas.panel("hud/plate-unlit", box)
    floored = _("{count} FLOORED").format(count=count)
    canvas.text(floored, box.x, box.y, _LABEL, width=box.width - 40)


def _draw_queue(canvas: Canvas, box: Rect, first: tuple[Costume, ...], count: int) -> None:
    canvas.panel("hud/plate-unlit", box)
    shown = first[: int((box.width - 80) // _QUEUE_STEP)]
    label, room = _("OUTSIDE"), box.width - 44 - _QUEUE_STEP * len(shown)
    if len(shown) < count or canvas.text_width(label, _LABEL) > room:
        label = f"×{count}"
    canvas.text(label, box.left + 22, box.y, _LABEL, LEFT)
    for place, costume in enumerate(reversed(shown)):
        x = box.right - 42 - _QUEUE_STEP * place
        _draw_mugshot(canvas, costume, "leer", x, box.y + 17, 0.56)


def _draw_tips_plate(canvas: Canvas, box: Rect, label: str, times: int) -> None:
    canvas.panel("hud/plate-pink", box)
    left, label_y = box.left + 22, box.y - 13 if times > 1 else box.y
    canvas.text(_(label).upper(), left, label_y, _LABEL, LEFT, width=170)
    if times > 1:
        streak = _("Streak ×{times}").format(times=times)
        canvas.text(streak, left, box.y + 13, TextStyle(25, look.CYAN), LEFT, width=170)


def drunk_plate(layout: Layout) -> Rect:
    """The first drunk's plate on a wide display. His portrait stands out beyond its right end."""
    return Rect(layout.top_right - 430, 6, 380, 78)


def _draw_mugshot(
    canvas: Canvas, costume: Costume, mood: str, x: float, y: float, size: float
) -> None:
    for part in f"{costume.head}/side/head-{mood}", f"{costume.hat}/side":
        canvas.sprite(part, x, y, size, stretch_x=-1)


def draw_bill(canvas: Canvas, bill: look.Bill, box: Rect, age_s: float) -> None:
    """Draws the night's title and hint. It hangs over the wall, and never over the floor."""
    shown = fade_in_and_out(age_s, BILL_S)
    if shown > 0:
        canvas.layer(_draw_poster, bill, box, alpha=shown)


def _draw_poster(canvas: Canvas, bill: look.Bill, box: Rect) -> None:
    hint, style = box.grown(-24, 0), _LABEL
    lines = len(wrap(canvas.fonts[style.font], _(bill.hint), style.size, hint.width))
    if not bill.title:
        box = box._replace(height=32 * lines + 40)
    hint_top = box.height * (0.7 if bill.title else 0.5) - 16 * lines
    plate = box._replace(height=max(box.height, hint_top + 32 * lines + _POSTER_FOOT))
    canvas.fill(plate.grown(-10), look.INK)
    canvas.panel("hud/plate-pink", plate)
    title = look.script(box.height * 0.34)
    canvas.text(_(bill.title), box.x, box.top + box.height * 0.28, title, width=box.width - 50)
    canvas.paragraph(_(bill.hint), hint.moved(0, hint_top), style)
