"""The cartouche of blocks: under the view if the display has room, and else at its foot."""

from typing import NamedTuple

from pentacade.games.imhotep.names import BLOCKS
from pentacade.games.imhotep.rules.layout import KINDS, Kind
from pentacade.games.imhotep.rules.stock import Stock
from pentacade.games.imhotep.view.framing import px_under_view, span_between_thumbs
from pentacade.games.imhotep.view.look import (
    GOLD_TEXT,
    INK,
    LINE_PX,
    MAGIC,
    QUIET_TEXT,
    TEXT,
    VIEW,
    AlphaOver,
)
from pentacade.shell.controls.devices import Device
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, clamp
from pentacade.shell.draw.stage import Stage
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.game.context import GameContext
from pentacade.shell.texts import _

_SLOT_WIDTH_PX, _SLOT_HEIGHT_PX = 47, 26
_HEIGHT_PX, _RIM_PX = 36, 5
_TOP_IN_VIEW_PX = VIEW.bottom - 28
_ENDS_PX = 22
_MAX_GAP_PX = 12
_FINGER_SLACK_PX = 9
_TIP_S = 2.2
_WITH_KEYS = Device.KEYBOARD, Device.MOUSE


class _Face(NamedTuple):
    """What one slot shows."""

    kind: Kind
    box: Rect
    blocks_left: int
    key: str


class BlockBar:
    """The bar of block kinds, with how many of each are left and a tip for the chosen one."""

    def __init__(self, context: GameContext, stock: Stock) -> None:
        self._context, self._stock = context, stock
        self.hovered: Kind | None = None
        self._chosen, self._tip_s = stock.selected, 0.0
        self._top_px = _TOP_IN_VIEW_PX
        self._free_px = VIEW.left, VIEW.right
        """The left and right of what no thumb button covers."""
        self._faces_for: object = None
        self._faces: tuple[_Face, ...] = ()

    def fit(self, stage: Stage) -> None:
        gap_px = int(px_under_view(stage)) - _HEIGHT_PX
        under_px = VIEW.bottom + min(gap_px, _MAX_GAP_PX) + _RIM_PX
        self._top_px = under_px if gap_px >= 0 else _TOP_IN_VIEW_PX
        self._free_px = VIEW.left, VIEW.right
        if self._context.devices.last is Device.TOUCH:
            self._free_px = span_between_thumbs(stage, self._context.game.touch)

    def slots(self) -> dict[Kind, Rect]:
        """The box of each kind that the room offers. The others take no room."""
        kinds = [kind for kind in KINDS if kind in self._stock.counts]
        first, last = self._free_px
        width = min(_SLOT_WIDTH_PX, (last - first - _ENDS_PX) // max(len(kinds), 1))
        left = self._left_for(len(kinds) * width + _ENDS_PX, VIEW.x) + _ENDS_PX // 2
        return {
            kind: Rect(left + place * width, self._top_px, width, _SLOT_HEIGHT_PX)
            for place, kind in enumerate(kinds)
        }

    def kind_at(self, x: float, y: float, *, by_finger: bool = False) -> Kind | None:
        slack = _FINGER_SLACK_PX if by_finger else 3
        under = (kind for kind, box in self.slots().items() if box.grown(0, slack).holds(x, y))
        return next(under, None)

    def update(self, elapsed_s: float) -> None:
        self._tip_s -= elapsed_s
        if self._stock.selected is not self._chosen:
            self._chosen, self._tip_s = self._stock.selected, _TIP_S

    def draw(self, canvas: Canvas, alpha_over: AlphaOver) -> None:
        if not (faces := self._fresh_faces()):
            return
        first = faces[0].box
        width = len(faces) * first.width + _ENDS_PX
        whole = Rect(first.left - _ENDS_PX // 2, self._top_px - _RIM_PX, width, _HEIGHT_PX)
        alpha = alpha_over(whole) if whole.top < VIEW.bottom else 1
        canvas.layer(_draw_bar, whole, faces, self._stock.selected, alpha=alpha)
        if self.hovered:
            self._draw_tip(canvas, self.hovered, True, alpha_over)
        elif self._tip_s > 0 and self._chosen in self._stock.counts:
            # A mouse can hover for the rest; other players get it all here.
            in_full = self._context.devices.last in (Device.PAD, Device.TOUCH)
            with canvas.faded(clamp(self._tip_s * 4)):
                self._draw_tip(canvas, self._chosen, in_full, alpha_over)

    def _fresh_faces(self) -> tuple[_Face, ...]:
        """They are kept, since finding their keys would be a sixth of a frame's work."""
        context, stock = self._context, self._stock
        counts = stock.counts.copy()
        # Keys are bound on another screen, and their labels are learnt as they choose a kind.
        keys = context.devices.last, context.screens.top, stock.selected
        if self._faces_for != (faces_for := (counts, keys, self._top_px, self._free_px)):
            self._faces_for = faces_for
            self._faces = tuple(
                _Face(kind, box, stock.left(kind), self._key_of(kind))
                for kind, box in self.slots().items()
            )
        return self._faces

    def _left_for(self, width: float, middle: float) -> int:
        """The left of a box that is as near to this middle as the free span allows."""
        first, last = self._free_px
        return int(clamp(middle - width // 2, first, last - width))

    def _key_of(self, kind: Kind) -> str:
        """The label of the key that chooses a kind, or "" if keys are not in use."""
        context = self._context
        if context.devices.last not in _WITH_KEYS:
            return ""
        codes = context.bindings.codes(kind, pad=False)
        return context.devices.label(codes[0])[:3] if codes else ""

    def _draw_tip(self, canvas: Canvas, kind: Kind, in_full: bool, alpha_over: AlphaOver) -> None:
        slot = next(face.box for face in self._faces if face.kind is kind)
        lines = [(_(BLOCKS[kind].name), GOLD_TEXT)]
        if in_full:
            lines.append((_(BLOCKS[kind].tooltip), TEXT))
        width = max(canvas.text_width(*line) for line in lines) + 14
        height = len(lines) * LINE_PX + 8
        box = Rect(self._left_for(width, slot.x), slot.top - 16 - height, width, height)
        canvas.layer(_draw_lines, box, tuple(lines), alpha=alpha_over(box))


def _draw_lines(canvas: Canvas, box: Rect, lines: tuple[tuple[str, TextStyle], ...]) -> None:
    canvas.panel("hud/tip", box)
    for number, (text, style) in enumerate(lines):
        canvas.text(text, box.x, box.top + 11 + number * LINE_PX, style)


def _draw_bar(canvas: Canvas, whole: Rect, faces: tuple[_Face, ...], chosen: Kind) -> None:
    canvas.panel("hud/cartouche", whole)
    for kind, box, left, label in faces:
        canvas.layer(_draw_slot, kind, box, left, label, kind is chosen)


def _draw_slot(
    canvas: Canvas, kind: Kind, box: Rect, left: int, label: str, is_chosen: bool
) -> None:
    canvas.panel("hud/slot-chosen" if is_chosen else "hud/slot", box.grown(-1, 0))
    canvas.sprite(f"thumbnail/{kind}{'' if left else '-spent'}", box.left + 14, box.y)
    style = TEXT if is_chosen else GOLD_TEXT if left else QUIET_TEXT
    canvas.text(f"×{left}" if left < 10 else str(left), box.right - 12, box.y, style)
    if label:
        tab = Rect.around(box.left + 14, box.top - 7, 8 * len(label) + 4, 12)
        canvas.fill(tab.grown(1), INK)
        canvas.fill(tab, MAGIC if is_chosen else INK)
        style = TEXT._replace(colour=INK) if is_chosen else TEXT
        canvas.text(label, tab.x, tab.y, style)
