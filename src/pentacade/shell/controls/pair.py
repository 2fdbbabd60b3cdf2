"""Gathers what two players do, each on a device of their own, into one Input."""

from pentacade.shell.controls.bindings import Bindings, is_pad
from pentacade.shell.controls.controller import Controller
from pentacade.shell.controls.devices import Devices
from pentacade.shell.controls.seats import KEYBOARD
from pentacade.shell.host.events import HostEvent
from pentacade.sim.input import Input


class _SeatController(Controller):
    """The controls of one of two players. It heeds only the device in that player's seat."""

    def __init__(self, bindings: Bindings, devices: Devices, analog: bool, seat: int) -> None:
        super().__init__(bindings, devices, analog)
        self._seat = seat

    def _stick(self) -> tuple[float, float]:
        device = self._devices.seats.devices[self._seat]
        return (0, 0) if device is None else self._devices.left_sticks.get(device, (0, 0))

    def _controls_of(self, code: str, pad: int) -> list[str]:
        seated, neighbour = self._devices.seats.devices, self._bindings.neighbour
        if seated[self._seat] != (pad if is_pad(code) else KEYBOARD):
            return []
        own = super()._controls_of(code, pad)
        has_whole_keyboard = not is_pad(code) and seated[1 - self._seat] != KEYBOARD
        return neighbour.controls_of(code) if neighbour and has_whole_keyboard and not own else own


class PairController(_SeatController):
    """The first player's controller, which carries the second player's along."""

    def __init__(self, bindings: tuple[Bindings, Bindings], devices: Devices, analog: bool) -> None:
        super().__init__(bindings[0], devices, analog, 0)
        self._second = _SeatController(bindings[1], devices, analog, 1)

    def handle(self, event: HostEvent) -> list[str]:
        return super().handle(event) + self._second.handle(event)

    def let_go(self) -> None:
        super().let_go()
        self._second.let_go()

    def start_afresh(self) -> None:
        super().start_afresh()
        self._second.start_afresh()

    def take_input(self) -> Input:
        return super().take_input().beside(self._second.take_input())
