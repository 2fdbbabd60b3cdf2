"""The labels along the top: lives and keys, the recipe, the open colour and the time."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from pentacade.games.bread.cookbook import Cookbook, food_name
from pentacade.games.bread.names import FOODS, OPEN_COLOURS
from pentacade.games.bread.rules.layout import Sort
from pentacade.games.bread.rules.world import STARTING_LIVES, BreadWorld
from pentacade.games.bread.view.look import BERRY, BROWN, THEME, on_linen
from pentacade.shell.draw.canvas import LEFT, Canvas
from pentacade.shell.draw.geometry import Point, Rect, clamp, damp, ease_in_out, lerp
from pentacade.shell.texts import _, clock_time

_TOP, _LABEL_HEIGHT, _MARGIN = 18, 76, 20
_Y = _TOP + _LABEL_HEIGHT / 2 - 2
_ROW_STEP = _LABEL_HEIGHT + 12
_HEART_STEP, _SLOT_STEP, _MIN_SLOT_STEP = 46, 60, 44
_MAX_HEARTS, _MAX_SLOTS = 5, 24
_NAME_WIDTH, _RECIPE_WIDTH = 190, 690
_FLIGHT_S, _PULSE_S = 0.5, 0.3
_FADED, _SIGHT_MARGIN = 0.3, 14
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
        for name, label in self.labels.items():
            cover = label.grown(_SIGHT_MARGIN)
            hides = any(cover.holds(x / self._zoom, y / self._zoom) for x, y in sights)
            alpha = self.alphas.get(name, 1)
            self.alphas[name] = damp(alpha, _FADED if hides else 1, 0.08, elapsed_s)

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

    @contextmanager
    def _label(self, canvas: Canvas, name: str, box: Rect) -> Iterator[None]:
        self.labels[name] = box
        with canvas.faded(self.alphas.get(name, 1)):
            canvas.panel("hud/label", box)
            yield

    def _draw_lives(self, canvas: Canvas, left: float) -> float:
        world = self._world
        hearts = max(world.lives, STARTING_LIVES) if world.lives <= _MAX_HEARTS else 1
        width = 116 + _HEART_STEP * max(hearts, 2)
        with self._label(canvas, "lives", Rect(left + 20, _TOP, width - 20, _LABEL_HEIGHT)):
            canvas.sprite("hud/portrait", left + 44, _Y + 2)
            for number in range(hearts):
                name = "hud/heart" if number < world.lives else "hud/heart-lost"
                canvas.sprite(name, left + 120 + number * _HEART_STEP, _Y, self._swell("life"))
            if world.lives > _MAX_HEARTS:
                canvas.text(f"×{world.lives}", left + 146, _Y, on_linen(32), LEFT)
        self.keys_box = None
        if keys := min(world.keys, _MAX_HEARTS):
            label = Rect(left, _TOP + _ROW_STEP + 6, 52 + 40 * keys, _LABEL_HEIGHT)
            self.keys_box = Rect(*(side * self._zoom for side in label))
            with self._label(canvas, "keys", label):
                for number in range(keys):
                    self._draw_held(canvas, "key", "key", left + 46 + number * 40, label.y - 2, 0.8)
        return left + width

    def _draw_clock(self, canvas: Canvas, right: float) -> float:
        label = Rect(right - 156, _TOP, 156, _LABEL_HEIGHT)
        with self._label(canvas, "clock", label):
            canvas.sprite("icon/clock", label.left + 38, _Y, 0.72, tint=BROWN)
            time = clock_time(self._world.ticks, hundredths=False)
            canvas.text(time, label.left + 62, _Y, on_linen(32), LEFT, width=78)
        return label.left

    def _draw_colour(self, canvas: Canvas, right: float) -> float:
        colour, width = self._world.open_colour, 84 if self._terse else 236
        left = right - width
        with self._label(canvas, "colour", Rect(left, _TOP, width, _LABEL_HEIGHT)):
            if colour:
                canvas.sprite(f"marker/{colour}", left + 42, _Y, 0.86 * self._swell("colour"))
            else:
                canvas.sprite("hud/socket", left + 42, _Y, 0.9)
                canvas.sprite("icon/lock", left + 42, _Y, 0.66, tint=BROWN)
            if not self._terse:
                words = _(OPEN_COLOURS[colour]) if colour else _("All shut")
                canvas.text(words, left + 146, _Y, on_linen(26), width=140)
        return left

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
        with self._label(canvas, "recipe", label):
            self._draw_errand(canvas, label.left + 28, y)
            for number, slot in enumerate(slots):
                x = label.left + _NAME_WIDTH + 36 + (number + 0.5) * step
                self._draw_slot(canvas, slot, x, y, step / _SLOT_STEP)

    def _draw_errand(self, canvas: Canvas, left: float, y: float) -> None:
        world = self._world
        missing = _("{count} to find").format(count=world.missing_ingredients)
        own = (each for each in self._slots if each.kind not in FOODS and not each.optional)
        if slot := next((each for each in own if each.held < each.total), None):
            words = {"food": food_name(slot.kind), "count": slot.total - slot.held}
            missing = _("{food}: {count} to find").format_map(words)
        goal = _("To the oven!") if world.layout.ovens else _("To the far end!")
        errand = goal if world.oven_lit else missing
        if world.has_rival and not world.missing_ingredients:
            errand = _("Beat the Baron!")
        if self._terse:
            canvas.text(errand, left, y, on_linen(30, BERRY), LEFT, width=_NAME_WIDTH)
            return
        bread = self._book.name(self._bread)
        canvas.text(bread, left, y - 12, on_linen(24, BERRY), LEFT, width=_NAME_WIDTH)
        canvas.text(errand, left, y + 14, on_linen(20), LEFT, width=_NAME_WIDTH)

    def _draw_slot(self, canvas: Canvas, slot: _Slot, x: float, y: float, size: float) -> None:
        name = f"food/{slot.kind}"
        canvas.sprite("hud/socket-optional" if slot.optional else "hud/socket", x, y, size)
        arrived = slot.held - 1 if slot.kind in self._flights else slot.held
        if arrived < slot.total:
            canvas.sprite(name, x, y, 0.72 * size, alpha=0.62)
        if slot.held == slot.total or slot.kind in self._flights:
            self._draw_held(canvas, slot.kind, name, x, y, 0.78 * size)
        if arrived == slot.total:
            canvas.sprite("hud/tick", x + 18 * size, y + 19, size)
        elif slot.total > 1:
            count = f"{arrived}/{slot.total}"
            canvas.text(count, x, y + 24, THEME.over_picture(0.66, "title"), width=_SLOT_STEP)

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
        self._slots = list(slots.values())[:_MAX_SLOTS]
        self._taken, self._bread = self._world.taken, self._book.bread_of(self._world)

    def _swell(self, part: str) -> float:
        """The scale of a part of the HUD: above 1 for a moment after it has pulsed."""
        age_s = self._time_s - self._pulses.get(part, -_PULSE_S)
        return 1 + 0.45 * (1 - age_s / _PULSE_S) if 0 <= age_s < _PULSE_S else 1
