"""Turns shapes into SVG. Add two drawings together to put the second on top of the first.

A drawing carries its own gradients, clips and filters, named after their content, so it comes out
the same whatever was drawn before it.
"""

import base64
import hashlib
import io
from dataclasses import dataclass

from PIL import Image

from art.vector.colour import Colour
from art.vector.shapes import Box, Shape, number, numbers

Svg = str
# A colour, (colour, opacity) or (colour, opacity, offset). Stops with no offset are spread evenly.
Stop = Colour | tuple[Colour, float] | tuple[Colour, float, float]


@dataclass(frozen=True)
class Definition:
    """A gradient, clip, mask or filter, and the `url(#id)` by which an element uses it."""

    svg: Svg
    url: str


Paint = Colour | Definition


def define(tag: str, attributes: str, body: Svg) -> Definition:
    name = "d" + hashlib.sha256(f"{tag} {attributes} {body}".encode()).hexdigest()[:12]
    return Definition(f'<{tag} id="{name}" {attributes}>{body}</{tag}>', f"url(#{name})")


def linear(*stops: Stop, x: float = 0, y: float = 1) -> Definition:
    """From the shape's top left to (x, y), in fractions of its size: downwards by default.

    A perfectly level or upright line has no size, and so vanishes when stroked with a gradient.
    """
    return define("linearGradient", f'x2="{number(x)}" y2="{number(y)}"', _stops(stops))


def radial(*stops: Stop, x: float = 0.5, y: float = 0.5, radius: float = 0.5) -> Definition:
    """Outwards from (x, y), in fractions of the shape's size."""
    placing = f'cx="{number(x)}" cy="{number(y)}" r="{number(radius)}"'
    return define("radialGradient", placing, _stops(stops))


def fill(shape: Shape, paint: Paint, opacity: float = 1) -> Svg:
    definition, value = _resolve(paint)
    return f'{definition}<path d="{shape}" fill="{value}" fill-opacity="{number(opacity)}"/>'


def stroke(
    shape: Shape, paint: Paint, width: float = 2, opacity: float = 1, dash: tuple[float, ...] = ()
) -> Svg:
    """A line with round ends and corners, centred on the shape's edge."""
    definition, value = _resolve(paint)
    dashes = f' stroke-dasharray="{numbers(*dash)}"' if dash else ""
    return (
        f'{definition}<path d="{shape}" fill="none" stroke="{value}" '
        f'stroke-width="{number(width)}" stroke-opacity="{number(opacity)}" '
        f'stroke-linecap="round" stroke-linejoin="round"{dashes}/>'
    )


def place(
    drawing: Svg,
    x: float = 0,
    y: float = 0,
    *,
    scale: float = 1,
    degrees: float = 0,
    opacity: float = 1,
    scale_x: float = 1,
    scale_y: float = 1,
) -> Svg:
    """Scales a drawing about its origin, turns it clockwise, then moves it. -1 mirrors."""
    transform = (
        f"translate({numbers(x, y)}) rotate({number(degrees)}) "
        f"scale({numbers(scale * scale_x, scale * scale_y)})"
    )
    return f'<g transform="{transform}" opacity="{number(opacity)}">{drawing}</g>'


def clip(shape: Shape, drawing: Svg) -> Svg:
    """Only the part of the drawing that is inside the shape."""
    return wrap(drawing, "clip-path", define("clipPath", "", f'<path d="{shape}"/>'))


def erase(drawing: Svg, eraser: Svg) -> Svg:
    """The drawing, with holes wherever `eraser` has black paint."""
    everything = '<rect x="-2048" y="-2048" width="4096" height="4096" fill="#fff"/>'
    region = 'x="-50%" y="-50%" width="200%" height="200%"'
    return wrap(drawing, "mask", define("mask", region, everything + eraser))


def wrap(drawing: Svg, attribute: str, definition: Definition) -> Svg:
    return f'{definition.svg}<g {attribute}="{definition.url}">{drawing}</g>'


def bitmap(image: Image.Image, box: Box, *, smooth: bool = True) -> Svg:
    """A Pillow image, stretched over a box."""
    png = io.BytesIO()
    image.save(png, "PNG")
    left, top, width, height = map(number, box)
    return (
        f'<image x="{left}" y="{top}" width="{width}" height="{height}" preserveAspectRatio="none" '
        f'image-rendering="{"optimizeQuality" if smooth else "optimizeSpeed"}" '
        f'href="data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"/>'
    )


def _resolve(paint: Paint) -> tuple[Svg, str]:
    return ("", paint) if isinstance(paint, str) else (paint.svg, paint.url)


def _stops(stops: tuple[Stop, ...]) -> Svg:
    svg = ""
    for index, stop in enumerate(stops):
        colour, opacity, *given = (stop, 1.0) if isinstance(stop, str) else stop
        offset = given[0] if given else index / (len(stops) - 1)
        svg += (
            f'<stop offset="{number(offset)}" stop-color="{colour}" '
            f'stop-opacity="{number(opacity)}"/>'
        )
    return svg
