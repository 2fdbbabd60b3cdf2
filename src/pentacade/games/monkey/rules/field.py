"""The field and its measures. x runs right and wraps round; y runs up from the ground."""

from pentacade.sim.units import divide

PIXEL = 256
WIDTH_PX, HEIGHT_PX = 640, 960
WIDTH, HEIGHT = WIDTH_PX * PIXEL, HEIGHT_PX * PIXEL


def across(from_x: int, to_x: int) -> int:
    """The shorter way from one x to another, which may be through the side. Right is positive."""
    return (to_x - from_x + WIDTH // 2) % WIDTH - WIDTH // 2


def sway(ticks: int, period_ticks: int, reach: int) -> int:
    """Swings between -reach and reach like a sine, built from two parabolas."""
    half = period_ticks // 2
    swings, into = divmod(ticks, half)
    return divide((-4 if swings % 2 else 4) * reach * into * (half - into), half * half)
