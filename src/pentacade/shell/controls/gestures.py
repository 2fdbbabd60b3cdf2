"""Tells a tap from a drag, for games that are steered by a finger anywhere on the screen."""

from dataclasses import dataclass

from pentacade.shell.host.events import Pointer, PointerDown, PointerMoved, PointerUp

_BRIEF_S = 0.33


@dataclass(slots=True)
class Contact:
    """One finger, from touching to lifting."""

    x: float
    y: float
    """Where it was when its movement was last used."""
    began_s: float
    brief: bool = True
    dragged: bool = False

    def catch_up(self, pointer: Pointer) -> None:
        """Use up the movement so far. The contact can no longer be a tap."""
        self.x, self.y, self.dragged = pointer.x, pointer.y, True


class Gestures:
    """The base of a game's touch steering. It tracks each finger, and recognises taps."""

    def __init__(self) -> None:
        self._contacts: dict[int | None, Contact] = {}

    def follow(self, contact: Contact, pointer: Pointer) -> None:
        """Answer a finger's move, and call `contact.catch_up` once it is far enough to count."""
        raise NotImplementedError

    def handle(self, pointer: Pointer, now_s: float) -> bool:
        """Track a pointer event, and say whether it ended a tap."""
        if isinstance(pointer, PointerDown):
            self._contacts[pointer.finger] = Contact(pointer.x, pointer.y, now_s)
            return False
        if not (contact := self._contacts.get(pointer.finger)):
            return False
        contact.brief = now_s - contact.began_s < _BRIEF_S
        if isinstance(pointer, PointerMoved | PointerUp):
            self.follow(contact, pointer)
        if not isinstance(pointer, PointerMoved):
            del self._contacts[pointer.finger]
        return isinstance(pointer, PointerUp) and contact.brief and not contact.dragged
