"""Colours as `#rrggbb`. Shadows lean to plum and lights to cream, never to black or white."""

Colour = str

CREAM = "#fffbe0"
PLUM = "#a8669a"
DARKEST_PLUM = "#22091f"


def channels(colour: Colour) -> tuple[int, int, int]:
    """Red, green and blue from 0 to 255, of `#rrggbb` or `#rgb`."""
    digits = colour.removeprefix("#")
    if len(digits) == 3:
        digits = "".join(digit * 2 for digit in digits)
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    pairs = zip(channels(start), channels(end), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()


def multiply(colour: Colour, light: Colour) -> Colour:
    pairs = zip(channels(colour), channels(light), strict=True)
    return "#" + bytes(a * b // 255 for a, b in pairs).hex()


def shade(colour: Colour, amount: float = 0.55) -> Colour:
    return mix(colour, multiply(colour, PLUM), amount)


def tint(colour: Colour, amount: float = 0.45) -> Colour:
    return mix(colour, CREAM, amount)


def ink(colour: Colour) -> Colour:
    """The very dark version of a colour that outlines it."""
    return mix(shade(colour, 1), DARKEST_PLUM, 0.72)
