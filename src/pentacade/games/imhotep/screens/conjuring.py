"""Turns the player's hands into the slot and the cell of the next tick's input."""

from pentacade.games.imhotep.rules.layout import HEADINGS, KINDS, Kind
from pentacade.games.imhotep.rules.portals import open_portal
from pentacade.games.imhotep.screens.aim import Aim
from pentacade.games.imhotep.view.view import ImhotepView
from pentacade.shell.controls.controller import Controller
from pentacade.shell.controls.devices import Device
from pentacade.shell.game.context import GameContext
from pentacade.shell.host.events import Pointer, PointerDown, PointerMoved, PointerUp
from pentacade.shell.texts import _

_AIMS = {f"aim-{way}": heading for way, heading in HEADINGS.items()}
_STICK_PUSH = 0.5
STRAY_CLICK_S = 0.6


class Conjuring:
    """The controls for choosing, aiming and placing a block, on every device."""

    def __init__(self, context: GameContext, view: ImhotepView, controller: Controller) -> None:
        self._context, self._view, self._controller = context, view, controller
        self.aim = Aim(view.world.hero)
        self._finger: int | None = None
        self._notches = 0.0
        self._stray_s = 0.0
        """For this long a placing is taken for a click too many on a screen that has closed."""
        self._in_stock = self._usable()

    def on_control(self, name: str) -> None:
        seen = self._view.seen
        if name in _AIMS:
            self.aim.step(_AIMS[name], seen)
        elif name == "place" and self.aim.cell(seen) is None:
            self.aim.step((0, 0), seen)
        elif name == "place":
            self._place()
        elif name in ("next", "previous"):
            self._cycle(1 if name == "next" else -1)
        elif name in KINDS:
            self._select(Kind(name))

    def on_wheel(self, notches: float) -> None:
        """Choose another kind for each whole notch. A touchpad sends many small turns."""
        self._notches += notches
        if abs(self._notches) >= 1:
            self._cycle(1 if self._notches > 0 else -1)
            self._notches = 0

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.finger is None:
            self._on_mouse(pointer)
        else:
            self._on_finger(pointer)

    def let_go(self) -> None:
        if self._finger is not None:
            self._finger = None
            self.aim.hide()
        self._view.bar.hovered = self._view.aimed = None
        self._view.surveying = False

    def expect_stray_clicks(self) -> None:
        self._stray_s = STRAY_CLICK_S

    def show_choice(self) -> None:
        """Show the chosen kind while time stands still. The next tick records it for replays."""
        stock, slot = self._view.world.stock, self._controller.extras.slot
        if slot and stock.selected.slot != slot:
            stock.selected = KINDS[slot - 1]
            self._context.audio.play("select")

    def update(self, elapsed_s: float) -> None:
        self._stray_s -= elapsed_s
        devices, seen = self._context.devices, self._view.seen
        stick = [(push > _STICK_PUSH) - (push < -_STICK_PUSH) for push in devices.sticks[1]]
        held = [way for name, way in _AIMS.items() if self._controller.holds(name)]
        across, down = (stick[axis] or sum(way[axis] for way in held) for axis in (0, 1))
        if devices.last is Device.PAD and self.aim.cell(seen) is None:
            self.aim.step((0, 0), seen)
        self.aim.update((across, down), seen, elapsed_s, by_stick=any(stick))
        self._follow_stock()
        view = self._view
        view.surveying = self._controller.holds("survey")
        view.aimed = None if view.surveying else self.aim.cell(seen)
        view.aim_rested_s = self.aim.rested_s if self._finger is None else 0

    def _on_mouse(self, pointer: Pointer) -> None:
        bar = self._view.bar
        bar.hovered = bar.kind_at(pointer.x, pointer.y)
        if bar.hovered:
            self.aim.hide()
        else:
            self.aim.point(pointer)
        if not isinstance(pointer, PointerDown):
            return
        if pointer.secondary:
            self._controller.tap("action")
        elif bar.hovered:
            self._select(bar.hovered)
        else:
            self._place()

    def _on_finger(self, pointer: Pointer) -> None:
        if isinstance(pointer, PointerDown):
            kind = self._view.bar.kind_at(pointer.x, pointer.y, by_finger=True)
            if kind:
                self._select(kind)
            else:
                self._finger = pointer.finger
        if pointer.finger != self._finger:
            return
        self.aim.point(pointer)
        if isinstance(pointer, PointerUp):
            self._place()
        if not isinstance(pointer, PointerDown | PointerMoved):
            self.let_go()

    def _place(self) -> None:
        self.aim.rested_s = 0.0
        if self._stray_s > 0:
            self.expect_stray_clicks()
        elif (cell := self.aim.cell(self._view.seen)) and not self._view.surveying:
            self._controller.extras = self._controller.extras._replace(place=cell)

    def _select(self, kind: Kind) -> None:
        if kind in self._view.world.stock.counts:
            self._controller.extras = self._controller.extras._replace(slot=kind.slot)
        else:
            self._context.audio.play("refused")
            self._view.say(_("Not in this room"))

    def _cycle(self, step: int) -> None:
        stock, slot = self._view.world.stock, self._controller.extras.slot
        current = KINDS[slot - 1] if slot else stock.selected
        usable = self._usable() or stock.counts
        offered = [kind for kind in KINDS if kind in usable or kind is current]
        self._select(offered[(offered.index(current) + step) % len(offered)])

    def _follow_stock(self) -> None:
        """Takes up the only kind that is left, or a spent one that has been taken back."""
        before, self._in_stock = self._in_stock, self._usable()
        if self._in_stock == before or self._controller.extras.slot:
            return
        wanted = self._in_stock - before or self._in_stock
        if len(wanted) == 1:
            self._select(*wanted)

    def _usable(self) -> set[Kind]:
        world = self._view.world
        kinds = {kind for kind, count in world.stock.counts.items() if count}
        is_half_placed = Kind.PORTAL in world.stock.counts and open_portal(world)
        return kinds | {Kind.PORTAL} if is_half_placed else kinds
