"""Steering by tilting the phone."""

import math

from pentacade.shell.controls.controller import to_axis
from pentacade.shell.store.settings import Settings

_TILT_DEAD_ZONE = 0.025


def tilt_axis(tilt: float, settings: Settings) -> int:
    """The Input axis for a phone's tilt. At middle sensitivity, about 18° is full speed."""
    lean = tilt - settings.tilt_centre_percent / 100
    gain = 1 + settings.tilt_sensitivity / 2
    return to_axis(math.copysign(max(abs(lean) - _TILT_DEAD_ZONE, 0) * gain, lean))
