"""Turns frames of any length into whole ticks."""

from pentacade.sim.units import TICKS_PER_SECOND

# Without this, sixty frames of 1/60 s can add up to a hair under sixty ticks.
_ROUNDING = 1e-6


class Clock:
    """The fixed timestep of one run, with hit stop."""

    def __init__(self) -> None:
        self._owed_ticks = 0.0
        self._hit_stop_ticks = 0
        self._still = False

    @property
    def blend(self) -> float:
        """How far the picture is between the last two ticks, from 0 to 1."""
        return 1.0 if self._hit_stop_ticks or self._still else max(self._owed_ticks, 0.0)

    def advance(self, elapsed_s: float) -> None:
        self._owed_ticks += elapsed_s * TICKS_PER_SECOND

    def take_tick(self) -> bool:
        """Whether a tick is due. A freeze uses up the time without giving any."""
        while self._owed_ticks >= 1 - _ROUNDING:
            self._owed_ticks -= 1
            self._still = self._hit_stop_ticks > 0
            if not self._still:
                return True
            self._hit_stop_ticks -= 1
        return False

    def hit_stop(self, ticks: int) -> None:
        self._hit_stop_ticks = max(self._hit_stop_ticks, ticks)

    def rest(self) -> None:
        """Show the last tick as it is, until there is another."""
        self._still = True
