"""The brick breaker: sweet-shop bricks over a city at night."""

from random import Random

from art.audio.effects import burst, chime, clink, knock, sweep, thud
from art.audio.instruments.mallets import marimba
from art.audio.waves import layer
from art.build.output import Files
from art.examples.encoding import icon, jpeg, png, wav
from art.vector.light import glow, twinkle, vignette
from art.vector.paint import Svg, fill, linear, place, stroke
from art.vector.shapes import Box, ellipse, rectangle
from art.vector.toon import toon

_COURT = Box(0, 0, 720, 1080)
_COLOURS = "#ff5a6e", "#ff9a3c", "#ffd84a", "#5fdc7a", "#4cb8ff"
_STEEL, _NEON = "#c8d4ec", "#7df0ff"


def files() -> Files:
    rivets = "".join(toon(ellipse(x, 0, 3.5), _STEEL, 1, 1) for x in (-24, 24))
    crack = stroke("M-4 -16L2 -6L-6 1L4 8L0 16M2 -6L13 -3M-6 1L-15 5", "#3a3458", 2.2)
    bricks = [*map(_brick, _COLOURS), _brick(_STEEL, rivets), _brick(_STEEL, rivets + crack)]
    emblem = fill(rectangle(*Box.centred(128)), linear("#1c1450", "#5a2478"))
    for frame, x, y in (0, -44, -42), (1, 0, -42), (2, 44, -42), (3, -22, -18):
        emblem += place(bricks[frame], x, y, scale=0.6)
    emblem += place(_paddle(), 0, 42, scale=0.55) + place(_ball(), 16, 8)
    return {
        "bricks@2x.png": png(bricks, Box.centred(72, 38)),
        "paddle@2x.png": png([_paddle()], Box.centred(190, 72)),
        "ball@2x.png": png([_ball()], Box.centred(60)),
        "backdrop.jpg": jpeg(_backdrop(), _COURT),
        "icon.png": icon(emblem),
        "bounce.wav": wav(lambda: knock(0.025, 520), -8),
        "break.wav": wav(lambda: layer(clink(0.04, 1320), 0.6 * burst(0.02, 3000)), -6),
        "lose.wav": wav(lambda: layer(sweep(0.45, 440, 90), thud(0.05, 90)), -4),
        "clear.wav": wav(lambda: chime(marimba, "c5 e5 g5 c6", 0.08, 0), -2),
    }


def _brick(colour: str, details: Svg = "") -> Svg:
    gloss = fill(rectangle(-28, -12, 56, 9, 4.5), linear(("#fff", 0.65), ("#fff", 0.08)))
    return toon(rectangle(-33, -16, 66, 32, 8), colour, 4, 2, gloss + details)


def _paddle() -> Svg:
    caps = "".join(toon(rectangle(x, -14, 30, 28, 13), "#ff5a6e", 4) for x in (-70, 40))
    lamp = stroke("M-26 0H26", "#1c3868", 10) + stroke("M-26 0H26", _NEON, 5)
    return (
        glow(0, 8, 94, _NEON, 0.6, 28)
        + caps
        + toon(rectangle(-48, -13, 96, 26, 6), _STEEL, 4, 2, lamp)
    )


def _ball() -> Svg:
    shine = fill(ellipse(-4, -5, 4, 3), "#fff")
    return glow(0, 0, 30, _NEON, 0.9) + toon(ellipse(0, 0, 12), "#e8fcff", 3, 1.6, shine)


def _backdrop() -> Svg:
    chance = Random(2)
    scene = fill(rectangle(*_COURT), linear("#100c34", "#241458", "#58226c"))
    scene += glow(360, 1040, 560, "#e8429c", 0.45, 380) + glow(120, 330, 380, "#2c5cc8", 0.3)
    for _ in range(90):
        x, y = chance.uniform(0, 720), chance.uniform(0, 860)
        scene += twinkle(x, y, chance.uniform(1.5, 5), opacity=chance.uniform(0.2, 0.6))
    for colour, tallest in ("#3a1a60", 300), ("#24124a", 200), ("#140c30", 110):
        left = -chance.randrange(30)
        while left < 720:
            width, top = chance.randrange(48, 90), 1080 - chance.randrange(tallest // 2, tallest)
            scene += fill(rectangle(left, top, width, 400), colour)
            scene += fill(rectangle(left + 12, top - chance.choice((0, 10, 18)), 20, 20), colour)
            windows = [(x, y) for x in range(9, width - 12, 14) for y in range(top + 14, 1080, 20)]
            for x, y in chance.sample(windows, len(windows) // 5):
                scene += fill(rectangle(left + x, y, 6, 9, 1), "#ffb870", 0.3)
            left += width + 4
    return scene + vignette(_COURT, "#0a0620", 0.5)
