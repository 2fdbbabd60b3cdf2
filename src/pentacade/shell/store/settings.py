"""The player's settings, each with its default and its limits."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from pentacade.shell.store.record import Record
from pentacade.sim.units import clamp

T = TypeVar("T", bool, int, str)

FULL_VOLUME = 10
FULL_SPEED = 100
MAX_TILT_SENSITIVITY = 10


class Setting(Generic[T]):
    """An attribute of Settings that is stored under its own name."""

    def __init__(self, default: T, limits: tuple[int, int] | None = None) -> None:
        self._default: T = default
        self._limits = limits
        self._key = ""

    def __set_name__(self, _owner: type, name: str) -> None:
        self._key = name

    def __get__(self, settings: "Settings", _owner: type) -> T:
        value = settings.record.get(self._key, self._default)
        if self._limits and isinstance(value, int) and value != self._default:
            return type(value)(clamp(value, *self._limits))
        return value

    def __set__(self, settings: "Settings", value: T) -> None:
        settings.record.set(self._key, value)


class Settings:
    """The player's settings. Setting one stores it under its attribute's name.

    Renaming an attribute would therefore lose what players have chosen.
    """

    music_volume = Setting(8, (0, FULL_VOLUME))
    effects_volume = Setting(8, (0, FULL_VOLUME))
    fullscreen = Setting(False)
    language = Setting("")
    """Empty follows the system."""
    calm = Setting(False)
    """No shake and no flashing."""
    pause_unfocused = Setting(True)
    steer_by_drag = Setting(False)
    """Even where there is tilt."""
    tilt_sensitivity = Setting(5, (1, MAX_TILT_SENSITIVITY))
    tilt_centre_percent = Setting(0, (-100, 100))
    """The tilt that counts as level."""
    player_name = Setting("")
    share_url = Setting("")
    """The site that links open. Empty follows the page, if there is one."""
    ghost = Setting(True)
    speed_percent = Setting(FULL_SPEED, (FULL_SPEED // 2, FULL_SPEED))
    invincible = Setting(False)
    may_skip = Setting(False)
    menus_pause = Setting(False)
    """Even in a game whose menu is meant to leave the action running."""
    reminded_at_files = Setting(0)
    """How many replays and levels there were at the last reminder to export them."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.bindings = record.part("bindings")
        self.key_labels = record.part("key_labels")

    def setter(self, name: str) -> Callable[[object], None]:
        """A function that sets the named setting, for a widget to call."""
        return partial(setattr, self, name)
