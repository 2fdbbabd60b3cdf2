"""Keeps recorded layers from frame to frame, each under the function and arguments that drew it."""

from collections.abc import Hashable

from pentacade.shell.host.frame import Layer

_MAX_YOUNG_COMMANDS = 24_000
_OVERHEAD_COMMANDS = 8
"""An empty layer takes about as much memory as this many commands."""


def looped(time_s: float, period_s: float, frames_per_s: int = 60) -> float:
    """The time within a period, in whole frames. As a layer's argument, it makes a flip-book."""
    frames = round(period_s * frames_per_s)
    return int(time_s / period_s * frames + 0.5) % frames * period_s / frames


class StaleLayerError(Exception):
    """A layer's function drew something new from the same arguments."""


class LayerCache:
    """The layers that were used lately. Two generations cost less per use than an order would."""

    def __init__(self) -> None:
        self.young: dict[Hashable, Layer] = {}
        self.old: dict[Hashable, Layer] = {}
        self.is_checked = False
        """Draw each layer afresh at every use, and raise if the kept one is stale. For tests."""
        self._conditions: object = None
        self._young_commands = 0

    def start_frame(self, conditions: object) -> None:
        """Forget every layer if the conditions, which all drawing depends on, have changed."""
        if conditions != self._conditions:
            self._conditions = conditions
            self.young, self.old, self._young_commands = {}, {}, 0
        elif self._young_commands > _MAX_YOUNG_COMMANDS:
            self.young, self.old, self._young_commands = {}, self.young, 0

    def keep(self, key: Hashable, layer: Layer) -> None:
        self.young[key] = layer
        self._young_commands += len(layer.commands) + _OVERHEAD_COMMANDS
