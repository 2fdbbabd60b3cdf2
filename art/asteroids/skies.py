"""The sky of each level: a nebula, its planet, and the colour of its asteroids."""

from random import Random
from typing import NamedTuple

from art.vector.colour import Colour, mix, tint
from art.vector.light import blur, filtered, glow, screen, vignette
from art.vector.paint import Svg, clip, fill, linear, place, radial, stroke
from art.vector.shapes import Box, ellipse, rectangle

PLANET_RADIUS = 100
_NIGHT = "#07061e"


class Sky(NamedTuple):
    ground: Colour
    clouds: tuple[Colour, Colour, Colour]
    planet: Colour
    rock: Colour


SKIES = (
    Sky("#081c44", ("#1450c8", "#18b0d0", "#5038b8"), "#2c88d0", "#9c8090"),
    Sky("#1a0e42", ("#7a24c8", "#d83c94", "#0c84b0"), "#7858c8", "#4c9ca8"),
    Sky("#240818", ("#981430", "#d85420", "#581870"), "#c04830", "#e4d4e8"),
    Sky("#041c24", ("#08705c", "#20a088", "#14489c"), "#28987c", "#d85848"),
    Sky("#1c1018", ("#84480c", "#b8841c", "#702050"), "#c09040", "#6c78d0"),
    Sky("#08061c", ("#282070", "#6858a8", "#501848"), "#181030", "#e0b440"),
)


def nebula(number: int, box: Box) -> Svg:
    sky, chance = SKIES[number], Random(number)
    wide, bright, low = sky.clouds
    side = 1 if number % 2 else -1
    x, y = box.width / 2, box.height / 2
    clouds = (
        _cloud(ellipse(side * x * 0.3, -y * 0.3, x * 1.25, y * 0.95), wide, 0.006, number + 3, 0.7)
        + _cloud(
            ellipse(side * x * 0.25, -y * 0.25, x * 0.85, y * 0.6), bright, 0.011, number + 8, 1.05
        )
        + _cloud(ellipse(-side * x * 0.55, y * 0.5, x * 1.1, y * 0.85), low, 0.008, number + 1, 0.8)
    )
    stars = "".join(
        fill(
            ellipse(
                chance.uniform(-x, x), chance.uniform(-y, y), chance.choice((0.6, 0.7, 0.9, 1.3))
            ),
            chance.choice(("#fff", "#bfe0ff", "#ffd8c0")),
            chance.uniform(0.25, 0.85),
        )
        for _ in range(round(x * y / 420))
    )
    ground = fill(rectangle(*box), linear(_NIGHT, sky.ground, mix(sky.ground, _NIGHT, 0.5), x=1))
    return ground + clouds + stars + vignette(box, _NIGHT, 0.5)


def _cloud(shape: str, colour: Colour, frequency: float, seed: int, thinness: float) -> Svg:
    """Fractal noise, as the opacity of a soft patch of colour."""
    patch = fill(shape, radial((colour, 0.9), (colour, 0.5), (colour, 0)))
    noise = (
        f'<feTurbulence type="fractalNoise" baseFrequency="{frequency}" numOctaves="5" '
        f'seed="{seed}"/><feColorMatrix values="{"0 " * 15}2.5 0 0 0 {-thinness}"/>'
        '<feComposite in="SourceGraphic" operator="in"/>'
    )
    return screen(filtered(patch, noise, margin_percent=0))


def planet(number: int) -> Svg:
    colour = SKIES[number].planet
    match number:
        case 0 | 3:
            return _globe(colour, _continents(colour, number))
        case 1 | 4:
            return place(_ringed(colour, _globe(colour, _bands(colour))), degrees=-20)
        case 2:
            return _globe(mix(colour, _NIGHT, 0.35), _lava(), air="#ff6a38")
    return place(_black_hole(), degrees=-14)


def _globe(colour: Colour, surface: Svg, air: Colour | None = None) -> Svg:
    ball, air = ellipse(0, 0, PLANET_RADIUS), air or tint(colour, 0.35)
    night = fill(ball, radial((_NIGHT, 0.1, 0.25), (_NIGHT, 0.94), x=0.3, y=0.2, radius=0.8))
    halo = fill(ellipse(0, 0, 118), radial((air, 0.5, 0.82), (air, 0.12, 0.9), (air, 0)))
    rim = stroke(ball, linear((tint(air), 0.9), (air, 0, 0.6), x=0.6), 1.6)
    return halo + clip(ball, fill(ball, colour) + surface + night) + rim


def _patches(colour: Colour, frequency: str, seed: int, sharpness: float, level: float) -> Svg:
    noise = (
        f'<feTurbulence type="fractalNoise" baseFrequency="{frequency}" numOctaves="4" '
        f'seed="{seed}"/>'
        f'<feColorMatrix values="{"0 " * 15}{sharpness} 0 0 0 {-sharpness * level}"/>'
        '<feComposite in="SourceGraphic" operator="in"/>'
    )
    return filtered(fill(ellipse(0, 0, PLANET_RADIUS), colour), noise, margin_percent=0)


def _continents(sea: Colour, seed: int) -> Svg:
    land = _patches(mix(sea, "#70d8a0", 0.55), "0.018", seed + 4, 40, 0.52)
    return land + place(_patches("#e0f0ff", "0.012 0.05", seed, 5, 0.52), opacity=0.7)


def _lava() -> Svg:
    return _patches("#ff7a30", "0.024", 5, 14, 0.5) + _patches("#481428", "0.024", 5, 30, 0.54)


def _bands(colour: Colour) -> Svg:
    light, dark = tint(colour, 0.35), mix(colour, _NIGHT, 0.45)
    rows = ((-92, light, 14), (-64, dark, 10), (-40, light, 18), (-8, dark, 8), (16, light, 15))
    bands = "".join(stroke(f"M-120 {y}q120 44 240 0", c, width, 0.5) for y, c, width in rows)
    return blur(bands, 1.5) + fill(ellipse(-34, -30, 15, 8), dark, 0.5)


def _ringed(colour: Colour, globe: Svg) -> Svg:
    def half(sweep: int) -> Svg:
        line = f"M-160 0A160 36 0 0 {sweep} 160 0"
        outer = place(stroke(line, tint(colour, 0.5), 2.5, 0.5), scale=1.1, scale_y=1.2)
        return stroke(line, tint(colour, 0.2), 13, 0.5) + outer

    return half(1) + globe + half(0)


def _black_hole() -> Svg:
    disc = radial(("#fff0d0", 0.9, 0.4), ("#c878e8", 0.5, 0.65), ("#6030c0", 0))
    halo = glow(0, 0, 125, "#a868f0", 0.9) + blur(stroke(ellipse(0, 0, 70), "#ffe0c8", 9), 4)
    near_side = clip(rectangle(-190, 0, 380, 50), fill(ellipse(0, 0, 180, 30), disc))
    return (
        fill(ellipse(0, 0, 180, 30), disc) + halo + fill(ellipse(0, 0, 66), "#020108") + near_side
    )
