"""The labels along the top: lives and keys, the recipe, the open colour and the time."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import starmap
from typing import NamedTuple

from pentacade.games.bread.cookbook import Cookbook, food_name
from pentacade.games.bread.names import FOODS, OPEN_COLOURS
from pentacade.games.bread.rules.layout import Colour, Sort
from pentacade.games.bread.rules.world import STARTING_LIVES, BreadWorld
from pentacade.games.bread.view.look import BERRY, BROWN, THEME, on_linen
from pentacade.shell.draw.canvas import LEFT, Canvas
from pentacade.shell.draw.geometry import Point, Rect, clamp, damp, ease_in_out, lerp
from pentacade.shell.texts import _, clock_time
from pentacade.sim.units import TICKS_PER_SECOND

_TOP, _LABEL_HEIGHT, _MARGIN = 18, 76, 20
_Y = _TOP + _LABEL_HEIGHT / 2 - 2
_ROW_STEP = _LABEL_HEIGHT + 12
_HEART_STEP, _SLOT_STEP, _MIN_SLOT_STEP = 46, 60, 44
_MAX_HEARTS, _MAX_SLOTS = 5, 24
_NAME_WIDTH, _RECIPE_WIDTH = 190, 690
_FLIGHT_S, _PULSE_S = 0.5, 0.3
_OTHER_PARTS = {"life", "key", "colour"}
"""What pulses outside the recipe."""
_FADED, _NEARLY_OPAQUE, _SIGHT_MARGIN = 0.3, 0.999, 14
_LOWEST = _TOP + 2 * _ROW_STEP + _SIGHT_MARGIN
"""No label reaches further down."""
_MIN_CSS_PX_A_UNIT, _TERSE_ZOOM = 0.55, 1.25
"""On a smaller stage, such as a phone's, the labels are enlarged and say less."""


class _Slot(NamedTuple):
    kind: str
    held: int
    total: int
    optional: bool


class _Flight(NamedTuple):
    """A pickup on its way to its place in the HUD."""

    x: float
    y: float
    start_s: float


class Hud:
    """The labels over the level, and the pickups that fly to them."""

    def __init__(self, world: BreadWorld, book: Cookbook) -> None:
        self._world, self._book = world, book
        self._flights: dict[str, _Flight] = {}
        self._pulses: dict[str, float] = {}
        self.labels: dict[str, Rect] = {}
        self.keys_box: Rect | None = None
        self.alphas: dict[str, float] = {}
        self._terse, self._zoom = False, 1.0
        self._time_s = 0.0
        self._take_stock()

    def collect(self, kind: str, x: float, y: float) -> None:
        """Send a pickup flying from this place on the stage to its slot."""
        self._flights[kind] = _Flight(x / self._zoom, y / self._zoom, self._time_s)
        self._pulses[kind] = self._time_s + _FLIGHT_S

    def pulse(self, part: str) -> None:
        """Draws the eye to `life`, `key` or `colour`."""
        self._pulses[part] = self._time_s

    def update(self, elapsed_s: float, sights: Sequence[Point]) -> None:
        """A label fades while one of the `sights`, which are places on the stage, is behind it."""
        self._time_s += elapsed_s
        flights = self._flights.items()
        self._flights = {k: each for k, each in flights if self._time_s < each.start_s + _FLIGHT_S}
        ended_s = self._time_s - _PULSE_S
        self._pulses = {part: at_s for part, at_s in self._pulses.items() if at_s > ended_s}
        zoom, alphas = self._zoom, self.alphas
        sights = [(x / zoom, y / zoom) for x, y in sights if y / zoom < _LOWEST]
        for name, label in self.labels.items():
            hides = sights and any(starmap(label.grown(_SIGHT_MARGIN).holds, sights))
            if hides or alphas.setdefault(name, 1) < _NEARLY_OPAQUE:
                alphas[name] = damp(alphas.get(name, 1), _FADED if hides else 1, 0.08, elapsed_s)

    def draw(self, canvas: Canvas, box: Rect) -> None:
        stage = canvas.stage
        self._terse = stage.scale / stage.display.density < _MIN_CSS_PX_A_UNIT
        self._zoom = _TERSE_ZOOM if self._terse else 1
        width = box.width / self._zoom
        with canvas.moved(0, 0, self._zoom):
            left = self._draw_lives(canvas, _MARGIN)
            right = self._draw_clock(canvas, width - _MARGIN)
            if self._world.layout.barriers or self._world.works:
                right = self._draw_colour(canvas, right - 12)
            has_room_above = -box.top / self._zoom > _ROW_STEP
            self._draw_recipe(canvas, left + 12, right - 12, width / 2, has_room_above)

    def _place(self, name: str, box: Rect) -> float:
        """Note where a label is, and give its alpha."""
        self.labels[name] = box
        return self.alphas.get(name, 1)

    def _draw_lives(self, canvas: Canvas, left: float) -> float:
        world = self._world
        hearts = max(world.lives, STARTING_LIVES) if world.lives <= _MAX_HEARTS else 1
        width = 116 + _HEART_STEP * max(hearts, 2)
        label = Rect(left + 20, _TOP, width - 20, _LABEL_HEIGHT)
        alpha = self._place("lives", label)
        canvas.layer(_draw_hearts, label, hearts, world.lives, self._swell("life"), alpha=alpha)
        self.keys_box = None
        if keys := min(world.keys, _MAX_HEARTS):
            label = Rect(left, _TOP + _ROW_STEP + 6, 52 + 40 * keys, _LABEL_HEIGHT)
            self.keys_box = Rect(*(side * self._zoom for side in label))
            with canvas.faded(self._place("keys", label)):
                canvas.panel("hud/label", label)
                for number in range(keys):
                    self._draw_held(canvas, "key", "key", left + 46 + number * 40, label.y - 2, 0.8)
        return left + width

    def _draw_clock(self, canvas: Canvas, right: float) -> float:
        label = Rect(right - 156, _TOP, 156, _LABEL_HEIGHT)
        seconds = self._world.ticks // TICKS_PER_SECOND
        canvas.layer(_draw_time, label, seconds, alpha=self._place("clock", label))
        return label.left

    def _draw_colour(self, canvas: Canvas, right: float) -> float:
        colour, width = self._world.open_colour, 84 if self._terse else 236
        label = Rect(right - width, _TOP, width, _LABEL_HEIGHT)
        alpha = self._place("colour", label)
        canvas.layer(_draw_open, label, colour, self._swell("colour"), self._terse, alpha=alpha)
        return label.left

    def _draw_recipe(
        self, canvas: Canvas, left: float, right: float, middle: float, has_room_above: bool
    ) -> None:
        """Between the other labels if it fits; else above the stage, or failing that under them."""
        if self._taken != self._world.taken:
            self._take_stock()
        slots = self._slots
        if not slots:
            return
        fits = right - left - _NAME_WIDTH - 56 >= _MIN_SLOT_STEP * len(slots)
        widest = min(right - left, _RECIPE_WIDTH) if fits else _RECIPE_WIDTH
        step = min(_SLOT_STEP, (widest - _NAME_WIDTH - 56) / len(slots))
        width = _NAME_WIDTH + 56 + step * len(slots)
        if fits:
            x, y = clamp(middle, left + width / 2, right - width / 2), _Y
        elif has_room_above:
            x, y = _MARGIN + width / 2, _Y - _ROW_STEP - _TOP
        else:
            x, y = middle, _Y + _ROW_STEP
        label = Rect.around(x, y + 2, width, _LABEL_HEIGHT)
        alpha = self._place("recipe", label)
        bread = "" if self._terse else self._book.name(self._bread)
        if self._pulses.keys() <= _OTHER_PARTS:
            canvas.layer(_draw_card, label, bread, self._errand(), slots, step, alpha=alpha)
            return
        with canvas.faded(alpha):
            canvas.layer(_draw_card, label, bread, self._errand(), (), step)
            for number, slot in enumerate(slots):
                x = _slot_x(label, number, step)
                held = partial(self._draw_held, canvas, slot.kind)
                _draw_slot(canvas, slot, x, y, step / _SLOT_STEP, slot.kind in self._flights, held)

    def _errand(self) -> str:
        world = self._world
        if world.has_rival and not world.missing_ingredients:
            return _("Beat the Baron!")
        if world.oven_lit:
            return _("To the oven!") if world.layout.ovens else _("To the far end!")
        if slot := self._own_wanted:
            words = {"food": food_name(slot.kind), "count": slot.total - slot.held}
            return _("{food}: {count} to find").format_map(words)
        return _("{count} to find").format(count=world.missing_ingredients)

    def _draw_held(
        self, canvas: Canvas, kind: str, name: str, x: float, y: float, size: float
    ) -> None:
        if flight := self._flights.get(kind):
            flown = ease_in_out((self._time_s - flight.start_s) / _FLIGHT_S)
            x, y, size = lerp(flight.x, x, flown), lerp(flight.y, y, flown), lerp(1.5, size, flown)
        canvas.sprite(name, x, y, size * self._swell(kind))

    def _take_stock(self) -> None:
        slots: dict[str, _Slot] = {}
        for sort in Sort.INGREDIENT, Sort.FLAVOURING:
            for item in self._world.layout.items_of(sort):
                old = slots.get(item.kind, _Slot(item.kind, 0, 0, sort is Sort.FLAVOURING))
                slots[item.kind] = old._replace(
                    held=old.held + self._world.has(item), total=old.total + 1
                )
        self._slots = tuple(slots.values())[:_MAX_SLOTS]
        own = (each for each in self._slots if each.kind not in FOODS and not each.optional)
        self._own_wanted = next((each for each in own if each.held < each.total), None)
        self._taken, self._bread = self._world.taken, self._book.bread_of(self._world)

    def _swell(self, part: str) -> float:
        """The scale of a part of the HUD: above 1 for a moment after it has pulsed."""
        age_s = self._time_s - self._pulses.get(part, -_PULSE_S)
        return 1 + 0.45 * (1 - age_s / _PULSE_S) if 0 <= age_s < _PULSE_S else 1


def _draw_hearts(canvas: Canvas, label: Rect, hearts: int, lives: int, swell: float) -> None:
    canvas.panel("hud/label", label)
    canvas.sprite("hud/portrait", label.left + 24, _Y + 2)
    for number in range(hearts):
        name = "hud/heart" if number < lives else "hud/heart-lost"
        canvas.sprite(name, label.left + 100 + number * _HEART_STEP, _Y, swell)
    if lives > _MAX_HEARTS:
        canvas.text(f"×{lives}", label.left + 126, _Y, on_linen(32), LEFT)


def _draw_time(canvas: Canvas, label: Rect, seconds: int) -> None:
    canvas.panel("hud/label", label)
    canvas.sprite("icon/clock", label.left + 38, _Y, 0.72, tint=BROWN)
    time = clock_time(seconds * TICKS_PER_SECOND, hundredths=False)
    canvas.text(time, label.left + 62, _Y, on_linen(32), LEFT, width=78)


def _draw_open(
    canvas: Canvas, label: Rect, colour: Colour | None, swell: float, is_terse: bool
) -> None:
    canvas.panel("hud/label", label)
    if colour:
        canvas.sprite(f"marker/{colour}", label.left + 42, _Y, 0.86 * swell)
    else:
        canvas.sprite("hud/socket", label.left + 42, _Y, 0.9)
        canvas.sprite("icon/lock", label.left + 42, _Y, 0.66, tint=BROWN)
    if not is_terse:
        words = _(OPEN_COLOURS[colour]) if colour else _("All shut")
        canvas.text(words, label.left + 146, _Y, on_linen(26), width=140)


def _draw_card(
    canvas: Canvas, label: Rect, bread: str, errand: str, slots: tuple[_Slot, ...], step: float
) -> None:
    """The recipe's label. Without the name of a bread, the errand is written larger."""
    left, y = label.left + 28, label.y - 2
    canvas.panel("hud/label", label)
    if bread:
        canvas.text(bread, left, y - 12, on_linen(24, BERRY), LEFT, width=_NAME_WIDTH)
        canvas.text(errand, left, y + 14, on_linen(20), LEFT, width=_NAME_WIDTH)
    else:
        canvas.text(errand, left, y, on_linen(30, BERRY), LEFT, width=_NAME_WIDTH)
    for number, slot in enumerate(slots):
        x = _slot_x(label, number, step)
        _draw_slot(canvas, slot, x, y, step / _SLOT_STEP, False, canvas.sprite)


def _slot_x(label: Rect, number: int, step: float) -> float:
    return label.left + _NAME_WIDTH + 36 + (number + 0.5) * step


def _draw_slot(
    canvas: Canvas,
    slot: _Slot,
    x: float,
    y: float,
    size: float,
    is_flying: bool,
    draw_held: Callable[[str, float, float, float], None],
) -> None:
    name = f"food/{slot.kind}"
    canvas.sprite("hud/socket-optional" if slot.optional else "hud/socket", x, y, size)
    arrived = slot.held - 1 if is_flying else slot.held
    if arrived < slot.total:
        canvas.sprite(name, x, y, 0.72 * size, alpha=0.62)
    if slot.held == slot.total or is_flying:
        draw_held(name, x, y, 0.78 * size)
    if arrived == slot.total:
        canvas.sprite("hud/tick", x + 18 * size, y + 19, size)
    elif slot.total > 1:
        count = f"{arrived}/{slot.total}"
        canvas.text(count, x, y + 24, THEME.over_picture(0.66, "title"), width=_SLOT_STEP)
