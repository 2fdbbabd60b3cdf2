"""From keys, pads, fingers and tilt to the Input of one tick."""
