"""Keeps recorded layers from frame to frame, each under the function and arguments that drew it."""

from collections.abc import Hashable

from pentacade.shell.host.frame import Layer

_MAX_YOUNG = 512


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

    def start_frame(self, conditions: object) -> None:
        """Forget every layer if the conditions, which all drawing depends on, have changed."""
        if conditions != self._conditions:
            self._conditions, self.young, self.old = conditions, {}, {}
        elif len(self.young) > _MAX_YOUNG:
            self.young, self.old = {}, self.young
