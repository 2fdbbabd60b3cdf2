"""Glows, shadows and blurs."""

from art.vector.colour import Colour, tint
from art.vector.paint import Svg, define, fill, place, radial, stroke, wrap
from art.vector.shapes import TWINKLE, Box, Shape, ellipse, number, rectangle

SHADOW = "#1c0618"


def filtered(drawing: Svg, primitives: Svg, margin_percent: float = 40) -> Svg:
    """Applies SVG filter primitives. The result is cut off that far outside the drawing."""
    start, size = number(-margin_percent), number(100 + 2 * margin_percent)
    region = f'x="{start}%" y="{start}%" width="{size}%" height="{size}%"'
    attributes = f'{region} color-interpolation-filters="sRGB"'
    return wrap(drawing, "filter", define("filter", attributes, primitives))


def blur(drawing: Svg, radius: float, margin_percent: float = 40) -> Svg:
    return filtered(drawing, f'<feGaussianBlur stdDeviation="{number(radius)}"/>', margin_percent)


def drop_shadow(
    drawing: Svg,
    colour: Colour = "#2a0c24",
    x: float = 4,
    y: float = 8,
    softness: float = 4,
    opacity: float = 0.4,
) -> Svg:
    # resvg's feDropShadow lightens dark colours, which leaves a pale ring on a dark ground.
    return filtered(
        drawing,
        f'<feGaussianBlur in="SourceAlpha" stdDeviation="{number(softness)}"/>'
        f'<feOffset dx="{number(x)}" dy="{number(y)}" result="cast"/>'
        f'<feFlood flood-color="{colour}" flood-opacity="{number(opacity)}"/>'
        '<feComposite in2="cast" operator="in"/>'
        '<feMerge><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge>',
    )


def screen(drawing: Svg) -> Svg:
    """Blends as light does: it can only brighten what is beneath."""
    return f'<g style="mix-blend-mode:screen">{drawing}</g>'


def glow(
    x: float,
    y: float,
    radius: float,
    colour: Colour,
    opacity: float = 0.7,
    radius_y: float | None = None,
) -> Svg:
    falloff = radial((colour, 1), (colour, 0.38, 0.42), (colour, 0.09, 0.75), (colour, 0))
    return screen(fill(ellipse(x, y, radius, radius_y), falloff, opacity))


def neon(shape: Shape, colour: Colour, width: float = 4) -> Svg:
    halo = screen(blur(stroke(shape, colour, width * 3), width * 1.8, margin_percent=80))
    return halo + stroke(shape, colour, width) + stroke(shape, tint(colour, 0.85), width * 0.4)


def contact_shadow(x: float, y: float, radius: float, radius_y: float, opacity: float = 0.4) -> Svg:
    falloff = radial((SHADOW, 1), (SHADOW, 0.85, 0.65), (SHADOW, 0))
    return fill(ellipse(x, y, radius, radius_y), falloff, opacity)


def vignette(box: Box, colour: Colour, opacity: float) -> Svg:
    return fill(rectangle(*box), radial((colour, 0, 0.55), (colour, opacity, 1), radius=0.75))


def twinkle(x: float, y: float, radius: float, colour: Colour = "#fff", opacity: float = 1) -> Svg:
    return place(fill(TWINKLE, colour, opacity), x, y, scale=radius / 10)
