"""Which device each of two players has taken."""

SEATS = (0, 1)
KEYBOARD = -1
"""A device that is not a pad. Pads go by their numbers, from 0."""


class Seats:
    """The two players' devices. The keyboard has a half for each, so both may take it."""

    def __init__(self) -> None:
        self.devices: list[int | None] = [None, None]
        """Each seat's device, or None while the seat is free."""

    @property
    def full(self) -> bool:
        return None not in self.devices

    def join_by_pad(self, pad: int) -> int | None:
        """Give a pad the first free seat, and say which. A pad takes one seat only."""
        if self.full or pad in self.devices:
            return None
        seat = self.devices.index(None)
        self.devices[seat] = pad
        return seat

    def join_by_keys(self, half: int) -> int | None:
        """Give a half of the keyboard its own seat, or the other one if a pad has that."""
        if self.full or self.devices[half] == KEYBOARD:
            return None
        seat = half if self.devices[half] is None else 1 - half
        self.devices[seat] = KEYBOARD
        return seat

    def unplug(self, pad: int) -> None:
        self.devices = [None if device == pad else device for device in self.devices]

    def clear(self) -> None:
        self.devices = [None, None]
