"""A run on screen: the clock that ticks it, the view that shows it, the pause menu."""
