"""Words over a level: its title and hint as it starts, the keys to press, and a restart."""

from collections.abc import Sequence

from pentacade.games.bread.briefing import Briefing
from pentacade.games.bread.orders import CUSTOMERS, Order
from pentacade.games.bread.view.clearance import overlapped
from pentacade.games.bread.view.look import BERRY, COCOA, GOLD, THEME, on_linen
from pentacade.shell.assets import Bundle
from pentacade.shell.controls.devices import Device
from pentacade.shell.draw.canvas import CENTRE, LEFT, Canvas, paragraph_height
from pentacade.shell.draw.geometry import Point, Rect, clamp, damp, ease_out, ease_out_back
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.game.context import GameContext
from pentacade.shell.texts import _
from pentacade.shell.ui.prompts import control_hint, draw_hints

_TITLE_S, _MIN_TITLE_S, _HINT_S, _FADE_S = 2.4, 1.2, 9.0, 0.4
_TITLE_HEIGHT = 0.29
"""A fraction of the stage's height."""
_HUD_BAND, _HERO_MARGIN = 96, 24
_HINT_WIDTH, _KEYS_WIDTH, _KEYS_HEIGHT = 1060, 860, 48
_FADED = 0.3
_ORDER_S, _ORDER_WIDTH, _ORDER_HEIGHT = 4.5, 940, 160
_HINT_BAND = 220
"""How far up from the stage's foot a hint may reach."""


class Banner:
    """A level's title card and hint, and the timing of when each shows."""

    def __init__(self, context: GameContext, briefing: Briefing, hero: Rect) -> None:
        self._context, self._briefing = context, briefing
        self._order = None if briefing.is_filled else briefing.order
        self._start, self._has_set_off = hero, False
        self._title_until_s, self._hint_until_s = _ORDER_S if self._order else _TITLE_S, _HINT_S
        self.cards: list[Rect] = []
        """Where the title and the order were last drawn, while they show."""
        self.hint_box: Rect | None = None
        """Where the hint was last drawn, while it shows."""
        self.card_alpha = self.hint_alpha = 1.0

    def make_way(self, time_s: float) -> None:
        """Cut the title short, because the player has set off."""
        self._has_set_off = True
        self._title_until_s = clamp(time_s + _FADE_S, _MIN_TITLE_S, self._title_until_s)

    def keep_hint(self, time_s: float) -> None:
        """Keep the hint up a while longer, because the player is still reading."""
        self._hint_until_s = max(self._hint_until_s, time_s + _HINT_S / 2)

    def update(self, elapsed_s: float, hero: Rect, sights: Sequence[Point]) -> None:
        """The cards fade while the hero is behind them, and the hint for any of the `sights`."""
        if not self._has_set_off:
            self._start = hero
        hides_hero = overlapped(hero, self.cards)
        self.card_alpha = damp(self.card_alpha, _FADED if hides_hero else 1, 0.08, elapsed_s)
        box = self.hint_box
        hides = box and any(box.grown(10).holds(*sight) for sight in sights)
        self.hint_alpha = damp(self.hint_alpha, _FADED if hides else 1, 0.08, elapsed_s)

    def draw_title(self, canvas: Canvas, box: Rect, time_s: float) -> None:
        """Draws the title and the customer's order, clear of where the hero starts."""
        self.cards = []
        if time_s >= self._title_until_s:
            return
        briefing, width, hero = self._briefing, box.width - 160, self._start.grown(_HERO_MARGIN)
        large, small = THEME.title(2.2)._replace(colour=GOLD), THEME.body(1.1)
        lines = (briefing.title, large), (briefing.caption, small), (briefing.aim, small)
        widest = min(max(canvas.text_width(*line) for line in lines), width) + 88
        above, below = (92 if briefing.caption else 52), (96 if briefing.aim else 56)
        title = Rect(box.x - widest / 2, box.height * _TITLE_HEIGHT - above, widest, above + below)
        title = _clear_of(hero, title, _HUD_BAND)
        order = Rect(box.x - _ORDER_WIDTH / 2, title.bottom + 8, _ORDER_WIDTH, _ORDER_HEIGHT)
        order = _clear_of(hero, order, order.top)
        self.cards = [title, order] if self._order else [title]
        popped = ease_out_back(time_s / _FADE_S) or 0.01
        with canvas.faded(clamp((self._title_until_s - time_s) / _FADE_S) * self.card_alpha):
            with canvas.moved(title.x, title.top + above, popped):
                canvas.panel("ui/strip", Rect(-widest / 2, -above, widest, title.height))
                for (words, style), y in zip(lines, (0, -60, 64), strict=True):
                    canvas.text(words, 0, y, style, width=width)
            if self._order:
                with canvas.moved(order.x, order.y, popped):
                    centred = order.moved(-order.x, -order.y)
                    _draw_order(canvas, self._context.assets.bundle, self._order, centred)

    def draw_hint(
        self, canvas: Canvas, thumbs: Sequence[Rect], time_s: float, overview: float
    ) -> None:
        """Draws the hint and the keys: at the start, and whenever the whole map is shown."""
        context, hint, box = self._context, self._briefing.hint, canvas.stage.box
        by_touch = context.devices.last is Device.TOUCH
        if by_touch and overview:
            hint = " ".join(
                filter(None, (hint, _("Pinch or tap to zoom, and drag to look around.")))
            )
        box = _between_thumbs(box, thumbs)
        left_s = self._hint_until_s - time_s
        with_keys = self._briefing.teaches_keys and left_s > 0 and not (by_touch or overview)
        self.hint_box = None
        if (left_s <= 0 and not overview) or not (hint or with_keys):
            return
        shown = max(ease_out(min(time_s, left_s) / _FADE_S), overview)
        style = THEME.body(1.2 if by_touch else 0.95)
        whole, widest = canvas.text_width(hint, style) + 2, min(_HINT_WIDTH, box.width - 100)
        width = whole if whole <= widest else min(whole * 0.62, widest)  # no word is left alone
        height = paragraph_height(context.assets.bundle, hint, style, width) if hint else 0
        keys_width, keys_height = (_KEYS_WIDTH, _KEYS_HEIGHT) if with_keys else (0, 0)
        strip = Rect(box.x - width / 2, 0, width, height + keys_height)
        strip = strip.grown(max(keys_width - width, 0) / 2 + 28, 10)
        below = strip._replace(top=box.bottom + 16)
        fits = below.bottom < canvas.stage.window.bottom - 40 and not overlapped(below, thumbs)
        strip = below if fits else strip._replace(top=box.bottom - 12 - strip.height)
        self.hint_box = strip
        with canvas.faded(shown * max(self.hint_alpha, overview)):
            canvas.panel("ui/strip", strip)
            canvas.paragraph(hint, Rect(box.x - width / 2, strip.top + 10, width, height), style)
            if with_keys:
                keys = (
                    control_hint(context.bindings, _("Walk"), "left", "right"),
                    control_hint(context.bindings, _("Jump"), "up", "jump"),
                    control_hint(context.bindings, _("Climb"), "up", "down"),
                    control_hint(context.bindings, _("Whole map"), "map"),
                )
                draw_hints(canvas, context, keys, box.x, strip.bottom - 32, CENTRE)


def _clear_of(hero: Rect, card: Rect, highest: float) -> Rect:
    """A card that would cover the hero goes above him if there is room, and otherwise below."""
    if not overlapped(card, [hero]):
        return card
    above = hero.top - card.height
    return card._replace(top=above if above >= highest else hero.bottom)


def _between_thumbs(box: Rect, thumbs: Sequence[Rect]) -> Rect:
    """The stage, less the sides where a touch control stands at the height of a hint."""
    low = [
        each for each in thumbs if box.bottom - _HINT_BAND < each.bottom and each.top < box.bottom
    ]
    left = max((each.right for each in low if each.x < box.x), default=box.left)
    right = min((each.left for each in low if each.x >= box.x), default=box.right)
    left, right = max(left, box.left), min(right, box.right)
    return box._replace(left=left, width=right - left)


def _draw_order(canvas: Canvas, bundle: Bundle, order: Order, box: Rect) -> None:
    canvas.panel("hud/label", box)
    canvas.sprite(order.portrait(False), box.left + 72, box.y - 2, 1)
    name, words, style = _(CUSTOMERS[order.customer]), _(order.words), TextStyle(33, COCOA)
    left, width = box.left + 144, box.width - 170
    top = max(box.y + 16 - paragraph_height(bundle, words, style, width) / 2, box.top + 54)
    canvas.text(name, left, top - 22, on_linen(33, BERRY), LEFT, width=width)
    canvas.paragraph(words, Rect(left, top, width, 0), style, LEFT)


def draw_restart(canvas: Canvas, fraction: float) -> None:
    """A bar that fills while the key is held."""
    box = canvas.stage.box
    strip = Rect.around(box.x, box.height * 0.3, 380, 104)
    canvas.panel("ui/strip", strip)
    canvas.text(_("Restart"), strip.x, strip.top + 36, THEME.body(1.1), width=320)
    track = Rect.around(strip.x, strip.bottom - 28, 320, 22)
    canvas.panel("ui/track", track)
    filled = track.grown(-6)
    canvas.fill(filled._replace(width=filled.width * fraction), GOLD)
